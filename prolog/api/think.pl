:- module(api_think, []).
:- use_module('../core/game').
:- use_module('../core/perft').
:- use_module('../search/search').
:- use_module(job).
:- use_module(terms).

/** <module> Requests that search

`best` and `perft` can take long, so Python runs them as jobs.
*/

reply(plan(Game), Request, _{algorithm:Algorithm}) :-
    request_options(Request, Game, Options),
    search_plan(Game, Options, Algorithm, _).
reply(flaws(Game), Request, _{flaws:Flaws}) :-
    atom_string(Look, Request.look),
    findall(Flaw, ( optional(Game, flaw(Game, Look, Reason)), told(Game, Reason, Flaw) ), Flaws).
reply(best(Game, Position, Options), _, Dict) :-
    (   option(seconds(Seconds), Options),
        number(Seconds),
        Seconds < 0.2       % Too short to watch, and reports would take a tenth of it.
    ->  Watched = Options
    ;   Watched = [report(api_think:report_found(Game, Position))|Options]
    ),
    search(Game, Position, [stop(api_job:hurried)|Watched], Found),
    found_dict(Game, Position, Found, Dict).
reply(perft(Game, Position), Request, _{count:Count}) :-
    (   Request.classic == true
    ->  classic_perft(Game, Position, Request.depth, Count)
    ;   perft(Game, Position, Request.depth, Count)
    ).

report_found(Game, Position, Found) :-
    found_dict(Game, Position, Found, Dict),
    job_progress(Dict).
