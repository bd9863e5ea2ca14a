:- module(review,
          [ review_plan/5,              % +Game, +Positions, +Given, -Options, -Lead
            review/6                    % +Game, +Start, +Moves, +Plan, :Report, -Review
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../search/payoff').
:- use_module('../search/search').

/** <module> Going over a game: a score for each position, and the mistakes

A lead counts for much in an even game and for little in a decided one. So
scores are compared as tanh(Score / (2 * Lead)), where Lead is what the game
calls a clear lead. A move is a mistake if it lowers that by 0.2.

A Moment is at(Position, Clock, History), with the latest position first.
*/

:- meta_predicate review(+, +, +, +, 1, -).

least_harm(0.2).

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

%!  review(+Game, +Start, +Moves:pairs, +Plan, :Report, -Review) is det.
%   Moves has Move-Next for each ply, and Plan is Options-Lead. Review is
%   review(Scores, Mistakes), latest first. The Scores are the first player's,
%   and a mistake is mistake(Ply, Position, Score, Better, BetterScore, Harm),
%   with the mover's scores. Report is called with the review so far.
review(Game, Start, Moves, Options-Lead, Report, Review) :-
    first_clock(Game, Start, Clock),
    players(Game, Start, [First|_]),
    go_over(Moves, judge(Game, Options, Lead, First), Report, none, at(Start, Clock, []),
            review([], []), Review).

go_over(Moves, Judge, Report, Before, Moment, review(Scores, Mistakes0), Review) :-
    Judge = judge(Game, _, _, First),
    (   Moves == []
    ->  Judged = Moment
    ;   played_on(Game, Moment, Judged)
    ),
    seen(Judge, Judged, Seen),
    worth(Judge, Seen, First, Score),
    length(Scores, Plies),
    (   mistake(Before, Judge, Seen, Plies, Mistake)
    ->  Mistakes = [Mistake|Mistakes0]
    ;   Mistakes = Mistakes0
    ),
    SoFar = review([Score|Scores], Mistakes),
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
mistake(played(Moment, seen(_, Mover, Hope, Better), Move), Judge, Seen, Plies,
        mistake(Ply, Position, Score, Better, BetterScore, Harm)) :-
    Better \== Move,
    worth(Judge, Seen, Mover, Score),
    harm(Judge, Hope, Score, _),
    Judge = judge(Game, _, _, _),
    Moment = at(Position, _, _),
    once(move(Game, Position, Better, Next)),
    after(Game, Moment, Next, Instead),
    seen(Judge, Instead, SeenInstead),
    worth(Judge, SeenInstead, Mover, BetterScore),
    harm(Judge, BetterScore, Score, Harm),
    Ply is Plies - 1.

harm(judge(_, _, Lead, _), Better, Score, Harm) :-
    Harm is tanh(Better / (2*Lead)) - tanh(Score / (2*Lead)),
    least_harm(Least),
    Harm >= Least.

% seen(Moment, Mover, Score, Best): the search for whoever is to move.
seen(Judge, Moment, seen(Moment, Mover, Score, Best)) :-
    Judge = judge(Game, _, _, _),
    Moment = at(Position, _, _),
    to_move(Game, Position, Mover),
    searched(Judge, Moment, Mover, Score, Best).

% Between two players, one's gain is the other's loss.
worth(Judge, seen(Moment, Mover, Score, _), Player, Worth) :-
    Judge = judge(Game, _, _, _),
    Moment = at(Position, _, _),
    (   Player == Mover
    ->  Worth = Score
    ;   players(Game, Position, [_, _])
    ->  Worth is 0 - Score
    ;   searched(Judge, Moment, Player, Worth, _)
    ).

searched(judge(Game, Options, _, _), Moment, Player, Score, Best) :-
    Moment = at(Position, Clock, History),
    (   over(Game, Moment, Outcome)
    ->  payoff(Outcome, Game, Position, Player, 0, Score),
        Best = none
    ;   search(Game, Position,
               [view(Player), analyse(true), history(History), clock(Clock)|Options],
               found(Best, Score, _, _, _))
    ).

over(Game, at(Position, Clock, History), Outcome) :-
    include(==(Position), [Position|History], Same),
    length(Same, Times),
    verdict(Game, Position, Times, Clock, Outcome).

after(Game, at(Position, Clock0, History), Next, at(Next, Clock, [Position|History])) :-
    next_clock(Game, Position, Next, Clock0, Clock).
