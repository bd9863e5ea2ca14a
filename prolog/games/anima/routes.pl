:- module(anima_routes,
          [ step_map/5,                 % +N, +Player, +Target, +Blocked, -Map
            map_steps/3,                % +Map, +Cell, -Steps
            rival_cells/3               % +Position, +Player, -Cells
          ]).
:- encoding(utf8).
:- set_prolog_flag(optimise, true).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(board).
:- use_module(position).

/** <module> Shortest ways, round the core and round other pieces

A map is a term with an argument for each cell. Breadth-first search binds
each argument to the steps that the cell is from the target, so an argument
that is still a variable is a cell not yet reached.
*/

% around(N, Cell, Cells): Cells are the neighbours of Cell.
% blank(N, Player, Map): a map on which only the cells closed to Player are marked.
term_expansion(around, Facts) :-
    findall(around(N, Cell, Cells),
            ( cell(N, Cell, _), findall(Next, neighbour(N, Cell, _, Next), Cells) ),
            Facts).
term_expansion(blank, Facts) :-
    findall(blank(N, Player, Map),
            ( size(_, N),
              goal(Player, _),
              findall(Mark,
                      ( cell(N, Cell, _),
                        ( open_to(N, Cell, Player) -> true ; Mark = none )
                      ),
                      Marks),
              Map =.. [map|Marks]
            ),
            Facts).

around.
blank.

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

%!  rival_cells(+Position, +Player, -Cells) is det.
%   Where the pieces of everyone but Player stand.
rival_cells(Position, Player, Cells) :-
    findall(Cell,
            ( army(Position, Rival, Pieces),
              Rival \== Player,
              member(piece(Cell, _, _), Pieces)
            ),
            Cells).
