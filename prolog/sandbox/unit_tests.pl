:- module(sandbox_unit_tests, []).
:- use_module('../core/words').
:- use_module('../load/check/goal_filter').
:- use_module('../load/faults').
:- use_module('../load/modules').

/** <module> A user's plunit tests

library(plunit) makes modules and calls goals of its own accord, so it cannot be
let in. load/read/program.pl keeps each test as a fact. This run_tests/0,1 knows the
usual options, and sends every goal through the filter.
*/

goal_filter:substitute(run_tests, Module, sandbox_unit_tests:run(Module, _)).
goal_filter:substitute(run_tests(Units), Module, sandbox_unit_tests:run(Module, Units)).

run(Asking, Wanted) :-
    sandboxed(Asking, Root, _),
    findall(Result, ( chosen(Root, Wanted, Module, Name, Options, Body),
                      result(Module, Name, Options, Body, Result)
                    ),
            Results),
    length(Results, Count),
    aggregate_all(count, member(passed, Results), Passed),
    format("% ~d of ~d tests passed~n", [Passed, Count]),
    Passed =:= Count.

chosen(Root, Wanted, Module, Name, Options, Body) :-
    Test = 'unit test'(Unit, Name, Options, Body),
    sandboxed(Module, Root, _),
    own(Module, Test),
    checked(Module, Test),
    \+ \+ ( is_list(Wanted) -> member(One, Wanted), names(One, Unit, Name)
          ; names(Wanted, Unit, Name)
          ),
    \+ memberchk(blocked(_), Options),
    \+ memberchk(fixme(_), Options),
    \+ \+ option_goal(condition, Module, Options),
    option_goal(forall, Module, Options).

names(Unit, Unit, _).
names(Unit:Name, Unit, Name).

option_goal(Name, Module, Options) :-
    Option =.. [Name, Goal],
    (   memberchk(Option, Options)
    ->  checked(Module, Goal)
    ;   true
    ).

result(Module, Name, Options, Body, Result) :-
    (   catch(setup_call_cleanup(option_goal(setup, Module, Options),
                                 once(passes(Module, Options, Body)),
                                 option_goal(cleanup, Module, Options)),
              Error, true)
    ->  (   var(Error)
        ->  Result = passed
        ;   error_fault(Error, fault(_, What)),
            reason_text(What, Why),
            format("test ~q failed: ~w~n", [Name, Why]),
            Result = failed
        )
    ;   format("test ~q failed~n", [Name]),
        Result = failed
    ).

passes(Module, Options, Body) :-
    (   ( memberchk(fail, Options) ; memberchk(false, Options) )
    ->  \+ checked(Module, Body)
    ;   ( memberchk(throws(Ball), Options) ; memberchk(error(Formal), Options), Ball = error(Formal, _) )
    ->  catch(( once(checked(Module, Body)), fail ), Thrown, true),
        (   subsumes_term(Ball, Thrown)
        ->  true
        ;   throw(Thrown)
        )
    ;   memberchk(all(Comparison), Options)
    ->  Comparison =.. [Compare, Template, Expected],
        findall(Template, checked(Module, Body), Found),
        checked(Module, call(Compare, Found, Expected))
    ;   memberchk(set(Comparison), Options)
    ->  Comparison =.. [Compare, Template, Expected],
        findall(Template, checked(Module, Body), Found),
        maplist(sort, [Found, Expected], [FoundSet, ExpectedSet]),
        checked(Module, call(Compare, FoundSet, ExpectedSet))
    ;   once(checked(Module, Body)),
        forall(( member(Option, Options), claim(Option, Claim) ), checked(Module, Claim))
    ).

claim(true(Claim), Claim).
claim(Claim, Claim) :-
    functor(Claim, Name, 2),
    memberchk(Name, [=, ==, =:=, =@=]).
