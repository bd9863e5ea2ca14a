% Tic-tac-toe: a whole game in one file.
%
%     clauseboard --game examples/tictactoe.pl
%
% A position is a list of nine marks, row by row: x, o, or - for an empty cell.
% A move is the number of a cell, from 1 to 9. The first argument of each
% predicate names the game, and a file with one game in it ignores that.

:- encoding(utf8).

% The five that every game has.

start(_, [-,-,-, -,-,-, -,-,-]).

players(_, _, [x, o]).

to_move(_, Board, Player) :-
    count(x, Board, Xs),
    count(o, Board, Os),
    (   Xs =:= Os
    ->  Player = x
    ;   Player = o
    ).

move(Game, Board, Cell, Next) :-
    to_move(Game, Board, Player),
    free(Cell, Board, Others),
    nth1(Cell, Next, Player, Others).

outcome(_, Board, win(Player, three_in_a_row)) :-
    line(Board, [Player, Player, Player]),
    Player \== (-).
outcome(_, Board, draw(board_full)) :-
    \+ memberchk(-, Board).

free(Cell, Board, Others) :-
    nth1(Cell, Board, -, Others).

line([A,B,C, _,_,_, _,_,_], [A,B,C]).
line([_,_,_, A,B,C, _,_,_], [A,B,C]).
line([_,_,_, _,_,_, A,B,C], [A,B,C]).
line([A,_,_, B,_,_, C,_,_], [A,B,C]).
line([_,A,_, _,B,_, _,C,_], [A,B,C]).
line([_,_,A, _,_,B, _,_,C], [A,B,C]).
line([A,_,_, _,B,_, _,_,C], [A,B,C]).
line([_,_,A, _,B,_, C,_,_], [A,B,C]).

count(Mark, Board, Count) :-
    aggregate_all(count, member(Mark, Board), Count).

% The rest may be left out.

% For a search that stops before the end: the lines that Player can still make,
% less those of the other player.
evaluate(_, Board, Player, Score) :-
    other(Player, Other),
    lines_without(Other, Board, Ours),
    lines_without(Player, Board, Theirs),
    Score is Ours - Theirs.

other(x, o).
other(o, x).

lines_without(Mark, Board, Count) :-
    aggregate_all(count, ( line(Board, Line), \+ memberchk(Mark, Line) ), Count).

% A position as text, like x.o.x...o, and back.
position_text(_, Board, Text) :-
    maplist(symbol, Board, Symbols),
    string_chars(Text, Symbols).

read_position(_, Text, Board) :-
    string_chars(Text, Symbols),
    length(Symbols, 9),
    maplist(symbol, Board, Symbols),
    count(x, Board, Xs),
    count(o, Board, Os),
    Lead is Xs - Os,
    between(0, 1, Lead).

symbol(x, x).
symbol(o, o).
symbol(-, '.').

% The board for a terminal, beside the numbers of its cells.
diagram(_, Board, Text) :-
    maplist(symbol, Board, Symbols),
    format(string(Text),
           "  ~w ~w ~w     1 2 3~n  ~w ~w ~w     4 5 6~n  ~w ~w ~w     7 8 9",
           Symbols).

% Nine plies are the whole game, so `hard` never loses.
level(_, easy,   alphabeta, [depth(1), shuffle(true)]).
level(_, medium, alphabeta, [depth(2), shuffle(true)]).
level(_, hard,   alphabeta, [depth(9), shuffle(true)]).

words:wording(three_in_a_row, "three in a row", []).
words:wording(board_full, "the board is full", []).

% The window. Cells and pieces are all that a clickable board needs.

game:title(_, "Tic-tac-toe").

game:cell(_, Cell, X, Y, light) :-
    between(1, 9, Cell),
    X is (Cell - 1) mod 3,
    Y is (Cell - 1) // 3.

game:piece(_, Board, piece(Cell, Player, Kind, [])) :-
    nth1(Cell, Board, Player),
    member(Player-Kind, [x-cross, o-ring]).

game:says(_, free(Cell, _, _), "cell ~w is free", "cell ~w is not free", [Cell]).
