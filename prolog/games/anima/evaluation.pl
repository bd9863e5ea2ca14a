:- module(anima_evaluation,
          [ worth/3,                    % +Position, +Player, -Score
            lead/3,                     % +Own, +Rivals, -Score
            piece_steps/5,              % +N, +Player, +Cell, -Steps, -InWarzone
            walk/4,                     % +N, +Count, +Steps, -Work
            trio_saving/4,              % +N, +InWarzone, +Away, -Saving
            corner_steps/4,             % +N, +Corner, +Cell, -Steps
            sideways/4,                 % +N, +Player, +Pieces, -Work
            detour_map/3                % +Position, +Player, -Map
          ]).
:- encoding(utf8).
:- set_prolog_flag(optimise, true).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module(board).
:- use_module(distances).
:- use_module(geometry, [hex_distance/3]).
:- use_module(position).
:- use_module(routes).
:- use_module(rules, [other_elements/3]).

/** <module> How the race stands

A player's _work_ is an estimate of the turns that they still need, at 20
points a turn. A position is good for whoever has less of it than their rivals.

This is the evaluation as it is meant. fast_evaluation.pl gets the same numbers
from tables, and is the one that searches call.
*/

%!  worth(+Position, +Player, -Score:integer) is det.
worth(Position, Player, Score) :-
    work(Position, Player, Work),
    detours(Position, Player, Detours),
    Own is Work + Detours,
    findall(Theirs,
            ( army(Position, Rival, _), Rival \== Player, work(Position, Rival, Theirs) ),
            Rivals),
    lead(Own, Rivals, Score).

%!  lead(+Own, +Rivals:list, -Score) is det.
%   Of two rivals, the one who is ahead counts three times as much as the other.
lead(Own, Rivals, Score) :-
    (   Rivals = [A, B]
    ->  Score is (3*min(A, B) + max(A, B)) // 4 - Own
    ;   Rivals = [Only],
        Score is Only - Own
    ).

work(Position, Player, Work) :-
    Position = star(N, _, _),
    army(Position, Player, Pieces),
    length(Pieces, Count),
    aggregate_all(t(sum(Steps), sum(InWarzone)),
                  ( member(piece(Cell, _, _), Pieces),
                    piece_steps(N, Player, Cell, Steps, InWarzone)
                  ),
                  t(AllSteps, AllInWarzone)),
    walk(N, Count, AllSteps, Walk),
    steps_to_trio(N, Pieces, Away),
    trio_saving(N, AllInWarzone, Away, Saving),
    sideways(N, Player, Pieces, Sideways),
    Work is Walk - Saving + Sideways.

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

steps_to_trio(N, Pieces, Away) :-
    aggregate_all(min(Steps1 + Steps2),
                  ( corner(N, Corner, Colour),
                    other_elements(Colour, Element1, Element2),
                    nearest(N, Corner, Element1, Pieces, Steps1),
                    nearest(N, Corner, Element2, Pieces, Steps2)
                  ),
                  Away).

nearest(N, Corner, Element, Pieces, Nearest) :-
    findall(Steps,
            ( member(piece(Cell, Element, _), Pieces), corner_steps(N, Corner, Cell, Steps) ),
            All),
    min_list([9|All], Nearest).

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

% Columns that meet head on can jam for ever, with no step left that gains. So
% a piece also counts a quarter of a turn for each step that the way round the
% enemy adds, up to four. No more, because most of those enemies will move on.
% The rivals' detours are left out: a player who gained by blocking would stand
% still, and so would everyone else.
detours(Position, Player, Work) :-
    Position = star(N, _, _),
    detour_map(Position, Player, Map),
    aggregate_all(sum(5*Detour),
                  ( stands(Position, Cell, Player, _, _),
                    piece_steps(N, Player, Cell, Steps, _),
                    (   map_steps(Map, Cell, Around)
                    ->  Detour is min(4, Around - Steps)
                    ;   Detour = 4
                    )
                  ),
                  Work).

%!  detour_map(+Position, +Player, -Map) is det.
%   The steps to the tip of Player's goal, round the rivals' pieces.
detour_map(Position, Player, Map) :-
    Position = star(N, _, _),
    goal_tip(N, Player, Tip),
    rival_cells(Position, Player, Blocked),
    step_map(N, Player, Tip, Blocked, Map).
