:- module(course,
          [ lesson/4,                   % ?Number, ?Name, ?Game, ?Title
            lesson_path/3,              % ?Number, ?Name, -Path
            starter/2,                  % +Name, -Text
            mark/3                      % +Name, +Path, -Marks
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module('../load/source_text').
:- use_module('../sandbox/process', [sandbox_close/1]).
:- use_module(exercise_file).
:- use_module(marking).

/** <module> The course

Each lesson is an exercise in lessons/, like one that a teacher writes.
exercise_file.pl reads it, key.pl works out its answers, and marking.pl checks
a student's file against them.
*/

numbered(1,  rules).
numbered(2,  evaluation).
numbered(3,  minimax).
numbered(4,  alphabeta).
numbered(5,  ordering).
numbered(6,  trio).
numbered(7,  breadth).
numbered(8,  astar).
numbered(9,  variant).
numbered(10, tabling).

%!  lesson_path(?Number, ?Name, -Path) is nondet.
lesson_path(Number, Name, Path) :-
    numbered(Number, Name),
    module_property(course, file(Here)),
    absolute_file_name(lessons/Name, Path, [relative_to(Here), extensions([pl]), access(read)]).

lesson_exercise(Number, Name, Exercise) :-
    lesson_path(Number, Name, Path),
    source_text(Path, Text),
    text_exercise(Path, Text, Exercise).

%!  lesson(?Number, ?Name, ?Game, ?Title) is nondet.
lesson(Number, Name, Game, Title) :-
    lesson_exercise(Number, Name, Exercise),
    _{game:Game, title:Title} :< Exercise.

%!  starter(+Name, -Text:string) is det.
%   The file that a student is handed.
starter(Name, Text) :-
    once(lesson_exercise(_, Name, Exercise)),
    exercise_starter(Exercise, Text).

%!  mark(+Name, +Path, -Marks) is det.
%   Marks is marks(Rights, Wrong, Search, Output). Rights are the reasons for praise,
%   Wrong is `none` or the first wrong(Position, Reason), where the Position is text or
%   `none`, and Output is what the file printed. Search is `none`, or the
%   searching(Algorithm, Depth, Player) that went wrong; Player `none` is the mover.
mark(Name, Path, marks(Rights, Wrong, Search, Output)) :-
    once(lesson_exercise(_, Name, Exercise)),
    thread_self(Thread),
    call_cleanup(marked(Exercise, file(Path), judge(Thread), Results, Output),
                 sandbox_close(judge(Thread))),
    findall(Reason, member(result(_, _, right(Reason)), Results), Rights),
    (   memberchk(result(_, _, wrong(Why, At, Tried, _)), Results)
    ->  Wrong-Search = wrong(At, Why)-Tried
    ;   Wrong-Search = none-none
    ).
