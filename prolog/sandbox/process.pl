:- module(sandbox_process,
          [ sandbox_request/5,          % +Id, +Room, +Request, +Options, -Reply
            sandbox_room/3,             % +Game, +Path, -Room
            fault_reason/3,             % +Room, +Fault, -Reason
            sandbox_output/2,           % +Id, -Text
            sandbox_close/1,            % ?Id
            sandbox_disown/0,
            plain_command/3             % +Game, +PositionText, -Command
          ]).
:- encoding(utf8).
:- use_module(library(option)).
:- use_module(library(process)).
:- use_module('../core/game', [optional/2]).
:- use_module('../load/source_text').
:- use_module('../search/meter').
:- use_module('../core/words').
:- use_module(faults, []).

/** <module> Running strangers' code in a process of its own

library(sandbox) keeps code from the files and the shell. It cannot stop code
that catches its time limit, or computes 9**9**9, or fills the atom table. So
each bot, query panel and exercise gets its own swipl, which runs
child.pl and is killed when it is late.

An _Id_ names one such process, which is kept between requests. A
_room_ is room(Game, Source, Folder): what the process has loaded. Source is
`none` or source(Name, Text), and it may ask for other files of its Folder,
which is a path, `none`, or except(Folder, Path) to keep one file from it. Another
room under the same Id starts a fresh process, and so does a change in one of
those files.
*/

:- dynamic
    idle/3,                             % idle(Id, Room, Box)
    lent/3,                             % lent(Pid, Name, Source)
    said/2.                             % said(Id, Text)

:- at_halt(sandbox_close(_)).

file_limit(262_144).
load_seconds(5).

%!  sandbox_room(+Game, +Path, -Room) is det.
%   The room for the file at Path as it is now, or for no file if Path is [].
sandbox_room(Game, Path, room(Game, Source, Folder)) :-
    (   Path == []
    ->  Source = none,
        Folder = none
    ;   file_directory_name(Path, Folder),
        file_source(Path, Source)
    ).

file_source(Path, source(Name, Text)) :-
    file_base_name(Path, Base),
    atom_string(Base, Name),
    file_limit(Limit),
    (   \+ ( exists_file(Path), access_file(Path, read) )
    ->  refuse(bad_request, bot_fault(Name, unreadable))
    ;   size_file(Path, Size),
        Size > Limit
    ->  refuse(bad_request, bot_fault(Name, too_big(Limit)))
    ;   source_text(Path, Text)
    ).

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

% The process opens no file of the stranger's. It asks for the text.
lend(Box, Folder, wants(Name)) :-
    neighbour(Folder, Name, Source),
    Box = box(Pid, _, _, _),
    assertz(lent(Pid, Name, Source)),
    post(Box, Source).

up_to_date(box(Pid, _, _, _), room(_, _, Folder)) :-
    forall(lent(Pid, Name, Source), ( neighbour(Folder, Name, Now), Now == Source )).

%!  sandbox_request(+Id, +Room, +Request, +Options, -Reply) is det.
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
%   stranger's code does wrong.
sandbox_request(Id, Room, Request, Options, Reply) :-
    retractall(said(Id, _)),
    setup_call_catcher_cleanup(check_out(Id, Room, Box, Age),
                               once(( furnish(Age, Box, Id, Room, Request, Options),
                                      exchange(Box, Id, Room, Request, Options, Answer)
                                    )),
                               Catcher,
                               check_in(Catcher, Id, Room, Box)),
    answer_reply(Answer, Room, Reply).

%!  sandbox_output(+Id, -Text:string) is det.
%   What was printed in Id during its last request.
sandbox_output(Id, Text) :-
    findall(Part, retract(said(Id, Part)), Parts),
    atomics_to_string(Parts, Text).

%!  sandbox_close(?Id) is det.
%   Ends the process Id, so that the next request starts afresh.
sandbox_close(Id) :-
    retractall(said(Id, _)),
    end_idle(Id).

%!  sandbox_disown is det.
%   After a fork: the processes are the parent's, so they are left running.
sandbox_disown :-
    retractall(said(_, _)),
    retractall(lent(_, _, _)),
    forall(retract(idle(_, _, box(_, To, _, _))), close(To, [force(true)])).

end_idle(Id) :-
    forall(retract(idle(Id, _, Box)), sig_atomic(kill(Box))).

check_out(Id, Room, Box, Age) :-
    (   idle(Id, Room, Box),
        up_to_date(Box, Room),
        retract(idle(Id, Room, Box))
    ->  Age = old
    ;   with_mutex(sandbox_process, spawn(Box)),
        Age = new
    ).

check_in(Catcher, Id, Room, Box) :-
    end_idle(Id),
    (   Catcher == exit
    ->  assertz(idle(Id, Room, Box))
    ;   kill(Box)
    ).

% Starting Prolog and loading the rules is not on the stranger's time.
furnish(old, _, _, _, _, _).
furnish(new, Box, Id, Room, job(Own, _), Options) :-
    Room = room(Game, Source, Folder),
    recipe(Game, Recipe),
    (   memberchk(before(File, Goal), Options)
    ->  option(limit(Seconds), Options)
    ;   File-Goal = Own-true,
        load_seconds(Seconds)
    ),
    catch(exchange(Box, Id, Room, open(Recipe, File, Goal), [limit(120)], Opened),
          error(clauseboard(_, _), _),
          refuse(internal, no_sandbox)),
    (   Opened = fault(_, Cause)
    ->  reason_text(bot_fault(Game, Cause), Text),
        refuse(internal, no_rules_in_sandbox(Text))
    ;   true
    ),
    exchange(Box, Id, Room, load(Source), [limit(Seconds), notify(lend(Box, Folder))], Loaded),
    answer_reply(Loaded, Room, _).

