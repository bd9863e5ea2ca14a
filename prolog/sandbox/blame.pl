:- module(sandbox_blame,
          [ guest_module/1,             % -Module
            remember_clause/4,          % +Ref, +Line, +Indicator, +Clause
            source_clause/4,            % ?Ref, ?Line, ?Indicator, ?Clause
            watch_errors/0,
            keep_frame/2,               % +Body, -Kept
            unsafe/2,                   % +Formal, +Context
            undefined/2,                % +Indicator, -What
            indicator_text/2            % +Indicator, -Text
          ]).
:- encoding(utf8).
:- use_module(library(occurs)).
:- use_module(faults).

/** <module> Finding the line that is to blame, in a stranger's file
*/

%!  guest_module(-Module) is det.
%   The module that the file is loaded into.
guest_module(guest).

%!  source_clause(?Ref, ?Line, ?Indicator, ?Clause) is nondet.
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
%   arithmetic, which is what most often goes wrong, another goal is put last.
keep_frame(Body, Kept) :-
    (   compound(Body),
        compound_name_arguments(Body, Name, [Left, Right])
    ->  (   memberchk(Name, [',', ->])
        ->  keep_frame(Right, Last),
            Kept =.. [Name, Left, Last]
        ;   Name == (;)
        ->  maplist(keep_frame, [Left, Right], Branches),
            Kept =.. [Name|Branches]
        ;   memberchk(Name, [is, <, >, =<, >=, =:=, =\=])
        ->  Kept = (Body, true)
        ;   Kept = Body
        )
    ;   Kept = Body
    ).

%!  unsafe(+Formal, +Context) is det.
%   Throws the fault for an error of safe_goal/1.
%
%   Trail has the refused goal, then its caller, and so on. The culprit is the
%   last of them that the file does not define itself: halt/0 and not halt/1.
unsafe(Formal, Context) :-
    (   nonvar(Context),
        Context = sandbox(Refused, Parents)
    ->  true
    ;   Formal = permission_error(_, _, Refused)
    ->  Parents = []
    ;   Parents = []
    ),
    convlist(goal_indicator, [Refused|Parents], Trail),
    (   append(Foreign, [Caller|_], Trail),
        source_clause(_, _, Caller, _)
    ->  true
    ;   Foreign = Trail
    ),
    (   Formal = existence_error(procedure, _),
        Foreign = [Missing|_]
    ->  undefined(Missing, What),
        blame(Caller, Missing, What)
    ;   Formal = permission_error(_, _, _),
        culprit(Foreign, Culprit)
    ->  indicator_text(Culprit, Text),
        blame(Caller, Culprit, forbidden(Text))
    ;   Formal == instantiation_error
    ->  blame(Caller, call/_, unknown_goal)
    ;   throw(error(Formal, _))
    ).

%!  undefined(+Indicator, -What) is det.
%   The fault of a missing predicate, whose arguments may just be miscounted.
undefined(Name/Arity, What) :-
    indicator_text(Name/Arity, Text),
    (   (   source_clause(_, _, Name/Other, _)
        ;   between(0, 10, Other),
            current_predicate(guest_words:Name/Other)
        )
    ->  indicator_text(Name/Other, OtherText),
        What = other_arity(Text, OtherText)
    ;   What = undefined(Text)
    ).

culprit(Foreign, Name/Arity) :-
    reverse(Foreign, Outermost),
    (   member(Name/Arity, Outermost),
        functor(Head, Name, Arity),
        \+ ( guest_module(Guest),
             predicate_property(Guest:Head, meta_predicate(Spec)),
             arg(_, Spec, Extra),
             ( integer(Extra) ; Extra == (^) )
           )
    ->  true
    ;   Foreign = [Name/Arity|_]
    ).

goal_indicator(Qualified, Name/Arity) :-
    strip_module(Qualified, _, Goal),
    callable(Goal),
    functor(Goal, Name, Arity).

blame(Caller, Name/_, What) :-
    (   var(Caller)
    ->  Line = none
    ;   source_clause(_, Line, Caller, Clause),
        sub_term(Part, Clause),
        callable(Part),
        functor(Part, Name, _)
    ->  true
    ;   once(source_clause(_, Line, Caller, _))
    ),
    throw(fault(Line, What)).

%!  indicator_text(+Indicator, -Text:string) is det.
indicator_text(Name/Arity, Text) :-
    term_text(Name, Quoted),
    format(string(Text), "~w/~w", [Quoted, Arity]).
