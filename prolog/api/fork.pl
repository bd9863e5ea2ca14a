:- module(api_fork, []).
:- encoding(utf8).
:- use_module(job).

/** <module> Requests around a fork of the process

The child gets Prolog's memory but none of its threads, so a lock that one of
them held would stay locked. Python repeats `prepare` until every job stands
still with no lock, forks, and then asks `parent` or `child`.
*/

:- dynamic
    gate/1,                             % gate(Queue): jobs wait until it is destroyed
    waiting/2.                          % waiting(Queue, Thread)

reply(prepare, _, _{done:Done}) :-
    (   gate(Gate)
    ->  true
    ;   message_queue_create(Gate),
        assertz(gate(Gate))
    ),
    findall(Thread, ( job_thread(Thread), \+ waiting(Gate, Thread) ), Busy),
    forall(member(Thread, Busy), signal_job(Thread, stand_still(Gate))),
    (   Busy == []
    ->  set_prolog_gc_thread(stop),     % It starts again when there is garbage.
        Done = true
    ;   Done = false
    ).
reply(parent, _, _{}) :-
    forall(retract(gate(Gate)), message_queue_destroy(Gate)),
    retractall(waiting(_, _)).
reply(child, _, _{}) :-
    retractall(gate(_)),
    retractall(waiting(_, _)),
    disown_jobs,
    (   current_predicate(sandbox_process:sandbox_disown/0)
    ->  sandbox_process:sandbox_disown
    ;   true
    ).

% The time-out is for a parent that Ctrl-C keeps from opening the gate.
stand_still(Gate) :-
    thread_self(Me),
    (   (   waiting(Gate, Me)
        ;   mutex_property(_, status(locked(Me, _)))
        )
    ->  true
    ;   setup_call_cleanup(assertz(waiting(Gate, Me)),
                           ignore(catch(thread_get_message(Gate, _, [timeout(10)]),
                                        error(existence_error(_, _), _),
                                        true)),
                           retractall(waiting(Gate, Me)))
    ).
