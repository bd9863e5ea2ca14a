:- module(anima_routes,
          [ step_map/5,                 % +N, +Player, +Target, +Blocked, -Map
            map_steps/3,                % +Map, +Cell, -Steps
            goal_steps/4,               % ?N, ?Player, ?Cell, ?Steps
            goal_cells/3                % ?N, ?Player, ?Cells
          ]).
:- set_prolog_flag(optimise, true).
:- use_module(board).

/** <module> Shortest ways, round the core and round other pieces

A map is a term with an argument for each cell. Breadth-first search binds
each argument to the steps that the cell is from the target, so an argument
that is still a variable is a cell not yet reached.
*/

% Like those of board.pl, these facts are worked out while the file loads.
term_expansion(derived(Fact, Goal), Facts) :-
    findall(Fact, Goal, Facts).

derived(around(N, Cell, Neighbours),
        ( cell(N, Cell, _), findall(Next, neighbour(N, Cell, _, Next), Neighbours) )).

% A map on which only the cells that are closed to Player are marked.
derived(blank(N, Player, Map),
        ( size(_, N),
          goal(Player, _),
          findall(Mark, ( cell(N, Cell, _), ( open_to(N, Cell, Player) -> true ; Mark = none ) ), Marks),
          Map =.. [map|Marks]
        )).

%!  step_map(+N, +Player, +Target, +Blocked, -Map) is det.
%   How many steps a piece of Player's needs from each cell to Target, by open
%   cells that are not in the list Blocked. Read it with map_steps/3.
step_map(N, Player, Target, Blocked, Map) :-
    once(blank(N, Player, Map)),
    maplist(block(Map), Blocked),
    reach([Target], 0, Map, Wave, []),
    spread(Wave, 1, N, Map).

block(Map, Cell) :-
    arg(Cell, Map, none).

% Wave has the cells that were reached last. Those next to them are Steps away.
spread([], _, _, _).
spread([Cell|Cells], Steps, N, Map) :-
    next_wave([Cell|Cells], Steps, N, Map, Wave),
    Further is Steps + 1,
    spread(Wave, Further, N, Map).

next_wave([], _, _, _, []).
next_wave([Cell|Cells], Steps, N, Map, Wave) :-
    around(N, Cell, Neighbours),
    !,
    reach(Neighbours, Steps, Map, Wave, Rest),
    next_wave(Cells, Steps, N, Map, Rest).

reach([], _, _, Wave, Wave).
reach([Cell|Cells], Steps, Map, Wave, Rest) :-
    arg(Cell, Map, Mark),
    (   var(Mark)
    ->  Mark = Steps,
        Wave = [Cell|Wave1]
    ;   Wave = Wave1
    ),
    reach(Cells, Steps, Map, Wave1, Rest).

%!  map_steps(+Map, +Cell, -Steps) is semidet.
%   Fails if no way leads from Cell to the target.
map_steps(Map, Cell, Steps) :-
    arg(Cell, Map, Mark),
    integer(Mark),
    Steps = Mark.

%!  goal_steps(?N, ?Player, ?Cell, ?Steps) is nondet.
%   Cell is open to Player, and Steps from the tip of their goal on an empty board.
derived(goal_steps(N, Player, Cell, Steps),
        ( size(_, N),
          goal(Player, _),
          goal_tip(N, Player, Tip),
          step_map(N, Player, Tip, [], Map),
          cell(N, Cell, _),
          map_steps(Map, Cell, Steps)
        )).

%!  goal_cells(?N, ?Player, ?Cells) is nondet.
derived(goal_cells(N, Player, Cells),
        ( goal(Player, Goal),
          setof(Cell, zone(N, Cell, house(Goal)), Cells)
        )).
