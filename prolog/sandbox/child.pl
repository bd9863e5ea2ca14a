:- module(sandbox_child,
          [ sole_game/2                 % +Recipe, -Game
          ]).
:- encoding(utf8).
:- use_module(library(process)).
:- use_module('../core/catalogue').
:- use_module('../core/game', [game_name/2, register_game/3, optional/2]).
:- use_module(vocabulary).
:- use_module(blame).
:- use_module(faults).
:- use_module(parent_channel).
:- use_module(load).
:- use_module(policy).
:- if(exists_source(library(rlimit))).
:- use_module(library(rlimit)).
:- endif.

/** <module> The process in which a stranger's code runs

process.pl starts it. One thread does the work. The other only
listens, so that the process ends with its parent whatever the work is doing.
*/

:- public serve/0.

serve :-
    on_signal(int, _, sandbox_child:carry_on),
    set_prolog_gc_thread(false),
    open_line,
    current_output(Out),
    thread_create(work, _,
                  [ alias(worker), stack_limit(134_217_728), at_exit(die(Out)) ]),
    call_cleanup(listen, die(Out)).

% Ctrl-C in a terminal comes here too, but it is for the parent to act on.
:- public carry_on/1.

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
    % Backtracking can run the stranger's code too, so it comes before the answer.
    findall(Any, attempt(Request, Any), [Answer]),
    answer(Answer),
    fail.

attempt(Request, Answer) :-
    (   catch(handle(Request, Reply), Error, true)
    ->  (   var(Error)
        ->  Answer = reply(Reply)
        ;   error_fault(Error, Answer)
        )
    ;   Answer = fault(none, crashed)
    ).

handle(open(Recipe, File, Goal), ready) :-
    sole_game(Recipe, Game),
    loaded(File, Module),               % which may bring a game that is not in the catalogue
    open_words(Game),
    call(Module:Goal),
    watch_errors,
    tighten_sandbox,
    limit_process.
handle(load(Source), loaded) :-
    load_source(Source).
handle(job(File, Goal), Reply) :-
    loaded(File, Module),
    call(Module:Goal, Reply).

%!  sole_game(+Recipe, -Game) is det.
%   The stranger's code knows a game file by its name, as the file's own clauses do.
sole_game(Recipe, Name) :-
    (   Recipe = built_in(Name)
    ->  true
    ;   loaded('load/game_file', Files),
        Files:recipe_game(Recipe, Version),
        game_name(Version, Name),
        optional(Version, face(Version, Face)),
        register_game(Name, Face, Name)
    ).

% Windows has no such limits. There the stacks and the clauses are limited, but
% not the atoms.
limit_process :-
    set_prolog_flag(table_space, 67_108_864),
    (   current_predicate(rlimit/3)
    ->  forall(member(Resource-Limit, [data-536_870_912, core-0, fsize-0, nproc-0]),
               (   Goal = rlimit(Resource, _, Limit),
                   catch(Goal, error(_, _), true)
               ))
    ;   true
    ).
