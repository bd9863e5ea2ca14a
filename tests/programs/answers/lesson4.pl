% A model answer to lesson 4.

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
    (   Alpha >= Beta
    ->  Value = Alpha
    ;   highest(Children, Depth, Player, Alpha, Beta, Value)
    ).

lowest([], _, _, _, Beta, Beta).
lowest([Child|Children], Depth, Player, Alpha, Beta0, Value) :-
    alphabeta(Child, Depth, Player, Alpha, Beta0, Score),
    Beta is min(Beta0, Score),
    (   Beta =< Alpha
    ->  Value = Beta
    ;   lowest(Children, Depth, Player, Alpha, Beta, Value)
    ).
