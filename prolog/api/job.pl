:- module(api_job,
          [ hurried/0,
            job_progress/1              % +Dict
          ]).
:- use_module('../core/limits').
:- use_module(api).

/** <module> Requests that run in the background

A request cannot be interrupted, so whatever may take long runs in a Prolog
thread with its own stack limit and its own queue, and Python polls. Python
names the job, and may repeat any request but `start`. None of them waits.

A job is kept, with its answer, until `cancel` replies that it is done.
Cancelling aborts the thread, which catch/3 cannot prevent. Cleanup handlers run.

After a fork, the child has Prolog's memory but none of its threads, so a lock that
one of them held would stay locked. Python repeats `before_fork` until every job
stands still with no lock, forks, and then asks `in_parent` or `in_child`.
*/

:- dynamic
    job/2,                              % job(Id, Queue)
    running/2,                          % running(Id, Thread), until it is joined
    pause/1,                            % pause(Queue): jobs wait until it is destroyed
    waiting/2.                          % waiting(Queue, Thread)
:- thread_local own_queue/1.

reply(start, Request, _{}) :-
    join_ended(_),
    _{id:Id, request:Task} :< Request,
    message_queue_create(Queue),
    assertz(job(Id, Queue)),
    stack_limit(job_stacks, Limit),
    thread_create(work(Task, Queue), Thread, [Limit]),
    assertz(running(Id, Thread)).
reply(poll, Request, _{progress:Progress, answer:Answer, gone:Gone}) :-
    Id = Request.id,
    join_ended(Id),
    (   job(Id, Queue)
    ->  Gone = false,
        (   running(Id, _)
        ->  latest_progress(Queue, null, Progress),
            Answer = null
        ;   Progress = null,
            thread_peek_message(Queue, answer(Answer))
        )
    ;   [Progress, Answer, Gone] = [null, null, true]
    ).
reply(hurry, Request, _{}) :-
    forall(running(Request.id, Thread),
           if_alive(thread_send_message(Thread, hurry))).
reply(cancel, Request, _{done:Done}) :-
    cancel(Request.id, Done).
reply(cancel_all, _, _{done:Done}) :-
    cancel(_, Done).
reply(before_fork, _, _{done:Done}) :-
    (   pause(Queue)
    ->  true
    ;   message_queue_create(Queue),
        assertz(pause(Queue))
    ),
    join_ended(_),
    findall(Thread, ( running(_, Thread), \+ waiting(Queue, Thread) ), Busy),
    forall(member(Thread, Busy), signal_job(Thread, stand_still(Queue))),
    (   Busy == []
    ->  set_prolog_gc_thread(stop),     % It starts again when there is garbage.
        Done = true
    ;   Done = false
    ).
reply(in_parent, _, _{}) :-
    forall(retract(pause(Queue)), message_queue_destroy(Queue)),
    retractall(waiting(_, _)).
reply(in_child, _, _{}) :-
    retractall(pause(_)),
    retractall(waiting(_, _)),
    forall(retract(running(Id, _)), retractall(job(Id, _))),
    (   current_predicate(sandbox_process:sandbox_disown/0)
    ->  sandbox_process:sandbox_disown
    ;   true
    ).

work(Request, Queue) :-
    setup_call_cleanup(assertz(own_queue(Queue)),
                       once(answer(Request, Answer)),
                       retractall(own_queue(_))),
    thread_send_message(Queue, answer(Answer)).

latest_progress(Queue, Progress0, Progress) :-
    (   thread_peek_message(Queue, progress(_))
    ->  thread_get_message(Queue, progress(Later)),
        latest_progress(Queue, Later, Progress)
    ;   Progress = Progress0
    ).

% After this, the queue of a job that has ended has an answer in it.
join_ended(Id) :-
    forall(( running(Id, Thread),
             \+ thread_property(Thread, status(running))
           ),
           ( retract(running(Id, Thread)),
             thread_join(Thread, Status),
             job(Id, Queue),
             (   Status == true
             ->  true
             ;   failure_answer(Status, Answer),
                 thread_send_message(Queue, answer(Answer))
             )
           )).

cancel(Id, Done) :-
    join_ended(Id),
    forall(running(Id, Thread), signal_job(Thread, stop)),
    forall(( job(Id, Queue), \+ running(Id, _) ),
           ( retract(job(Id, Queue)), message_queue_destroy(Queue) )),
    (   job(Id, _)
    ->  Done = false
    ;   Done = true
    ).

% An abort is thrown again after the recovery goal of each catch/3. The further
% signal is for a recovery goal that never ends.
stop :-
    thread_self(Me),
    sig_atomic(( signal_job(Me, stop), abort )).

% The job's Thread calls Goal, unless it is starting, loading or ending. So
% the caller has to try again until Goal has had its effect.
signal_job(Thread, Goal) :-
    if_alive(thread_signal(Thread, if_interruptible(Goal))).

if_interruptible(Goal) :-
    (   own_queue(_),
        \+ loading
    ->  call(Goal)
    ;   true
    ).

% An exception here leaves half a file or half the library index behind, for
% every thread and for good, and the autoloader swallows it.
loading :-
    prolog_current_frame(Frame),
    prolog_frame_attribute(Frame, parent_goal, system:'$undefined_procedure'(_, _, _, _)).
loading :-
    prolog_load_context(stream, _).
loading :-
    thread_self(Me),
    if_exists(mutex_property('$autoload', status(locked(Me, _)))).

if_alive(Goal) :-
    ignore(if_exists(Goal)).

if_exists(Goal) :-
    catch(Goal, error(existence_error(_, _), _), fail).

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

%!  hurried is semidet.
%   Python has asked this job for its best answer so far.
hurried :-
    thread_peek_message(hurry).

%!  job_progress(+Dict) is det.
%   Shows Dict to the next poll, unless a later one comes first.
job_progress(Dict) :-
    forall(own_queue(Queue), thread_send_message(Queue, progress(Dict))).
