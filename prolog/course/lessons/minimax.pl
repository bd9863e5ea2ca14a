% Lesson 3: minimax.
%
% A position's value is its score where the search stops. Elsewhere it is the highest value
% of its children if Player is to move, and the lowest if not. Finish minimax/4:
%
%     clauseboard tree "[[3,12,8],[2,4,6],[14,5,2]]" --algorithm minimax
%     clauseboard ask --file lesson3.pl "minimax(Position, 3, white, Value)"
%     clauseboard exercise 3 --check
%
% The words that you need:
%
% - `move(Position, Move, Next)`
% - `to_move(Position, Mover)`
% - `game_over(Position)`
% - `score(Position, Player, Score)`: How good Position looks for Player. At the end of a game
%   it is 32000, 0 or -32000.
%
% and findall/3, max_list/2 and min_list/2.

title("Minimax").
game(hunting).
file("lesson3.pl").

part(one_ply, 2, first(minimax(Position, Depth, Player, Value))) :-
    \+ game_over(Position),
    between(0, 1, Depth),
    to_move(Position, Player).
part(deeper, 4, first(minimax(Position, Depth, Player, Value))) :-
    \+ game_over(Position),
    between(2, 3, Depth),
    to_move(Position, Player).
part(either_player, 2, first(minimax(Position, Depth, Player, Value))) :-
    \+ game_over(Position),
    between(1, 3, Depth),
    to_move(Position, Mover),
    opponent(Position, Mover, Player).
part(ended, 2, first(minimax(Position, Depth, Player, Value))) :-
    game_over(Position),
    between(0, 3, Depth),
    member(Player, [white, black]).

share(deeper).
share(either_player).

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

% minimax(+Position, +Depth, +Player, -Value): Value is the score that Player can be
% sure of, Depth plies from now or at the end of the game if that comes first.
% Player is not always the one to move.
minimax(Position, Depth, Player, Value) :-
    (   Depth =:= 0
    ->  score(Position, Player, Value)
    ;   fail
    ).

:- reference.

minimax(Position, Depth, Player, Value) :-
    (   ( Depth =:= 0 ; game_over(Position) )
    ->  score(Position, Player, Value)
    ;   Left is Depth - 1,
        findall(Child,
                ( move(Position, _, Next), minimax(Next, Left, Player, Child) ),
                Values),
        (   to_move(Position, Player)
        ->  max_list(Values, Value)
        ;   min_list(Values, Value)
        )
    ).
