:- module(sandbox_blame,
          [ guest_module/1,             % -Module
            remember_clause/4,          % +Ref, +Line, +Indicator, +Clause
            source_clause/4,            % ?Ref, ?Line, ?Indicator, ?Clause
            watch_errors/0,
            keep_frame/2,               % +Body, -Kept
            blame/3,                    % +Where, +Name, +Goal
            blame_qualified/2,          % +Where, +Goal
            blame_undefined/2           % +Where, +Goal
          ]).
:- encoding(utf8).
:- use_module(faults).

/** <module> Finding the line that is to blame, in a stranger's file
*/

%!  guest_module(-Module) is det.
%   The module that the file is loaded into.
guest_module(guest).

%!  source_clause(?Ref, ?Line, ?Indicator, ?Clause) is nondet.
%   Clause is as it was written. Line is a number, or in(File, Number) if the
%   clause is from a file that the first one loads.
:- dynamic source_clause/4.

%!  remember_clause(+Ref, +Line, +Indicator, +Clause) is det.
remember_clause(Ref, Line, Indicator, Clause) :-
    assertz(source_clause(Ref, Line, Indicator, Clause)).

%!  watch_errors is det.
%   From now on, an error in one of the file's clauses has the context
%   line(Line). The hook has another name since SWI-Prolog 9.1.
watch_errors :-
    assertz((user:prolog_exception_hook(Error, Placed, Frame, _) :-
                 placed(Error, Frame, Placed))),
    assertz((prolog:prolog_exception_hook(Error, Placed, Frame, _, _) :-
                 placed(Error, Frame, Placed))).

placed(error(Formal, Context), Frame, error(Formal, line(Line))) :-
    \+ subsumes_term(resource_error(_), Formal),
    \+ subsumes_term(line(_), Context),
    frame_line(Frame, 30, Line).

frame_line(Frame, Patience, Line) :-
    (   prolog_frame_attribute(Frame, clause, Ref),
        source_clause(Ref, Known, _, _)
    ->  Line = Known
    ;   Patience > 0,
        prolog_frame_attribute(Frame, parent, Parent),
        Less is Patience - 1,
        frame_line(Parent, Less, Line)
    ).

%!  keep_frame(+Body, -Kept) is det.
%   A clause is gone from the stack when its last goal runs. So where that is
%   arithmetic or is checked as it runs, which is what most often goes wrong,
%   another goal is put last.
keep_frame(Body, Kept) :-
    (   compound(Body),
        compound_name_arguments(Body, Name, [Left, Right])
    ->  (   memberchk(Name, [',', ->])
        ->  keep_frame(Right, Last),
            Kept =.. [Name, Left, Last]
        ;   Name == (;)
        ->  maplist(keep_frame, [Left, Right], Branches),
            Kept =.. [Name|Branches]
        ;   memberchk(Name, [is, <, >, =<, >=, =:=, =\=, :])
        ->  Kept = (Body, true)
        ;   Kept = Body
        )
    ;   Kept = Body
    ).

%!  blame(+Where, +Name, +Goal) is det.
%   Throws the fault of this Name, about the predicate of Goal.
blame(Where, Name, Goal) :-
    predicate_text(Goal, Text),
    What =.. [Name, Text],
    throw(fault(Where, What)).

%!  blame_qualified(+Where, +Goal) is det.
%   Throws the fault of a goal or a head that names a module.
blame_qualified(Where, Goal) :-
    term_text(Goal, Text),
    throw(fault(Where, qualified(Text))).

%!  blame_undefined(+Where, +Goal) is det.
%   Throws the fault of a missing predicate, whose arguments may just be
%   miscounted.
blame_undefined(Where, Goal) :-
    functor(Goal, Name, _),
    (   (   source_clause(_, _, Name/Arity, _)
        ;   between(0, 10, Arity),
            current_predicate(guest_words:Name/Arity)
        )
    ->  functor(Other, Name, Arity),
        maplist(predicate_text, [Goal, Other], [Text, OtherText]),
        throw(fault(Where, other_arity(Text, OtherText)))
    ;   blame(Where, undefined, Goal)
    ).

predicate_text(Goal, Text) :-
    functor(Goal, Name, Arity),
    term_text(Name, Quoted),
    format(string(Text), "~w/~w", [Quoted, Arity]).
