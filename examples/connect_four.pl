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

evaluate(_, Mover-Columns, Player, Score) :-
    cells(Columns, Mover, Own, Rest),
    lead(Mover, Own, Rest, Lead),
    ( Player == Mover -> Score = Lead ; Score is -Lead ).

% A threat is an empty cell that would complete a line. The mover wins by one that is
% open, and must block one of the other's. The rest wait until the board fills up.
lead(Mover, Own, Rest, Lead) :-
    other(Mover, Other),
    Bottom = 0x40810204081,
    Empty is 63*Bottom - Own - Rest,
    Open is (Own + Rest + Bottom) /\ Empty,
    lines(Mover, Own, Empty, Ours, Mine),
    lines(Other, Rest, Empty, Theirs, Its),
    (   Ours /\ Open =\= 0
    ->  Lead = 5000
    ;   Theirs /\ Open =\= 0
    ->  Blocked is Own + (1 << lsb(Theirs /\ Open)),
        lead(Other, Rest, Blocked, Reply),
        Lead is -Reply
    ;   waiting(Mover, Ours, Theirs, Hope),
        waiting(Other, Theirs, Ours, Fear),
        Lead is 35 + Mine + Hope - Its - Fear
    ).

% Red, who began, tends to get the odd rows, and yellow the even ones.
rows(red,    0x54a952a54a95).
rows(yellow, 0xa952a54a952a).

% A threat just above one of the other's is of no use. One on the player's own rows
% is strong, unless the other has such a threat further down the column.
waiting(Player, Ours, Theirs, Worth) :-
    rows(Player, Rows),
    Useful is Ours /\ \ (Theirs << 1),
    Marks is (Theirs /\ \ Rows) \/ 0x1020408102040,     % The gap marks a column with none.
    Below is (Marks - 0x40810204081) /\ \ Marks,
    Strong is sign(Useful /\ Rows /\ Below),
    (   Player == red
    ->  Worth is 15*popcount(Useful) + 250*Strong
    ;   Worth is 70*popcount(Useful) + 50*Strong
    ).

% A line counts while the other has no disc on it, and again with two of Player's.
lines(Player, Set, Empty, Threats, Worth) :-
    rows(Player, Rows),
    along(7, Set, Empty, Level, Count1, Twos),
    along(6, Set, Empty, Falling, Count2, _),
    along(8, Set, Empty, Rising, Count3, _),
    Threats is Empty /\ (Level \/ Falling \/ Rising \/ ((Set << 1) /\ (Set << 2) /\ (Set << 3))),
    Worth is 12*(Count1 + Count2 + Count3) + 20*popcount(Twos /\ Rows).

% Lines, Twos and Threes are sets of the cells at which such lines begin.
along(Way, Set, Empty, Cells, Count, Twos) :-
    Free is (Set + Empty) /\ ((Set + Empty) >> Way),
    Lines is Free /\ (Free >> (2*Way)),
    Both is Set /\ (Set >> Way),
    Either is Set \/ (Set >> Way),
    Twos is Lines /\ (Both \/ (Both >> (2*Way)) \/ (Either /\ (Either >> (2*Way)))),
    Threes is Lines /\ ((Both /\ (Either >> (2*Way))) \/ (Either /\ (Both >> (2*Way)))),
    Cells is Threes \/ (Threes << Way) \/ (Threes << (2*Way)) \/ (Threes << (3*Way)),
    Count is popcount(Lines) + popcount(Twos).

% This evaluation sees so much that even one ply of alpha-beta is not easy to beat.
level(_, easy,   mcts,      [playouts(30)]).
level(_, medium, alphabeta, [depth(2), shuffle(true)]).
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
