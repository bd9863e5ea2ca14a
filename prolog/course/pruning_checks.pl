:- module(course_pruning,
          [ pruning_verdict/3           % +Positions, :Trying, -Verdict
          ]).
:- use_module('../sandbox/bot_play', [must_succeed/2]).
:- use_module('../sandbox/parent_channel', [tell_parent/1]).
:- use_module('../sandbox/vocabulary', [scores_taken/1]).
:- use_module(allowance, [renew/0]).
:- use_module(visits).

/** <module> How much a student's alpha-beta prunes

The work of a search is work(Scored, Opened): how often it calls score/3, and of
how many inner positions it asks move/3. An answer with an evaluation of its own
shows only the second. The student's work is compared with that of the ways in
which textbooks write alpha-beta.
*/

:- meta_predicate pruning_verdict(+, 2, -).
:- dynamic opened/1.

%!  pruning_verdict(+Positions, :Trying, -Verdict) is det.
%   Verdict is right(Reason) or wrong(Position, Reason, Share). The first of Positions
%   is the start, and call(Trying, Positions, Position) gives each in turn.
pruning_verdict(Positions, Trying, Verdict) :-
    watch_words(looked),
    findall(trial(Position, Depth, Work),
            (   member(Depth, [3, 4]),
                call(Trying, Positions, Position),
                tell_parent(searching(alphabeta, Depth, none)),
                work(student, Position, Depth, Work)
            ),
            Trials),
    Positions = [Start|_],
    memberchk(trial(Start, 4, Own), Trials),
    work(way(soft, never, never), Start, 4, All),
    work(way(soft, >=, >=), Start, 4, Least),
    (   unseen(Own, Least)
    ->  tell_parent(searching(alphabeta, 4, none)),
        Verdict = wrong(Start, unseen_search, 0)
    ;   excess(way(soft, >=, >=), Trials, Trial, Needed)
    ->  (   cuts_off_late(Trials)
        ->  praise(Own, All, Praise),
            Verdict = right(remark(Praise))
        ;   complaint(Trial, Needed, Own, All, Position, Reason),
            saved(Own, All, Least, Share),
            Verdict = wrong(Position, Reason, Share)
        )
    ;   praise(Own, All, Praise),
        Verdict = right(Praise)
    ).

looked(Position, How) :-
    ( How == moves -> assertz(opened(Position)) ; true ).

% No search gets by with so little, so it has gone round both words.
unseen(work(Scored, Opened), work(LeastScored, LeastOpened)) :-
    4 * Scored < LeastScored,
    4 * Opened < LeastOpened.

excess(Way, Trials, trial(Position, Depth, work(Scored, Opened)), work(MostScored, MostOpened)) :-
    member(trial(Position, Depth, work(Scored, Opened)), Trials),
    work(Way, Position, Depth, work(MostScored, MostOpened)),
    ( Scored > MostScored ; Opened > MostOpened ).

% It cuts off on > and not on >=. If it also keeps its values between Alpha and
% Beta, it prunes so little that only the exact counts tell it from a mistake.
cuts_off_late(Trials) :-
    \+ excess(way(soft, >, >), Trials, _, _).
cuts_off_late(Trials) :-
    member(Way, [way(hard, >, >), way(hard, >, >=), way(hard, >=, >)]),
    forall(member(trial(Position, Depth, work(Scored, _)), Trials),
           work(Way, Position, Depth, work(Scored, _))).

praise(work(Scored, Opened), work(AllScored, AllOpened), Praise) :-
    (   Scored >= Opened
    ->  Praise = prunes(Scored, AllScored)
    ;   Praise = prunes_moves(Opened, AllOpened)
    ).

% One cut-off of the two can save nearly all that both do, and still earns only a part.
saved(Own, All, Least, Share) :-
    ( Own = work(Scored, Opened), Scored >= Opened -> Measure = 1 ; Measure = 2 ),
    maplist(arg(Measure), [Own, All, Least], [Done, Most, Needed]),
    Share is 0.6 * max(0, min(1, (Most - Done) / max(1, Most - Needed))).

complaint(trial(Position, Depth, work(Scored, Opened)), work(MostScored, MostOpened),
          work(AtStart, _), work(All, _), Position, Reason) :-
    tell_parent(searching(alphabeta, Depth, none)),
    (   Scored =< MostScored
    ->  Reason = opens_too_many(Depth, Opened, MostOpened)
    ;   AtStart >= All
    ->  Reason = no_pruning(Depth, Scored, MostScored)
    ;   Reason = little_pruning(Depth, Scored, MostScored)
    ).

work(Who, Position, Depth, work(Scored, Opened)) :-
    vocabulary:to_move(Position, Player),
    retractall(opened(_)),
    scores_taken(_),
    (   Who == student
    ->  search_goal(alphabeta, Position, Depth, Player, _, Goal),
        must_succeed(Goal, Position)
    ;   renew,
        value(Who, Position, Depth, Player, -100000, 100000, _)
    ),
    scores_taken(Scored),
    findall(Asked, opened(Asked), Bag),
    sort(Bag, Set),
    inner_positions(Position, Depth, Inner),
    ord_intersection(Set, Inner, Both),
    length(Both, Opened).

% An answer may also ask move/3 at a leaf, to see whether the game is over.
:- table inner_positions/3.

inner_positions(Root, Depth, Positions) :-
    findall(Position, inner(Root, Depth, Position), Bag),
    sort(Bag, Positions).

inner(Position, Depth, Inner) :-
    \+ vocabulary:game_over(Position),
    (   Inner = Position
    ;   Depth > 1,
        Left is Depth - 1,
        vocabulary:move(Position, _, Next),
        inner(Next, Left, Inner)
    ).

% Alpha-beta in the way(Bounds, Max, Min). Each player cuts off by its own test
% of Alpha against Beta. A `hard` value starts from the player's bound, and a
% `soft` one from the worst there is.
value(Way, Position, Depth, Player, Alpha, Beta, Value) :-
    (   ( Depth =:= 0 ; vocabulary:game_over(Position) )
    ->  vocabulary:score(Position, Player, Value)
    ;   findall(Next, vocabulary:move(Position, _, Next), Children),
        Left is Depth - 1,
        Way = way(Bounds, _, _),
        (   vocabulary:to_move(Position, Player)
        ->  Side = max,
            ( Bounds == hard -> Worst = Alpha ; Worst = -100000 )
        ;   Side = min,
            ( Bounds == hard -> Worst = Beta ; Worst = 100000 )
        ),
        best(Children, Side, Way, Left, Player, Alpha, Beta, Worst, Value)
    ).

best([], _, _, _, _, _, _, Value, Value).
best([Child|Children], Side, Way, Depth, Player, Alpha0, Beta0, Best0, Value) :-
    value(Way, Child, Depth, Player, Alpha0, Beta0, Score),
    (   Side == max
    ->  Way = way(_, Test, _),
        Best is max(Best0, Score),
        Alpha is max(Alpha0, Score),
        Beta = Beta0
    ;   Way = way(_, _, Test),
        Best is min(Best0, Score),
        Alpha = Alpha0,
        Beta is min(Beta0, Score)
    ),
    (   Test \== never,
        call(Test, Alpha, Beta)
    ->  Value = Best
    ;   best(Children, Side, Way, Depth, Player, Alpha, Beta, Best, Value)
    ).
