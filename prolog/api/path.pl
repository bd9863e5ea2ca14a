:- module(api_path, []).
:- encoding(utf8).
:- use_module('../core/catalogue').
:- use_module('../core/game').
:- use_module('../explain/clauses').
:- use_module('../explain/tree/path_log').
:- use_module('../search/paths/puzzle', [is_informed/1]).
:- use_module('../search/solving/solve').
:- use_module(solve).
:- use_module(terms).

/** <module> Requests that record or measure the search of a puzzle

Those two are jobs. A recording is sent whole, as the events of explain/tree/path_log.pl.
*/

reply(algorithms, _, _{algorithms:Algorithms}) :-
    findall(Algorithm, path_algorithm(Algorithm, _), Algorithms).
reply(record, Request, _{events:Rows, solution:Dict, order:Text, informed:Informed, place:Where}) :-
    request_position(Request, Game, Position),
    request_options(Request, Game, Options),
    solve_plan(Game, Position, Options, Algorithm, Settings),
    record_path(Game, Position, Settings, Request.nodes, Events, Solution),
    solution_dict(Solution, Game, Algorithm, Settings, Dict),
    maplist(event_row(Game), Events, Rows),
    Events = [begin(Order, Bound)|_],
    text(Order, Text),
    ( is_informed(Order) -> Informed = true ; Informed = false ),
    (   Bound == none
    ->  once(placed_clause(frontier, explore(_, _, _), Place, _))
    ;   once(placed_clause(deepening, descend(_, _, _), Place, _))
    ),
    place_dict(Place, Where).
reply(measure, Request, _{solution:Dict, frontier:Largest, seconds:Time}) :-
    request_position(Request, Game, Position),
    request_options(Request, Game, Options),
    solve_plan(Game, Position, Options, Algorithm, Settings),
    option(seconds(Seconds), Settings),
    measure_path(Game, Position, Settings, Seconds, measure(Solution, Largest, Time)),
    solution_dict(Solution, Game, Algorithm, Settings, Dict).

event_row(Game, Event, [Kind|Row]) :-
    Event =.. [Kind|Arguments],
    row(Kind, Arguments, Game, Row).

row(begin, [_, Bound], _, [Json]) :-
    ( Bound == none -> Json = null ; Json = Bound ).
row(add, [Met], Game, Row) :-
    node_row(Met, Game, Row).
row(beyond, [Met], Game, Row) :-
    node_row(Met, Game, Row).
row(expand, [Number, Moves], Game, [Number, Texts]) :-
    maplist(notation(Game), Moves, Texts).
row(goal, [Number], _, [Number]).

node_row(met(Move, Position, F, G, H, Depth), Game, [MoveText, Text, F, G, H, Depth, Cell]) :-
    (   Depth =:= 0
    ->  MoveText = ""
    ;   notation(Game, Move, MoveText)
    ),
    position_text(Game, Position, Text),
    lone_cell(Game, Position, Cell).

% Where the player has just one piece, a position can be shown as the cell of that piece.
lone_cell(Game, Position, Json) :-
    to_move(Game, Position, Player),
    findall(Cell,
            ( optional(Game, piece(Game, Position, piece(Cell, Owner, _, _))), Owner == Player ),
            Cells),
    (   Cells = [Only]
    ->  cell_json(Only, Json)
    ;   Json = null
    ).
