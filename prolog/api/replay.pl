:- module(api_replay, []).
:- use_module('../core/game').
:- use_module('../core/replay').
:- use_module(terms).

/** <module> Requests that play a whole recorded line

`moves` is the line's texts, one a line. `line` answers with each
position on the way, and `end` with only the last. Both say where a route had
to be chosen (`forks`), and which text could not be played (`stuck`).
*/

reply(line(Game, Position), Request, Reply) :-
    replayed(Request, Game, Position, Steps, Report),
    request_clock(Request, Clock),
    foldl(step_dict(Game), Steps, Dicts, Position-Clock, _),
    put_dict(steps, Report, Dicts, Reply).
reply(end(Game, Position), Request, Reply) :-
    replayed(Request, Game, Position, Steps, Report),
    last([step(_, Position, _, _)|Steps], step(_, Last, _, _)),
    position_text(Game, Last, Text),
    put_dict(position, Report, Text, Reply).
reply(mend(Game), Request, _{position:Text, notes:Notes}) :-
    (   optional(Game, mended(Game, Request.position, Text, Reasons))
    ->  maplist(told(Game), Reasons, Notes)
    ;   Text = Request.position,
        Notes = []
    ).

replayed(Request, Game, Position, Steps, _{forks:Forks, stuck:Stuck}) :-
    split_string(Request.moves, "\n", "", Parts),
    exclude(==(""), Parts, Texts),
    replay(Game, Position, Texts, Steps, End),
    forks(Steps, 0, Index, Forks),
    (   End = stuck(_, Reason)
    ->  length(Steps, Ply),
        told(Game, Reason, Dict),
        Stuck = _{index:Index, ply:Ply, reason:Dict}
    ;   Stuck = null
    ).

forks([], Index, Index, []).
forks([step(_, _, Count, Choice)|Steps], Index0, Index, Forks) :-
    choice_forks(Choice, Index0, Forks, Later),
    Index1 is Index0 + Count,
    forks(Steps, Index1, Index, Later).

choice_forks(plain, _, Forks, Forks).
choice_forks(settled, Index, [_{index:Index, alike:[]}|Forks], Forks).
choice_forks(alike(Routes), Index, [_{index:Index, alike:Routes}|Forks], Forks).

step_dict(Game, step(Move, Next, Count, _), Dict, Before, After) :-
    played_dict(Game, Move, Next, Played, Before, After),
    put_dict(texts, Played, Count, Dict).
