:- module(guard,
          [ guarded/2,                  % +Source, +Goal
            within/3,                   % +Inferences, +Source, :Goal
            runs_smoothly/2,            % +Inferences, :Goal
            loading_guarded/2,          % +Source, :Goal
            refuse_at/3                 % +Source, +Goal, +Reason
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module('../core/loading').
:- use_module('../core/upstream').
:- use_module(versions).
:- use_module('../core/words').

/** <module> Running a game file's clauses, and naming the line that goes wrong

Source is the module that holds the file's clauses. An error or a loop becomes
the reason game_fault(Path, Line, What). To find the Line, the goal is run a
second time, in a thread that keeps all its frames.
*/

:- meta_predicate
    within(+, +, 0),
    runs_smoothly(+, 0),
    loading_guarded(+, 0).

%!  guarded(+Source, +Goal) is nondet.
%   Calls Goal in Source. Each solution may take about a second.
guarded(Source, Goal) :-
    within(10_000_000, Source, Source:Goal).

%!  within(+Inferences, +Source, :Goal) is nondet.
%   Calls Goal, which runs clauses of Source.
within(Inferences, Source, Goal) :-
    before_inference_limit,
    catch(call_with_inference_limit(Goal, Inferences, Result),
          Ball,
          caught(Ball, Result)),
    (   ( Result == true ; Result == ! )
    ->  true
    ;   went_wrong(Result, Source, Goal)
    ).

%!  runs_smoothly(+Inferences, :Goal) is semidet.
%   As once/1, but fails where within/3 would name a fault.
runs_smoothly(Inferences, Goal) :-
    catch(call_with_inference_limit(once(Goal), Inferences, Result),
          Ball,
          caught(Ball, Result)),
    memberchk(Result, [true, !]),
    !.

caught(Ball, Result) :-
    (   Ball = error(_, _)
    ->  Result = Ball
    ;   memberchk(Ball, ['$aborted', unwind(_), inference_limit_exceeded, time_limit_exceeded])
    ->  throw(Ball)                     % not the file's own
    ;   Result = thrown(Ball)
    ).

went_wrong(Result, Source, Goal) :-
    (   Result = error(clauseboard(_, _), _)
    ->  throw(Result)
    ;   (   overflowed(Result, Source, Place, Predicate)
        ->  true
        ;   culprit(Source, Goal, Result, Place, Predicate)
        ),
        fault(Result, Source, Predicate, What),
        refuse_line(Source, Place, What)
    ).

fault(Result, Source, Predicate, What) :-
    (   Result == inference_limit_exceeded
    ->  What = game_loops(Predicate)
    ;   Result = error(resource_error(_), _)
    ->  What = game_overflows(Predicate)
    ;   Result = error(existence_error(procedure, Qualified), _)
    ->  strip_module(Qualified, _, Missing),
        What = game_undefined(Missing)
    ;   Result = thrown(Ball)
    ->  format(string(Text), "~W", [Ball, [quoted(true), max_depth(10)]]),
        What = game_error(Text)
    ;   Result = error(Formal, _),
        message_text(error(Formal, _), Text),
        without_module(Source, Text, Plain),
        What = game_error(Plain)
    ).

%!  loading_guarded(+Source, :Load) is det.
%   The same for the loading of the file, which runs its directives.
loading_guarded(Source, Load) :-
    catch(call_with_inference_limit(Load, 200_000_000, Result),
          error(load_failed(Line, Text), _),
          ( without_module(Source, Text, Plain),
            refuse(bad_request, game_file_error(Line, Plain))
          )),
    (   Result == inference_limit_exceeded
    ->  refuse_line(Source, none, game_loops("a directive"))
    ;   true
    ).

without_module(Source, Text, Plain) :-
    format(atom(Prefix), "~q:", [Source]),
    atomic_list_concat(Parts, Prefix, Text),
    atomics_to_string(Parts, Plain).

%!  refuse_at(+Source, +Goal, +Reason) is det.
%   Throws Reason, with the line where the file defines the predicate of Goal.
refuse_at(Source, Goal, Reason) :-
    goal_line(Source, Goal, Place),
    refuse_line(Source, Place, Reason).

% Place is Path:Line, or `none`.
refuse_line(Source, Place, Reason) :-
    (   Place = Path:Line
    ->  true
    ;   once(module_text(Source, Path, _, _)),
        Line = none
    ),
    refuse(bad_request, game_fault(Path, Line, Reason)).

goal_line(Source, Goal, Place) :-
    (   nth_clause(Source:Goal, _, Clause),
        module_text(Source, Path, _, _),
        clause_property(Clause, file(Path)),
        clause_property(Clause, line_count(First))
    ->  Place = Path:First
    ;   Place = none
    ).

% An overflow has no backtrace, but brings its own innermost goals.
overflowed(error(resource_error(_), Context), Source, Place, Name/Arity) :-
    is_dict(Context),
    member(Key, [cycle, non_terminating, stack]),
    get_dict(Key, Context, Frames),
    member(frame(_, Source:Called, _), Frames),
    functor(Called, Name, Arity),
    functor(Goal, Name, Arity),
    goal_line(Source, Goal, Place),
    Place \== none.

% The innermost clause of the file that runs when Goal throws, or when it has
% run for a while. An error is waited for, as a busy machine is slow to reach it.
culprit(Source, Goal, Result, Place, Predicate) :-
    ( Result == inference_limit_exceeded -> Seconds = 0.1 ; Seconds = 5 ),
    (   setup_call_cleanup(message_queue_create(Queue),
                           second_run(Goal, Seconds, Queue, Frames),
                           message_queue_destroy(Queue)),
        member(frame(_, pred_line(Running, Path:Line), _), Frames),
        module_text(Source, Path, _, _)
    ->  without_module(Source, Running, Predicate),
        within_predicate(Source, Predicate, Line, Mended),
        Place = Path:Mended
    ;   strip_module(Goal, _, Whole),
        ( Whole = forall(_:Plain, _) -> true ; Plain = Whole ),
        goal_line(Source, Plain, Place),
        functor(Plain, Name, Arity),
        Predicate = Name/Arity
    ).

% A backtrace takes a last line that has no line end for the one before.
within_predicate(Source, Predicate, Line, Mended) :-
    (   term_string(Name/Arity, Predicate, [syntax_errors(quiet)]),
        atom(Name),
        functor(Goal, Name, Arity),
        goal_line(Source, Goal, _:First)
    ->  Mended is max(Line, First)
    ;   Mended = Line
    ).

second_run(Goal, Seconds, Queue, Frames) :-
    sig_atomic(use_module(library(prolog_stack), [])),
    setup_call_cleanup(thread_create(with_frames(Goal, Queue), Thread, []),
                       (   thread_get_message(Queue, Frames, [timeout(Seconds)])
                       ->  true
                       ;   catch(thread_signal(Thread, send_frames(Queue)), error(_, _), true),
                           thread_get_message(Queue, Frames, [timeout(1)])
                       ),
                       ( catch(thread_signal(Thread, abort), error(_, _), true),
                         thread_join(Thread, _)
                       )).

with_frames(Goal, Queue) :-
    set_prolog_flag(last_call_optimisation, false),
    set_prolog_flag(backtrace_depth, 100),
    catch_with_backtrace(forall(Goal, true), Ball, true),
    (   subsumes_term(error(_, context(prolog_stack(_), _)), Ball)
    ->  Ball = error(_, context(prolog_stack(Frames), _))
    ;   Frames = []
    ),
    thread_send_message(Queue, Frames).

send_frames(Queue) :-
    prolog_stack:get_prolog_backtrace(100, Frames, [clause_references(false)]),
    thread_send_message(Queue, Frames).

words:wording(game_fault(Path, Line, What), "{where}: {what}",
              [where=Where, what=reason(What), line=[Line]]) :-
    (   Line == none
    ->  Where = [Path]
    ;   format(string(Where), "~w:~d", [Path, Line])
    ).
words:wording(game_file_error(Line, Text),
              "the game cannot be loaded: {error}", [error=Text, line=[Line]]).
words:wording(game_loops(Predicate),
              "{predicate} seems to loop for ever, and was stopped", [predicate=Predicate]).
words:wording(game_overflows(Predicate),
              "{predicate} ran out of memory; look for a recursion that never ends",
              [predicate=Predicate]).
words:wording(game_undefined(Predicate), "{predicate} is not defined", [predicate=Predicate]).
words:wording(game_error(Text), "error: {error}", [error=Text]).
