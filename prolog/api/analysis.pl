:- module(api_analysis, []).
:- encoding(utf8).
:- use_module('../core/game').
:- use_module('../core/resign_draw').
:- use_module('../core/words', []).
:- use_module('../review/analysis').
:- use_module('../review/draw_offer').
:- use_module('../review/review', [review_plan/5]).
:- use_module('../search/moments').
:- use_module('../search/solving/draw_rules').
:- use_module(job).
:- use_module(review, [unit_json/2]).
:- use_module(terms).

/** <module> Requests about one position: its analysis, an offer of a draw, and adjudication

The first two use the search and the scale of a review. A game that names no clear lead
gets one from the request's `sample` of its positions so far.
*/

reply(lines, Request, Dict) :-
    plan(Request, Game, Moment, Usual-Lead),
    get_time(Now),
    Deadline is Now + Request.seconds,
    select_option(seconds(_), Usual, Untimed, _),
    unit_json(Game, Unit),
    Moment = at(Position, _, _),
    Shown = shown(Game, Position, Request.most, _{lead:Lead, unit:Unit}),
    analysis(Game, Moment, [deadline(Deadline)|Untimed], report(Shown), Analysis),
    analysis_dict(Shown, Analysis, Dict).
reply(draw, Request, _{refusal:Refusal}) :-
    plan(Request, Game, Moment, Plan),
    Moment = at(Position, _, _),
    atom_string(Offerer, Request.player),
    rivals(Game, Position, Offerer, Rivals),
    (   member(Rival, Rivals),
        text(Rival, Name),
        \+ memberchk(Name, Request.people),
        draw_answer(Game, Moment, Request.plies, Plan, Rival, declines(Reason))
    ->  told(Game, Reason, Refusal)
    ;   Refusal = null
    ).
reply(settled, Request, _{winner:Winner, reason:Told}) :-
    request_position(Request, Game, Position),
    request_clock(Request, Clock),
    (   moment(Game, Position, [], Fresh),
        table_value(Game, Fresh, Value),
        settled(Value, Fresh, Clock, Winner, Reason)
    ->  told(Game, Reason, Told)
    ;   Winner = null,
        Told = null
    ).

% The request has no history, so a win counts only while the clock is fresh.
settled(draw, _, _, null, known_draw).
settled(win(Player, Plies), at(_, Clock, _), Clock, Winner, known_win(Player, Plies)) :-
    text(Player, Winner).

plan(Request, Game, Moment, Plan-Lead) :-
    request_position(Request, Game, Position),
    request_options(Request, Game, Past),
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
