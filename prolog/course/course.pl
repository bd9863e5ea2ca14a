:- module(course,
          [ lesson_path/3               % ?Number, ?Name, -Path
          ]).
:- encoding(utf8).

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