recipe(Game, Recipe) :-
    (   optional(Game, recipe(Game, Own))
    ->  Recipe = Own
    ;   Recipe = built_in(Game)
    ).

answer_reply(reply(Reply), _, Reply).
answer_reply(fault(Line, What), Room, _) :-
    fault(Room, Line, What).

fault(Room, Line, What) :-
    fault_reason(Room, fault(Line, What), Reason),
    refuse(bad_request, Reason).

%!  fault_reason(+Room, +Fault, -Reason) is det.
%   The words for a fault(Line, What) of the code in Room.
fault_reason(room(_, Source, _), fault(Line, What), bot_fault(Where, What)) :-
    (   Source = source(Name, _),
        Line \== query
    ->  true
    ;   Name = "query"
    ),
    (   integer(Line)
    ->  format(string(Where), "~w:~d", [Name, Line])
    ;   Line = in(File, Number)
    ->  format(string(Where), "~w:~d", [File, Number])
    ;   Where = Name
    ).

exchange(Box, Id, Room, Request, Options, Answer) :-
    option(limit(Seconds), Options),
    option(patience(Patience), Options, Seconds),
    get_time(Now),
    post(Box, Request),
    await(Box, Id, Room, Now-Seconds, Now-Patience, Options, Answer).

% Each of the two clocks is Since-Seconds.
await(Box, Id, Room, Whole, Heard0-Patience, Options0, Answer) :-
    (   select(stop(Stop), Options0, Options),
        must_stop([stop(Stop)])
    ->  post(Box, hurry)
    ;   Options = Options0
    ),
    Box = box(_, _, _, Queue),
    (   thread_get_message(Queue, Message, [timeout(0.02)])
    ->  true
    ;   Message = silence
    ),
    get_time(Now),
    (   Message = answer(Given)
    ->  Answer = Given
    ;   Message = give_up(What)
    ->  fault(Room, none, What)
    ;   Message == end_of_file
    ->  crash(Room, What),
        fault(Room, none, What)
    ;   member(Since-Seconds, [Whole, Heard0-Patience]),
        Now > Since + Seconds
    ->  fault(Room, none, timeout(Seconds))
    ;   heard(Message, Id, Options),
        ( Message = news(_) -> Heard = Now ; Heard = Heard0 ),
        await(Box, Id, Room, Whole, Heard-Patience, Options, Answer)
    ).

% solve_in_child.pl says why tnot/1 is a suspect.
crash(room(_, Source, _), What) :-
    (   Source = source(_, Text),
        sub_string(Text, _, _, _, "tnot(")
    ->  What = crashed_in_tabling
    ;   What = crashed
    ).

heard(Message, Id, Options) :-
    (   Message = output(Text)
    ->  assertz(said(Id, Text))
    ;   Message = news(News),
        option(notify(Notify), Options)
    ->  ignore(call(Notify, News))
    ;   true
    ).

% If the process has died, its end_of_file is on the way.
post(box(_, To, _, _), Message) :-
    catch(( format(To, "~k.~n", [Message]), flush_output(To) ),
          error(io_error(_, _), _),
          true).

%!  plain_command(+Game, +PositionText, -Command:list) is det.
%   Command starts an ordinary top level, with the words of a sandbox but none
%   of its checks: see unsandboxed.pl. The path of a file to consult is to follow it.
plain_command(Game, PositionText, Command) :-
    swipl(Program),
    module_property(sandbox_process, file(Here)),
    absolute_file_name('unsandboxed.pl', Plain, [relative_to(Here)]),
    recipe(Game, Recipe),
    (   Recipe = file(Name, File, _)
    ->  Rules = [Name, File]
    ;   Rules = [Game]
    ),
    Command = [Program, '-q', '-g', 'unsandboxed:start', Plain, '--', from, PositionText|Rules].

spawn(box(Pid, To, Reader, Queue)) :-
    swipl(Program),
    module_property(sandbox_process, file(Here)),
    absolute_file_name('child.pl', Child, [relative_to(Here)]),
    file_directory_name(Child, Folder),
    setlocale(ctype, Locale, Locale),
    process_create(Program,
                   ['-f', none, '--no-packs', '-q', '-g', 'sandbox_child:serve', file(Child)],
                   [ stdin(pipe(To)), stdout(pipe(From)), stderr(null), process(Pid),
                     environment(['LC_ALL'=Locale]), window(false), cwd(Folder),
                     detached(true)     % or it would die with the thread that started it
                   ]),
    set_stream(To, encoding(utf8)),
    set_stream(From, encoding(utf8)),
    message_queue_create(Queue),
    thread_create(call_cleanup(relay(From, Queue), close(From, [force(true)])), Reader, []).

% Inside Python, the flag `executable` does not name swipl.
swipl(Program) :-
    current_prolog_flag(home, Home),
    current_prolog_flag(arch, Arch),
    (   member(Spec, [Home/bin/Arch/swipl, Home/bin/swipl, path(swipl)]),
        absolute_file_name(Spec, Program,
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

kill(box(Pid, To, Reader, Queue)) :-
    retractall(lent(Pid, _, _)),
    catch(process_kill(Pid, kill), error(_, _), true),
    close(To, [force(true)]),
    catch(process_wait(Pid, _), error(_, _), true),
    thread_join(Reader, _),
    message_queue_destroy(Queue).

words:wording(no_rules_in_sandbox(Error),
              "cannot load the rules into the sandbox: {error}", [error=Error]).
words:wording(no_sandbox,
              "cannot start the sandbox; check that the command swipl works", []).
