:- module(checkers_endings,
          [ ending/2,                   % +Board, -Value
            ending/3,                   % +Board, :BeforeLoading, -Value
            position_ending/3,          % +Rules, +Position, -Value
            perfect_move/3,             % +Board, +Moves, -Move
            has_tables/1,               % ?Rules
            kind/2,                     % ?Pieces, ?Kind
            kind_counts/2,              % +Kind, -Counts
            kind_file/4,                % +Rules, +Kind, -File, -Size
            place/3,                    % +Board, -Kind, -Index
            load_table/3                % +Rules, +Kind, -Bytes
          ]).
:- use_module(bitboard).
:- use_module(bitboard_moves).
:- use_module(data).
:- set_prolog_flag(optimise, true).

/** <module> The endgame tables: perfect play with up to four pieces

A Value is the mover's: won(Plies), lost(Plies) or `drawn`. It takes no account
of the two draw rules, which depend on the game so far.

There is one table for each _kind_ of ending, such as a man and a king against
two kings. A Kind is a number in base 4, whose digits count the mover's men, the
mover's kings, the enemy's men and the enemy's kings.

The Index of a position is a number in base 32, whose digits are the squares of
its pieces in that same order. With White to move the board is turned round, so
one table serves both sides. A table has a byte for each Index: 0 for a draw, or
1 more than the plies to the end. Most numbers are no position, and cost next to
nothing once the table is compressed. tools/expert/solve_endings.pl writes them.
*/

:- meta_predicate ending(+, 0, -).

% loaded_table(Rules, Kind, Bytes): Bytes is '' for a table that could not be read.
:- dynamic loaded_table/3.

%!  has_tables(?Rules) is nondet.
has_tables(english).
has_tables(hunting).

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

%!  ending(+Board, -Value) is semidet.
%!  ending(+Board, :BeforeLoading, -Value) is semidet.
%   Fails if no table has Board. A table is read when it is first needed.
ending(Board, Value) :-
    ending(Board, true, Value).

ending(Board, BeforeLoading, Value) :-
    few_pieces(Board, Rules),
    (   arg(1, Board, 0)
    ->  Value = lost(0)
    ;   place(Board, Kind, Index),
        (   loaded_table(Rules, Kind, Bytes)
        ->  true
        ;   call(BeforeLoading),
            load_table(Rules, Kind, Bytes)
        ),
        string_code(Index, Bytes, Cell),
        Plies is Cell - 1,
        (   Cell == 0
        ->  Value = drawn
        ;   Plies /\ 1 =:= 1
        ->  Value = won(Plies)
        ;   Value = lost(Plies)
        )
    ).

for(( has_tables(Rules), member(C, [b, w]) ),
    (   few_pieces(board(Rules, C, Own, Enemy, _), Rules) :-
            Enemy \== 0,
            popcount(Own \/ Enemy) =< 4
    )).

%!  position_ending(+Rules, +Position, -Value) is semidet.
position_ending(Rules, Position, Value) :-
    position_board(Rules, Position, Board),
    ending(Board, Value).

%!  perfect_move(+Board, +Moves, -Move) is semidet.
%   The best of Moves, or the first of the best. Fails if a table is lacking.
perfect_move(Board, Moves, Move) :-
    ending(Board, Value),
    map_list_to_pairs(rank(Board, Value), Moves, Pairs),
    keysort(Pairs, [_-Move|_]).

% The lowest Rank is best: the shortest win, the draw with most traps, or the
% longest loss. Between equals, the winner starts the count of 40 moves afresh,
% and the loser lets it run: `progress` sorts before `reversible`.
rank(Board, Value, Move, Rank) :-
    play(Board, Move, Next, Kind),
    ending(Next, Theirs),
    (   Theirs = lost(Plies)
    ->  Rank = rank(1, Plies, Kind)
    ;   Theirs = won(Plies)
    ->  Longest is -Plies,
        ( Kind == reversible -> Waiting = 0 ; Waiting = 1 ),
        Rank = rank(3, Longest, Waiting)
    ;   Value == drawn
    ->  traps(Next, Traps, Safe),
        Most is -Traps,
        Rank = rank(2, Most, Safe)
    ;   Rank = rank(2, 0, 0)
    ).

% Of the moves of Board, so many lose, and so many are Safe.
traps(Board, Traps, Safe) :-
    moves(Board, Replies),
    include(loses(Board), Replies, Losing),
    length(Losing, Traps),
    length(Replies, All),
    Safe is All - Traps.

loses(Board, Move) :-
    play(Board, Move, Next, _),
    ending(Next, won(_)).

%!  kind(?Pieces, ?Kind) is nondet.
%   Kind has a table, and so many Pieces in all: 2, 3 or 4.
kind(Pieces, Kind) :-
    between(2, 4, Pieces),
    between(0, 255, Kind),
    kind_counts(Kind, [Men, Kings, TheirMen, TheirKings]),
    Men + Kings > 0,
    TheirMen + TheirKings > 0,
    Men + Kings + TheirMen + TheirKings =:= Pieces.

%!  kind_counts(+Kind, -Counts:list) is det.
kind_counts(Kind, Counts) :-
    findall(Count, ( member(Shift, [6, 4, 2, 0]), Count is (Kind >> Shift) /\ 3 ), Counts).

%!  kind_file(+Rules, +Kind, -File, -Size) is det.
%   The File of data.pl, such as english/'mk-kk', with the mover's pieces first.
kind_file(Rules, Kind, Rules/Name, Size) :-
    kind_counts(Kind, [A, B, C, D]),
    format(atom(Name), "~*c~*c-~*c~*c", [A, 0'm, B, 0'k, C, 0'm, D, 0'k]),
    Size is 32^(A + B + C + D).

%!  place(+Board, -Kind, -Index) is det.
%   Board must have at most four pieces. The first Index is 1.
for(( rule_set(Rules, _, _, _), member(C, [b, w]) ),
    (   place(board(Rules, C, Own, Enemy, Kings), Kind, Index) :-
            OwnKings is Own /\ Kings,
            Men is Own xor OwnKings,
            TheirKings is Enemy /\ Kings,
            TheirMen is Enemy xor TheirKings,
            Kind is popcount(Men)*64 + popcount(OwnKings)*16
                  + popcount(TheirMen)*4 + popcount(TheirKings),
            digits(C, Men, 0, First),
            digits(C, OwnKings, First, Second),
            digits(C, TheirMen, Second, Third),
            digits(C, TheirKings, Third, Number),
            Index is Number + 1
    )).

% Appends the squares of Set, lowest first as the mover sees them.
for(member(C-Bit-Seen, [b-lsb(Set)-At, w-msb(Set)-(34 - At)]),
    (   digits(C, Set, Number0, Number) :-
            (   Set == 0
            ->  Number = Number0
            ;   At is Bit,
                Longer is Number0*32 + Seen - Seen//9,
                Others is Set xor (1 << At),
                digits(C, Others, Longer, Number)
            )
    )).

%!  load_table(+Rules, +Kind, -Bytes:atom) is det.
%   Signals wait, so that no cancel or fork comes while the mutex is held.
load_table(Rules, Kind, Bytes) :-
    sig_atomic(with_mutex(checkers_endings, load_once(Rules, Kind, Bytes))).

load_once(Rules, Kind, Bytes) :-
    (   loaded_table(Rules, Kind, Bytes)
    ->  true
    ;   kind_file(Rules, Kind, File, Size),
        ( read_data(File, Size, Bytes) -> true ; Bytes = '' ),
        assertz(loaded_table(Rules, Kind, Bytes))
    ).
