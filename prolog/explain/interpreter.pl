:- module(interpreter,
          [ run//3,                     % +Body, :Watcher, +Choice
            holds//2                    % +Body, :Watcher
          ]).

/** <module> The lab's meta-interpreter

It knows Prolog's control, and nothing else. A Body is one of

    true | cut | and(A, B) | or(A, B) | not(A) | if(If, Then, Else)
         | soft(If, Then, Else) | goal(Goal, Written, Place)

What a goal does is left to a _watcher_, a grammar rule that is called with

  | goal(Goal, Written, Place) | to solve Goal, perhaps by running the body of a clause |
  | denied(Body) | when a condition or a negated Body has failed |

proof.pl watches to build a proof, trace.pl to record a search, and
explain/step/ports.pl to note every step. The grammar's list is the watcher's own.
*/

:- meta_predicate
    run(+, 3, +, ?, ?),
    holds(+, 3, ?, ?).

%!  run(+Body, :Watcher, +Choice)// is nondet.
%   Body holds. A cut in it goes back to Choice.
run(true, _, _) -->
    [].
run(cut, _, Choice) -->
    { prolog_cut_to(Choice) }.
run(and(A, B), Watcher, Choice) -->
    run(A, Watcher, Choice),
    run(B, Watcher, Choice).
run(or(A, B), Watcher, Choice) -->
    (   run(A, Watcher, Choice)
    ;   run(B, Watcher, Choice)
    ).
run(not(A), Watcher, _) -->
    \+ holds(A, Watcher),
    call(Watcher, denied(A)).
run(if(If, Then, Else), Watcher, Choice) -->
    (   holds(If, Watcher)
    ->  run(Then, Watcher, Choice)
    ;   call(Watcher, denied(If)),
        run(Else, Watcher, Choice)
    ).
run(soft(If, Then, Else), Watcher, Choice) -->
    (   holds(If, Watcher)
    *-> run(Then, Watcher, Choice)
    ;   call(Watcher, denied(If)),
        run(Else, Watcher, Choice)
    ).
run(goal(Goal, Written, Place), Watcher, _) -->
    call(Watcher, goal(Goal, Written, Place)).

%!  holds(+Body, :Watcher)// is nondet.
%   As call/1: a cut in Body reaches no further than Body.
holds(Body, Watcher) -->
    { prolog_current_choice(Choice) },
    run(Body, Watcher, Choice).
