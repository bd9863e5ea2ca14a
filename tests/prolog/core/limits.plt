:- use_module('../../../prolog/core/limits').

% Each round leaves a little on the stack, so that one of them finds it full.
rounds(Count, Kept) :-
    (   Count =:= 0
    ->  true
    ;   bounded(step, More = kept(Kept), _),
        Left is Count - 1,
        rounds(Left, More)
    ).

:- begin_tests(limits).

test(a_stack_that_can_grow_does_not_overflow) :-
    rounds(50_000, []).

test(a_loop_is_stopped, Result == inference_limit_exceeded) :-
    bounded(showing_value, ( repeat, fail ), Result).

test(a_new_thread_has_large_integers, Status == true) :-
    thread_create(( Large is 7 ** 20_000, Large mod 7 =:= 0 ), Thread),
    thread_join(Thread, Status).

:- end_tests(limits).
