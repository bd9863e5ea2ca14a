% Lesson 2: write an evaluation.
%
% A program cannot look to the end of the game, so it stops somewhere and guesses who is
% ahead. Improve that guess, evaluate/3. This file is a bot already:
%
%     clauseboard match lesson2.pl easy
%     clauseboard exercise 2 --check
%
% The check asks that:
%
% 1. what is good for one player is just as bad for the other;
% 2. both colours are judged alike;
% 3. taking a piece always raises the score;
% 4. a king is always worth more than a man;
% 5. it matters where the pieces stand;
% 6. a man does not lose by advancing;
% 7. the evaluation is your own, and not just score/3.
%
% The words that you need:
%
% - `piece(Position, Square, Player, Kind)`: Player is white or black, Kind is man or king.
% - `opponent(Position, Player, Other)`
% - `place(Square, X, Y)`: X and Y run from 0 to 7. White's men go towards Y = 0, and Black's
%   towards Y = 7.

title("Write an evaluation").
game(hunting).
file("lesson2.pl").

part(zero_sum, 2, evaluation(zero_sum)).
part(zero_sum, 2, evaluation(material)).        % or a score of 0 would do
part(colours,  1, evaluation(colours)).
part(material, 2, evaluation(material)).
part(kings,    2, evaluation(kings)).
part(places,   1, evaluation(places)).
part(advance,  1, evaluation(advance)).
part(own_work, 1, evaluation(own_work)).

% The starter has these three for nothing.
needs(colours, zero_sum).
needs(advance, places).
needs(own_work, places).

positions([ "W:W21-32:B1-12",
            "W:W22,K30:B14",            % one move walks into a capture
            "B:W22,32:B10,K13",
            "W:W22,27:B18,K3",          % a capture
            "B:W14,16,23:B9,K20",       % a choice of captures
            "W:W22:B18",                % a win in one
            "B:WK32:B28",               % over: a draw
            "W:W:B21",                  % over: Black has won
            along(start, [1, 2, 3], 60, 5)
          ]).

:- starter.

% evaluate(+Position, +Player, -Score): the higher the Score, the better for Player.
evaluate(Position, Player, Score) :-
    total(Position, Player, Score).

worth(_Kind, _Player, _Square, 100).

:- given.

total(Position, Player, Total) :-
    aggregate_all(sum(Worth),
                  ( piece(Position, Square, Player, Kind),
                    worth(Kind, Player, Square, Worth)
                  ),
                  Total).

:- reference.

evaluate(Position, Player, Score) :-
    opponent(Position, Player, Other),
    total(Position, Player, Ours),
    total(Position, Other, Theirs),
    Score is Ours - Theirs.

worth(king, _, _, 150).
worth(man, Player, Square, Worth) :-
    place(Square, _, Y),
    rows_gone(Player, Y, Rows),
    Worth is 100 + 2*Rows.

rows_gone(black, Y, Y).
rows_gone(white, Y, Rows) :- Rows is 7 - Y.
