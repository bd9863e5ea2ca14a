:- module(sandbox_process,
          [ sandbox_request/5,          % +Id, +Program, +Request, +Options, -Reply
            sandbox_program/3,          % +Game, +Path, -Program
            fault_reason/3,             % +Program, +Fault, -Reason
            sandbox_output/2,           % +Id, -Text
            sandbox_output/3,           % +Id, ?Stage, -Text
            sandbox_close/1,            % ?Id
            sandbox_disown/0,
            plain_command/3             % +Game, +PositionText, -Command
          ]).
:- use_module(library(process)).
:- use_module('../core/limits').
:- use_module('../core/upstream').
:- use_module('../core/words').
:- use_module('../load/games/versions', [game_origin/3]).
:- use_module('../load/origin').
:- use_module('../load/read/source_text').
:- use_module('../search/meter').
:- use_module(wording, []).

/** <module> Running a user's code in a process of its own

The goal filter keeps code from the files and the shell. It cannot stop code
that catches its time limit, or computes 9**9**9, or fills the atom table. So
each bot, query panel and exercise gets its own swipl, which runs
child.pl and is killed when it is late.

An _Id_ names one such process, which is kept between requests. A _Program_ is
program(Game, Source, Folder): what the process has loaded. Source is `none` or
source(Name, Text), and it may ask for other files of its Folder, which is a path,
`none`, or except(Folder, Path) to keep one file from it. Another Program under the
same Id starts a fresh process, and so does a change in one of those files.
*/

:- dynamic
    idle/3,                             % idle(Id, Program, Child)
    sent/3,                             % sent(Pid, Name, Source)
    printed/3.                          % printed(Id, Stage, Text)

:- at_halt(sandbox_close(_)).

%!  sandbox_program(+Game, +Path, -Program) is det.
%   For the file at Path as it is now, or for no file if Path is [].
sandbox_program(Game, Path, program(Game, Source, Folder)) :-
    (   Path == []
    ->  Source = none,
        Folder = none
    ;   file_directory_name(Path, Folder),
        file_source(Path, Source)
    ).

file_source(Path, source(Name, Text)) :-
    file_base_name(Path, Base),
    atom_string(Base, Name),
    catch(limited_text(Path, Name, program_file, Text),
          error(clauseboard(Kind, fault(Where, What)), _),
          refuse(Kind, bot_fault(Where, What))).

% Source is `none` unless Name is a Prolog file that is in Folder itself.
neighbour(Folder, Name, Source) :-
    (   split_string(Name, "/\\:", "", [_]),
        file_name_extension(_, pl, Name),
        catch(( within(Folder, Name, Path), exists_file(Path), \+ read_link(Path, _, _) ),
              error(_, _),
              fail)
    ->  file_source(Path, Source)
    ;   Source = none
    ).

within(Folder, Name, Path) :-
    (   Folder = except(Open, Secret)
    ->  within(Open, Name, Path),
        \+ same_file(Path, Secret)
    ;   Folder \== none,
        atomic_list_concat([Folder, /, Name], Path)
    ).

% The process opens no file of the user's. It asks for the text.
send_file(Child, Folder, wants(Name)) :-
    neighbour(Folder, Name, Source),
    Child = child(Pid, _, _, _),
    assertz(sent(Pid, Name, Source)),
    post(Child, Source).

up_to_date(child(Pid, _, _, _), program(_, _, Folder)) :-
    forall(sent(Pid, Name, Source), ( neighbour(Folder, Name, Now), Now == Source )).

%!  sandbox_request(+Id, +Program, +Request, +Options, -Reply) is det.
%   Request is job(File, Goal), and the process Id answers it by
%   call(Goal, Reply) in the module of our own File. Options:
%
%     - limit(Seconds): required. After this the process is killed.
%     - patience(Seconds): or after this long with no news.
%     - stop(Goal): once Goal succeeds, the process is asked to hurry.
%     - notify(Goal): call(Goal, News) with what it tells on the way.
%     - before(File, Goal): a new process first calls our own Goal, which then
%       watches over the loading of the source: that gets the whole limit.
%
%   @error clauseboard(bad_request, bot_fault(Where, What)) for whatever the
%   user's code does wrong.
sandbox_request(Id, Program, Request, Options, Reply) :-
    retractall(printed(Id, _, _)),
    setup_call_catcher_cleanup(take_child(Id, Program, Child, Age),
                               once(( prepare(Age, Child, Id, Program, Request, Options),
                                      exchange(Child, Id, Program, Request, Options, Answer)
                                    )),
                               Catcher,
                               keep_child(Catcher, Id, Program, Child)),
    answer_reply(Answer, Program, Reply).

