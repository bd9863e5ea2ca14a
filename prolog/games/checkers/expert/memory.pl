:- module(expert_memory,
          [ restore_entries/4,          % +Rules, +History, +Without, +Search
            keep_entries/3              % +Board, +Without, +Search
          ]).
:- encoding(utf8).
:- use_module('../bitboard').
:- use_module(negamax).
:- use_module(table).

/** <module> What one search leaves for the next

A search's table goes with its thread, and is too large to copy. But the few
entries that took a deep search have cost most of the time, so they are kept in a
small table too. That one is kept under the board that was searched, and the
same side's next search finds it from the history of its game. That saves about a
tenth of the nodes.
*/

:- meta_predicate alone(0).
:- dynamic left/3.                          % Board, Without, Table: the latest first

%!  restore_entries(+Rules, +History, +Without, +Search) is det.
%   Puts into the table of Search what the mover's last search has left, if any.
restore_entries(Rules, History, Without, Search) :-
    (   member(Back, [2, 4, 6]),
        nth1(Back, History, Position),
        position_board(Rules, Position, Board),
        alone(retract(left(Board, Without, Deep)))
    ->  search_tables(Search, Table, _),
        copy_entries(Deep, Table)
    ;   true
    ).

%!  keep_entries(+Board, +Without, +Search) is det.
%   Only the latest 16 are kept, as most games never come back for theirs.
keep_entries(Board, Without, Search) :-
    search_tables(Search, _, Deep),
    asserta(left(Board, Without, Deep)),
    alone(forall(( nth_clause(left(_, _, _), Number, Clause), Number > 16 ), erase(Clause))).

alone(Goal) :-
    sig_atomic(with_mutex(expert_memory, Goal)).
