% A model answer to lesson 7. Unlike the reference, it marks a position when it is first reached.

bfs(Position, Moves) :-
    search([Position-[]], [Position], Backward),
    reverse(Backward, Moves).

search([Position-Path|Frontier], Seen, Found) :-
    (   game_over(Position)
    ->  Found = Path
    ;   findall(Next-[Move|Path], ( move(Position, Move, Next), \+ memberchk(Next, Seen) ), Children),
        pairs_keys(Children, New),
        append(New, Seen, More),
        append(Frontier, Children, Longer),
        search(Longer, More, Found)
    ).
