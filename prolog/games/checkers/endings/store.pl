:- module(endings_store,
          [ has_tables/1,               % ?Rules
            loaded_table/3,             % ?Rules, ?Kind, ?Bytes
            load_table/3,               % +Rules, +Kind, -Bytes
            write_table/3               % +Rules, +Kind, +Cells
          ]).
:- encoding(utf8).
:- use_module('../data').
:- use_module(places).
:- set_prolog_flag(optimise, true).

/** <module> The endgame tables on disk and in memory

A table has one byte for each index of places.pl. In memory it is an atom, which
all threads share, and in which string_code/3 finds a byte at once. On a string
that would take a copy of the whole table.
*/

%!  has_tables(?Rules) is nondet.
has_tables(english).
has_tables(hunting).

%!  loaded_table(?Rules, ?Kind, ?Bytes:atom) is nondet.
%   Bytes is '' for a table that could not be read.
:- dynamic loaded_table/3.

%!  load_table(+Rules, +Kind, -Bytes:atom) is det.
%   Signals wait, so that no cancel or fork comes while the mutex is held.
load_table(Rules, Kind, Bytes) :-
    sig_atomic(with_mutex(endings_store, load_once(Rules, Kind, Bytes))).

load_once(Rules, Kind, Bytes) :-
    (   loaded_table(Rules, Kind, Bytes)
    ->  true
    ;   table_file(Rules, Kind, File),
        kind_size(Kind, Size),
        ( read_data(File, Size, Bytes) -> true ; Bytes = '' ),
        assertz(loaded_table(Rules, Kind, Bytes))
    ).

%!  write_table(+Rules, +Kind, +Cells) is det.
write_table(Rules, Kind, Cells) :-
    table_file(Rules, Kind, File),
    write_data(File, put_cells(Cells)).

put_cells(Cells, Out) :-
    forall(arg(_, Cells, Cell),
           (   integer(Cell),
               Cell > 0
           ->  put_byte(Out, Cell)
           ;   put_byte(Out, 0)
           )).

table_file(Rules, Kind, Rules/Name) :-
    kind_name(Kind, Name).
