:- module(api_judge, []).
:- encoding(utf8).
:- use_module('../core/game').
:- use_module('../core/resign_draw').
:- use_module('../core/referee', [first_clock/3]).
:- use_module('../core/words', []).
:- use_module('../review/analysis').
:- use_module('../review/draw_offer').
:- use_module('../review/review', [review_plan/5]).
:- use_module(job).
:- use_module(terms).

/** <module> Judging one position: its analysis, an offer of a draw, and adjudication

The first two use the search and the scale of a review. A game that names no clear lead
gets one from the request's `sample` of its positions so far.
*/

reply(lines, Request, Dict) :-
    plan(Request, Game, Moment, Usual-Lead),
    get_time(Now),
    Deadline is Now + Request.seconds,
    select_option(seconds(_), Usual, Untimed, _),
    (   optional(Game, unit(Game, Points, Name))
    ->  Unit = [Points, Name]
    ;   Unit = null
    ),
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
    (   optional(Game, exact(Game, Position, Value)),
        settled(Value, Game, Position, Clock, Winner, Reason)
    ->  told(Game, Reason, Told)
    ;   Winner = null,
        Told = null
    ).

% A win counts only with the whole clock before it, as a draw rule might spoil it.
settled(drawn, _, _, _, null, known_draw).
settled(Value, Game, Position, Clock, Winner, known_win(Player, Plies)) :-
    first_clock(Game, Position, Clock),
    to_move(Game, Position, Mover),
    (   Value = won(Plies),
        Player = Mover
    ;   Value = lost(Plies),
        rivals(Game, Position, Mover, [Player])
    ),
    text(Player, Winner).

plan(Request, Game, at(Position, Clock, History), Plan-Lead) :-
    request_position(Request, Game, Position),
    request_options(Request, Game, Past),
    option(history(History), Past),
    option(clock(Clock), Past),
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
