:- module(course_asking,
          [ desk/4,                     % +Exercise, +Whose, +Id, -Desk
            ask/5,                      % +Desk, +Position, +Share, +Task, -Reply
            ask/6                       % +Desk, +Position, +Share, +Task, :Notify, -Reply
          ]).
:- encoding(utf8).
:- use_module('../sandbox/process').
:- use_module(exercise_file).
:- use_module(wording).

/** <module> The three sandboxes of an exercise

A _desk_ is where one program is asked: the reference answer, the checks, or a
student's file. As they share no process, a student's code can neither read the
reference nor touch the comparison. answering.pl is the other end.
*/

:- meta_predicate ask(+, +, +, +, 1, -).

% A student's file may do so many times its limit in all.
times_in_all(30).
% The clock only ends what does no work at all.
wall_seconds(3600).

%!  desk(+Exercise, +Whose, +Id, -Desk) is det.
%   Whose is `reference`, `checks`, file(Path), or sections(Sections) for a part
%   of the exercise that is to be taken for a student's file.
desk(Exercise, Whose, Id, desk(Id, Room, Limit, prepare(Limit-Seconds, Times, Forbidden))) :-
    _{game:Game, limit:Limit, seconds:Seconds, path:Secret} :< Exercise,
    (   Whose = file(Path)
    ->  sandbox_room(Game, Path, room(Game, Source, Folder)),
        Room = room(Game, Source, except(Folder, Secret))
    ;   sections(Whose, Sections),
        sections_source(Exercise, Sections, Source),
        Room = room(Game, Source, none)
    ),
    (   atom(Whose)
    ->  Times = any,
        Forbidden = nothing
    ;   times_in_all(Times),
        findall(Word, ( declared(Exercise, forbidden(Words)), member(Word, Words) ), Forbidden)
    ).

sections(reference, [reference, checks]).
sections(checks, [checks]).
sections(sections(Sections), Sections).

%!  ask(+Desk, +Position, +Share, +Task, -Reply) is det.
%!  ask(+Desk, +Position, +Share, +Task, :Notify, -Reply) is det.
%   Task may take a Share of the exercise's limit, which is `whole` or `tenth`.
%
%   @error clauseboard(bad_request, bot_fault(Where, What))
ask(Desk, Position, Share, Task, Reply) :-
    ask(Desk, Position, Share, Task, nonvar, Reply).

ask(desk(Id, Room, Limit, Prepare), Position, Share, Task, Notify, Reply) :-
    ( Share == whole -> Inferences = Limit ; Inferences is Limit // 10 ),
    wall_seconds(Seconds),
    sandbox_request(Id, Room, job('course/answering', at(Position, Inferences, Task)),
                    [limit(Seconds), before('course/answering', Prepare), notify(Notify)],
                    Reply).
