:- module(anima_evaluation,
          [ worth/3,                    % +Position, +Player, -Score
            work/5,                     % +N, +Player, +Pieces, -Work, -Tally
            works/3,                    % +N, +Armies, -Works
            relay_saving/3,             % +N, +Tally, -Saving
            lead/3,                     % +Own, +Rivals, -Score
            detour_map/3                % +Position, +Player, -Map
          ]).
:- set_prolog_flag(optimise, true).
:- use_module(board).
:- use_module(geometry, [hex_distance/3]).
:- use_module(position).
:- use_module(routes).
:- use_module(rules, [other_elements/3]).

/** <module> How the race stands

A player's _work_ is an estimate of the turns that they still need, at 20
points a turn. A position is good for whoever has less of it than their rivals.

All that depends on one piece is looked up in a table, in one pass over the army.
And a search evaluates a node's children one after another, which mostly differ
in the mover's pieces alone. So what depends only on the rivals is remembered,
in a global variable of the thread, until they move.
tests/prolog/games/plain_race.pl has the same sum without these two shortcuts.
*/

%!  worth(+Position, +Player, -Score:integer) is det.
worth(Position, Player, Score) :-
    Position = star(N, _, Armies),
    selectchk(Player-Pieces, Armies, Rivals),
    surroundings(Position, Player, Rivals, Map, Theirs),
    work(N, Player, Pieces, Work, tally(Table, _, _)),
    detours(Pieces, Table, Map, Work, Own),
    lead(Own, Theirs, Score).

surroundings(Position, Player, Rivals, Map, Theirs) :-
    Position = star(N, _, _),
    (   nb_current(anima_surroundings, seen(N, Player, Seen, Map, Theirs)),
        Seen == Rivals
    ->  true
    ;   detour_map(Position, Player, Map),
        works(N, Rivals, Theirs),
        nb_setval(anima_surroundings, seen(N, Player, Rivals, Map, Theirs))
    ).

%!  works(+N, +Armies:pairs, -Works) is det.
works(N, Armies, Works) :-
    findall(Work, ( member(Player-Pieces, Armies), work(N, Player, Pieces, Work, _) ), Works).

%!  work(+N, +Player, +Pieces, -Work, -Tally) is det.
%   The work of one army alone on the board. Tally has what was found on the way.
work(N, Player, Pieces, Work, tally(Table, InWarzone, Reach)) :-
    table(N, Player, Table),
    missing(Never),
    tally(Pieces, Table, 0, Sums, Never, Never, Never, Reach),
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

%!  lead(+Own, +Rivals:list, -Score) is det.
%   Of two rivals, the one who is ahead counts three times as much as the other.
lead(Own, Rivals, Score) :-
    (   Rivals = [A, B]
    ->  Score is (3*min(A, B) + max(A, B)) // 4 - Own
    ;   Rivals = [Only],
        Score is Only - Own
    ).

%!  piece_steps(+N, +Player, +Cell, -Steps, -InWarzone) is semidet.
%   A piece on Cell is Steps from the tip of its goal, and InWarzone of those
%   steps begin in the warzone. Fails if Cell is not open to Player.
piece_steps(N, Player, Cell, Steps, InWarzone) :-
    once(goal_steps(N, Player, Cell, Steps)),
    InWarzone is max(0, min(Steps, 3*N) - (N - 1)).

