:- module(api_fork, []).
:- encoding(utf8).
:- use_module(job).

/** <module> Requests around a fork of the process

The child gets Prolog's memory but none of its threads, so a lock that one of
them held would stay locked. Python repeats `prepare` until every job stands
still with no lock, forks, and then asks `parent` or `child`.
*/

:- dynamic
    pause/1,                            % pause(Queue): jobs wait until it is destroyed
    waiting/2.                          % waiting(Queue, Thread)

reply(prepare, _, _{done:Done}) :-
    (   pause(Queue)
    ->  true
    ;   message_queue_create(Queue),
        assertz(pause(Queue))
    ),
    findall(Thread, ( job_thread(Thread), \+ waiting(Queue, Thread) ), Busy),
    forall(member(Thread, Busy), signal_job(Thread, stand_still(Queue))),
    (   Busy == []
    ->  set_prolog_gc_thread(stop),     % It starts again when there is garbage.
        Done = true
    ;   Done = false
    ).
reply(parent, _, _{}) :-
    forall(retract(pause(Queue)), message_queue_destroy(Queue)),
    retractall(waiting(_, _)).
reply(child, _, _{}) :-
    retractall(pause(_)),
    retractall(waiting(_, _)),
    disown_jobs,
    (   current_predicate(sandbox_process:sandbox_disown/0)
    ->  sandbox_process:sandbox_disown
    ;   true
    ).

% The time-out is for a parent that Ctrl-C keeps from ending the pause.
stand_still(Queue) :-
    thread_self(Me),
    (   (   waiting(Queue, Me)
        ;   mutex_property(_, status(locked(Me, _)))
        )
    ->  true
    ;   setup_call_cleanup(assertz(waiting(Queue, Me)),
                           ignore(catch(thread_get_message(Queue, _, [timeout(10)]),
                                        error(existence_error(_, _), _),
                                        true)),
                           retractall(waiting(Queue, Me)))
    ).
