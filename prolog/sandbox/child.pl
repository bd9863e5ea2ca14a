:- module(sandbox_child,
          [ sole_game/3                 % +Origin, +Trust, -Game
          ]).
:- use_module(library(process)).
:- use_module('../core/catalogue').
:- use_module('../core/game', [game_module/3, register_game/3]).
:- use_module('../core/limits').
:- use_module('../core/messages').
:- use_module(parent_channel).
:- use_module(user_program).
:- use_module(vocabulary).
:- if(exists_source(library(rlimit))).
:- use_module(library(rlimit)).
:- endif.

/** <module> The process in which a bot, an answer or a query runs

process.pl starts it. One thread does the work. The other only
listens, so that the process ends with its parent whatever the work is doing.
*/

serve :-
    on_signal(int, _, sandbox_child:carry_on),
    set_prolog_gc_thread(false),
    open_channel,
    current_output(Out),
    stack_limit(child_stacks, Limit),
    thread_create(work, _, [alias(worker), Limit, at_exit(die(Out))]),
    call_cleanup(listen, die(Out)).

% Ctrl-C in a terminal comes here too, but it is for the parent to act on.
carry_on(_).

listen :-
    receive(Message),
    (   Message == end_of_file
    ->  true
    ;   thread_send_message(worker, Message),
        listen
    ).

% On Windows process_kill/2 knows only children. Halting waits a second for the
% other thread, so the parent is told first.
die(Out) :-
    current_prolog_flag(pid, Pid),
    catch(process_kill(Pid, kill), error(_, _), true),
    catch(( format(Out, "end_of_file.~n", []), flush_output(Out) ), error(_, _), true),
    halt(1).

work :-
    capture_output,
    repeat,
    next_request(Request),
    % Backtracking can run the user's code too, so it comes before the answer.
    findall(Any, attempt(Request, Any), [Answer]),
    answer(Answer),
    fail.

attempt(Request, Answer) :-
    (   catch(handle(Request, Reply), Ball, true)
    ->  ( var(Ball) -> Answer = reply(Reply) ; once(ball_answer(Ball, Answer)) )
    ;   Answer = refused(internal, child_error("the request failed"))
    ).

% What the user's code throws has become a fault by now. So any other error is ours.
ball_answer(fault(Where, What), fault(Where, What)).
ball_answer(error(resource_error(_), _), fault(none, no_memory)).
ball_answer(error(clauseboard(Kind, Reason), _), refused(Kind, Text)) :-
    words:reason_text(Reason, Text).
ball_answer(Ball, refused(internal, child_error(Text))) :-
    ( Ball = error(Formal, _) -> error_text(Formal, Text) ; term_text(Ball, Text) ).

handle(open(Origin, Trust, File, Goal), ready) :-
    sole_game(Origin, Trust, Game),
    loaded(File, Module),               % which may bring a game that is not in the catalogue
    open_words(Game),
    call(Module:Goal),
    set_prolog_flag(quasi_quotations, false),
    asserta(user:message_hook(_, _, _)),     % printing a message can call a goal in it
    limit_process.
handle(load(Source), loaded) :-
    Fault = fault(_, _),                % It forfeits a game, where a refusal would end the match.
    catch(load_user(Source), error(clauseboard(_, Fault), _), throw(Fault)).
handle(job(File, Goal), Reply) :-
    loaded(File, Module),
    call(Module:Goal, Reply).

%!  sole_game(+Origin, +Trust, -Game) is det.
%   The user's code knows a game file by its name, as the file's own clauses do.
sole_game(Origin, Trust, Name) :-
    (   Origin = built_in(Name)
    ->  true
    ;   loaded('load/games/game_file', Files),
        Files:origin_game(Origin, Trust, Version),
        game_module(Version, Adapter, Name),
        register_game(Name, Adapter, Name)
    ).

% Windows has no such limits. There the stacks and the clauses are limited, but
% not the atoms.
limit_process :-
    limit_of(child_tables, Tables),
    set_prolog_flag(table_space, Tables),
    limit_of(child_process, Bytes),
    (   current_predicate(rlimit/3)
    ->  forall(member(Resource-Limit, [data-Bytes, core-0, fsize-0, nproc-0]),
               (   Goal = rlimit(Resource, _, Limit),
                   catch(Goal, error(_, _), true)
               ))
    ;   true
    ).
