% Connect Four: drop discs into seven columns, and make a line of four.
%
%     clauseboard --game examples/connect_four.pl
%
% A position is Player-Columns: who is to move, and seven lists of discs, each
% from the bottom up. A move is the number of a column.

start(_, red-[[], [], [], [], [], [], []]).

players(_, _, [red, yellow]).

to_move(_, Player-_, Player).

move(_, Player-Columns, Number, Other-Later) :-
    column(Columns, Number, Discs),
    has_room(Number, Discs),
    append(Discs, [Player], Higher),
    nth1(Number, Columns, _, Rest),
    nth1(Number, Later, Higher, Rest),
    other(Player, Other).

% Only the player who has just moved can have a line.
outcome(_, Player-Columns, win(Other, "four in a row")) :-
    other(Player, Other),
    disc(Columns, X, Y, Other),
    member(DX-DY, [1-0, 0-1, 1-1, 1-(-1)]),
    forall(between(1, 3, Step),
           ( X1 is X + Step*DX, Y1 is Y + Step*DY, Y1 > 0, disc(Columns, X1, Y1, Other) )).
outcome(_, _-Columns, draw("the board is full")) :-
    \+ ( member(Discs, Columns), has_room(_, Discs) ).

% The middle first: those moves are usually best, so alpha-beta prunes more.
column(Columns, Number, Discs) :-
    member(Number, [4, 3, 5, 2, 6, 1, 7]),
    nth1(Number, Columns, Discs).

has_room(_Number, Discs) :-
    length(Discs, Height),
    Height < 6.

disc(Columns, X, Y, Player) :-
    nth1(X, Columns, Discs),
    nth1(Y, Discs, Player).

other(red, yellow).
other(yellow, red).

% A disc near the middle lies on more lines than one near the edge.
evaluate(_, _-Columns, Player, Score) :-
    aggregate_all(sum(Worth),
                  ( disc(Columns, X, Y, Owner),
                    Lines is 14 - 3*abs(X - 4) - abs(2*Y - 7) // 2,
                    ( Owner == Player -> Worth = Lines ; Worth is -Lines )
                  ),
                  Score).

level(_, easy,   alphabeta, [depth(2), shuffle(true)]).
level(_, medium, alphabeta, [depth(4), shuffle(true)]).
level(_, hard,   alphabeta, [depth(8), seconds(2), shuffle(true)]).

% The window.

game:title(_, "Connect Four").

game:help(_, "The aim", "Click a column to drop a disc. Four in a row, a column or a diagonal win.").

game:look(_, columns).

game:cell(_, X-Y, X, Down, blue) :-
    between(1, 7, X),
    between(1, 6, Y),
    Down is 6 - Y.

game:piece(_, _-Columns, piece(X-Y, Player, disc, [])) :-
    disc(Columns, X, Y, Player).

game:says(_, column(_, Number, _), "there is a column ~w", "there is no column ~w", [Number]).
game:says(_, has_room(Number, _), "column ~w has room", "column ~w is full", [Number]).
