:- module(api_review, []).
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../review/review').
:- use_module('../review/analysis').
:- use_module('../review/draw_offer').
:- use_module('../search/moments').
:- use_module('../search/solving/draw_rules').
:- use_module(job).
:- use_module(terms).

/** <module> Requests that judge play

`line` reviews a line of play, `analysis` ranks the moves of a position, and `draw`
answers an offer. These are jobs, whose progress has the same form as their reply.
The last two use the search and the scale of a review: a game that names no clear lead
gets one from the request's `sample` of its positions so far. `settled` adjudicates.
*/

reply(line(Game, Start, Given), Request, Dict) :-
    foldl(played(Game), Request.moves, Moves, Start, _),
    pairs_values(Moves, Positions),
    review_plan(Game, [Start|Positions], Given, Options, Lead),
    option(depth(Depth), Options, null),
    unit_json(Game, Unit),
    Plan = _{depth:Depth, lead:Lead, unit:Unit},
    review(Game, Start, Moves, Options-Lead, report(Game, Plan), Review),
    review_dict(Game, Plan, Review, Dict).
reply(analysis(Game, Position, Past), Request, Dict) :-
    plan(Request, Game, Position, Past, Moment, Usual-Lead),
    get_time(Now),
    Deadline is Now + Request.seconds,
    select_option(seconds(_), Usual, Untimed, _),
    unit_json(Game, Unit),
    Shown = shown(Game, Position, Request.most, _{lead:Lead, unit:Unit}),
    analysis(Game, Moment, [deadline(Deadline)|Untimed], report(Shown), Analysis),
    analysis_dict(Shown, Analysis, Dict).
reply(draw(Game, Position, Past), Request, _{refusal:Refusal}) :-
    plan(Request, Game, Position, Past, Moment, Plan),
    atom_string(Offerer, Request.player),
    rivals(Game, Position, Offerer, Rivals),
    (   member(Rival, Rivals),
        text(Rival, Name),
        \+ memberchk(Name, Request.people),
        draw_answer(Game, Moment, Request.plies, Plan, Rival, declines(Reason))
    ->  told(Game, Reason, Refusal)
    ;   Refusal = null
    ).
reply(settled(Game, Position), Request, _{winner:Winner, reason:Told}) :-
    request_clock(Request, Clock),
    moment(Game, Position, [], Fresh),
    (   table_value(Game, Fresh, Value),
        settled(Value, Fresh, Clock, Winner, Reason)
    ->  told(Game, Reason, Told)
    ;   Winner = null,
        Told = null
    ).

% What the game's scores are shown in.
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
    line_dicts(Line, Game, Position, Moves).

% The request has no history, so a win counts only while the clock is fresh.
settled(draw, _, _, null, known_draw).
settled(win(Player, Plies), at(_, Clock, _), Clock, Winner, known_win(Player, Plies)) :-
    text(Player, Winner).

plan(Request, Game, Position, Past, Moment, Plan-Lead) :-
    moment(Game, Position, Past, Moment),
    maplist(read_position(Game), Request.sample, Sample),
    findall(Next, move(Game, Position, _, Next), Nexts),
    append([Position|Sample], Nexts, Positions),
    review_plan(Game, Positions, [], Plan, Lead).

report(Shown, Analysis) :-
    analysis_dict(Shown, Analysis, Dict),
    job_progress(Dict).

analysis_dict(shown(Game, Position, Most, Scale), analysis(Depth, Lines), Dict) :-
    (   Depth == exact
    ->  Listed = Lines,
        Plies = null
    ;   findall(Line, limit(Most, member(Line, Lines)), Listed),
        Plies = Depth
    ),
    findall(Row,
            ( member(Score-[Move|Later], Listed),
              found_dict(Game, Position, found(Move, Score, 0, 0, [Move|Later]), Row)
            ),
            Rows),
    put_dict(_{depth:Plies, lines:Rows}, Scale, Dict).

words:wording(known_draw, "with best play it is a draw", []).
words:wording(known_win(Player, Plies), "with best play {player} wins in {plies} plies",
              [player=Player, plies=Plies]).