%!  sandbox_output(+Id, -Text:string) is det.
%!  sandbox_output(+Id, ?Stage, -Text:string) is det.
%   Takes what was printed in Id during its last request, in the Stage `loading`
%   or `running`.
sandbox_output(Id, Text) :-
    sandbox_output(Id, _, Text).

sandbox_output(Id, Stage, Text) :-
    findall(Part, retract(printed(Id, Stage, Part)), Parts),
    atomics_to_string(Parts, Text).

%!  sandbox_close(?Id) is det.
%   Ends the process Id, so that the next request starts afresh.
sandbox_close(Id) :-
    retractall(printed(Id, _, _)),
    end_idle(Id).

%!  sandbox_disown is det.
%   After a fork: the processes are the parent's, so they are left running.
sandbox_disown :-
    retractall(printed(_, _, _)),
    retractall(sent(_, _, _)),
    forall(retract(idle(_, _, child(_, To, _, _))), close(To, [force(true)])).

end_idle(Id) :-
    forall(retract(idle(Id, _, Child)), sig_atomic(kill(Child))).

take_child(Id, Program, Child, Age) :-
    (   idle(Id, Program, Child),
        up_to_date(Child, Program),
        retract(idle(Id, Program, Child))
    ->  Age = old
    ;   with_mutex(sandbox_process, spawn(Child)),
        Age = new
    ).

keep_child(Catcher, Id, Program, Child) :-
    end_idle(Id),
    (   Catcher == exit
    ->  assertz(idle(Id, Program, Child))
    ;   kill(Child)
    ).

% Starting Prolog and loading the rules is not on the user's time.
prepare(old, _, _, _, _, _).
prepare(new, Child, Id, Program, job(Own, _), Options) :-
    Program = program(Game, Source, Folder),
    game_origin(Game, Origin, Trust),
    limit_of(program_loading, Usual),
    (   memberchk(before(File, Goal), Options)
    ->  option(limit(Whole), Options),
        Seconds is max(Usual, Whole)
    ;   File-Goal-Seconds = Own-true-Usual
    ),
    catch(exchange(Child, Id, Program, open(Origin, Trust, File, Goal), [limit(120)], Opened),
          error(clauseboard(_, _), _),
          refuse(internal, no_sandbox)),
    answer_reply(Opened, Program, _),
    retractall(printed(Id, _, _)),
    exchange(Child, Id, Program, load(Source), [limit(Seconds), notify(send_file(Child, Folder))],
             Loaded),
    forall(retract(printed(Id, running, Text)), assertz(printed(Id, loading, Text))),
    answer_reply(Loaded, Program, _).

answer_reply(reply(Reply), _, Reply).
answer_reply(fault(Where, What), Program, _) :-
    refuse_for(Program, Where, What).
answer_reply(refused(Kind, Reason), _, _) :-
    refuse(Kind, Reason).

refuse_for(Program, Where, What) :-
    fault_reason(Program, fault(Where, What), Reason),
    refuse(bad_request, Reason).

%!  fault_reason(+Program, +Fault, -Reason) is det.
%   Reason is the Fault, which is put down to the first file if it has no place.
fault_reason(program(_, Source, _), fault(Where, What), bot_fault(Place, What)) :-
    (   Where \== none
    ->  Place = Where
    ;   Source = source(Name, _)
    ->  Place = Name
    ;   Place = "query"
    ).

exchange(Child, Id, Program, Request, Options, Answer) :-
    option(limit(Seconds), Options),
    option(patience(Patience), Options, Seconds),
    get_time(Now),
    post(Child, Request),
    await(Child, Id, Program, Now-Seconds, Now-Patience, Options, Answer).

