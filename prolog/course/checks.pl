:- module(course_checks,
          [ check/2                     % +Lesson, -Wrong
          ]).
:- encoding(utf8).
:- use_module(library(aggregate)).
:- use_module(library(solution_sequences)).
:- use_module('../core/game').
:- use_module('../search/alphabeta').
:- use_module('../sandbox/bot_game').
:- use_module('../sandbox/bot_play').
:- use_module('../sandbox/vocabulary', [current_game/1, set_now/2]).
:- use_module(evaluation_checks).
:- use_module(positions).
:- use_module(pruning_checks).
:- use_module(visits).
:- use_module('../sandbox/faults').
:- use_module('../sandbox/line').
:- use_module('../sandbox/load').
:- use_module('../sandbox/slips', [arithmetic/1]).

/** <module> Checking a student's answer, inside the sandbox

Each lesson has parts, and each part looks for one position in which the answer
is wrong. The searches are compared with the real ones of ../search/.
*/

part(rules,      solutions(mobility)).
part(rules,      solutions(capture)).
part(rules,      solutions(safe)).
part(evaluation, property(Property)) :-
    member(Property, [zero_sum, colours, material, kings, places, advance, own_work]).
part(minimax,    value(minimax)).
part(alphabeta,  value(alphabeta)).
part(alphabeta,  pruning).
part(ordering,   ordering).
part(trio,       maxn).

%!  check(+Lesson, -Wrong) is det.
%   Wrong is `none`, or wrong(PositionText, Reason) for the first mistake.
%   The parent is told of each part that is right, and of each position.
check(Lesson, Wrong) :-
    current_game(Game),
    set_random(seed(1)),
    test_positions(Game, Positions),
    (   part(Lesson, Part),
        once(verdict(Part, Game, Positions, Verdict)),
        (   Verdict = right(_)
        ->  tell_parent(Verdict),
            fail
        ;   Verdict = wrong(Position, Reason)
        )
    ->  position_text(Game, Position, Text),
        Wrong = wrong(Text, Reason)
    ;   Wrong = none
    ).

% Each of Positions in turn, so that a loop can be blamed on the right one.
trying(Positions, Position) :-
    member(Position, Positions),
    current_game(Game),
    position_text(Game, Position, Text),
    get_time(Now),
    set_now(Position, Now),
    tell_parent(at(Text)).

verdict(solutions(Name), Game, Positions, Verdict) :-
    Goal =.. [Name, Position, Answer],
    must_define(Goal),
    (   trying(Positions, Position),
        findall(Answer, limit(1000, call_guest(Goal)), Found),
        sort(Found, Given),
        findall(Right, solution(Name, Game, Position, Right), Expected),
        difference(Name, Given, Expected, Reason)
    ->  Verdict = wrong(Position, Reason)
    ;   agreed(Goal, Positions, Verdict)
    ).
verdict(property(Property), Game, Positions, Verdict) :-
    must_define(evaluate(_, _, _)),
    exclude(over(Game), Positions, Open),
    (   evaluation_flaw(Property, trying(Open), Position, Reason)
    ->  Verdict = wrong(Position, Reason)
    ;   Verdict = right(holds(Property))
    ).
verdict(value(Name), Game, Positions, Verdict) :-
    search_goal(Name, Position, Depth, Player, Value, Goal),
    must_define(Goal),
    (   between(0, 3, Depth),
        trying(Positions, Position),
        real_value(Game, Position, Depth, White),
        member(Player-Sign, [white-1, black-(-1)]),
        Expected is Sign * White,
        tell_parent(searching(Name, Depth, Player)),
        search_goal(Name, '$VAR'('Position'), Depth, Player, '$VAR'('Value'), Shown),
        mistake(Goal, Shown, Value, [Expected], Reason)
    ->  Verdict = wrong(Position, Reason)
    ;   agreed(Goal, Positions, Verdict)
    ).
verdict(pruning, _, Positions, Verdict) :-
    some(Positions, Some),
    pruning_verdict(Some, trying, Verdict).
verdict(ordering, Game, Positions, Verdict) :-
    must_define(order(_, _, _)),
    some(Positions, Some),
    exclude(over(Game), Some, Open),
    catch(( findall(Position-Nodes-Plain,
                    ( trying(Open, Position),
                      visited([order(course_checks:ordered)], Game, Position, Nodes),
                      visited([], Game, Position, Plain)
                    ),
                    Counts),
            saving(Counts, Verdict)
          ),
          not_the_moves(At, Text),
          Verdict = wrong(At, not_the_moves(Text))).
verdict(maxn, Game, Positions, Verdict) :-
    Goal = maxn(Position, Depth, Scores),
    must_define(Goal),
    (   between(0, 3, Depth),
        trying(Positions, Position),
        aggregate_all(count, move(Game, Position, _, _), Width),
        ( Depth < 3 -> true ; Width =< 6 ),
        maxn_values(Game, Position, Depth, Expected),
        tell_parent(searching(maxn, Depth, none)),
        mistake(Goal, maxn('$VAR'('Position'), Depth, '$VAR'('Scores')), Scores, Expected, Reason)
    ->  Verdict = wrong(Position, Reason)
    ;   agreed(Goal, Positions, Verdict)
    ).

