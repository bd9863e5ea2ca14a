:- module(api_review,
          [ unit_json/2                 % +Game, -Json
          ]).
:- encoding(utf8).
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../review/review').
:- use_module(job).
:- use_module(terms).

/** <module> The job that reviews a line of play

Its progress has the same form as its reply.
*/

reply(line, Request, Dict) :-
    request_position(Request, Game, Start),
    request_options(Request, Game, Given),
    foldl(played(Game), Request.moves, Moves, Start, _),
    pairs_values(Moves, Positions),
    review_plan(Game, [Start|Positions], Given, Options, Lead),
    option(depth(Depth), Options, null),
    unit_json(Game, Unit),
    Plan = _{depth:Depth, lead:Lead, unit:Unit},
    review(Game, Start, Moves, Options-Lead, report(Game, Plan), Review),
    review_dict(Game, Plan, Review, Dict).

%!  unit_json(+Game, -Json) is det.
%   What the game's scores are shown in.
unit_json(Game, Json) :-
    (   optional(Game, unit(Game, Points, Name))
    ->  Json = [Points, Name]
    ;   Json = null
    ).

played(Game, Text, Move-Next, Position, Next) :-
    read_move(Game, Position, Text, Move, Next).

report(Game, Plan, Review) :-
    review_dict(Game, Plan, Review, Dict),
    job_progress(Dict).

review_dict(Game, Plan, review(Latest, Mistakes), Dict) :-
    reverse(Latest, Worths),
    maplist(pairs_values, Worths, Scores),
    foldl(mistake_row(Game), Mistakes, [], Rows),
    put_dict(_{scores:Scores, mistakes:Rows}, Plan, Dict).

mistake_row(Game, mistake(Ply, Position, Score, Line, BetterScore, Harm, Mark), Rows,
            [[Ply, Score, Moves, BetterScore, Harm, Mark]|Rows]) :-
    Line = [Move|_],
    found_dict(Game, Position, found(Move, BetterScore, 0, 0, Line), Found),
    get_dict(line, Found, Moves).
