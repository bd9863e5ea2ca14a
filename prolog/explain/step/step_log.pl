:- module(step_log,
          [ with_log/6,                 % +Most, +Deadline, +Names, -Log, :Goal, -Text
            note/3,                     % +Log, +Step, -Number
            open_choice/2,              % +Log, -Choice
            set_open_choice/2,          % +Log, +Choice
            stop/2,                     % +Log, +Limit
            stopped/2                   % +Log, -Limit
          ]).
:- use_module(library(memfile)).
:- use_module('../../sandbox/parent_channel', [tell_parent/1]).
:- use_module(value_display).

/** <module> The record of a run

Each step is a line of fields with tabs between them, and is known by its number.
pybridge/lab/steps.py reads it.

Backtracking takes no step out of the record. But it does restore two things:
the newest open choice point, known by the step that opened it, and the step
that came before. By those links a reader finds the open choices of any step,
and the proof of a solution.
*/

% A Log is log(Choice, Before, Count, Stopped, Stream, limits(...), Names).

:- meta_predicate with_log(+, +, +, -, 0, -).

character_limit(40_000_000).

%!  with_log(+Most, +Deadline, +Names, -Log, :Goal, -Text:string) is det.
%   Text has the steps that Goal notes in Log, of which there are at Most so
%   many. Names are the query's variables.
with_log(Most, Deadline, Names, Log, Goal, Text) :-
    current_output(Printed),
    character_count(Printed, Earlier),
    Log = log(none, none, 0, no, Out, limits(Most, Deadline, Printed-Earlier), Names),
    setup_call_cleanup(new_memory_file(File),
                       ( setup_call_cleanup(open_memory_file(File, write, Out),
                                            once(Goal),
                                            close(Out)),
                         memory_file_to_string(File, Text)
                       ),
                       free_memory_file(File)).

%!  open_choice(+Log, -Choice) is det.
%   The step that opened the newest choice point, or `none`.
open_choice(Log, Choice) :-
    arg(1, Log, Choice).

%!  set_open_choice(+Log, +Choice) is det.
%   Backtracking undoes this.
set_open_choice(Log, Choice) :-
    setarg(1, Log, Choice).

%!  stop(+Log, +Limit) is det.
%   Ends the run. The user's code may catch the ball, but the next step throws it again.
%
%   @throws stepper_stopped, always.
stop(Log, Limit) :-
    (   stopped(Log, _)
    ->  true
    ;   nb_setarg(4, Log, Limit)
    ),
    throw(stepper_stopped).

%!  stopped(+Log, -Limit) is semidet.
stopped(Log, Limit) :-
    arg(4, Log, Limit),
    Limit \== no.

%!  note(+Log, +Step, -Number) is det.
%   Writes step(Port, Depth, Box, Frame, Span, Opens, Detail, View).
%
%     - Box is the call that the step belongs to; for a call, the one above it.
%     - Frame is frame(Start, Clause, Names): a clause, running since the step Start.
%     - Opens is `true` if the step leaves a choice point.
%     - Detail is a list of numbers and texts, which depend on the Port.
%     - View is view(Goal, Around, Shown) as for on_board/5, or `as_called` if
%       all is again as it was at the call.
note(Log, step(Port, Depth, Box, frame(Start, Clause, Names), From-To, Opens, Detail, View),
     Number) :-
    Log = log(Choice, Before, Number, _, Out, limits(_, _, Printed-Earlier), Asked),
    (   reached(Log, Limit)
    ->  stop(Log, Limit)
    ;   true
    ),
    ( var(Start) -> Start = Number ; true ),
    character_count(Printed, Count),
    Length is Count - Earlier,
    atomic_list_concat(Detail, '\x1F\', Details),
    view_fields(View, Start, Names, Asked, Fields),
    atomics_to_line([ Port, Depth, Box, Start, Clause, From, To, Choice, Opens, Before, Length,
                      Details
                    | Fields
                    ],
                    Out),
    Next is Number + 1,
    nb_setarg(3, Log, Next),
    setarg(2, Log, Number),
    (   Opens == true
    ->  set_open_choice(Log, Number)
    ;   true
    ).

reached(Log, Limit) :-
    Log = log(_, _, Count, _, Out, limits(Most, Deadline, _), _),
    (   stopped(Log, Stopped)
    ->  Limit = Stopped
    ;   Count >= Most
    ->  Limit = steps
    ;   Count mod 16 =:= 0,
        tell_parent(stepping),
        (   get_time(Now),
            Now > Deadline
        ->  Limit = seconds
        ;   character_count(Out, Characters),
            character_limit(Longest),
            Characters > Longest,
            Limit = size
        )
    ).

view_fields(as_called, _, _, _, []).
view_fields(view(Goal, Around, Shown), Start, Names, Asked, [Text, Shown, Marked, Own, Outer]) :-
    value_texts([Goal], Names, [Text], Values),
    named(Names, Values, Own),
    (   Start == none
    ->  Outer = ''
    ;   value_texts([], Asked, [], Answers),
        named(Asked, Answers, Outer)
    ),
    on_board(Goal, Names, Around, Shown, Marks),
    findall(Part, ( member(Label-Mark, Marks), member(Part, [Label, Mark]) ), Parts),
    atomic_list_concat(Parts, '\x1F\', Marked).

named(Names, Values, Field) :-
    foldl(name_value, Names, Values, Parts, []),
    atomics_to_string(Parts, Field).

name_value(Name=_, Value, [Name, '\x1F\', Value, '\x1F\'|Parts], Parts).

atomics_to_line([Field|Fields], Out) :-
    write(Out, Field),
    (   Fields == []
    ->  nl(Out)
    ;   put_char(Out, '\t'),
        atomics_to_line(Fields, Out)
    ).
