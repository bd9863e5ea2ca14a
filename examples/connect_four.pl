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
    other(Player, Other),
    column(Columns, Number, Discs),
    has_room(Number, Discs),
    append(Discs, [Player], Higher),
    replace(Number, Columns, Higher, Later).

% Only the player who has just moved can have a line.
outcome(_, Player-Columns, Outcome) :-
    other(Player, Other),
    cells(Columns, Other, Own, Rest),
    (   has_four(Own)
    ->  Outcome = win(Other, "four in a row")
    ;   popcount(Own \/ Rest) =:= 42
    ->  Outcome = draw("the board is full")
    ).

% The middle first: those moves are usually best, so alpha-beta prunes more.
column(Columns, Number, Discs) :-
    member(Number, [4, 3, 5, 2, 6, 1, 7]),
    nth1(Number, Columns, Discs).

has_room(_Number, Discs) :-
    Discs \= [_, _, _, _, _, _].

replace(Number, [Column|Columns], New, Later) :-
    (   Number =:= 1
    ->  Later = [New|Columns]
    ;   Next is Number - 1,
        Later = [Column|Rest],
        replace(Next, Columns, New, Rest)
    ).

disc(Columns, X, Y, Player) :-
    nth1(X, Columns, Discs),
    nth1(Y, Discs, Player).

other(red, yellow).
other(yellow, red).

% A set of cells is an integer, with seven bits for each column: six cells, and a gap
% on top. So a shift by 1 moves the whole set up, by 7 sideways, and by 6 or 8 aslant.
cells(Columns, Player, Own, Rest) :-
    cells(Columns, Player, 1, 0, Own, 0, Rest).

cells([], _, _, Own, Own, Rest, Rest).
cells([Discs|Columns], Player, Bottom, Own0, Own, Rest0, Rest) :-
    pile(Discs, Player, Bottom, Own0, Own1, Rest0, Rest1),
    Next is Bottom << 7,
    cells(Columns, Player, Next, Own1, Own, Rest1, Rest).

pile([], _, _, Own, Own, Rest, Rest).
pile([Disc|Discs], Player, Cell, Own0, Own, Rest0, Rest) :-
    Above is Cell << 1,
    (   Disc == Player
    ->  Own1 is Own0 + Cell,
        pile(Discs, Player, Above, Own1, Own, Rest0, Rest)
    ;   Rest1 is Rest0 + Cell,
        pile(Discs, Player, Above, Own0, Own, Rest1, Rest)
    ).

has_four(Set) :-
    member(Way, [1, 6, 7, 8]),
    Pairs is Set /\ (Set >> Way),
    Pairs /\ (Pairs >> (2*Way)) =\= 0.

% A threat is an empty cell that would complete a line. One that can be played now
% decides the game. The others wait until the board fills up, and then red, who
% began, tends to get the odd rows, and yellow the even ones.
evaluate(_, Mover-Columns, Player, Score) :-
    other(Mover, Other),
    cells(Columns, Mover, Own, Rest),
    Bottom = 0x40810204081,
    Empty is 63*Bottom - Own - Rest,
    Open is (Own + Rest + Bottom) /\ Empty,
    threats(Own, Empty, Ours),
    threats(Rest, Empty, Theirs),
    Forced is Theirs /\ Open,
    (   Ours /\ Open =\= 0
    ->  Lead = 5000
    ;   ( popcount(Forced) > 1 ; (Forced << 1) /\ Theirs =\= 0 )
    ->  Lead = -4000
    ;   worth(Mover, Own, Ours /\ \(Theirs << 1), Mine),
        worth(Other, Rest, Theirs /\ \Open /\ \(Ours << 1), Its),
        Lead is Mine - Its
    ),
    ( Player == Mover -> Score = Lead ; Score is -Lead ).

threats(Set, Empty, Threats) :-
    completing(Set, 6, Falling),
    completing(Set, 7, Level),
    completing(Set, 8, Rising),
    Threats is Empty /\ (Falling \/ Level \/ Rising \/ (Set << 1 /\ Set << 2 /\ Set << 3)).

% Two discs on one side of the cell, and a third beyond them or on its other side.
completing(Set, Way, Cells) :-
    Cells is (Set >> Way /\ Set >> (2*Way) /\ (Set >> (3*Way) \/ Set << Way))
          \/ (Set << Way /\ Set << (2*Way) /\ (Set << (3*Way) \/ Set >> Way)).

% A disc near the middle lies on more lines than one near the edge.
worth(Player, Set, Expression, Worth) :-
    Threats is Expression,
    rows(Player, Rows),
    Worth is 20*popcount(Threats) + 40*popcount(Threats /\ Rows)
           + 3*popcount(Set /\ 0x7e00000) + 3*popcount(Set /\ 0x3f7efc000) + 2*popcount(Set /\ 0x1fbf7efdf80)
           + 3*popcount(Set /\ 0xf1e3c78f00) + 2*popcount(Set /\ 0x60c1830600).

rows(red,    0x54a952a54a95).
rows(yellow, 0xa952a54a952a).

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
