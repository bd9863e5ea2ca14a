:- module(clauses,
          [ placed_clause/4,            % +Module, ?Head, -Place, -Body
            defined_in/3,               % +Module, +Goal, -Home
            brief_goal/3,               % +Goal, +Written, -Brief
            brief_text/2,               % +Brief, -Text
            place_dict/2                % +Place, -Dict
          ]).
:- encoding(utf8).
:- use_module(library(prolog_clause)).
:- use_module(library(readutil)).

/** <module> The loaded clauses, with the place of each goal

The lab's two meta-interpreters run the very clauses that are loaded. This file
hands those out in a form that needs no cut to take apart:

    true | cut | and(A, B) | or(A, B) | if(If, Then, Else) | not(A)
         | goal(Goal, Written, Place)

Written is Goal as the source has it, with '$VAR'(Name) for each variable.
A Place is place(File, First, Last, Line): a Line of the clause that runs from
line First to line Last.
*/

:- dynamic
    placed/4,                           % placed(Head, Module, Place, Body)
    prepared/3.                         % prepared(Name, Arity, Module)

%!  placed_clause(+Module, ?Head, -Place, -Body) is nondet.
%   As clause/2, for a predicate that Module defines.
placed_clause(Module, Head, Place, Body) :-
    functor(Head, Name, Arity),
    (   prepared(Name, Arity, Module)
    ->  true
    ;   with_mutex(clauses, sig_atomic(prepare(Name, Arity, Module)))
    ),
    placed(Head, Module, Place, Body).

%!  defined_in(+Module, +Goal, -Home) is semidet.
%   Goal, called in Module, runs the clauses that Home has.
defined_in(Module, Goal, Home) :-
    predicate_property(Module:Goal, implementation_module(Home)).

%!  brief_goal(+Goal, +Written, -Brief) is det.
%   Goal with its small values filled in. A board or a long list keeps the name
%   that it has in the source, and so does what is still unbound.
brief_goal(Goal, Written, Brief) :-
    (   Written = '$VAR'(_)
    ->  (   ground(Goal),
            term_size(Goal, Cells),
            Cells =< 10
        ->  Brief = Goal
        ;   Brief = Written
        )
    ;   compound(Written)
    ->  compound_name_arguments(Written, Name, Sources),
        compound_name_arguments(Goal, Name, Values),
        maplist(brief_goal, Values, Sources, Briefs),
        compound_name_arguments(Brief, Name, Briefs)
    ;   Brief = Written
    ).

%!  brief_text(+Brief, -Text:string) is det.
brief_text(Brief, Text) :-
    format(string(Text), "~W",
           [ Brief,
             [portray_goal(clauses:plainly), quoted(true), spacing(next_argument)]
           ]).

:- public plainly/2.

plainly('$VAR'(Name), _) :-
    write(Name).
plainly(A >= B, _) :-
    number(A),
    number(B),
    format("~w >= ~w", [A, B]).
plainly(1.0Inf, _) :-
    write(inf).
plainly(-1.0Inf, _) :-
    write(-inf).

%!  place_dict(+Place, -Dict) is det.
place_dict(place(File, First, Last, Line), _{file:File, first:First, last:Last, line:Line}).

prepare(Name, Arity, Module) :-
    (   prepared(Name, Arity, Module)
    ->  true
    ;   functor(Any, Name, Arity),
        forall(clause(Module:Any, _, Ref), keep(Ref, Module)),
        assertz(prepared(Name, Arity, Module))
    ).

keep(Ref, Module) :-
    clause_property(Ref, file(File)),
    clause_property(Ref, line_count(First)),
    read_file_to_string(File, Text, [encoding(utf8)]),
    (   clause_info(Ref, _, Layout, _, [head(Found), body(Goals), variable_names(Names)])
    ->  arg(2, Layout, End),
        line_at(Text, End, Last),
        body_layout(Goals, Layout, BodyLayout)
    ;   clause(Module:Found, Goals, Ref), % The file has changed since it was loaded.
        Names = [],
        Last = First
    ),
    strip_module(Found, _, Head),
    body(Goals, BodyLayout, source(File, Text, First, Last, Names), Body),
    assertz(placed(Head, Module, place(File, First, Last, First), Body)).

body_layout(Goals, Layout, BodyLayout) :-
    (   Goals == true
    ->  true
    ;   parts(Layout, [_, BodyLayout])
    ).

body(Goal, Layout, Source, Body) :-
    (   nonvar(Goal),
        control(Goal, Layout, Source, Control)
    ->  Body = Control
    ;   Source = source(File, Text, First, Last, Names),
        written(Goal, Names, Written),
        (   nonvar(Layout)
        ->  arg(1, Layout, Start),
            line_at(Text, Start, Line)
        ;   Line = First
        ),
        Body = goal(Goal, Written, place(File, First, Last, Line))
    ).

control(true, _, _, true).
control(!, _, _, cut).
control((A, B), Layout, Source, and(First, Second)) :-
    both(A, B, Layout, Source, First, Second).
control((A ; B), Layout, Source, Body) :-
    both(A, B, Layout, Source, First, Second),
    (   subsumes_term((_ -> _), A)
    ->  First = if(If, Then, _),
        Body = if(If, Then, Second)
    ;   Body = or(First, Second)
    ).
control((A -> B), Layout, Source, if(If, Then, not(true))) :-
    both(A, B, Layout, Source, If, Then).
control(\+ A, Layout, Source, not(Body)) :-
    parts(Layout, [Inner]),
    body(A, Inner, Source, Body).
control(once(A), Layout, Source, if(Body, true, not(true))) :-
    parts(Layout, [Inner]),
    body(A, Inner, Source, Body).

both(A, B, Layout, Source, First, Second) :-
    parts(Layout, [Left, Right]),
    body(A, Left, Source, First),
    body(B, Right, Source, Second).

% The layouts of a term's arguments. They stay unbound where none is known.
parts(Layout, Parts) :-
    (   var(Layout)
    ->  true
    ;   Layout = parentheses_term_position(_, _, Inner)
    ->  parts(Inner, Parts)
    ;   ignore(Layout = term_position(_, _, _, _, Parts))
    ).

written(Goal, Names, Written) :-
    copy_term(Goal-Names, Written-Copies),
    maplist(name_variable, Copies),
    term_variables(Written, Anonymous),
    maplist(=('$VAR'('_')), Anonymous).

name_variable(Name=Variable) :-
    ignore(Variable = '$VAR'(Name)).

line_at(Text, Offset, Line) :-
    sub_string(Text, 0, Offset, _, Before),
    split_string(Before, "\n", "", Lines),
    length(Lines, Line).
