:- module(review,
          [ review_plan/5,              % +Game, +Positions, +Given, -Options, -Lead
            full_review/6,              % +Game, +Start, +Moves, +Plan, :Report, -Review
            review/6,                   % +Game, +Start, +Moves, +Plan, :Report, -Review
            over/3,                     % +Game, +Moment, -Outcome
            after/4                     % +Game, +Moment, +Next, -Then
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../search/games/payoff').
:- use_module('../search/search').

/** <module> Going over a game: a score for each position, and the mistakes

A lead counts for much in an even game and for little in a decided one. So
scores are compared as tanh(Score / (2 * Lead)), where Lead is what the game
calls a clear lead. A move is a mistake if it lowers that by 0.2. Three leads
count as a won game, so it is no mistake to win more slowly, or to lose sooner.

A Moment is at(Position, Clock, History), with the latest position first.
*/

:- meta_predicate
    full_review(+, +, +, +, 1, -),
    review(+, +, +, +, 1, -).

% The least harm that earns each mark. An even game with a lead lost is 0.46.
harm_mark(0.45, "??").
harm_mark(0.2,  "?").

%!  review_plan(+Game, +Positions, +Given, -Options, -Lead) is det.
%   The search that judges, with the Given options. A game that names none gets
%   alpha-beta as deep as its strongest level, within half a second, and the
%   mean of its evaluation over Positions as a clear lead.
review_plan(Game, Positions, Given, Options, Lead) :-
    (   optional(Game, review(Game, Usual, Own))
    ->  Lead = Own
    ;   findall(Settings, game_level(Game, _, _, Settings), Levels),
        last(Levels, Strongest),
        option(depth(Depth), Strongest, 6),
        Usual = [algorithm(alphabeta), depth(Depth), seconds(0.5)],
        maplist(size_of_lead(Game), Positions, Sizes),
        sum_list(Sizes, Sum),
        length(Sizes, Count),
        Lead is max(1, round(Sum / Count))
    ),
    (   option(depth(_), Given)
    ->  select_option(seconds(_), Usual, Rest, _)
    ;   Rest = Usual
    ),
    merge_options(Given, Rest, Options).

size_of_lead(Game, Position, Size) :-
    to_move(Game, Position, Player),
    evaluate(Game, Position, Player, Score),
    Size is abs(Score).

%!  full_review(+Game, +Start, +Moves:pairs, +Plan, :Report, -Review) is det.
%   Moves has Move-Next for each ply, and Plan is Options-Lead. Review is
%   review(Worths, Mistakes), latest first. For each position, Worths has a
%   list of Player-Score. A mistake is
%   mistake(Ply, Position, Score, BetterLine, BetterScore, Harm, Mark), with
%   the mover's scores. Report is called with the review so far.
full_review(Game, Start, Moves, Options-Lead, Report, Review) :-
    first_clock(Game, Start, Clock),
    players(Game, Start, Players),
    go_over(Moves, judge(Game, Options, Lead, Players), Report, none, at(Start, Clock, []),
            review([], []), Review).

%!  review(+Game, +Start, +Moves:pairs, +Plan, :Report, -Review) is det.
%   The same in short: review(Scores, Mistakes), with the first player's scores
%   and mistake(Ply, Position, Score, Better, BetterScore, Harm).
review(Game, Start, Moves, Plan, Report, Review) :-
    full_review(Game, Start, Moves, Plan, report_short(Report), Full),
    short(Full, Review).

report_short(Report, Full) :-
    short(Full, Review),
    call(Report, Review).

short(review(Worths, Full), review(Scores, Mistakes)) :-
    findall(Score, member([_-Score|_], Worths), Scores),
    findall(mistake(Ply, Position, Score, Better, BetterScore, Harm),
            member(mistake(Ply, Position, Score, [Better|_], BetterScore, Harm, _), Full),
            Mistakes).

go_over(Moves, Judge, Report, Before, Moment, review(Earlier, Mistakes0), Review) :-
    Judge = judge(Game, _, _, Players),
    (   Moves == []
    ->  Judged = Moment
    ;   played_on(Game, Moment, Judged)
    ),
    seen(Judge, Judged, Seen),
    maplist(worth(Judge, Seen), Players, Scores),
    pairs_keys_values(Worths, Players, Scores),
    length(Earlier, Plies),
    (   mistake(Before, Judge, Worths, Plies, Mistake)
    ->  Mistakes = [Mistake|Mistakes0]
    ;   Mistakes = Mistakes0
    ),
    SoFar = review([Worths|Earlier], Mistakes),
    (   Moves = [Move-Next|Later]
    ->  call(Report, SoFar),
        after(Game, Moment, Next, Then),
        go_over(Later, Judge, Report, played(Moment, Seen, Move), Then, SoFar, Review)
    ;   Review = SoFar
    ).

% The players may have gone on past a draw.
played_on(Game, Moment, Judged) :-
    (   over(Game, Moment, _)
    ->  Moment = at(Position, _, _),
        first_clock(Game, Position, Clock),
        Judged = at(Position, Clock, [])
    ;   Judged = Moment
    ).

% The move played has been seen one ply further than the best. Perhaps both
% lose, so the best is looked at again before it is called better.
mistake(played(Moment, seen(_, Mover, Hope, [Better|_]), Move), Judge, Worths, Plies,
        mistake(Ply, Position, Score, [Better|Line], BetterScore, Harm, Mark)) :-
    Better \== Move,
    memberchk(Mover-Score, Worths),
    harm(Judge, Hope, Score, _, _),
    Judge = judge(Game, _, _, _),
    Moment = at(Position, _, _),
    once(move(Game, Position, Better, Next)),
    after(Game, Moment, Next, Instead),
    seen(Judge, Instead, SeenInstead),
    SeenInstead = seen(_, _, _, Line),
    worth(Judge, SeenInstead, Mover, BetterScore),
    harm(Judge, BetterScore, Score, Harm, Mark),
    Ply is Plies - 1.

harm(judge(_, _, Lead, _), Better, Score, Harm, Mark) :-
    height(Lead, Better, High),
    height(Lead, Score, Low),
    Harm is High - Low,
    once(( harm_mark(Least, Mark),
           Harm >= Least
         )).

height(Lead, Score, Height) :-
    Leads is max(-3, min(3, Score / Lead)),
    Height is tanh(Leads / 2).

% seen(Moment, Mover, Score, Line): the search for whoever is to move.
seen(Judge, Moment, seen(Moment, Mover, Score, Line)) :-
    Judge = judge(Game, _, _, _),
    Moment = at(Position, _, _),
    to_move(Game, Position, Mover),
    searched(Judge, Moment, Mover, Score, Line).

% Between two players, one's gain is the other's loss.
worth(Judge, seen(Moment, Mover, Score, _), Player, Worth) :-
    (   Player == Mover
    ->  Worth = Score
    ;   Judge = judge(_, _, _, [_, _])
    ->  Worth is 0 - Score
    ;   searched(Judge, Moment, Player, Worth, _)
    ).

searched(judge(Game, Options, _, _), Moment, Player, Score, Line) :-
    Moment = at(Position, Clock, History),
    (   over(Game, Moment, Outcome)
    ->  payoff(Outcome, Game, Position, Player, 0, Score),
        Line = []
    ;   search(Game, Position,
               [view(Player), analyse(true), history(History), clock(Clock)|Options],
               found(Best, Score, _, _, Found)),
        (   Found = [Best|_]
        ->  Line = Found
        ;   Line = [Best]
        )
    ).

%!  over(+Game, +Moment, -Outcome) is semidet.
%   The game has ended, on the board or by a draw rule.
over(Game, at(Position, Clock, History), Outcome) :-
    include(==(Position), [Position|History], Same),
    length(Same, Times),
    verdict(Game, Position, Times, Clock, Outcome).

%!  after(+Game, +Moment, +Next, -Then) is det.
%   Then follows Moment, by a move to the position Next.
after(Game, at(Position, Clock0, History), Next, at(Next, Clock, [Position|History])) :-
    next_clock(Game, Position, Next, Clock0, Clock).
