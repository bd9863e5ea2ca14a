:- module(step_clauses,
          [ begin_clauses/1,            % +Query
            shown_clause/4,             % +Module, +Ref, +Fitted, -Clause
            step_body/4,                % +Goals, ?Layout, ?Scope, -Body
            layout_span/2,              % ?Layout, -Span
            clauses_met/2               % -Sources, -Clauses
          ]).
:- encoding(utf8).
:- use_module(library(solution_sequences)).
:- use_module('../clauses', [parts/2, written_clause/3]).
:- use_module('../../sandbox/blame', [guest_module/1, source_clause/4]).
:- use_module('../../sandbox/goal_filter', [ungated/2]).
:- use_module('../../sandbox/reading', [program_text/2]).
:- use_module(value_display).

/** <module> Clauses as the stepper runs them

A body is as interpreter.pl takes it, with two kinds of goal:

    goal(solve(Goal), Layout, Span) | goal(mark(Mark), _, Span)

A Span is From-To, counted in the characters of the clause's source, or `none`.
The marks let ports.pl follow the choice points:

  | enter(Scope) | a cut in what follows reaches back to here |
  | cut(Scope), commit(Scope) | a cut, or an arrow, removes the choices made since |
  | either(Goals), or(Goals) | one side of a disjunction begins |

Each source and each clause that a run meets gets a number. The query's are 0.
*/

:- dynamic
    guest_term/2,                       % guest_term(Head, read(Goals, Names, Layout, File))
    source/3,                           % source(Number, File, Text)
    met/3,                              % met(Number, Source, Span)
    ready/2.                            % ready(Ref, Clause)

%!  begin_clauses(+Query:string) is det.
%   Begins a run of Query.
begin_clauses(Query) :-
    maplist(retractall,
            [guest_term(_, _), source(_, _, _), met(_, _, _), ready(_, _)]),
    new_source("query", Query, Number),
    string_length(Query, Length),
    new_clause(Number, 0-Length, _),
    forall(program_text(File, Text),
           setup_call_cleanup(open_string(Text, In), read_guest(File, In), close(In))).

%!  clauses_met(-Sources, -Clauses) is det.
%   By their numbers, each [File, Text] and each [Source, From, To].
clauses_met(Sources, Clauses) :-
    findall([File, Text], source(_, File, Text), Sources),
    findall([Source, From, To], met(_, Source, From-To), Clauses).

%!  shown_clause(+Module, +Ref, +Fitted, -Clause) is semidet.
%   Clause is clause(Number, Head, HeadLayout, Names, Scope, Body), a fresh copy
%   of the clause Ref. One that has been retracted is known only as Fitted, the
%   term (Head :- Goals) that clause/3 gave. Fails if Fitted is `none` then.
shown_clause(Module, Ref, Fitted, Clause) :-
    (   ready(Ref, Known)
    ->  Clause = Known
    ;   clause(Module:Head, Goals, Ref)
    ->  (   in_text(Module, Ref, Written)
        ->  prepared(Written, Clause)
        ;   textless((Head :- Goals), Clause)
        ),
        assertz(ready(Ref, Clause))
    ;   Fitted \== none,
        textless(Fitted, Clause)
    ).

in_text(Module, Ref, written(Head, Goals, Names, Layout, File, Text)) :-
    (   guest_module(Module)
    ->  guest_clause(Ref, Head, read(Goals, Names, Layout, File)),
        program_text(File, Text)
    ;   \+ generated(Ref),
        written_clause(Module, Ref, written(Head, Goals, Names, Layout, Origin, Text)),
        nonvar(Layout),
        ( Origin = own(Path, _) -> true ; Path = Origin ),
        atom_string(Path, File)
    ),
    !.

% A table that one line expands to has no text, and looking for it would make the
% whole table again.
generated(Ref) :-
    nth_clause(Head, _, Ref),
    nth_clause(Head, 20, Later),
    nth_clause(Head, 1, First),
    clause_property(First, line_count(Line)),
    clause_property(Later, line_count(Line)).

% A file may have the same clause twice: the nth that was loaded is the nth in the text.
guest_clause(Ref, Head, Read) :-
    source_clause(Ref, _, Indicator, Loaded),
    findall(Any, ( source_clause(Any, _, Indicator, Other), Other =@= Loaded ), Twins),
    nth1(Nth, Twins, Ref),
    head_goals(Loaded, Own, Goals),
    functor(Own, Name, Arity),
    functor(Head, Name, Arity),
    call_nth(( guest_term(Head, Read), arg(1, Read, Body), Head-Body =@= Own-Goals ), Nth).

head_goals(Clause, Head, Goals) :-
    (   Clause = (Left :- Right)
    ->  Head = Left,
        Goals = Right
    ;   Head = Clause,
        Goals = true
    ).

