:- module(step_policy,
          [ begin_reach/1,              % +Rules
            treatment/4,                % +View, +Module, +Goal, -Treatment
            call_whole/3                % +Module, +Goal, -Result
          ]).
:- encoding(utf8).
:- use_module(library(occurs)).
:- use_module(library(sandbox)).
:- use_module('../../core/game', [optional/2]).
:- use_module('../clauses', [defined_in/3]).
:- use_module('../../sandbox/blame', [guest_module/1]).
:- use_module('../../sandbox/load', [call_guest/1, must_be_safe/1]).
:- use_module('../../sandbox/vocabulary', [current_game/1]).

/** <module> How far the stepper reaches into a goal

It enters the clauses of the guest and of the game. A library's predicate is one
step, and so is one of Clauseboard's own. But a word such as move/3 leads to the
game's clauses, so the way there is interpreted too, in the view `hidden`.

The guest's clauses are run from their text. So every goal by which the run
leaves them is called just as if it were a query of its own. The game's clauses
are not checked as they run, so the guest gets into them only where
library(sandbox) finds all that can follow safe.
*/

:- dynamic
    entering_rules/0,
    known/5,                            % known(Name, Arity, Module, View, Treatment)
    verdict/4.                          % verdict(Name, Arity, Test, Boolean)

inference_limit(20_000_000).

%!  begin_reach(+Rules:boolean) is det.
%   Begins a run, which enters the game's clauses if Rules is `true`.
begin_reach(Rules) :-
    retractall(entering_rules),
    retractall(known(_, _, _, _, _)),
    retractall(verdict(_, _, _, _)),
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
    (   guest_module(Module),
        ( Usual = enter(Other) ; Usual = pass(Other) ),
        Other \== Module,
        \+ always(harmless, Goal),
        \+ harmless(Goal)
    ->  Treatment = whole
    ;   Treatment = Usual
    ).

harmless(Goal) :-
    guest_module(Guest),
    copy_term_nat(Goal, Copy),
    acyclic_term(Copy),
    \+ ( sub_term(Part, Copy), subsumes_term(_:_, Part) ),
    catch(safe_goal(Guest:Copy), error(_, _), fail).

:- meta_predicate always(1, +).

% The tests are slow, so a predicate that passes with any arguments takes only one.
always(Test, Goal) :-
    functor(Goal, Name, Arity),
    (   verdict(Name, Arity, Test, Verdict)
    ->  true
    ;   functor(Any, Name, Arity),
        ( call(Test, Any) -> Verdict = true ; Verdict = false ),
        assertz(verdict(Name, Arity, Test, Verdict))
    ),
    Verdict == true.

home_treatment(Home, View, Goal, Treatment) :-
    (   module_property(Home, class(Class)),
        memberchk(Class, [system, library])
    ->  (   functor(Goal, Name, Arity),
            functor(Spec, Name, Arity),
            meta(Spec)
        ->  Treatment = meta(Home, Spec)
        ;   Treatment = whole
        )
    ;   \+ has_plain_clauses(Home:Goal)
    ->  Treatment = whole
    ;   guest_module(Home)
    ->  Treatment = enter(Home)
    ;   \+ entering_rules
    ->  Treatment = whole
    ;   \+ machinery(Home)
    ->  Treatment = enter(Home)
    ;   ( View == hidden ; Home == vocabulary, leads_to_rules(Goal) )
    ->  Treatment = pass(Home)
    ;   Treatment = whole
    ).

has_plain_clauses(Goal) :-
    \+ ( member(Odd, [foreign, tabled, ssu, transparent]), predicate_property(Goal, Odd) ).

% All that is in prolog/ but not in prolog/games/, and the face of a game file.
machinery(Module) :-
    (   current_game(Game),
        optional(Game, face(Game, Module))
    ->  true
    ;   module_property(Module, file(File)),
        module_property(step_policy, file(Here)),
        file_directory_name(Here, Folder),
        absolute_file_name('../..', Ours, [relative_to(Folder), file_type(directory)]),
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
%
%   @throws fault(Line, What) if the guest may not call Goal.
call_whole(Module, Goal, Result) :-
    inference_limit(Limit),
    (   guest_module(Module)
    ->  call_with_inference_limit(( check(Goal), call_guest(Goal) ), Limit, Result)
    ;   call_with_inference_limit(Module:Goal, Limit, Result)
    ).

check(Goal) :-
    (   always(allowed, Goal)
    ->  true
    ;   must_be_safe(Goal)
    ).

allowed(Goal) :-
    guest_module(Guest),
    Goal \= _:_,
    \+ predicate_property(Guest:Goal, transparent),
    catch(must_be_safe(Goal), fault(_, _), fail).
