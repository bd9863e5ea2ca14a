% A model answer to lesson 11.

expectiminimax(Position, Depth, Player, Value) :-
    (   ( Depth =:= 0 ; game_over(Position) )
    ->  score(Position, Player, Value)
    ;   Left is Depth - 1,
        (   to_move(Position, chance)
        ->  findall(Share, share(Position, Left, Player, Share), Shares),
            sum_list(Shares, Value)
        ;   findall(Child, child(Position, _, Left, Player, Child), Values),
            (   to_move(Position, Player)
            ->  max_list(Values, Value)
            ;   min_list(Values, Value)
            )
        )
    ).

share(Position, Depth, Player, Share) :-
    odds(Position, Move, Probability),
    child(Position, Move, Depth, Player, Value),
    Share is Probability * Value.

child(Position, Move, Depth, Player, Value) :-
    move(Position, Move, Next),
    expectiminimax(Next, Depth, Player, Value).
