:- module(goal_filter,
          [ gated//3,                   % +Where, +Goal, -Gated
            gated_clause//3,            % +Where, +Clause, -Gated
            ungated/2,                  % +Gated, -Goal
            checked/2,                  % +Where, +Goal
            must_have_a_chance/2,       % +Where, +Goal
            clause_head/2,              % +Clause, -Head
            make_own/2,                 % +Where, +Head
            own/1                       % ?Head
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module(blame).
:- use_module(policy).

/** <module> The gate that each of a stranger's goals goes through

A goal is left as it was written if it is harmless whatever its variables come
to be: its predicate is the stranger's own, or one that policy.pl allows with
any arguments. Every other goal is wrapped in checked/2, which looks at it again
when it is called:

    test(G, X) :- X > 0, call(G, X).
    test(G, X) :- X > 0, call(checked(7, G), X).

No clause is stored before its body has been through the gate, and that is why
the stranger's own predicates are harmless. `Where` is the place to blame, as in
faults.pl.
*/

%!  substitute(+Goal, ?Where, -Ours) is semidet.
%   A hook. Goal is never called, and Ours is called in its place.
:- multifile substitute/3.

%!  own(?Head) is nondet.
%   The stranger has defined or declared the predicate of Head.
:- dynamic
    own/1,
    known_kind/2.

%!  make_own(+Where, +Head) is det.
%   From now on the predicate of Head is the stranger's, even if a library or
%   the vocabulary has one of that name.
make_own(Where, Head) :-
    must_be(callable, Head),
    (   own(Head)
    ->  true
    ;   Head = _:_
    ->  blame_qualified(Where, Head)
    ;   reserved(Head)
    ->  blame(Where, forbidden, Head)
    ;   guest_module(Guest),
        functor(Head, Name, Arity),
        functor(General, Name, Arity),
        \+ ( current_predicate(system:Name/Arity), predicate_property(system:General, iso) ),
        \+ control(General),
        catch(dynamic(Guest:Name/Arity), error(permission_error(_, _, _), _), fail),
        \+ predicate_property(Guest:General, imported_from(_))
    ->  assertz(own(General))
    ;   blame(Where, built_in, Head)
    ).

%!  clause_head(+Clause, -Head) is det.
clause_head(Clause, Head) :-
    (   subsumes_term(((_, _) => _), Clause)
    ->  Clause = ((Head, _) => _)
    ;   member(Rule, [(Head :- _), (Head => _)]),
        subsumes_term(Rule, Clause)
    ->  Clause = Rule
    ;   Head = Clause
    ).

%!  gated_clause(+Where, +Clause, -Gated)// is det.
%   As gated//3, for the body of Clause. Gated is fit for assertz/1.
gated_clause(Where, Clause, Gated) -->
    (   { Clause = (Head :- Body) }
    ->  gated(Where, Body, Safe),
        { Gated = (Head :- Safe) }
    ;   { Clause = ((Head, Guard) => Body) }
    ->  gated(Where, (Guard, !, Body), Safe),
        { Gated = ?=>(Head, Safe) }
    ;   { Clause = (Head => Body) }
    ->  gated(Where, Body, Safe),
        { Gated = (Head => Safe) }
    ;   { Gated = Clause }
    ).

%!  gated(+Where, +Goal, -Gated)// is det.
%   Gated does what Goal does, and is harmless. The list has the goals in Goal
%   that are the stranger's own, and those that are left to checked/2.
gated(Where, Goal, Gated) -->
    (   { var(Goal) }
    ->  { Gated = goal_filter:checked(Where, Goal) }
    ;   { kind(Where, Goal, Kind) },
        gated(Kind, Where, Goal, Gated)
    ).

gated(own, _, Goal, Goal) -->
    [Goal].
gated(plain, _, Goal, Goal) -->
    [].
gated(meta(Modes), Where, Goal, Gated) -->
    (   gated_arguments(Modes, Where, Goal, Safe)
    ->  { Gated = Safe }
    ;   gated(late, Where, Goal, Gated)
    ).
gated(lambda, Where, Goal, Gated) -->
    { Goal =.. [>>, Parameters, Body|Arguments] },
    (   { left_over(Parameters, Arguments, Count) }
    ->  closure(Count, Where, Body, Safe)
    ;   { Safe = goal_filter:checked(Where, Body) }
    ),
    { Gated =.. [>>, Parameters, Safe|Arguments] }.
gated(late, Where, Goal, goal_filter:checked(Where, Goal)) -->
    [Goal].

% A lambda's body is called with the arguments that its parameters do not take.
left_over(Parameters, Arguments, Count) :-
    (   subsumes_term(_/_, Parameters)
    ->  Parameters = _/List
    ;   List = Parameters
    ),
    is_list(List),
    length(List, Taken),
    length(Arguments, Given),
    Count is Given - Taken,
    Count >= 0.

gated_arguments(Modes, Where, Goal, Gated) -->
    { Goal =.. [Name|Arguments] },
    arguments(Modes, Where, Arguments, Safe),
    { Gated =.. [Name|Safe] }.

arguments([], _, [], []) -->
    [].
arguments([Mode|Modes], Where, [Argument|Arguments], [Safe|Rest]) -->
    argument(Mode, Where, Argument, Safe),
    arguments(Modes, Where, Arguments, Rest).

% The modes are those of meta_predicate/1. This fails for the goal of a bagof/3
% that is still a variable, which may yet get a ^.
argument(Mode, Where, Argument, Safe) -->
    (   { integer(Mode) }
    ->  closure(Mode, Where, Argument, Safe)
    ;   { Mode == (^) }
    ->  { nonvar(Argument) },
        (   { Argument = Variable^Goal }
        ->  argument(^, Where, Goal, Inner),
            { Safe = Variable^Inner }
        ;   gated(Where, Argument, Safe)
        )
    ;   { Mode == (//) }
    ->  (   { nonvar(Argument), grammar_goal(Argument, _, _, Goal) },
            gated(Where, Goal, Gated),
            { Gated == Goal }
        ->  { Safe = Argument }
        ;   { Safe = goal_filter:checked_phrase(Where, Argument) }
        )
    ;   { Safe = Argument }
    ).

% A closure is a goal that lacks its last Count arguments.
closure(Count, Where, Closure, Safe) -->
    (   { Count =:= 0 }
    ->  gated(Where, Closure, Safe)
    ;   { callable(Closure) }
    ->  { length(Extra, Count),
          extended(Where, Closure, Extra, Goal)
        },
        gated(Where, Goal, Gated),
        {   Gated \= _:_,
            Gated =.. Parts,
            same_length(Extra, Last),
            append(First, Last, Parts),
            Last == Extra
        ->  Safe =.. First
        ;   Safe = goal_filter:checked(Where, Closure)
        }
    ;   { Safe = goal_filter:checked(Where, Closure) }
    ).

extended(Where, Closure, Extra, Goal) :-
    (   \+ callable(Closure)
    ->  must_be(callable, Closure)
    ;   Closure = _:_
    ->  blame_qualified(Where, Closure)
    ;   Closure =.. Parts,
        append(Parts, Extra, All),
        Goal =.. All
    ).

grammar_goal(Body, List, Rest, Goal) :-
    dcg_translate_rule((phrase --> Body), (phrase(List, Rest) :- Goal)).

% kind(+Where, +Goal, -Kind): what holds for every goal of this predicate.
kind(Where, Goal, Kind) :-
    (   own(Goal)
    ->  Kind = own
    ;   known_kind(Goal, Known)
    ->  Kind = Known
    ;   \+ callable(Goal)
    ->  Kind = late
    ;   Goal = _:_
    ->  blame_qualified(Where, Goal)
    ;   functor(Goal, Name, Arity),
        functor(General, Name, Arity),
        new_kind(General, Kind),
        assertz(known_kind(General, Kind))
    ).

new_kind(General, Kind) :-
    (   control(General)
    ->  Kind = meta([0, 0])
    ;   General =.. [>>, _, _|_]
    ->  Kind = lambda
    ;   \+ substitute(General, _, _),
        permission(General, always)
    ->  (   argument_modes(General, Modes)
        ->  Kind = meta(Modes)
        ;   Kind = plain
        )
    ;   Kind = late
    ).

control((_, _)).
control((_ ; _)).
control('|'(_, _)).
control((_ -> _)).
control((_ *-> _)).

%!  checked(+Where, +Goal) is nondet.
%   Calls Goal, if it is harmless as it now stands.
%
%   @throws fault(Where, What) if it is not.
checked(Where, Goal) :-
    guest_module(Guest),
    (   \+ callable(Goal)
    ->  must_be(callable, Goal)
    ;   own(Goal)
    ->  call(Guest:Goal)
    ;   kind(Where, Goal, Kind),
        admitted(Kind, Where, Goal, Safe),
        call(Guest:Safe)
    ).

admitted(Kind, Where, Goal, Safe) :-
    (   Kind \== late
    ->  gated(Kind, Where, Goal, Safe, _, []),
        (   Safe = _:_
        ->  instantiation_error(Goal)
        ;   true
        )
    ;   substitute(Goal, Where, Ours)
    ->  Safe = Ours
    ;   permission(Goal, Permission),
        (   Permission \== always
        ->  refuse_goal(Permission, Where, Goal)
        ;   \+ argument_modes(Goal, _)
        ->  Safe = Goal
        ;   argument_modes(Goal, Modes),
            gated_arguments(Modes, Where, Goal, Gated, _, [])
        ->  Safe = Gated
        ;   instantiation_error(Goal)
        )
    ).

refuse_goal(undefined, Where, Goal) :-
    blame_undefined(Where, Goal).
refuse_goal(never, Where, Goal) :-
    blame(Where, forbidden, Goal).
refuse_goal(depends, Where, Goal) :-
    blame(Where, forbidden, Goal).

%!  must_have_a_chance(+Where, +Goal) is det.
%   Throws now what checked/2 is sure to throw when it comes to Goal.
must_have_a_chance(Where, Goal) :-
    must_be(callable, Goal),
    (   kind(Where, Goal, late),
        \+ substitute(Goal, _, _),
        permission(Goal, Permission),
        memberchk(Permission, [never, undefined])
    ->  refuse_goal(Permission, Where, Goal)
    ;   true
    ).

:- public checked/3, checked/4, checked/5, checked/6, checked/7, checked/8, checked/9,
          checked_phrase/4.

checked(W, Closure, A) :-                   checked_with(W, Closure, [A]).
checked(W, Closure, A, B) :-                checked_with(W, Closure, [A,B]).
checked(W, Closure, A, B, C) :-             checked_with(W, Closure, [A,B,C]).
checked(W, Closure, A, B, C, D) :-          checked_with(W, Closure, [A,B,C,D]).
checked(W, Closure, A, B, C, D, E) :-       checked_with(W, Closure, [A,B,C,D,E]).
checked(W, Closure, A, B, C, D, E, F) :-    checked_with(W, Closure, [A,B,C,D,E,F]).
checked(W, Closure, A, B, C, D, E, F, G) :- checked_with(W, Closure, [A,B,C,D,E,F,G]).

checked_with(Where, Closure, Extra) :-
    extended(Where, Closure, Extra, Goal),
    checked(Where, Goal).

checked_phrase(Where, Body, List, Rest) :-
    must_be(nonvar, Body),
    grammar_goal(Body, Start, End, Goal),
    checked(Where, (Start = List, End = Rest, Goal)).

%!  ungated(+Gated, -Goal) is det.
%   Goal is Gated as it was written.
ungated(Gated, Goal) :-
    mapsubterms(unwrapped, Gated, Goal).

unwrapped(Wrapped, Goal) :-
    subsumes_term(goal_filter:_, Wrapped),
    Wrapped = _:Check,
    compound(Check),
    arg(2, Check, Goal).
