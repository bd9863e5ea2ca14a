:- module(step_policy,
          [ begin_policy/1,             % +Rules
            treatment/4,                % +View, +Module, +Goal, -Treatment
            call_whole/3                % +Module, +Goal, -Result
          ]).
:- use_module('../../core/limits').
:- use_module('../../load/check/policy', [permission/3]).
:- use_module('../../load/modules').
:- use_module('../../sandbox/user_program', [user_module/1]).
:- use_module('../clauses', [defined_in/3, has_plain_clauses/2]).

/** <module> How far the stepper reaches into a goal

It enters the clauses of the user's file and of the game. A library's predicate is
one step, and so is one of Clauseboard's own. But a word such as move/3 leads to
the game's clauses, so the way there is interpreted too, in the view `hidden`.

A sandboxed module's clauses are run from their text. So every goal by which the
run leaves them goes through the filter. Other clauses are not checked as they
run, so the run gets into them only where library(sandbox) finds all that can
follow safe.
*/

:- dynamic
    entering_rules/0,
    known/5,                            % known(Name, Arity, Module, View, Treatment)
    always_harmless/4.                  % always_harmless(Name, Arity, Module, Boolean)

%!  begin_policy(+Rules:boolean) is det.
%   Begins a run, which enters the game's clauses if Rules is `true`.
begin_policy(Rules) :-
    retractall(entering_rules),
    retractall(known(_, _, _, _, _)),
    retractall(always_harmless(_, _, _, _)),
    (   Rules == true
    ->  assertz(entering_rules)
    ;   true
    ).

%!  treatment(+View, +Module, +Goal, -Treatment) is det.
%   What to do with Goal, which a clause of Module calls. Treatment is
%
%     - enter(Home): show its clauses, which are in the module Home;
%     - pass(Home): run them unseen;
%     - meta(Home, Spec): call it, but step through the goals in its arguments;
%     - `whole`: just call it.
treatment(View, Module, Goal, Treatment) :-
    functor(Goal, Name, Arity),
    (   known(Name, Arity, Module, View, Usual)
    ->  true
    ;   Goal \= _:_,
        predicate_property(Module:Goal, defined),
        defined_in(Module, Goal, Home)
    ->  home_treatment(Home, View, Goal, Usual),
        assertz(known(Name, Arity, Module, View, Usual))
    ;   Usual = whole
    ),
    (   sandboxed(Module, _, _),
        ( Usual = enter(Other) ; Usual = pass(Other) ),
        \+ is_harmless(Module, Other, Goal)
    ->  Treatment = whole
    ;   Treatment = Usual
    ).

% The test is slow, so a predicate that passes with any arguments takes only one.
is_harmless(_, Home, _) :-
    sandboxed(Home, _, _).
is_harmless(Module, _, Goal) :-
    functor(Goal, Name, Arity),
    (   always_harmless(Name, Arity, Module, Always)
    ->  true
    ;   functor(Any, Name, Arity),
        ( is_safe(Module, Any) -> Always = true ; Always = false ),
        assertz(always_harmless(Name, Arity, Module, Always))
    ),
    ( Always == true ; is_safe(Module, Goal) ).

is_safe(Module, Goal) :-
    \+ goal_filter:substitute(Goal, Module, _),
    acyclic_term(Goal),
    sandboxed(Module, _, Shared),
    permission(Shared, Goal, always).

home_treatment(Home, View, Goal, Treatment) :-
    (   module_property(Home, class(Class)),
        memberchk(Class, [system, library])
    ->  (   functor(Goal, Name, Arity),
            functor(Spec, Name, Arity),
            meta(Spec)
        ->  Treatment = meta(Home, Spec)
        ;   Treatment = whole
        )
    ;   \+ has_plain_clauses(Home, Goal)
    ->  Treatment = whole
    ;   user_module(Root),
        part(Root, Part, Home),
        Part \= copy(_)
    ->  Treatment = enter(Home)
    ;   \+ entering_rules
    ->  Treatment = whole
    ;   \+ machinery(Home)
    ->  Treatment = enter(Home)
    ;   ( View == hidden ; Home == vocabulary, leads_to_rules(Goal) )
    ->  Treatment = pass(Home)
    ;   Treatment = whole
    ).

% All that is in prolog/ but not in prolog/games/, and the adapter of a game file.
machinery(Module) :-
    (   part(_, Part, Module)
    ->  Part == adapter
    ;   module_property(Module, file(File)),
        module_property(step_policy, file(Here)),
        absolute_file_name('../..', Ours, [relative_to(Here), file_type(directory)]),
        atom_concat(Ours, Rest, File),
        sub_atom(Rest, 0, _, _, /),
        \+ sub_atom(Rest, 0, _, _, '/games/')
    ).

% The other words only read and write.
leads_to_rules(move(_, _, _)).
leads_to_rules(legal_moves(_, _)).
leads_to_rules(to_move(_, _)).
leads_to_rules(players(_, _)).
leads_to_rules(opponent(_, _, _)).
leads_to_rules(game_over(_)).
leads_to_rules(outcome(_, _)).
leads_to_rules(piece(_, _, _, _)).
leads_to_rules(score(_, _, _)).

% These do nothing that needs a check, but call their goals. As in
% meta_predicate/1, a number says how many arguments a goal is still to get.
meta(\+ 0).
meta(not(0)).
meta(once(0)).
meta(ignore(0)).
meta(forall(0, 0)).
meta(catch(0, ?, 0)).
meta(findall(?, 0, ?)).
meta(findall(?, 0, ?, ?)).
meta(bagof(?, ^, ?)).
meta(setof(?, ^, ?)).
meta(aggregate_all(?, 0, ?)).
meta(limit(?, 0)).
meta(phrase(//, ?)).
meta(phrase(//, ?, ?)).
meta(maplist(1, ?)).
meta(maplist(2, ?, ?)).
meta(maplist(3, ?, ?, ?)).
meta(maplist(4, ?, ?, ?, ?)).
meta(foldl(3, ?, ?, ?)).
meta(foldl(4, ?, ?, ?, ?)).
meta(include(1, ?, ?)).
meta(exclude(1, ?, ?)).
meta(convlist(2, ?, ?)).
meta(partition(1, ?, ?, ?)).

%!  call_whole(+Module, +Goal, -Result) is nondet.
%   Calls Goal. Result is `inference_limit_exceeded` if it seems not to end.
call_whole(Module, Goal, Result) :-
    bounded(step, call_in(Module, Goal), Result).