% Each of the two clocks is Since-Seconds.
await(Child, Id, Program, Whole, Heard0-Patience, Options0, Answer) :-
    (   select(stop(Stop), Options0, Options),
        must_stop([stop(Stop)])
    ->  post(Child, hurry)
    ;   Options = Options0
    ),
    Child = child(_, _, _, Queue),
    (   thread_get_message(Queue, Message, [timeout(0.02)])
    ->  true
    ;   Message = silence
    ),
    get_time(Now),
    (   Message = answer(Given)
    ->  Answer = Given
    ;   Message = give_up(What)
    ->  refuse_for(Program, none, What)
    ;   Message == end_of_file
    ->  crash(Program, What),
        refuse_for(Program, none, What)
    ;   member(Since-Seconds, [Whole, Heard0-Patience]),
        Now > Since + Seconds
    ->  refuse_for(Program, none, timeout(Seconds))
    ;   heard(Message, Id, Options),
        ( Message = news(_) -> Heard = Now ; Heard = Heard0 ),
        await(Child, Id, Program, Whole, Heard-Patience, Options, Answer)
    ).

crash(program(_, Source, _), What) :-
    (   Source = source(_, Text),
        may_crash_tabling(Text)
    ->  What = crashed_in_tabling
    ;   What = crashed
    ).

heard(Message, Id, Options) :-
    (   Message = output(Text)
    ->  assertz(printed(Id, running, Text))
    ;   Message = news(News),
        option(notify(Notify), Options)
    ->  ignore(call(Notify, News))
    ;   true
    ).

% If the process has died, its end_of_file is on the way.
post(child(_, To, _, _), Message) :-
    catch(( format(To, "~k.~n", [Message]), flush_output(To) ),
          error(io_error(_, _), _),
          true).

%!  plain_command(+Game, +PositionText, -Command:list) is det.
%   Command starts an ordinary top level, with the words of a sandbox but none
%   of its checks: see unsandboxed.pl. The path of a file to consult is to follow it.
plain_command(Game, PositionText, Command) :-
    swipl(Swipl),
    module_property(sandbox_process, file(Here)),
    absolute_file_name('unsandboxed.pl', Plain, [relative_to(Here)]),
    game_origin(Game, Origin, Trust),
    origin_name(Origin, Name),
    origin_file(Origin, File),
    Command = [ Swipl, '-q', '-g', 'unsandboxed:start', Plain, '--',
                from, PositionText, Name, File, Trust
              ].

spawn(child(Pid, To, Reader, Queue)) :-
    swipl(Swipl),
    module_property(sandbox_process, file(Here)),
    absolute_file_name('child.pl', Script, [relative_to(Here)]),
    file_directory_name(Script, Folder),
    setlocale(ctype, Locale, Locale),
    process_create(Swipl,
                   ['-f', none, '--no-packs', '-q', '-g', 'sandbox_child:serve', file(Script)],
                   [ stdin(pipe(To)), stdout(pipe(From)), stderr(null), process(Pid),
                     environment(['LC_ALL'=Locale]), window(false), cwd(Folder),
                     detached(true)     % or it would die with the thread that started it
                   ]),
    set_stream(To, encoding(utf8)),
    set_stream(From, encoding(utf8)),
    message_queue_create(Queue),
    thread_create(call_cleanup(relay(From, Queue), close(From, [force(true)])), Reader, []).

% Inside Python, the flag `executable` does not name swipl.
swipl(Swipl) :-
    current_prolog_flag(home, Home),
    current_prolog_flag(arch, Arch),
    (   member(Spec, [Home/bin/Arch/swipl, Home/bin/swipl, path(swipl)]),
        absolute_file_name(Spec, Swipl,
                           [extensions(['', exe]), access(execute), file_errors(fail)])
    ->  true
    ;   refuse(internal, no_sandbox)
    ).

relay(From, Queue) :-
    catch(read_term(From, Message, [double_quotes(string)]), error(_, _), Message = end_of_file),
    thread_send_message(Queue, Message),
    (   Message == end_of_file
    ->  true
    ;   relay(From, Queue)
    ).

kill(child(Pid, To, Reader, Queue)) :-
    retractall(sent(Pid, _, _)),
    catch(process_kill(Pid, kill), error(_, _), true),
    close(To, [force(true)]),
    catch(process_wait(Pid, _), error(_, _), true),
    thread_join(Reader, _),
    message_queue_destroy(Queue).
