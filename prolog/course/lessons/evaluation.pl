% Lesson 2: write an evaluation.
%
% Improve evaluate/3, then run:   clauseboard exercise 2 --check
% This file is a bot already:     clauseboard match lesson2.pl easy
%
% The check asks that:
%
%     1. what is good for one player is just as bad for the other;
%     2. both colours are judged alike;
%     3. taking a piece always raises the score;
%     4. a king is always worth more than a man;
%     5. it matters where the pieces stand;
%     6. a man does not lose by advancing;
%     7. the evaluation is your own, and not just score/3.
%
% The words that you need:
%
%     piece(Position, Square, Player, Kind)  Player is white or black, Kind is man or king.
%     opponent(Position, Player, Other)
%     place(Square, X, Y)                    X and Y run from 0 to 7. White's men go
%                                            towards Y = 0, and Black's towards Y = 7.

% evaluate(+Position, +Player, -Score): the higher the Score, the better for Player.
evaluate(Position, Player, Score) :-
    total(Position, Player, Score).

total(Position, Player, Total) :-
    aggregate_all(sum(Worth),
                  ( piece(Position, Square, Player, Kind),
                    worth(Kind, Player, Square, Worth)
                  ),
                  Total).

worth(_Kind, _Player, _Square, 100).
