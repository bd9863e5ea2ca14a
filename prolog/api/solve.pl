:- module(api_solve, []).
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../core/words').
:- use_module('../core/catalogue').
:- use_module('../explain/clauses').
:- use_module('../explain/tree/compare').
:- use_module('../explain/tree/path_log').
:- use_module('../search/paths/puzzle', [is_informed/1]).
:- use_module('../search/solving/solve').
:- use_module(job).
:- use_module(terms).

/** <module> Requests that solve a puzzle or a game

`solve` is a job, and so are `record` and `measure`, which watch the search of a
puzzle. A recording is sent whole, as the events of explain/tree/path_log.pl.
*/

reply(solve(Game, Position, Options), _, Reply) :-
    solve_plan(Game, Position, Options, Algorithm, Settings),
    solve(Game, Position, [progress(api_solve:report_expanded)|Settings], Solution),
    solution_dict(Solution, Game, Algorithm, Settings, Reply).
reply(cost(Game, Position), Request, _{cost:Cost}) :-
    read_move(Game, Position, Request.move, Move, _),
    cost(Game, Position, Move, Cost).
reply(algorithms, _, _{algorithms:Algorithms}) :-
    findall(Algorithm, path_algorithm(Algorithm, _), Algorithms).
reply(record(Game, Position, Options), Request,
      _{events:Rows, solution:Dict, order:Text, informed:Informed, place:Where}) :-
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
reply(measure(Game, Position, Options), _, _{solution:Dict, frontier:Largest, seconds:Time}) :-
    solve_plan(Game, Position, Options, Algorithm, Settings),
    option(seconds(Seconds), Settings),
    measure_path(Game, Position, Settings, Seconds, measure(Solution, Largest, Time)),
    solution_dict(Solution, Game, Algorithm, Settings, Dict).

report_expanded(Expanded) :-
    job_progress(_{expanded:Expanded}).

% A Solution of solve/4. Its `result` is `solved`, `no way`, `limit`, `won`,
% `lost`, `drawn` or `odds`.
solution_dict(solution(Answer, Expanded), Game, Algorithm, Settings, Dict) :-
    answer_dict(Answer, Game, Settings, Parts),
    Dict = Parts.put(_{algorithm:Algorithm, expanded:Expanded}).

answer_dict(way(Moves, Cost), Game, _, _{result:solved, moves:Texts, cost:Cost}) :-
    maplist(notation(Game), Moves, Texts).
answer_dict(no_way, _, _, _{result:'no way'}).
answer_dict(limit(What), _, Settings, _{result:limit, limit:What, reason:Dict}) :-
    limit_reason(What, Settings, Reason),
    reason_dict(Reason, Dict).
answer_dict(value(Value, Choices, Line, Count), Game, _,
            _{result:Result, plies:Plies, value:Chance, choices:Rows, moves:Texts,
              positions:Count}) :-
    value_parts(Value, [Result, Plies, Chance]),
    findall([Text|Parts],
            ( member(Move-Its, Choices), notation(Game, Move, Text), value_parts(Its, Parts) ),
            Rows),
    maplist(notation(Game), Line, Texts).

value_parts(Value, [Result, Plies, Chance]) :-
    functor(Value, Result, _),
    memberchk(Value-Chance, [won(_)-1, drawn-0.5, lost(_)-0, odds(Chance)-Chance, unknown-null]),
    (   Value =.. [_, Count],
        integer(Count)
    ->  Plies = Count
    ;   Plies = null
    ).

event_row(Game, Event, [Kind|Row]) :-
    functor(Event, Kind, _),
    row(Event, Game, Row).

row(begin(_, Bound), _, [Json]) :-
    ( Bound == none -> Json = null ; Json = Bound ).
row(add(Met), Game, Row) :-
    node_row(Met, Game, Row).
row(beyond(Met), Game, Row) :-
    node_row(Met, Game, Row).
row(expand(Number, Moves), Game, [Number, Texts]) :-
    maplist(notation(Game), Moves, Texts).
row(goal(Number), _, [Number]).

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
