% Beat the computer at Connect Four, an exercise that is marked by play.
%
% Write an evaluation of your own. Alpha-beta searches two plies with it.
% piece(Position, Column-Row, Owner, _) gives each disc.

title("Beat easy").
game(connect_four).
forbidden([score/3]).

part(fair, 2, evaluation(zero_sum)).
part(strong, 8, plays(easy, 10, 50, 2)).

positions([start, random(4, 1)]).
positions(strong, [start]).

:- starter.

% evaluate(+Position, +Player, -Score): the higher the Score, the better for Player.
evaluate(Position, Player, Score) :-
    aggregate_all(count, piece(Position, 1-_, Player, _), Score).

:- reference.

evaluate(Position, Player, Score) :-
    aggregate_all(sum(Worth),
                  ( piece(Position, Column-Row, Owner, _),
                    Central is 20 - 4 * abs(Column - 4) - abs(2 * Row - 7),
                    ( Owner == Player -> Worth = Central ; Worth is -Central )
                  ),
                  Score).
