:- module(course_allowance,
          [ start_watching/2,           % +Limit, +Times
            allowed/2,                  % +Inferences, :Goal
            renew/0
          ]).
:- use_module('../sandbox/parent_channel', [give_up/1]).

/** <module> How much work an answer may do, inside the sandbox

A mark must not depend on how busy the machine is, so work is counted in
inferences, and not by the clock. One inference can be slow, as in 9**9**9, so
processor time is limited too. A thread of its own watches, because the
user's code could catch whatever was thrown at it.
*/

:- meta_predicate allowed(+, 0).

:- dynamic
    allowance/1,
    inferences_for_a_second/1,
    ceiling/3.                          % ceiling(Scope, Inferences, Seconds)

% Waiting is no work, so a loop that waits would never be caught.
:- multifile goal_filter:substitute/3.

goal_filter:substitute(sleep(_), _, true) :-
    allowance(_).

%!  start_watching(+Limit, +Times) is det.
%   Limit is Inferences-Seconds, which the worker has from now, for loading. In its
%   whole life it has so many Times that, or `any`.
start_watching(Inferences-Seconds, Times) :-
    Rate is Inferences / Seconds,
    assertz(inferences_for_a_second(Rate)),
    assertz(allowance(Inferences)),
    renew,
    (   Times == any
    ->  true
    ;   All is Times * Inferences,
        set_ceiling(life, All)
    ),
    thread_create(watch, _, [detached(true)]).

watch :-
    repeat,
    sleep(0.05),
    \+ is_within,
    !.

%!  allowed(+Inferences, :Goal) is semidet.
%   Calls Goal once. If it takes more than Inferences, or their share of the
%   seconds, the process is ended.
allowed(Inferences, Goal) :-
    retractall(allowance(_)),
    assertz(allowance(Inferences)),
    renew,
    call_cleanup(once(Goal), renew).

%!  renew is det.
%   The next piece of work gets the whole allowance again. The count is exact,
%   however seldom the watcher has looked.
renew :-
    ignore(is_within),
    allowance(Inferences),
    set_ceiling(question, Inferences).

set_ceiling(Scope, Allowed) :-
    spent(Inferences0, Seconds0),
    inferences_for_a_second(Rate),
    Inferences is Inferences0 + Allowed,
    Seconds is Seconds0 + max(2, Allowed / Rate),
    retractall(ceiling(Scope, _, _)),
    assertz(ceiling(Scope, Inferences, Seconds)).

is_within :-
    spent(Inferences, Seconds),
    (   ceiling(_, MostInferences, MostSeconds),
        ( Inferences > MostInferences ; Seconds > MostSeconds )
    ->  give_up(endless),
        fail
    ;   true
    ).

spent(Inferences, Seconds) :-
    thread_statistics(worker, inferences, Inferences),
    thread_statistics(worker, cputime, Seconds).
