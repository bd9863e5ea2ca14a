% A model answer to lesson 8. Unlike the reference, it keeps its frontier in a sorted list.

heuristic(Position, H) :-
    aggregate_all(sum(abs(X - HomeX) + abs(Y - HomeY)),
                  ( arg(Cell, Position, Tile), Tile > 0, at(Cell, X, Y), at(Tile, HomeX, HomeY) ),
                  H).

at(Cell, X, Y) :-
    Index is Cell - 1,
    divmod(Index, 3, Y, X).

astar(Position, Moves) :-
    search([0-node(Position, 0, [])], [], Backward),
    reverse(Backward, Moves).

search([_-node(Position, G, Path)|Frontier], Expanded, Found) :-
    (   game_over(Position)
    ->  Found = Path
    ;   memberchk(Position, Expanded)
    ->  search(Frontier, Expanded, Found)
    ;   G1 is G + 1,
        findall(F-node(Next, G1, [Move|Path]),
                ( move(Position, Move, Next), heuristic(Next, H), F is G1 + H ),
                Children),
        append(Frontier, Children, All),
        keysort(All, Sorted),
        search(Sorted, [Position|Expanded], Found)
    ).
