:- module(expert_table,
          [ board_key/2,                % +Board, -Key
            new_table/2,                % +Wanted, -Table
            recall/7,                   % +Table, +Key, +Ply, -Depth, -Bound, -Score, -Hint
            remember/7,                 % +Table, +Key, +Ply, +Depth, +Bound, +Score, +Hint
            restore_entries/4,          % +Rules, +History, +Without, +Table
            keep_entries/3              % +Board, +Without, +Deep
          ]).
:- use_module('../bitboard').
:- set_prolog_flag(optimise, true).

/** <module> The transposition table

What the search has learnt about positions that it may reach again, by another
order of moves or in the next iteration. The table is one wide term, changed in
place. An entry is two small integers, so that storing one allocates nothing,
and a new entry takes the place of whichever had its slot.

A search's table goes with its thread, and is too large to copy. But the few
entries that took a deep search have cost most of the time, so they are kept in a
small table too. That one is kept under the board that was searched, and the
same side's next search finds it from the history of its game. That saves about a
tenth of the nodes.
*/

:- meta_predicate alone(0).
:- dynamic left/3.                          % Board, Without, Table: the latest first

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

%!  board_key(+Board, -Key:integer) is det.
%   A hash of 56 bits, the most that SWI-Prolog keeps in one cell.
for(( rule_set(Rules, _, _, _), member(C-Side, [b-0, w-0x5bd1e9955bd1e9]) ),
    (   board_key(board(Rules, C, Own, Enemy, Kings), Key) :-
            Key is (Own*1981153) xor (Enemy*1442509) xor (Kings*1736059) xor Side
    )).

%!  new_table(+Wanted, -Table) is det.
%   An empty table with space for the Wanted number of entries, but for no more
%   than 524,269 (8 MB).
new_table(Wanted, table(Size, Cells)) :-
    (   member(Size, [1021, 8191, 32749, 131063]),  % primes spread the keys
        Size >= Wanted
    ->  true
    ;   Size = 524269
    ),
    Arity is 2*Size,
    functor(Cells, cells, Arity).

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

%!  restore_entries(+Rules, +History, +Without, +Table) is det.
%   Puts into Table what the mover's last search has left, if any.
restore_entries(Rules, History, Without, Table) :-
    (   member(Back, [2, 4, 6]),
        nth1(Back, History, Position),
        position_board(Rules, Position, Board),
        alone(retract(left(Board, Without, Deep)))
    ->  copy_entries(Deep, Table)
    ;   true
    ).

copy_entries(table(Count, Old), table(Size, Cells)) :-
    forall(( between(1, Count, From), arg(From, Old, Key), integer(Key) ),
           (   Next is From + Count,
               arg(Next, Old, Entry),
               Slot is Key mod Size + 1,
               Second is Slot + Size,
               nb_setarg(Slot, Cells, Key),
               nb_setarg(Second, Cells, Entry)
           )).

%!  keep_entries(+Board, +Without, +Deep) is det.
%   Only the latest 16 are kept, as most games never come back for theirs.
keep_entries(Board, Without, Deep) :-
    asserta(left(Board, Without, Deep)),
    alone(forall(( nth_clause(left(_, _, _), Number, Clause), Number > 16 ), erase(Clause))).

alone(Goal) :-
    sig_atomic(with_mutex(expert_table, Goal)).
