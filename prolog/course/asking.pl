:- module(course_asking,
          [ exercise_sandbox/4,         % +Exercise, +Whose, +Id, -Sandbox
            ask/5,                      % +Sandbox, +Position, +Share, +Task, -Reply
            ask/6                       % +Sandbox, +Position, +Share, +Task, :Notify, -Reply
          ]).
:- use_module('../sandbox/process').
:- use_module(exercise_file).
:- use_module(wording).

/** <module> The three sandboxes of an exercise

Each program is asked in its own: the reference answer, the checks, or a
student's file. As they share no process, a student's code can neither read the
reference nor touch the comparison. answering.pl is the other end.
*/

:- meta_predicate ask(+, +, +, +, 1, -).

% A student's file may do so many times its limit in all.
times_in_all(30).
% The clock only ends what does no work at all.
wall_seconds(3600).

%!  exercise_sandbox(+Exercise, +Whose, +Id, -Sandbox) is det.
%   Whose is `reference`, `checks`, file(Path), or sections(Sections) for a part
%   of the exercise that is to be taken for a student's file.
exercise_sandbox(Exercise, Whose, Id, sandbox(Id, Program, Limit, prepare(Limit-Seconds, Times, Forbidden))) :-
    _{game:Game, limit:Limit, seconds:Seconds, path:Secret} :< Exercise,
    (   Whose = file(Path)
    ->  sandbox_program(Game, Path, program(Game, Source, Folder)),
        Program = program(Game, Source, except(Folder, Secret))
    ;   sections(Whose, Sections),
        sections_source(Exercise, Sections, Source),
        Program = program(Game, Source, none)
    ),
    (   atom(Whose)
    ->  Times = any,
        Forbidden = nothing
    ;   times_in_all(Times),
        findall(Word, ( declared(Exercise, forbidden(Words)), member(Word, Words) ), Forbidden)
    ).

sections(reference, [given, reference, checks]).
sections(checks, [checks]).
sections(sections(Sections), [given|Sections]).

%!  ask(+Sandbox, +Position, +Share, +Task, -Reply) is det.
%!  ask(+Sandbox, +Position, +Share, +Task, :Notify, -Reply) is det.
%   Task may take a Share of the exercise's limit, which is `whole` or `tenth`.
%
%   @error clauseboard(bad_request, bot_fault(Where, What))
ask(Sandbox, Position, Share, Task, Reply) :-
    ask(Sandbox, Position, Share, Task, nonvar, Reply).

ask(sandbox(Id, Program, Limit, Prepare), Position, Share, Task, Notify, Reply) :-
    ( Share == whole -> Inferences = Limit ; Inferences is Limit // 10 ),
    wall_seconds(Seconds),
    sandbox_request(Id, Program, job('course/answering', at(Position, Inferences, Task)),
                    [limit(Seconds), before('course/answering', Prepare), notify(Notify)],
                    Reply).