% Enough for the checks that search deepest.
some(Positions, Some) :-
    findall(Position, ( nth0(Index, Positions, Position), Index mod 3 =:= 0 ), Some).

over(Game, Position) :-
    outcome(Game, Position, _).

agreed(Goal, Positions, right(agrees(Predicate, Count))) :-
    functor(Goal, Name, Arity),
    format(string(Predicate), "~w/~w", [Name, Arity]),
    length(Positions, Count).

% Goal's first answer is none of the Expected ones.
mistake(Goal, Shown, Answer, Expected, Reason) :-
    Expected = [First|_],
    maplist(term_text, [Shown, First], [GoalText, ExpectedText]),
    (   call_guest(Goal)
    ->  \+ ( member(Right, Expected), same(Answer, Right) ),
        wrong_answer(GoalText, Answer, ExpectedText, Reason)
    ;   Reason = no_answer(GoalText, ExpectedText)
    ).

wrong_answer(Goal, Given, Expected, Reason) :-
    term_text(Given, Text),
    (   arithmetic(Given)
    ->  Reason = not_worked_out(Goal, Text, Expected)
    ;   Reason = wrong_answer(Goal, Text, Expected)
    ).

same(Given, Right) :-
    (   number(Given),
        number(Right)
    ->  Given =:= Right
    ;   Given == Right
    ).

% Lesson 1.

solution(mobility, Game, Position, Count) :-
    aggregate_all(count, move(Game, Position, _, _), Count).
solution(capture, Game, Position, take(Squares)) :-
    move(Game, Position, take(Squares), _).
solution(safe, Game, Position, Move) :-
    move(Game, Position, Move, Next),
    \+ solution(capture, Game, Next, _).

difference(Name, Given, Expected, Reason) :-
    format(string(Goal), "~w/2", [Name]),
    (   member(Extra, Given),
        \+ ( member(Right, Expected), Right == Extra )
    ->  term_text(Extra, Text),
        (   Name == mobility
        ->  Expected = [Count],
            wrong_answer(Goal, Extra, Count, Reason)
        ;   Reason = extra_answer(Goal, Text)
        )
    ;   member(Missing, Expected),
        \+ memberchk(Missing, Given)
    ->  term_text(Missing, Text),
        (   Given == []
        ->  Reason = no_answer(Goal, Text)
        ;   Reason = missing_answer(Goal, Text)
        )
    ).

% Lessons 3 and 4.

% White's value, by a real search that scores its leaves as the student does.
real_value(Game, Position, Depth, White) :-
    as_student_sees(Game, [evaluate(vocabulary:score), scored], View),
    (   ( Depth =:= 0 ; over(Game, Position) )
    ->  vocabulary:score(Position, white, White)
    ;   alphabeta(View, Position, [depth(Depth)], found(_, Value, _, _, _)),
        (   to_move(Game, Position, white)
        ->  White = Value
        ;   White is -Value
        )
    ).

% Lesson 5.

visited(Changes, Game, Position, Nodes) :-
    as_student_sees(Game, Changes, View),
    once(alphabeta(View, Position, [depth(4)], found(_, _, _, Nodes, _))).

:- public ordered/3.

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

saving(Counts, Verdict) :-
    aggregate_all(r(sum(Nodes), sum(Plain)), member(_-Nodes-Plain, Counts), r(Total, AllPlain)),
    Percent is ceiling(100 * Total / AllPlain),
    Target = 60,
    (   Percent =< Target
    ->  Verdict = right(saves(Percent, Total, AllPlain))
    ;   aggregate_all(max(Loss, Position-Nodes-Plain),
                      ( member(Position-Nodes-Plain, Counts), Loss is Nodes - Plain ),
                      max(_, Worst-Own-Without)),
        Verdict = wrong(Worst, saves_little(Percent, Target, Own, Without))
    ).

% Lesson 6. Every value that max^n can have, however its ties are broken: a
% child's value can be chosen if no other child is sure to be better.

maxn_values(Game, Position, Depth, Values) :-
    (   ( Depth =:= 0 ; over(Game, Position) )
    ->  players(Game, Position, Players),
        findall(Player-Score,
                ( member(Player, Players), vocabulary:score(Position, Player, Score) ),
                Scores),
        Values = [Scores]
    ;   to_move(Game, Position, Mover),
        Left is Depth - 1,
        findall(Child,
                ( move(Game, Position, _, Next), maxn_values(Game, Next, Left, Child) ),
                Children),
        aggregate_all(max(Least),
                      ( member(Child, Children),
                        aggregate_all(min(Own), own_score(Mover, Child, _, Own), Least)
                      ),
                      Sure),
        findall(Value,
                ( member(Child, Children), own_score(Mover, Child, Value, Own), Own >= Sure ),
                Possible),
        list_to_set(Possible, Values)
    ).

own_score(Player, Values, Value, Score) :-
    member(Value, Values),
    memberchk(Player-Score, Value).
