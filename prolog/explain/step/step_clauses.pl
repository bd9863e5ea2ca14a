:- module(step_clauses,
          [ begin_clauses/1,            % +Query
            shown_clause/4,             % +Module, +Ref, +Fitted, -Clause
            step_body/4,                % +Goals, ?Layout, ?Scope, -Body
            layout_span/2,              % ?Layout, -Span
            clauses_met/2               % -Sources, -Clauses
          ]).
:- use_module('../../load/check/goal_filter', [unfiltered/2]).
:- use_module('../../load/read/reader', [span_text/3]).
:- use_module('../clauses').
:- use_module(value_display).

/** <module> Clauses as the stepper runs them

A body is as clauses.pl compiles it, with its marks. Each goal in it is
goal(Task, Layout, Span). A Span is From-To, counted in the characters of the
clause's source, or `none`.

Each source and each clause that a run meets gets a number. The query's are 0.
*/

:- dynamic
    source/3,                           % source(Number, File, Text)
    met/3,                              % met(Number, Source, Span)
    ready/2.                            % ready(Ref, Clause)

%!  begin_clauses(+Query:string) is det.
%   Begins a run of Query.
begin_clauses(Query) :-
    maplist(retractall, [source(_, _, _), met(_, _, _), ready(_, _)]),
    new_source("query", Query, Number),
    string_length(Query, Length),
    new_clause(Number, 0-Length, _).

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
    ->  (   written_clause(Module, Ref, Written),
            prepared(Written, Clause)
        ->  true
        ;   textless((Head :- Goals), Clause)
        ),
        assertz(ready(Ref, Clause))
    ;   Fitted \== none,
        textless(Fitted, Clause)
    ).

prepared(written(Head, Goals, Names, Layout, Origin, Text, _),
         clause(Number, Head, HeadLayout, Names, Scope, Body)) :-
    nonvar(Layout),
    ( Origin = own(Path, _) -> true ; Path = Origin ),
    atom_string(Path, File),
    ( source(Known, File, Text) -> Source = Known ; new_source(File, Text, Source) ),
    layout_span(Layout, Span),
    new_clause(Source, Span, Number),
    (   Layout = term_position(_, _, From, To, [Left, Right]),
        span_text(Text, From-To, Neck),
        memberchk(Neck, [":-", "-->"])
    ->  HeadLayout = Left,
        step_body(Goals, Right, Scope, Body)
    ;   HeadLayout = Layout,
        textless_body(Goals, Scope, Body)
    ).

% An asserted or generated clause is written out, to be a source of its own.
textless((Head :- Safe), clause(Number, Head, 0-Length, Names, Scope, Body)) :-
    unfiltered(Safe, Goals),
    term_variables(Head-Goals, Variables),
    foldl(lettered, Variables, Names, 0, _),
    ( Goals == true -> Term = Head ; Term = (Head :- Goals) ),
    value_texts([Term], Names, [Written], _),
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
    compiled(Goals, Layout, step_goal, Scope, Body).

step_goal(Task, Layout, Goal) :-
    layout_span(Layout, Span),
    (   Task = solve(Unknown),
        var(Unknown)
    ->  Goal = goal(solve(call(Unknown)), _, Span)
    ;   Goal = goal(Task, Layout, Span)
    ).
