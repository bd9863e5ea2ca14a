:- module(anima_fast_evaluation,
          [ fast_worth/3                % +Position, +Player, -Score
          ]).
:- encoding(utf8).
:- set_prolog_flag(optimise, true).
:- use_module(library(aggregate)).
:- use_module(library(lists)).
:- use_module(board).
:- use_module(distances).
:- use_module(evaluation).
:- use_module(rules, [other_elements/3]).

/** <module> The evaluation's fast twin

It gives the numbers of evaluation.pl, which is the one to read first. Two
things make it faster.

All that depends on one piece is looked up in a table, in one pass over the army.

A search evaluates a node's children one after another, and they mostly differ
in the mover's pieces alone. So what depends only on the rivals is remembered,
in a global variable of the thread, until they move.
*/

%!  fast_worth(+Position, +Player, -Score:integer) is det.
fast_worth(Position, Player, Score) :-
    Position = star(N, _, Armies),
    selectchk(Player-Pieces, Armies, Rivals),
    surroundings(Position, Player, Rivals, Map, Theirs),
    work(N, Player, Pieces, Map, Work, Detours),
    Own is Work + Detours,
    lead(Own, Theirs, Score).

surroundings(Position, Player, Rivals, Map, Theirs) :-
    Position = star(N, _, _),
    (   nb_current(anima_surroundings, seen(N, Player, Seen, Map, Theirs)),
        Seen == Rivals
    ->  true
    ;   detour_map(Position, Player, Map),
        rivals_work(Rivals, N, Map, Theirs),
        nb_setval(anima_surroundings, seen(N, Player, Rivals, Map, Theirs))
    ).

rivals_work([], _, _, []).
rivals_work([Rival-Pieces|Rivals], N, Map, [Work|Works]) :-
    work(N, Rival, Pieces, Map, Work, _),
    rivals_work(Rivals, N, Map, Works).

work(N, Player, Pieces, Map, Work, Detours) :-
    table(N, Player, Table),
    missing(Never),
    tally(Pieces, Table, Map, 0, Sums, 0, Detours, Never, Never, Never, Reach),
    Steps is Sums /\ 0xfff,
    InWarzone is Sums >> 12 /\ 0xfff,
    Outside is Sums >> 24,
    length(Pieces, Count),
    walk(N, Count, Steps, Walk),
    steps_to_trio(Reach, Away),
    trio_saving(N, InWarzone, Away, Saving),
    (   Outside =< N
    ->  sideways(N, Player, Pieces, Sideways)
    ;   Sideways = 0
    ),
    Work is Walk - Saving + Sideways.

tally([], _, _, Sums, Sums, Detours, Detours, Fire, Earth, Air, reach(Fire, Earth, Air)).
tally([piece(Cell, Element, _)|Pieces], Table, Map, Sums0, Sums, Detours0, Detours,
      Fire0, Earth0, Air0, Reach) :-
    arg(Cell, Table, Entry),
    Entry = entry(Steps, Counts, Bits),
    Sums1 is Sums0 + Counts,
    arg(Cell, Map, Around),
    (   Around == Steps
    ->  Detours1 = Detours0
    ;   integer(Around)
    ->  Detours1 is Detours0 + 5*min(4, Around - Steps)
    ;   Detours1 is Detours0 + 5*4
    ),
    (   Element == fire
    ->  Fire is Fire0 \/ Bits, Earth = Earth0, Air = Air0
    ;   Element == earth
    ->  Earth is Earth0 \/ Bits, Fire = Fire0, Air = Air0
    ;   Air is Air0 \/ Bits, Fire = Fire0, Earth = Earth0
    ),
    tally(Pieces, Table, Map, Sums1, Sums, Detours1, Detours, Fire, Earth, Air, Reach).

% Each corner has a field of bits, two corners of each colour in the order fire,
% earth, air. A piece sets the bit for its steps to that corner, so the lowest
% bit of a field tells how far the nearest piece is.
steps_to_trio(reach(Fire, Earth, Air), Away) :-
    Away is min(min(min(lsb(Earth)       + lsb(Air),
                        lsb(Earth >> 10) + lsb(Air >> 10)),
                    min(lsb(Fire >> 20)  + lsb(Air >> 20),
                        lsb(Fire >> 30)  + lsb(Air >> 30))),
                min(lsb(Fire >> 40) + lsb(Earth >> 40),
                    lsb(Fire >> 50) + lsb(Earth >> 50))).

% The top bit of every field.
missing(0x802008020080200).

% The table has an entry for each cell. Reading a global variable does not copy it.
table(N, Player, Table) :-
    table_name(N, Player, Name),
    !,
    (   nb_current(Name, Known)
    ->  Table = Known
    ;   stored_table(N, Player, Table),
        nb_setval(Name, Table)
    ).

:- dynamic stored/3.

stored_table(N, Player, Table) :-
    (   stored(N, Player, Known)
    ->  Table = Known
    ;   findall(Corner,
                ( other_elements(Colour, _, _), corner(N, Corner, Colour) ),
                Corners),
        findall(Entry, ( cell(N, Cell, _), entry(N, Player, Corners, Cell, Entry) ), Entries),
        Table =.. [table|Entries],
        assertz(stored(N, Player, Table))
    ).

% Counts has three numbers of 12 bits, so that one addition adds them all.
entry(N, Player, Corners, Cell, Entry) :-
    (   piece_steps(N, Player, Cell, Steps, InWarzone)
    ->  Outside is min(1, Steps // N),
        Counts is Steps + InWarzone << 12 + Outside << 24,
        aggregate_all(sum(1 << (10*Field + Away)),
                      ( nth0(Field, Corners, Corner), corner_steps(N, Corner, Cell, Away) ),
                      Bits),
        Entry = entry(Steps, Counts, Bits)
    ;   Entry = closed
    ).

term_expansion(table_names, Facts) :-
    findall(table_name(N, Player, Name),
            ( goal(Player, _),
              size(_, N),
              atomic_list_concat([anima_table, N, Player], '_', Name)
            ),
            Facts).

table_names.
