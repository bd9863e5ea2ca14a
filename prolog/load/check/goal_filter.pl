:- module(goal_filter,
          [ filtered/3,                 % +Module, +Goal, -Safe
            filtered_clause/3,          % +Module, +Clause, -Safe
            unfiltered/2,               % +Safe, -Goal
            checked/2,                  % +Module, +Goal
            make_own/2,                 % +Module, +Head
            user_module/3,              % +Module, +Name, -Other
            allow/2,                    % +Module, +QualifiedGoal
            forbid/1                    % +Goal
          ]).
:- use_module('../modules').
:- use_module(policy).

/** <module> The filter that each goal of a sandboxed module goes through

A goal is left as it was written if it is harmless whatever its variables come
to be: its predicate is the user's own, or one that policy.pl allows with any
arguments. Every other goal is wrapped in checked/2, which looks at it again
when it is called:

    test(G, X) :- X > 0, call(G, X).
    test(G, X) :- X > 0, call(checked(Module, G), X).

So a forbidden or undefined goal is an error only when it is reached. No clause
is stored before its body has been filtered, and that is why the user's own
predicates are harmless.
*/

%!  substitute(+Goal, +Module, -Ours) is semidet.
%   A hook. Goal is never called, and Ours is called in its place.
:- multifile substitute/3.

:- dynamic
    known_kind/3,                       % known_kind(Head, Module, Kind)
    allowed/2.

program_modules:forget(Module) :-
    retractall(known_kind(_, Module, _)),
    retractall(allowed(Module, _)).

%!  make_own(+Module, +Head) is det.
%   From now on the predicate of Head is the user's, even if a library or the
%   vocabulary has one of that name.
make_own(Module, Head) :-
    must_be(callable, Head),
    (   own(Module, Head)
    ->  true
    ;   sandboxed(Module, _, _),
        reserved(Head)
    ->  forbid(Head)
    ;   functor(Head, Name, Arity),
        functor(General, Name, Arity),
        (   ( control(General) ; is_system(General), predicate_property(system:General, iso) )
        ->  permission_error(modify, static_procedure, Name/Arity)
        ;   current_predicate(Name, Module:General),
            predicate_property(Module:General, imported_from(_)),
            \+ is_system(General)
        ->  abolish(Module:Name/Arity)  % only the import goes
        ;   true
        ),
        dynamic(Module:Name/Arity),
        assertz(own(Module, General))
    ).

is_system(Head) :-
    functor(Head, Name, Arity),
    current_predicate(system:Name/Arity).

%!  allow(+Module, +QualifiedGoal) is det.
%   Module may call this predicate of ours, which calls none of its arguments.
allow(Module, Goal) :-
    assertz(allowed(Module, Goal)).

%!  forbid(+Goal) is det.
%   Throws the error for a goal or a head that the sandbox does not allow.
forbid(Goal) :-
    (   Goal = _:_
    ->  permission_error(call, qualified, Goal)
    ;   functor(Goal, Name, Arity),
        permission_error(call, sandboxed, Name/Arity)
    ).

%!  user_module(+Module, +Name, -Other) is semidet.
%   In Module, `Name:` stands for the user's module Other.
user_module(Module, Name, Other) :-
    atom(Name),
    once(part(Root, _, Module)),
    (   Name == user
    ->  Other = Root
    ;   part(Root, module(Name), Named)
    ->  Other = Named
    ;   sandboxed(Name, Root, _),       % as meta_predicate/1 qualifies a goal
        Other = Name
    ).

%!  filtered_clause(+Module, +Clause, -Safe) is det.
%   As filtered/3, for the body of Clause. Safe is fit for assertz/1.
filtered_clause(Module, Clause, Safe) :-
    (   \+ sandboxed(Module, _, _)
    ->  Safe = Clause
    ;   Clause = (Head :- Body)
    ->  filtered(Module, Body, Goals),
        Safe = (Head :- Goals)
    ;   Clause = ((Head, Guard) => Body)
    ->  filtered(Module, (Guard, !, Body), Goals),
        Safe = ?=>(Head, Goals)
    ;   Clause = (Head => Body)
    ->  filtered(Module, Body, Goals),
        Safe = (Head => Goals)
    ;   Safe = Clause
    ).

