:- module(api_job,
          [ hurried/0,
            job_progress/1              % +Dict
          ]).
:- encoding(utf8).
:- use_module('../core/words').
:- use_module(dispatch).

/** <module> Requests that run in the background

A pyswip query cannot be interrupted, so whatever may take long runs in a
Prolog thread with its own stack limit and its own queue, and Python polls.
Cancelling throws `cancelled` into the thread: code that runs in a job must not
catch everything.
*/

:- dynamic job/3.                       % job(Id, Thread, Queue)
:- thread_local outbox/1.

reply(start, Request, _{id:Id}) :-
    flag(api_job, Id, Id + 1),
    message_queue_create(Queue),
    thread_create(work(Request.request, Queue), Thread, [stack_limit(536_870_912)]),
    assertz(job(Id, Thread, Queue)).
reply(poll, Request, _{progress:Progress, answer:Answer}) :-
    job(Request.id, Thread, Queue),
    (   thread_property(Thread, status(running))
    ->  latest_progress(Queue, null, Progress),
        Answer = null
    ;   Progress = null,
        final_answer(Thread, Queue, Answer),
        finish(Request.id)
    ).
reply(hurry, Request, _{}) :-
    forall(job(Request.id, Thread, _),
           if_alive(thread_send_message(Thread, hurry))).
reply(cancel, Request, _{}) :-
    cancel(Request.id).
reply(cancel_all, _, _{}) :-
    cancel(_).

work(Request, Queue) :-
    assertz(outbox(Queue)),
    answer(Request, Answer),
    thread_send_message(Queue, answer(Answer)).

latest_progress(Queue, Progress0, Progress) :-
    (   thread_peek_message(Queue, progress(_))
    ->  thread_get_message(Queue, progress(Later)),
        latest_progress(Queue, Later, Progress)
    ;   Progress = Progress0
    ).

final_answer(Thread, Queue, Answer) :-
    (   thread_peek_message(Queue, answer(Given))
    ->  Answer = Given
    ;   thread_property(Thread, status(Status)),
        term_string(Status, Text),
        reason_dict(prolog_error(Text), Reason),
        Answer = _{error:_{kind:internal, reason:Reason}}
    ).

cancel(Id) :-
    forall(job(Id, Thread, _),
           if_alive(thread_signal(Thread, throw(cancelled)))),
    forall(job(Id, _, _), finish(Id)).

finish(Id) :-
    retract(job(Id, Thread, Queue)),
    thread_join(Thread, _),
    message_queue_destroy(Queue).

if_alive(Goal) :-
    catch(Goal, error(existence_error(_, _), _), true).

%!  hurried is semidet.
%   Python has asked this job for its best answer so far.
hurried :-
    thread_peek_message(hurry).

%!  job_progress(+Dict) is det.
%   Shows Dict to the next poll, unless a later one comes first.
job_progress(Dict) :-
    forall(outbox(Queue), thread_send_message(Queue, progress(Dict))).
