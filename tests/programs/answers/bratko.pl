% Searches with the arguments that Bratko's textbook gives them. They need
% moves/2, staticval/2 and max_to_move/1, and know no depth.

minimax(Position, Best, Value) :-
    (   moves(Position, Children)
    ->  findall(Score-Child, ( member(Child, Children), minimax(Child, _, Score) ), Pairs),
        (   max_to_move(Position)
        ->  max_member(Value-Best, Pairs)
        ;   min_member(Value-Best, Pairs)
        )
    ;   staticval(Position, Value)
    ).

alphabeta(Position, Alpha, Beta, Best, Value) :-
    (   moves(Position, Children)
    ->  (   max_to_move(Position)
        ->  raise(Children, Alpha-none, Beta, Value-Best)
        ;   lower(Children, Alpha, Beta-none, Value-Best)
        )
    ;   staticval(Position, Value)
    ).

raise([Child|Children], Alpha-Kept, Beta, Found) :-
    Alpha < Beta,
    !,
    alphabeta(Child, Alpha, Beta, _, Score),
    ( Score > Alpha -> Better = Score-Child ; Better = Alpha-Kept ),
    raise(Children, Better, Beta, Found).
raise(_, Found, _, Found).

lower([Child|Children], Alpha, Beta-Kept, Found) :-
    Alpha < Beta,
    !,
    alphabeta(Child, Alpha, Beta, _, Score),
    ( Score < Beta -> Better = Score-Child ; Better = Beta-Kept ),
    lower(Children, Alpha, Better, Found).
lower(_, _, Found, Found).