% The sandbox has read this text once, so whatever is unreadable now is no clause.
read_guest(File, In) :-
    guest_module(Guest),
    (   peek_string(In, 2, "#!")
    ->  skip(In, 0'\n)
    ;   true
    ),
    repeat,
    read_term(In, Term,
              [ module(Guest), variable_names(Names), subterm_positions(Layout),
                syntax_errors(quiet)
              ]),
    (   Term == end_of_file
    ->  !
    ;   catch(remember(File, Term, Names, Layout), error(_, _), fail),
        fail
    ).

remember(File, Term, Names, Layout) :-
    (   Term = (_ --> _)
    ->  once(dcg_translate_rule(Term, Layout, Clause, Placed))
    ;   Clause = Term,
        Placed = Layout
    ),
    head_goals(Clause, Head, Goals),
    assertz(guest_term(Head, read(Goals, Names, Placed, File))).

prepared(written(Head, Goals, Names, Layout, File, Text),
         clause(Number, Head, HeadLayout, Names, Scope, Body)) :-
    (   source(Known, File, Text)
    ->  Source = Known
    ;   new_source(File, Text, Source)
    ),
    layout_span(Layout, Span),
    new_clause(Source, Span, Number),
    (   parts(Layout, [Left, Right]),
        Layout = term_position(_, _, From, To, _),
        Length is To - From,
        sub_string(Text, From, Length, _, Neck),
        memberchk(Neck, [":-", "-->"])
    ->  HeadLayout = Left,
        step_body(Goals, Right, Scope, Body)
    ;   HeadLayout = Layout,
        textless_body(Goals, Scope, Body)
    ).

% An asserted or generated clause is written out, to be a source of its own.
textless((Head :- Gated), clause(Number, Head, 0-Length, Names, Scope, Body)) :-
    ungated(Gated, Goals),
    term_variables(Head-Goals, Variables),
    foldl(lettered, Variables, Names, 0, _),
    ( Goals == true -> Term = Head ; Term = (Head :- Goals) ),
    sight_texts([Term], Names, [Written], _),
    string_concat(Written, ".", Text),
    string_length(Written, Length),
    new_source("", Text, Source),
    new_clause(Source, 0-Length, Number),
    textless_body(Goals, Scope, Body).

textless_body(Goals, Scope, Body) :-
    (   Goals == true
    ->  Body = true
    ;   step_body(Goals, _, Scope, Body)
    ).

lettered(Variable, Name=Variable, Count, Next) :-
    format(atom(Name), "~W", ['$VAR'(Count), [numbervars(true)]]),
    Next is Count + 1.

new_source(File, Text, Number) :-
    predicate_property(source(_, _, _), number_of_clauses(Number)),
    assertz(source(Number, File, Text)).

new_clause(Source, Span, Number) :-
    predicate_property(met(_, _, _), number_of_clauses(Number)),
    assertz(met(Number, Source, Span)).

%!  layout_span(?Layout, -Span) is det.
layout_span(Layout, Span) :-
    (   compound(Layout),
        arg(1, Layout, From),
        arg(2, Layout, To),
        integer(From),
        integer(To)
    ->  Span = From-To
    ;   Span = none
    ).

%!  step_body(+Goals, ?Layout, ?Scope, -Body) is det.
%   Body runs Goals, whose cuts reach back to Scope.
step_body(Goals, Layout, Scope, Body) :-
    layout_span(Layout, Span),
    (   var(Goals)
    ->  Body = goal(solve(call(Goals)), _, Span)
    ;   control(Goals, Layout, Span, Scope, Control)
    ->  Body = Control
    ;   Body = goal(solve(Goals), Layout, Span)
    ).

control(!, _, Span, Scope, and(goal(mark(cut(Scope)), _, Span), cut)).
control((A, B), Layout, _, Scope, and(First, Second)) :-
    parts(Layout, [Left, Right]),
    step_body(A, Left, Scope, First),
    step_body(B, Right, Scope, Second).
control('|'(A, B), Layout, Span, Scope, Body) :-
    control((A ; B), Layout, Span, Scope, Body).
control((A ; B), Layout, _, Scope, Body) :-
    parts(Layout, [Left, Right]),
    step_body(B, Right, Scope, Second),
    (   nonvar(A),
        conditional(A, Left, Scope, Second, Conditional)
    ->  Body = Conditional
    ;   step_body(A, Left, Scope, First),
        maplist(layout_span, [Left, Right], [Either, Or]),
        Body = or(and(goal(mark(either(A)), _, Either), First),
                  and(goal(mark(or(B)), _, Or), Second))
    ).
control(Goals, Layout, _, Scope, Body) :-
    conditional(Goals, Layout, Scope, not(true), Body).

conditional((A -> B), Layout, Scope, Else,
            if(If, and(goal(mark(commit(Inner)), _, Span), Then), Else)) :-
    condition(A, B, Layout, Scope, Inner, If, Then),
    parts(Layout, [Left, _]),
    layout_span(Left, Span).
conditional((A *-> B), Layout, Scope, Else, soft(If, Then, Else)) :-
    condition(A, B, Layout, Scope, _, If, Then).

condition(A, B, Layout, Scope, Inner, and(goal(mark(enter(Inner)), _, none), If), Then) :-
    parts(Layout, [Left, Right]),
    step_body(A, Left, Inner, If),
    step_body(B, Right, Scope, Then).