%!  filtered(+Module, +Goal, -Safe) is det.
%   In Module, Safe does what Goal does, and is harmless.
filtered(Module, Goal, Safe) :-
    (   callable(Goal),
        kind(Module, Goal, Kind),
        of_kind(Kind, Module, Goal, Known)
    ->  Safe = Known
    ;   Safe = goal_filter:checked(Module, Goal)
    ).

% Fails if Goal cannot be judged as it stands.
of_kind(plain, _, Goal, Goal).
of_kind(in(Home), _, Goal, Home:Goal).
of_kind(meta(Modes), Module, Goal, Safe) :-
    Goal =.. [Name|Arguments],
    maplist(argument(Module), Modes, Arguments, Filtered),
    Safe =.. [Name|Filtered].
of_kind(lambda, Module, Goal, Safe) :-
    Goal =.. [>>, Parameters, Body|Arguments],
    (   left_over(Parameters, Arguments, Count)
    ->  closure(Module, Count, Body, Filtered)
    ;   Filtered = goal_filter:checked(Module, Body)
    ),
    Safe =.. [>>, Parameters, Filtered|Arguments].
of_kind(qualified, Module, Name:Goal, Safe) :-
    atom(Name),
    callable(Goal),
    (   user_module(Module, Name, Other)
    ->  filtered(Other, Goal, Filtered),
        Safe = Other:Filtered
    ;   allowed(Module, General),
        subsumes_term(General, Name:Goal)
    ->  Safe = Name:Goal
    ;   offered_by(Module, Name, Goal, Shared),
        shared_kind(Shared, Goal, Kind),
        of_kind(Kind, Module, Goal, Filtered),
        Safe = @(Shared:Filtered, Module)
    ).

% As in lists:reverse(A, B), which is the library's even if Module has its own.
offered_by(Module, Name, Goal, Shared) :-
    Goal \= _:_,
    sandboxed(Module, _, Shared),
    predicate_property(Shared:Goal, defined),
    predicate_property(Shared:Goal, implementation_module(Home)),
    ( Home == Name -> true ; is_system(Goal) ).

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

