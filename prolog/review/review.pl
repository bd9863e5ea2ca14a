:- module(review,
          [ review_plan/5,              % +Game, +Positions, +Given, -Options, -Lead
            review/6,                   % +Game, +Start, +Moves, +Plan, :Report, -Review
            searched/6                  % +Game, +Moment, +Options, +Player, -Score, -Line
          ]).
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../search/games/game_tree', [payoff/6]).
:- use_module('../search/moments').
:- use_module('../search/search').
:- use_module(chances).

/** <module> Going over a game: a score for each position, and the mistakes

A move is a mistake if it lowers the height of chances.pl by 0.2, so it is no
mistake to win more slowly, or to lose sooner. A move is judged before the dice
fall, and a roll is not judged at all.
*/

:- meta_predicate review(+, +, +, +, 1, -).

% The least harm that earns each mark. An even game with a lead lost is 0.46.
harm_mark(0.45, "??").
harm_mark(0.2,  "?").

%!  review_plan(+Game, +Positions, +Given, -Options, -Lead) is det.
%   The search that gives the scores, with the Given options. A game that names none gets
%   the expert, as deep as its deepest level, within half a second, and the
%   mean of its evaluation over Positions as a clear lead.
review_plan(Game, Positions, Given, Options, Lead) :-
    (   optional(Game, review(Game, Usual, Own))
    ->  Lead = Own
    ;   findall(Any, ( game_level(Game, _, _, Settings), option(depth(Any), Settings) ), Depths),
        last([6|Depths], Depth),
        Usual = [algorithm(expert), depth(Depth), seconds(0.5)],
        maplist(size_of_lead(Game), Positions, Sizes),
        sum_list(Sizes, Sum),
        length(Sizes, Count),
        Lead is max(1, round(Sum / Count))
    ),
    (   option(depth(_), Given)
    ->  select_option(seconds(_), Usual, Rest, _)
    ;   Rest = Usual
    ),
    merge_options(Given, [lead(Lead)|Rest], Options).

size_of_lead(Game, Position, Size) :-
    viewer(Game, Position, Player),
    evaluate(Game, Position, Player, Score),
    Size is abs(Score).

%!  review(+Game, +Start, +Moves:pairs, +Plan, :Report, -Review) is det.
%   Moves has Move-Next for each ply, and Plan is Options-Lead. Review is
%   review(Worths, Mistakes), latest first. For each position, Worths has a
%   list of Player-Score. A mistake is
%   mistake(Ply, Position, Score, BetterLine, BetterScore, Harm, Mark), with
%   the mover's scores. Report is called with the review so far.
review(Game, Start, Moves, Options-Lead, Report, Review) :-
    moment(Game, Start, [], First),
    players(Game, Start, Players),
    go_over(Moves, setup(Game, Options, Lead, Players), Report, none, First,
            review([], []), Review).

go_over(Moves, Setup, Report, Before, Moment, review(Earlier, Mistakes0), Review) :-
    Setup = setup(Game, _, _, Players),
    (   Moves == []
    ->  Counted = Moment
    ;   played_on(Game, Moment, Counted)
    ),
    seen(Setup, Counted, Seen),
    maplist(worth(Setup, Seen), Players, Scores),
    pairs_keys_values(Worths, Players, Scores),
    length(Earlier, Plies),
    (   mistake(Before, Setup, Worths, Plies, Mistake)
    ->  Mistakes = [Mistake|Mistakes0]
    ;   Mistakes = Mistakes0
    ),
    SoFar = review([Worths|Earlier], Mistakes),
    (   Moves = [Move-Next|Later]
    ->  call(Report, SoFar),
        after(Game, Moment, Next, Then),
        go_over(Later, Setup, Report, played(Moment, Seen, Move), Then, SoFar, Review)
    ;   Review = SoFar
    ).

% The players may have gone on past a draw.
played_on(Game, Moment, Counted) :-
    (   over(Game, Moment, _)
    ->  Moment = at(Position, _, _),
        moment(Game, Position, [], Counted)
    ;   Counted = Moment
    ).

% The move played has been seen one ply further than the best. Perhaps both
% lose, so the best is looked at again before it is called better.
mistake(played(Moment, seen(_, Mover, Hope, [Better|_]), Move), Setup, Worths, Plies,
        mistake(Ply, Position, Score, [Better|Line], BetterScore, Harm, Mark)) :-
    Setup = setup(Game, _, _, _),
    Moment = at(Position, _, _),
    \+ is_roll(Game, Position),
    Better \== Move,
    memberchk(Mover-Score, Worths),
    harm(Setup, Hope, Score, _, _),
    once(moment_move(Game, Moment, Better, Instead)),
    seen(Setup, Instead, SeenInstead),
    SeenInstead = seen(_, _, _, Line),
    worth(Setup, SeenInstead, Mover, BetterScore),
    harm(Setup, BetterScore, Score, Harm, Mark),
    Ply is Plies - 1.

harm(setup(_, _, Lead, _), Better, Score, Harm, Mark) :-
    height(Lead, Better, High),
    height(Lead, Score, Low),
    Harm is High - Low,
    once(( harm_mark(Least, Mark), Harm >= Least )).

% seen(Moment, Mover, Score, Line): the search for the player of viewer/3.
seen(Setup, Moment, seen(Moment, Mover, Score, Line)) :-
    Setup = setup(Game, Options, _, _),
    Moment = at(Position, _, _),
    viewer(Game, Position, Mover),
    searched(Game, Moment, Options, Mover, Score, Line).

% Between two players, one's gain is the other's loss.
worth(setup(Game, Options, _, Players), seen(Moment, Mover, Score, _), Player, Worth) :-
    (   Player == Mover
    ->  Worth = Score
    ;   Players = [_, _]
    ->  Worth is 0 - Score
    ;   searched(Game, Moment, Options, Player, Worth, _)
    ).

%!  searched(+Game, +Moment, +Options, +Player, -Score, -Line) is det.
%   What a search with Player as MAX makes of Moment, unless the game is over.
%   Options are from review_plan/5. The Line ends where the dice move.
searched(Game, Moment, Options, Player, Score, Line) :-
    Moment = at(Position, Clock, History),
    (   over(Game, Moment, Outcome)
    ->  payoff(Outcome, Game, Position, Player, 0, Score),
        Line = []
    ;   has_dice(Game)
    ->  option(lead(Lead), Options),
        by_chances(Game, Position, Lead, [view(Player), analyse(true)|Options],
                   found(_, Score, _, _, Found)),
        ( is_roll(Game, Position) -> Line = [] ; Line = Found )
    ;   search(Game, Position,
               [view(Player), analyse(true), history(History), clock(Clock)|Options],
               found(_, Score, _, _, Line))
    ).
