% The 8-puzzle: slide the tiles into order. A game with one player is a puzzle.
%
%     clauseboard --game examples/eight_puzzle.pl
%     clauseboard solve --game examples/eight_puzzle.pl --position 867254301
%
% A position is tiles/9, row by row, with 0 for the gap. A move is the number of
% the tile that slides into the gap.

:- encoding(utf8).

start(_, tiles(4,3,6, 2,0,8, 7,1,5)).

players(_, _, [solver]).

to_move(_, _, solver).

% A tile slides along one of the three rows, or one of the three columns.
move(_, tiles(A,B,C, D,E,F, G,H,I), Tile, tiles(X,Y,Z, D,E,F, G,H,I)) :- slide(A,B,C, Tile, X,Y,Z).
move(_, tiles(A,B,C, D,E,F, G,H,I), Tile, tiles(A,B,C, X,Y,Z, G,H,I)) :- slide(D,E,F, Tile, X,Y,Z).
move(_, tiles(A,B,C, D,E,F, G,H,I), Tile, tiles(A,B,C, D,E,F, X,Y,Z)) :- slide(G,H,I, Tile, X,Y,Z).
move(_, tiles(A,B,C, D,E,F, G,H,I), Tile, tiles(X,B,C, Y,E,F, Z,H,I)) :- slide(A,D,G, Tile, X,Y,Z).
move(_, tiles(A,B,C, D,E,F, G,H,I), Tile, tiles(A,X,C, D,Y,F, G,Z,I)) :- slide(B,E,H, Tile, X,Y,Z).
move(_, tiles(A,B,C, D,E,F, G,H,I), Tile, tiles(A,B,X, D,E,Y, G,H,Z)) :- slide(C,F,I, Tile, X,Y,Z).

slide(0,T,C, T, T,0,C).
slide(T,0,C, T, 0,T,C).
slide(A,0,T, T, A,T,0).
slide(A,T,0, T, A,0,T).

outcome(_, tiles(1,2,3, 4,5,6, 7,8,0), win(solver, in_order)).

% The Manhattan distance: the rows and columns between each tile and its home,
% added up. A move takes one tile one step, so this is never too high.
estimate(_, tiles(A,B,C, D,E,F, G,H,I), Steps) :-
    away(A, S1,_,_, _,_,_, _,_,_),
    away(B, _,S2,_, _,_,_, _,_,_),
    away(C, _,_,S3, _,_,_, _,_,_),
    away(D, _,_,_, S4,_,_, _,_,_),
    away(E, _,_,_, _,S5,_, _,_,_),
    away(F, _,_,_, _,_,S6, _,_,_),
    away(G, _,_,_, _,_,_, S7,_,_),
    away(H, _,_,_, _,_,_, _,S8,_),
    away(I, _,_,_, _,_,_, _,_,S9),
    Steps is S1 + S2 + S3 + S4 + S5 + S6 + S7 + S8 + S9.

% A tile, and how far it is from home on each of the nine cells.
away(0, 0,0,0, 0,0,0, 0,0,0).
away(1, 0,1,2, 1,2,3, 2,3,4).
away(2, 1,0,1, 2,1,2, 3,2,3).
away(3, 2,1,0, 3,2,1, 4,3,2).
away(4, 1,2,3, 0,1,2, 1,2,3).
away(5, 2,1,2, 1,0,1, 2,1,2).
away(6, 3,2,1, 2,1,0, 3,2,1).
away(7, 2,3,4, 1,2,3, 0,1,2).
away(8, 3,2,3, 2,1,2, 1,0,1).

% A position as text, like 436208715, and back.
position_text(_, Tiles, Text) :-
    Tiles =.. [tiles|Numbers],
    atomic_list_concat(Numbers, Text).

read_position(_, Text, Tiles) :-
    string_chars(Text, Digits),
    maplist(atom_number, Digits, Numbers),
    msort(Numbers, [0,1,2,3,4,5,6,7,8]),
    Tiles =.. [tiles|Numbers].

diagram(_, Tiles, Text) :-
    findall(Shown, ( arg(_, Tiles, Tile), ( Tile =:= 0 -> Shown = '.' ; Shown = Tile ) ), All),
    format(string(Text), "  ~w ~w ~w~n  ~w ~w ~w~n  ~w ~w ~w", All).

words:wording(in_order, "the tiles are in order", []).

% The window.

game:title(_, "8-puzzle").

game:help(_, "The goal", "Slide the tiles until they read 1 to 8, with the gap at the end.").

game:cell(_, at(Cell), X, Y, light) :-
    between(1, 9, Cell),
    X is (Cell - 1) mod 3,
    Y is (Cell - 1) // 3.

game:piece(_, Tiles, piece(at(Cell), solver, Tile, [])) :-
    arg(Cell, Tiles, Tile),
    Tile > 0.

game:clicks(_, Tiles, Tile, [at(Cell)]) :-
    arg(Cell, Tiles, Tile).