% The modes are those of meta_predicate/1. This fails for the goal of a bagof/3
% that is still a variable, which may yet get a ^.
argument(Module, Mode, Argument, Safe) :-
    (   integer(Mode)
    ->  closure(Module, Mode, Argument, Safe)
    ;   Mode == (^)
    ->  nonvar(Argument),
        (   Argument = Variable^Goal
        ->  argument(Module, ^, Goal, Inner),
            Safe = Variable^Inner
        ;   filtered(Module, Argument, Safe)
        )
    ;   Mode == (//)
    ->  (   callable(Argument),
            catch(grammar_goal(Argument, _, _, Goal), error(_, _), fail),
            filtered(Module, Goal, Filtered),
            Filtered == Goal
        ->  Safe = Argument
        ;   Safe = goal_filter:checked_phrase(Module, Argument)
        )
    ;   Safe = Argument
    ).

% A closure is a goal that lacks its last Count arguments.
closure(Module, Count, Closure, Safe) :-
    (   Count =:= 0
    ->  filtered(Module, Closure, Safe)
    ;   callable(Closure),
        Closure \= _:_,
        length(Extra, Count),
        extended(Closure, Extra, Goal),
        filtered(Module, Goal, Filtered),
        Filtered \= _:_,
        Filtered =.. Parts,
        same_length(Extra, Last),
        append(First, Last, Parts),
        Last == Extra
    ->  Safe =.. First
    ;   Safe = goal_filter:checked(Module, Closure)
    ).

extended(Closure, Extra, Goal) :-
    must_be(callable, Closure),
    (   Closure = Name:Inner
    ->  extended(Inner, Extra, Whole),
        Goal = Name:Whole
    ;   Closure =.. Parts,
        append(Parts, Extra, All),
        Goal =.. All
    ).

grammar_goal(Body, List, Rest, Goal) :-
    dcg_translate_rule((phrase --> Body), (phrase(List, Rest) :- Goal)).

% kind(+Module, +Goal, -Kind): what holds for every goal of this predicate. A
% module of the user's sees the first file's predicates, as it would see `user`.
kind(Module, Goal, Kind) :-
    (   own(Module, Goal)
    ->  Kind = plain
    ;   Goal = _:_
    ->  Kind = qualified
    ;   sandboxed(Module, Root, Shared),
        (   own(Root, Goal)
        ->  Kind = in(Root)
        ;   shared_kind(Shared, Goal, Kind)
        )
    ).

shared_kind(Shared, Goal, Kind) :-
    (   known_kind(Goal, Shared, Known)
    ->  Kind = Known
    ;   functor(Goal, Name, Arity),
        functor(General, Name, Arity),
        sig_atomic(new_kind(Shared, General, Kind)),
        assertz(known_kind(General, Shared, Kind))
    ).

new_kind(Shared, General, Kind) :-
    (   control(General)
    ->  Kind = meta([0, 0])
    ;   General =.. [>>, _, _|_]
    ->  Kind = lambda
    ;   \+ substitute(General, Shared, _),
        permission(Shared, General, always)
    ->  (   argument_modes(Shared, General, Modes)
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

%!  checked(+Module, +Goal) is nondet.
%   Calls Goal, if it is harmless as it now stands.
%
%   @error permission_error or existence_error if it is not.
checked(Module, Goal) :-
    (   \+ callable(Goal)
    ->  must_be(callable, Goal)
    ;   kind(Module, Goal, Kind),
        (   of_kind(Kind, Module, Goal, Safe)
        ->  true
        ;   admitted(Kind, Module, Goal, Safe)
        ),
        call(Module:Safe)
    ).

admitted(Kind, Module, Goal, Safe) :-
    (   Kind == late
    ->  sandboxed(Module, _, Shared),
        late_goal(Module, Shared, Goal, Safe)
    ;   Goal = Name:Inner,
        atom(Name),
        callable(Inner)
    ->  (   offered_by(Module, Name, Inner, Shared)
        ->  late_goal(Module, Shared, Inner, Safe)
        ;   forbid(Goal)
        )
    ;   instantiation_error(Goal)
    ).

late_goal(Module, Shared, Goal, Safe) :-
    (   substitute(Goal, Module, Ours)
    ->  Safe = Ours
    ;   permission(Shared, Goal, Permission),
        (   Permission == undefined
        ->  undefined(Module, Goal)
        ;   Permission \== always
        ->  forbid(Goal)
        ;   \+ argument_modes(Shared, Goal, _)
        ->  Safe = Shared:Goal
        ;   argument_modes(Shared, Goal, Modes),
            of_kind(meta(Modes), Module, Goal, Filtered)
        ->  Safe = @(Shared:Filtered, Module)
        ;   instantiation_error(Goal)
        )
    ).

% The arguments may just be miscounted.
undefined(Module, Goal) :-
    functor(Goal, Name, Arity),
    (   between(0, 12, Other),
        Other =\= Arity,
        current_predicate(Module:Name/Other),
        functor(Head, Name, Other),
        \+ is_system(Head)
    ->  Context = context(_, defined(Name/Other))
    ;   true
    ),
    throw(error(existence_error(procedure, Name/Arity), Context)).

checked(M, Closure, A) :-                   checked_with(M, Closure, [A]).
checked(M, Closure, A, B) :-                checked_with(M, Closure, [A,B]).
checked(M, Closure, A, B, C) :-             checked_with(M, Closure, [A,B,C]).
checked(M, Closure, A, B, C, D) :-          checked_with(M, Closure, [A,B,C,D]).
checked(M, Closure, A, B, C, D, E) :-       checked_with(M, Closure, [A,B,C,D,E]).
checked(M, Closure, A, B, C, D, E, F) :-    checked_with(M, Closure, [A,B,C,D,E,F]).
checked(M, Closure, A, B, C, D, E, F, G) :- checked_with(M, Closure, [A,B,C,D,E,F,G]).

checked_with(Module, Closure, Extra) :-
    extended(Closure, Extra, Goal),
    checked(Module, Goal).

checked_phrase(Module, Body, List, Rest) :-
    must_be(nonvar, Body),
    grammar_goal(Body, Start, End, Goal),
    checked(Module, (Start = List, End = Rest, Goal)).

%!  unfiltered(+Safe, -Goal) is det.
%   Goal is Safe without its checks.
unfiltered(Safe, Goal) :-
    mapsubterms(unwrapped, Safe, Goal).

unwrapped(Wrapped, Goal) :-
    subsumes_term(goal_filter:_, Wrapped),
    Wrapped = _:Check,
    compound(Check),
    arg(2, Check, Goal).
