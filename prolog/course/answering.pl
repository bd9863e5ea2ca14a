:- module(course_answering,
          [ prepare/3,                  % +Limit, +Times, +Forbidden
            at/4                        % +Position, +Inferences, +Task, -Reply
          ]).
:- use_module(library(prolog_wrap)).
:- use_module(library(wfs), [call_delays/2]).
:- use_module('../core/catalogue', [loaded/2]).
:- use_module('../core/messages').
:- use_module('../load/check/goal_filter', [checked/2]).
:- use_module('../load/install', [limit_directives/1]).
:- use_module('../sandbox/user_program').
:- use_module('../sandbox/vocabulary', [set_now/2]).
:- use_module('../sandbox/withheld').
:- use_module(allowance).
:- use_module(wording).

/** <module> Putting an exercise's questions to a file, inside the sandbox

The file is a student's, or the reference answer, or the exercise's own checks.
Each has a process to itself, and none is told what the right answer is.
*/

:- dynamic is_teachers/0.
:- multifile goal_filter:substitute/3.

goal_filter:substitute(wrong(Format, Arguments), _, course_answering:complain(Format, Arguments)) :-
    is_teachers.

most_answers(1000).
most_cells(100_000).

%!  prepare(+Limit, +Times, +Forbidden) is det.
%   Comes before the file is loaded. Forbidden lists the Name/Arity of words that
%   a student may not use, or is `nothing` for the teacher's code, which also
%   has wrong/2. The rest is for start_watching/2.
prepare(Limit, Times, Forbidden) :-
    (   Forbidden == nothing
    ->  assertz(is_teachers)
    ;   withhold(Forbidden),
        Limit = Inferences-_,
        Part is Inferences // 4,
        limit_directives(Part)
    ),
    start_watching(Limit, Times).

%!  at(+Position, +Inferences, +Task, -Reply) is det.
%   Does a Task, in a Position or in `none`, within so many Inferences.
at(Position, Inferences, Task, Reply) :-
    get_time(Now),
    set_now(Position, Now),
    allowed(Inferences, task(Task, Reply)).

task(ready, Cause) :-
    ( is_teachers -> must_be_faultless ; true ),
    ( likely_cause(Fault) -> Cause = Fault ; Cause = none ).
% Of several goals, the file may leave some to the vocabulary or to Prolog.
task(has(Indicators), Name/Arity) :-
    set_random(seed(1)),
    user_module(Root),
    once(( member(Test, [defines(Goal), \+ predicate_property(Root:Goal, visible), true]),
           member(Name/Arity, Indicators),
           functor(Goal, Name, Arity),
           call(Test)
         )),
    must_define(Goal).
task(all(Template, Goal), Answers) :-
    most_answers(Most),
    answers(Most, Template, Goal, Answers).
task(first(Template, Goal), Answers) :-
    answers(1, Template, Goal, Answers).
task(effort(Goal), Count) :-
    abolish_all_tables,
    flag(course_effort, _, 0),
    setup_call_cleanup(wrap_predicate(vocabulary:move(_, Move, _), counted, Wrapped,
                                      ( course_answering:count(Move), Wrapped )),
                       \+ \+ ignore(call_user(Goal)),
                       unwrap_predicate(vocabulary:move/3, counted)),
    flag(course_effort, Count, 0).
task(cases(Variables, Body), Cases) :-
    most_answers(Most),
    findall(Variables, limit(Most, call_user(Body)), Found),
    copy_term(Found, Cases, _).
task(holds(Test), Reply) :-
    must_be_faultless,
    user_module(Root),
    catch(( checked(Root, Test) -> Reply = true ; Reply = false ),
          Ball,
          (   Ball = course_complaint(Text), string(Text)
          ->  Reply = complaint(Text)
          ;   user_fault(Ball, Fault), throw(Fault)
          )).
task(own(Check, Positions), Verdict) :-
    set_random(seed(1)),
    loaded('course/checks', Checks),
    Checks:verdict(Check, Positions, Verdict).
task(Task, Reply) :-
    memberchk(Task, [lines(_), rules(_, _)]),
    loaded('course/whole_game', Module),
    Module:game_task(Task, Reply).
task(similarity(Text, Wanted), Digests) :-
    loaded('course/similarity', Module),
    Module:similarity(Text, Wanted, Digests).

% A goal that gives nothing has the Template `true`, and by tabling it may be undefined.
answers(Most, Template, Goal, Answers) :-
    findall(Answer,
            (   limit(Most, call_delays(call_user(Goal), Delays)),
                plain(Template, Plain),
                ( Plain == true, Delays \== true -> Answer = undefined ; Answer = Plain )
            ),
            Found),
    sort(Found, Answers),
    most_cells(Cells),
    (   term_size(Answers, Size),
        Size > 10 * Cells
    ->  throw(fault(none, too_much))
    ;   true
    ).

% What goes to the parent is ground, so that no test can fill it in, and it can
% be written and read back.
plain(Term, Plain) :-
    copy_term(Term, Copy, _),
    most_cells(Cells),
    (   acyclic_term(Copy),
        is_small(Copy, Cells)
    ->  numbervars(Copy, 0, _, [singletons(true)]),
        Plain = Copy
    ;   term_text(Copy, Text),
        Plain = odd(Text)
    ).

is_small(Term, Cells) :-
    \+ ( call_nth(sub_term(Part, Term), Count),
         (   Count > Cells
         ;   blob(Part, Type), \+ memberchk(Type, [text, ucs_text, reserved_symbol])
         ;   is_dict(Part)
         ;   float(Part), float_class(Part, nan)        % It is neither too high nor too low.
         ;   ( atom(Part) ; string(Part) ), atom_length(Part, Length), Length > 10_000
         ;   integer(Part), abs(Part) > 1 << 10_000
         )
       ),
    is_shallow(Term, 500).

% The length of a list does not count.
is_shallow(Term, Depth) :-
    (   \+ compound(Term)
    ->  true
    ;   Depth > 0,
        Less is Depth - 1,
        (   Term = [Head|Tail]
        ->  is_shallow(Head, Less),
            is_shallow(Tail, Depth)
        ;   forall(arg(_, Term, Argument), is_shallow(Argument, Less))
        )
    ).

% To ask where a known move leads is not to expand a position.
count(Move) :-
    (   ground(Move)
    ->  true
    ;   flag(course_effort, Count, Count + 1)
    ).

complain(Format, Arguments) :-
    user_module(Root),
    checked(Root, format(string(Long), Format, Arguments)),
    shortened(Long, 500, Text),
    throw(course_complaint(Text)).
