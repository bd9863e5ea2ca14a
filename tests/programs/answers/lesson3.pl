% A model answer to lesson 3.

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
