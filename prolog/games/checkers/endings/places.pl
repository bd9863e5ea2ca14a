:- module(endings_places,
          [ kind/2,                     % ?Pieces, ?Kind
            kind_name/2,                % +Kind, -Name
            kind_size/2,                % +Kind, -Size
            placement/3,                % +Rules, +Kind, -Board
            place/3                     % +Board, -Kind, -Index
          ]).
:- encoding(utf8).
:- use_module('../bitboard').
:- set_prolog_flag(optimise, true).

/** <module> Where a position has its place in the endgame tables

There is one table for each _kind_ of ending, such as a man and a king against
two kings. A Kind is a number in base 4, whose digits count the mover's men, the
mover's kings, the enemy's men and the enemy's kings.

The Index of a position is a number in base 32, whose digits are the squares of
its pieces in that same order. With White to move the board is turned round, so
one table serves both sides. Most numbers are no position, and cost next to
nothing once the table is compressed.
*/

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

%!  kind(?Pieces, ?Kind) is nondet.
%   Kind has a table, and so many Pieces in all: 2, 3 or 4.
kind(Pieces, Kind) :-
    between(2, 4, Pieces),
    between(0, 255, Kind),
    counts(Kind, [Men, Kings, TheirMen, TheirKings]),
    Men + Kings > 0,
    TheirMen + TheirKings > 0,
    Men + Kings + TheirMen + TheirKings =:= Pieces.

counts(Kind, Counts) :-
    findall(Count, ( member(Shift, [6, 4, 2, 0]), Count is (Kind >> Shift) /\ 3 ), Counts).

%!  kind_name(+Kind, -Name:atom) is det.
%   Such as 'mk-kk', with the mover's pieces first.
kind_name(Kind, Name) :-
    counts(Kind, [A, B, C, D]),
    format(atom(Name), "~*c~*c-~*c~*c", [A, 0'm, B, 0'k, C, 0'm, D, 0'k]).

%!  kind_size(+Kind, -Size) is det.
kind_size(Kind, Size) :-
    counts(Kind, Counts),
    sum_list(Counts, Pieces),
    Size is 32^Pieces.

%!  placement(+Rules, +Kind, -Board) is nondet.
%   Each Board of this Kind with Black to move, and no man on its far row.
for(rule_set(Rules, _, _, _),
    (   placement(Rules, Kind, board(Rules, b, Own, Enemy, Kings)) :-
            counts(Kind, [A, B, C, D]),
            some(A, squares(b, [1-28]), Men),
            Free is all_squares xor Men,
            some(B, Free, OwnKings),
            Own is Men \/ OwnKings,
            ForMen is squares(w, [1-28]) /\ \ Own,
            some(C, ForMen, TheirMen),
            Left is all_squares xor Own xor TheirMen,
            some(D, Left, TheirKings),
            Enemy is TheirMen \/ TheirKings,
            Kings is OwnKings \/ TheirKings
    )).

% Subset has Count of the squares in Set.
some(Count, Set, Subset) :-
    (   Count == 0
    ->  Subset = 0
    ;   Set \== 0,
        Others is Set /\ (Set - 1),
        (   Fewer is Count - 1,
            some(Fewer, Others, Rest),
            Subset is Rest \/ (Set xor Others)
        ;   some(Count, Others, Subset)
        )
    ).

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
