:- module(api_query, []).
:- use_module('../sandbox/process').
:- use_module('../core/limits').
:- use_module('../core/words').
:- use_module(terms).

/** <module> Requests that ask Prolog a user's query

`first`, `next` and `trace` are run as jobs. The query's text is read only in the sandbox.
*/

reply(first(Game, Position), Request, Reply) :-
    must_be_short(Request.text),
    limit_of(solution, Seconds),
    asked(Request, Game, Position, first_answer(Request.text, Position, Seconds), Reply).
reply(next(Game, Position), Request, Reply) :-
    asked(Request, Game, Position, next_answer, Reply).
reply(trace(Game, Position), Request,
      _{steps:Steps, sources:Sources, clauses:Clauses, positions:Texts, marks:Dicts,
        ending:Name, fault:Fault, loading:Printed}) :-
    must_be_short(Request.text),
    request_program(Request, Game, Id, Program),
    limit_of(trace, Seconds),
    Options = [ steps(Request.steps), solutions(Request.solutions), rules(Request.rules),
                seconds(Seconds)
              ],
    limit_of(solution, Patience),
    Limit is Seconds + Patience,
    sandbox_request(Id, Program,
                    job('explain/step/stepper', traced(Request.text, Position, Options)),
                    [limit(Limit), patience(Patience)],
                    run(Steps, Sources, Clauses, Texts, Marks, Ending)),
    sandbox_output(Id, loading, Printed),
    maplist(mark_dict(Game), Marks, Dicts),
    functor(Ending, Name, _),
    (   Ending = error(What)
    ->  reason_dict(bot_fault("query", What), Fault)
    ;   Fault = null
    ).

must_be_short(Text) :-
    limit_of(query, Limit),
    (   string_length(Text, Length),
        Length > Limit
    ->  refuse(bad_request, bot_fault("query", too_big(Limit)))
    ;   true
    ).

request_program(Request, Game, Id, Program) :-
    atom_string(Id, Request.sandbox),
    (   get_dict(file, Request, File)
    ->  atom_string(Path, File)
    ;   Path = []
    ),
    sandbox_program(Game, Path, Program).

mark_dict(Game, Mark, Dict) :-
    (   Mark = move(Position, Move)
    ->  move_dict(Game, Position, Move, Dict)
    ;   Mark = cell(Cell),
        cell_json(Cell, Json),
        Dict = _{cell:Json}
    ).

asked(Request, Game, Position, Goal, _{answer:Answer}) :-
    request_program(Request, Game, Id, Program),
    limit_of(solution, Seconds),
    sandbox_request(Id, Program, job('sandbox/queries', Goal), [limit(Seconds)], Reply),
    (   Reply = yes(Bindings, Moves, Cells, More)
    ->  findall([Name, Text], member(Name-Text, Bindings), Rows),
        maplist(move_dict(Game, Position), Moves, Dicts),
        maplist(cell_json, Cells, Jsons),
        Answer = _{bindings:Rows, moves:Dicts, cells:Jsons, more:More}
    ;   Answer = null
    ).
