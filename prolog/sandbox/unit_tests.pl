:- module(sandbox_unit_tests,
          [ add_test/3                  % +Unit, +Where, +Clause
          ]).
:- encoding(utf8).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(faults).
:- use_module(goal_filter).

/** <module> A stranger's plunit tests

library(plunit) makes modules and calls goals of its own accord, so it cannot be
let in. This run_tests/0,1 knows its usual options, and sends every goal through
the gate.
*/

:- dynamic test/5.                      % test(Unit, Where, Name, Options, Body)

goal_filter:substitute(run_tests, _, sandbox_unit_tests:run(_)).
goal_filter:substitute(run_tests(Units), _, sandbox_unit_tests:run(Units)).

%!  add_test(+Unit, +Where, +Clause) is semidet.
%   Clause is a test, and is kept for run_tests/0.
add_test(Unit, Where, Clause) :-
    (   Clause = (Head :- Body)
    ->  nonvar(Head)
    ;   Clause-Body = Head-true
    ),
    (   Head = test(Name)
    ->  Options = []
    ;   Head = test(Name, Given),
        (   is_list(Given)
        ->  Options = Given
        ;   Options = [Given]
        )
    ),
    must_be(list(callable), Options),
    assertz(test(Unit, Where, Name, Options, Body)).

:- public run/1.

run(Wanted) :-
    findall(Result, ( chosen(Wanted, Where, Name, Options, Body),
                      result(Where, Name, Options, Body, Result)
                    ),
            Results),
    length(Results, Count),
    aggregate_all(count, member(passed, Results), Passed),
    format("% ~d of ~d tests passed~n", [Passed, Count]),
    Passed =:= Count.

chosen(Wanted, Where, Name, Options, Body) :-
    test(Unit, Where, Name, Options, Body),
    \+ \+ ( is_list(Wanted) -> member(One, Wanted), names(One, Unit, Name)
          ; names(Wanted, Unit, Name)
          ),
    \+ memberchk(blocked(_), Options),
    \+ memberchk(fixme(_), Options),
    \+ \+ option_goal(condition, Where, Options),
    option_goal(forall, Where, Options).

names(Unit, Unit, _).
names(Unit:Name, Unit, Name).

option_goal(Name, Where, Options) :-
    Option =.. [Name, Goal],
    (   memberchk(Option, Options)
    ->  checked(Where, Goal)
    ;   true
    ).

result(Where, Name, Options, Body, Result) :-
    (   catch(setup_call_cleanup(option_goal(setup, Where, Options),
                                 once(passes(Where, Options, Body)),
                                 option_goal(cleanup, Where, Options)),
              Error, true)
    ->  (   var(Error)
        ->  Result = passed
        ;   error_fault(Error, fault(_, What)),
            words:reason_text(bot_fault("", What), Why),
            format("test ~q failed~w~n", [Name, Why]),
            Result = failed
        )
    ;   format("test ~q failed~n", [Name]),
        Result = failed
    ).

passes(Where, Options, Body) :-
    (   ( memberchk(fail, Options) ; memberchk(false, Options) )
    ->  \+ checked(Where, Body)
    ;   ( memberchk(throws(Ball), Options) ; memberchk(error(Formal), Options), Ball = error(Formal, _) )
    ->  catch(( once(checked(Where, Body)), fail ), Thrown, true),
        (   subsumes_term(Ball, Thrown)
        ->  true
        ;   throw(Thrown)
        )
    ;   memberchk(all(Comparison), Options)
    ->  Comparison =.. [Compare, Template, Expected],
        findall(Template, checked(Where, Body), Found),
        checked(Where, call(Compare, Found, Expected))
    ;   memberchk(set(Comparison), Options)
    ->  Comparison =.. [Compare, Template, Expected],
        findall(Template, checked(Where, Body), Found),
        maplist(sort, [Found, Expected], [FoundSet, ExpectedSet]),
        checked(Where, call(Compare, FoundSet, ExpectedSet))
    ;   once(checked(Where, Body)),
        forall(( member(Option, Options), claim(Option, Claim) ), checked(Where, Claim))
    ).

claim(true(Claim), Claim).
claim(Claim, Claim) :-
    functor(Claim, Name, 2),
    memberchk(Name, [=, ==, =:=, =@=]).
