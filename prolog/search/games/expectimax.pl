:- module(search_expectimax,
          [ expectimax/4                % +Game, +Position, +Options, -Found
          ]).
:- use_module(game_tree).

/** <module> Expectimax

Minimax against an opponent who moves at random. MAX still picks the child with
the highest value, but the opponent's position is worth the mean of its
children. So it sets traps that a good opponent would see through, and nothing
can be cut off. Its line ends where chance takes over.
*/

%!  expectimax(+Game, +Position, +Options, -Found) is semidet.
%   Options has depth(Plies). Fails if the game is over.
expectimax(Game, Position, Options, Found) :-
    option(depth(Depth), Options),
    new_search(Game, Position, Options, Search),
    value(Search, Position, Depth, Score-Line),
    found(Search, Score, Line, Found).

value(Search, Position, Depth, Best) :-
    visit(Search),
    (   leaf(Search, Position, Depth, Score)
    ->  Best = Score-[]
    ;   children(Search, Position, Depth, Children),
        chooser(Search, Position, Side),
        Left is Depth - 1,
        (   Side == max
        ->  worst(max, Worst),
            best(Children, Search, Left, Worst-[], Best)
        ;   mean(Children, Search, Left, 0, 0, Mean),
            Best = Mean-[]
        )
    ).

chooser(Search, Position, Side) :-
    (   side(Search, Position, max)
    ->  Side = max
    ;   Side = chance
    ).

best([], _, _, Best, Best).
best([Move-Next|Children], Search, Depth, Best0, Best) :-
    value(Search, Next, Depth, Score-Line),
    better(max, Score-[Move|Line], Best0, Best1),
    best(Children, Search, Depth, Best1, Best).

mean([], _, _, Sum, Count, Mean) :-
    Mean is Sum / Count.
mean([_-Next|Children], Search, Depth, Sum0, Count0, Mean) :-
    value(Search, Next, Depth, Score-_),
    counted(Score, Sum0, Count0, Sum, Count),
    mean(Children, Search, Depth, Sum, Count, Mean).

counted(Score, Sum0, Count0, Sum, Count) :-
    Sum is Sum0 + Score,
    Count is Count0 + 1.
