:- module(course_checks,
          [ verdict/3                   % +Check, +Positions, -Verdict
          ]).
:- use_module('../core/catalogue', [loaded/2]).
:- use_module('../core/game').
:- use_module('../search/games/alphabeta').
:- use_module('../search/levels', [named_player/3]).
:- use_module('../sandbox/bot_game').
:- use_module('../sandbox/bot_play').
:- use_module('../core/messages').
:- use_module('../sandbox/parent_channel').
:- use_module('../sandbox/vocabulary', [current_game/1, set_now/2]).
:- use_module(allowance, [renew/0]).

/** <module> The checks that watch a student's code at work, inside the sandbox

They need no reference answer. Each looks for one position in which the answer
is wrong.
*/

%!  verdict(+Check, +Positions, -Verdict) is det.
%   Verdict is right(Reason), or wrong(PositionText, Reason, Share) with the share of
%   the work that is done nonetheless. PositionText may be `none`.
verdict(Check, Positions, Verdict) :-
    current_game(Game),
    once(found(Check, Game, Positions, Found)),
    (   Found = wrong(Position, Reason, Share),
        Position \== none
    ->  position_text(Game, Position, Text),
        Verdict = wrong(Text, Reason, Share)
    ;   Verdict = Found
    ).

% Each of Positions in turn, so that a loop can be blamed on the right one.
trying(Positions, Position) :-
    member(Position, Positions),
    renew,
    current_game(Game),
    position_text(Game, Position, Text),
    get_time(Now),
    set_now(Position, Now),
    tell_parent(at(Text)).

found(evaluation(Property), Game, Positions, Verdict) :-
    exclude(over(Game), Positions, Open),
    loaded('course/evaluation_checks', Module),
    (   Module:evaluation_flaw(Property, course_checks:trying(Open), Position, Reason)
    ->  Verdict = wrong(Position, Reason, 0)
    ;   Verdict = right(holds(Property))
    ).
found(pruning, _, Positions, Verdict) :-
    some(Positions, Some),
    loaded('course/pruning_checks', Module),
    Module:pruning_verdict(Some, course_checks:trying, Verdict).
found(ordering(Target), Game, Positions, Verdict) :-
    some(Positions, Some),
    exclude(over(Game), Some, Open),
    catch(( kept(Count, count(Game, Open, Count), Counts), saving(Counts, Target, Verdict) ),
          not_the_moves(At, Text),
          Verdict = wrong(At, not_the_moves(Text), 0)).
found(plays(Name, Games, Target), Game, Positions, Verdict) :-
    found(plays(Name, Games, Target, 3), Game, Positions, Verdict).
found(plays(Name, Games, Target, Depth), Game, Positions, Verdict) :-
    loaded('course/playing_checks', Module),
    exclude(over(Game), Positions, Open),
    named_player(Game, Name, Options),
    kept(Points, Module:match_points(Game, Options-Depth, course_checks:trying, Open, Games, Points), All),
    sum_list(All, Sum),
    Percent is floor(100 * Sum rdiv Games),
    Result = takes(Percent, Name, Games),
    (   Percent >= Target
    ->  Verdict = right(Result)
    ;   Share is Percent / Target,
        Verdict = wrong(none, too_weak(Result, Target), Share)
    ).

% Enough for the checks that search deepest.
some(Positions, Some) :-
    findall(Position, ( nth0(Index, Positions, Position), Index mod 3 =:= 0 ), Some).

over(Game, Position) :-
    outcome(Game, Position, _).

% As findall/3. Parts that differ only in their target share the work.
:- dynamic solutions/2.

kept(Template, Goal, All) :-
    variant_sha1(Goal, Key),
    (   solutions(Key, All)
    ->  true
    ;   findall(Template, Goal, All),
        assertz(solutions(Key, All))
    ).

count(Game, Positions, Position-Nodes-Plain) :-
    trying(Positions, Position),
    visited([order(course_checks:ordered)], Game, Position, Nodes),
    visited([], Game, Position, Plain).

visited(Changes, Game, Position, Nodes) :-
    as_student_sees(Game, Changes, View),
    once(alphabeta(View, Position, [depth(4)], found(_, _, _, Nodes, _))).

ordered(Position, Moves, Ordered) :-
    must_succeed(order(Position, Moves, Ordered), Position),
    (   is_list(Ordered),
        msort(Ordered, Given),
        msort(Moves, Legal),
        Given == Legal
    ->  true
    ;   term_text(Ordered, Text),
        throw(not_the_moves(Position, Text))
    ).

saving(Counts, Target, Verdict) :-
    aggregate_all(r(sum(Nodes), sum(Plain)), member(_-Nodes-Plain, Counts), r(Total, AllPlain)),
    Percent is ceiling(100 * Total / AllPlain),
    (   Percent =< Target
    ->  Verdict = right(saves(Percent, Total, AllPlain))
    ;   aggregate_all(max(Loss, Position-Nodes-Plain),
                      ( member(Position-Nodes-Plain, Counts), Loss is Nodes - Plain ),
                      max(_, Worst-Own-Without)),
        Verdict = wrong(Worst, saves_little(Percent, Target, Own, Without), 0)
    ).