%!  walk(+N, +Count, +Steps, -Work) is det.
%   Only one of Count pieces gets to the tip. In a full goal, they are still
%   2(N - 1)/3 steps from it on average.
walk(N, Count, Steps, Work) :-
    Work is 20*(Steps - Count*2*(N - 1) // 3).

%!  trio_saving(+N, +InWarzone, +Away, -Saving) is det.
%   A Trio halves the turns that the other pieces spend in the warzone. One that
%   is still some steps Away counts for less, the further off it is. So a player
%   builds a Trio early, and breaks it up when the other pieces have passed.
%   The Trio's own two pieces have up to N + 3 of the steps each.
trio_saving(N, InWarzone, Away, Saving) :-
    Full is 10*max(0, InWarzone - 2*(N + 3)),
    (   Away =:= 0
    ->  Saving = Full
    ;   Saving is Full*28 // (5*(Away + 7))
    ).

%!  relay_saving(+N, +Tally, -Saving) is det.
%   The two pieces of the first Trio need not walk on singly, if others wait for
%   them in a second Trio, beside the core or behind it. That halves another 4
%   or 7 steps. Only the expert, which plans far enough ahead, counts on this.
relay_saving(N, tally(Table, InWarzone, Reach), Saving) :-
    functor(Table, _, Last),
    arg(Last, Table, [Behind1, Behind2, Beside1, Beside2|_]),
    nearer(Behind1, Behind2, Reach, Behind),
    nearer(Beside1, Beside2, Reach, Beside),
    discounted(max(0, min(3, InWarzone - (2*N - 1))), Behind, Late),
    discounted(max(0, min(4, InWarzone - (2*N + 2))), min(Behind, Beside), Middle),
    Saving is Late + Middle.

discounted(Steps, Away, Saving) :-
    ( Away =:= 0 -> Saving is 10*Steps ; Saving is 40*Steps // (Away + 5) ).

%!  corner_steps(+N, +Corner, +Cell, -Steps) is det.
%   From Cell to a place beside Corner, as the crow flies. Nine or more are all
%   alike, and as bad as having no such piece.
corner_steps(N, Corner, Cell, Steps) :-
    distance(N, Cell, Corner, Distance),
    Steps is min(9, Distance - 1).

%!  sideways(+N, +Player, +Pieces, -Work) is det.
%   The last pieces may come up to a full part of the goal, and have to walk
%   along its front, which brings them no nearer to the tip. So once no more
%   than N are outside, they are paired off from left to right with the empty
%   cells of the goal, and each step aside counts for half a turn.
sideways(N, Player, Pieces, Work) :-
    once(goal_cells(N, Player, Goal)),
    maplist(arg(1), Pieces, Cells),
    ord_subtract(Cells, Goal, Outside),
    length(Outside, Count),
    (   Count =< N
    ->  ord_subtract(Goal, Cells, Holes),
        goal_tip(N, Player, Tip),
        once(cell(N, Tip, TipHex)),
        left_to_right(N, TipHex, Outside, Froms),
        left_to_right(N, TipHex, Holes, Tos),
        (   same_length(Froms, Tos)
        ->  maplist(aside(TipHex), Froms, Tos, Steps)
        ;   maplist(least_aside(TipHex, Tos), Froms, Steps)
        ),
        sum_list(Steps, Aside),
        Work is 10*Aside
    ;   Work = 0
    ).

left_to_right(N, TipHex, Cells, Hexes) :-
    maplist(across(N, TipHex), Cells, Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Hexes).

across(N, hex(TipQ,TipR,_), Cell, Across-hex(Q,R,S)) :-
    once(cell(N, Cell, hex(Q,R,S))),
    Across is Q*TipR - R*TipQ.

% How much longer the way to the tip is, if it leads through To.
aside(Tip, From, To, Steps) :-
    hex_distance(From, To, There),
    hex_distance(To, Tip, Onward),
    hex_distance(From, Tip, Direct),
    Steps is There + Onward - Direct.

% An army that does not fill its goal has cells to choose from.
least_aside(Tip, Tos, From, Least) :-
    maplist(aside(Tip, From), Tos, Steps),
    min_list(Steps, Least).

%!  detour_map(+Position, +Player, -Map) is det.
%   The steps to the tip of Player's goal, round the rivals' pieces.
detour_map(Position, Player, Map) :-
    Position = star(N, _, _),
    goal_tip(N, Player, Tip),
    findall(Cell, ( stands(Position, Cell, Owner, _, _), Owner \== Player ), Blocked),
    step_map(N, Player, Tip, Blocked, Map).

% Columns that meet head on can jam for ever, with no step left that gains. So
% a piece also counts a quarter of a turn for each step that the way round the
% enemy adds, up to four. No more, because most of those enemies will move on.
% The rivals' detours are left out: a player who gained by blocking would stand
% still, and so would everyone else.
detours([], _, _, Work, Work).
detours([piece(Cell, _, _)|Pieces], Table, Map, Work0, Work) :-
    arg(Cell, Table, entry(Steps, _, _)),
    arg(Cell, Map, Around),
    (   integer(Around)
    ->  Work1 is Work0 + 5*min(4, Around - Steps)
    ;   Work1 is Work0 + 5*4
    ),
    detours(Pieces, Table, Map, Work1, Work).

% One pass over an army adds up what the table has for its pieces.
tally([], _, Sums, Sums, Fire, Earth, Air, reach(Fire, Earth, Air)).
tally([piece(Cell, Element, _)|Pieces], Table, Sums0, Sums, Fire0, Earth0, Air0, Reach) :-
    arg(Cell, Table, Entry),
    Entry = entry(_, Counts, Bits),
    Sums1 is Sums0 + Counts,
    (   Element == fire
    ->  Fire is Fire0 \/ Bits, Earth = Earth0, Air = Air0
    ;   Element == earth
    ->  Earth is Earth0 \/ Bits, Fire = Fire0, Air = Air0
    ;   Air is Air0 \/ Bits, Fire = Fire0, Earth = Earth0
    ),
    tally(Pieces, Table, Sums1, Sums, Fire, Earth, Air, Reach).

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

nearer(Corner1, Corner2, Reach, Away) :-
    steps_to_trio(Corner1, Reach, Away1),
    steps_to_trio(Corner2, Reach, Away2),
    Away is min(Away1, Away2).

steps_to_trio(Colour-Shift, reach(Fire, Earth, Air), Away) :-
    (   Colour == fire  -> Away is lsb(Earth >> Shift) + lsb(Air >> Shift)
    ;   Colour == earth -> Away is lsb(Fire >> Shift) + lsb(Air >> Shift)
    ;   Away is lsb(Fire >> Shift) + lsb(Earth >> Shift)
    ).

% Colour-Shift for the field of each corner, the nearest to Player's goal first.
ranked(N, Player, Corners, Ranked) :-
    goal_tip(N, Player, Tip),
    findall(Distance-(Colour-Shift),
            ( nth0(Field, Corners, Colour-Corner), Shift is 10*Field, distance(N, Corner, Tip, Distance) ),
            Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Ranked).

% The top bit of every field.
missing(0x802008020080200).

% The table has an entry for each cell, and then the corners. Reading a global
% variable does not copy it.
table(N, Player, Table) :-
    atomic_list_concat([anima_table, N, Player], '_', Name),
    (   nb_current(Name, Known)
    ->  Table = Known
    ;   stored_table(N, Player, Table),
        nb_setval(Name, Table)
    ).

:- dynamic stored/3.

stored_table(N, Player, Table) :-
    (   stored(N, Player, Known)
    ->  Table = Known
    ;   findall(Colour-Corner, ( other_elements(Colour, _, _), corner(N, Corner, Colour) ), Corners),
        findall(Entry, ( cell(N, Cell, _), entry(N, Player, Corners, Cell, Entry) ), Entries),
        ranked(N, Player, Corners, Ranked),
        append(Entries, [Ranked], Arguments),
        Table =.. [table|Arguments],
        assertz(stored(N, Player, Table))
    ).

% Counts has three numbers of 12 bits, so that one addition adds them all.
entry(N, Player, Corners, Cell, Entry) :-
    (   piece_steps(N, Player, Cell, Steps, InWarzone)
    ->  Outside is min(1, Steps // N),
        Counts is Steps + InWarzone << 12 + Outside << 24,
        aggregate_all(sum(1 << (10*Field + Away)),
                      ( nth0(Field, Corners, _-Corner), corner_steps(N, Corner, Cell, Away) ),
                      Bits),
        Entry = entry(Steps, Counts, Bits)
    ;   Entry = closed
    ).
