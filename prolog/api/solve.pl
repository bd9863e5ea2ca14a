:- module(api_solve,
          [ solution_dict/5             % +Solution, +Game, +Algorithm, +Settings, -Dict
          ]).
:- encoding(utf8).
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../core/words').
:- use_module('../search/solving/solve').
:- use_module(job).
:- use_module(terms).

/** <module> Requests that solve a puzzle or a game

`solve` is a job.
*/

reply(solve, Request, Reply) :-
    request_position(Request, Game, Position),
    request_options(Request, Game, Options),
    solve_plan(Game, Position, Options, Algorithm, Settings),
    solve(Game, Position, [progress(api_solve:report_expanded)|Settings], Solution),
    solution_dict(Solution, Game, Algorithm, Settings, Reply).
reply(cost, Request, _{cost:Cost}) :-
    request_position(Request, Game, Position),
    read_move(Game, Position, Request.move, Move, _),
    cost(Game, Position, Move, Cost).

:- public report_expanded/1.

report_expanded(Expanded) :-
    job_progress(_{expanded:Expanded}).

%!  solution_dict(+Solution, +Game, +Algorithm, +Settings, -Dict) is det.
%   A Solution of solve/4. Its `result` is `solved`, `no way`, `limit`, `won`,
%   `lost` or `drawn`.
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
            _{result:Result, plies:Plies, choices:Rows, moves:Texts, positions:Count}) :-
    value_parts(Value, Result, Plies),
    findall([Text, Own, Within],
            ( member(Move-Its, Choices), notation(Game, Move, Text), value_parts(Its, Own, Within) ),
            Rows),
    maplist(notation(Game), Line, Texts).

value_parts(Value, Result, Plies) :-
    functor(Value, Result, _),
    (   Value =.. [_, Count],
        integer(Count)
    ->  Plies = Count
    ;   Plies = null
    ).
