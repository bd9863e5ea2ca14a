:- module(expert_table,
          [ board_key/2,                % +Board, -Key
            new_table/2,                % +Wanted, -Table
            copy_entries/2,             % +From, +To
            recall/7,                   % +Table, +Key, +Ply, -Depth, -Bound, -Score, -Hint
            remember/7                  % +Table, +Key, +Ply, +Depth, +Bound, +Score, +Hint
          ]).
:- encoding(utf8).
:- use_module('../bitboard').
:- set_prolog_flag(optimise, true).

/** <module> The transposition table

What the search has learnt about positions that it may reach again, by another
order of moves or in the next iteration. The table is one wide term, changed in
place. An entry is two small integers, so that storing one allocates nothing,
and a new entry takes the place of whichever had its slot.

Each search has a table of its own. memory.pl hands a little of it on.
*/

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

%!  board_key(+Board, -Key:integer) is det.
%   A hash of 56 bits, the most that SWI-Prolog keeps in one cell.
for(( rule_set(Rules, _, _, _), member(C-Side, [b-0, w-0x5bd1e9955bd1e9]) ),
    (   board_key(board(Rules, C, Own, Enemy, Kings), Key) :-
            Key is (Own*1981153) xor (Enemy*1442509) xor (Kings*1736059) xor Side
    )).

%!  new_table(+Wanted, -Table) is det.
%   An empty table with room for the Wanted number of entries, but for no more
%   than 524,269 (8 MB).
new_table(Wanted, table(Size, Cells)) :-
    (   member(Size, [1021, 8191, 32749, 131063]),  % primes spread the keys
        Size >= Wanted
    ->  true
    ;   Size = 524269
    ),
    Arity is 2*Size,
    functor(Cells, cells, Arity).

%!  copy_entries(+From, +To) is det.
copy_entries(table(Count, Old), table(Size, Cells)) :-
    forall(( between(1, Count, From), arg(From, Old, Key), integer(Key) ),
           (   Next is From + Count,
               arg(Next, Old, Entry),
               Slot is Key mod Size + 1,
               Second is Slot + Size,
               nb_setarg(Slot, Cells, Key),
               nb_setarg(Second, Cells, Entry)
           )).

%!  recall(+Table, +Key, +Ply, -Depth, -Bound, -Score, -Hint) is semidet.
%   A search of Depth found this Score, and the best move that Hint names.
%   Bound has bit 1 if the true score is at least Score, and bit 2 if it is at
%   most Score.
recall(table(Size, Cells), Key, Ply, Depth, Bound, Score, Hint) :-
    Slot is Key mod Size + 1,
    arg(Slot, Cells, Stored),
    Stored == Key,
    Second is Slot + Size,
    arg(Second, Cells, Entry),
    Hint is Entry /\ 255,
    Bound is (Entry >> 8) /\ 3,
    Depth is (Entry >> 10) /\ 127,
    Kept is Entry >> 17,
    (   abs(Kept) < 30000
    ->  Score = Kept
    ;   Score is Kept - sign(Kept)*Ply
    ).

%!  remember(+Table, +Key, +Ply, +Depth, +Bound, +Score, +Hint) is det.
%   A win is kept as its distance from this position, not from the root.
remember(table(Size, Cells), Key, Ply, Depth, Bound, Score, Hint) :-
    (   abs(Score) < 30000
    ->  Kept = Score
    ;   Kept is Score + sign(Score)*Ply
    ),
    Entry is Kept*0x20000 + Depth*0x400 + Bound*0x100 + Hint,
    Slot is Key mod Size + 1,
    Second is Slot + Size,
    nb_setarg(Slot, Cells, Key),
    nb_setarg(Second, Cells, Entry).
