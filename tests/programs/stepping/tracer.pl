% Prints the ports of a query over programs.pl, as SWI-Prolog's own tracer sees them:
%
%     swipl tracer.pl -- QUERY...

:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- set_prolog_flag(optimise_unify, false).      % or a unification may move into the head
:- load_files(programs:programs, []).
:- initialization(main, main).

:- dynamic entered/2.

main(Queries) :-
    visible(+all),
    forall(member(Query, Queries), ports(Query)).

ports(Query) :-
    term_string(Goal, Query, [variable_names(Names)]),
    format("query~n"),
    retractall(programs:query(_)),
    assertz(programs:(query(Names) :- Goal)),
    forall(traced(Names), true).

traced(Names) :-
    (   trace,
        programs:query(Names),
        fail
    ;   notrace
    ).

user:prolog_trace_interception(Port, Frame, _, continue) :-
    prolog_frame_attribute(Frame, goal, Qualified),
    strip_module(Qualified, _, Goal),
    (   Goal = query(Names)
    ->  ( Port == exit -> findall(V, member(_=V, Names), Values), show(solution, 0, Values) ; true )
    ;   memberchk(Port, [call, exit, fail]),
        \+ inside_a_library(Frame, Qualified),
        depth(Frame, Depth)
    ->  ( Port == call -> retractall(entered(Frame, _)), assertz(entered(Frame, Goal)) ; true ),
        show(Port, Depth, Goal)
    ;   true
    ).

inside_a_library(Frame, Qualified) :-
    Qualified \= programs:_,
    prolog_frame_attribute(Frame, parent, Parent),
    prolog_frame_attribute(Parent, goal, Caller),
    ( private(Qualified) ; private(Caller) ).

private(Module:Goal) :-
    module_property(Module, class(library)),
    \+ predicate_property(Module:Goal, exported).

% The number of frames up to the query's that the tracer has shown.
depth(Frame, Depth) :-
    prolog_frame_attribute(Frame, parent, Parent),
    prolog_frame_attribute(Parent, goal, Qualified),
    strip_module(Qualified, _, Goal),
    (   Goal = query(_)
    ->  Depth = 1
    ;   depth(Parent, Above),
        (   entered(Parent, Called),
            functor(Called, Name, Arity),
            functor(Goal, Name, Arity)
        ->  Depth is Above + 1
        ;   Depth = Above
        )
    ).

show(Port, Depth, Goal) :-
    mapsubterms(unqualified, Goal, Plain),
    format("~w\t~d\t~q~n", [Port, Depth, Plain]).

unqualified(programs:Term, Plain) :-
    mapsubterms(unqualified, Term, Plain).
