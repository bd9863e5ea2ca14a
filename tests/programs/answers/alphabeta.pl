% The starter of lesson 4, which prunes nothing.

% alphabeta(+Position, +Depth, +Player, +Alpha, +Beta, -Value): Value is the minimax value
% for Player, if that lies between Alpha and Beta. Player is already sure of Alpha, and the
% opponent of Beta. The first call has Alpha = -100000 and Beta = 100000.
alphabeta(Position, Depth, Player, Alpha, Beta, Value) :-
    (   ( Depth =:= 0 ; game_over(Position) )
    ->  score(Position, Player, Value)
    ;   findall(Next, move(Position, _, Next), Children),
        Left is Depth - 1,
        (   to_move(Position, Player)
        ->  highest(Children, Left, Player, Alpha, Beta, Value)
        ;   lowest(Children, Left, Player, Alpha, Beta, Value)
        )
    ).

highest([], _, _, Alpha, _, Alpha).
highest([Child|Children], Depth, Player, Alpha0, Beta, Value) :-
    alphabeta(Child, Depth, Player, Alpha0, Beta, Score),
    Alpha is max(Alpha0, Score),
    highest(Children, Depth, Player, Alpha, Beta, Value).

lowest([], _, _, _, Beta, Beta).
lowest([Child|Children], Depth, Player, Alpha, Beta0, Value) :-
    alphabeta(Child, Depth, Player, Alpha, Beta0, Score),
    Beta is min(Beta0, Score),
    lowest(Children, Depth, Player, Alpha, Beta, Value).
