:- module(install,
          [ install/1,                  % +Items
            install_for_now/1,          % +Items
            uninstall/1,                % +Root
            limit_directives/1,         % +Inferences
            call_directive/2,           % +Module, +Goal
            note/3,                     % +Weight, +Where, +What
            noting/3,                   % +Weight, +Where, :Goal
            note_reason/2,              % +Note, -Reason
            notes_of/2                  % :Goal, -Notes
          ]).
:- use_module('../core/limits').
:- use_module(blame).
:- use_module(check/goal_filter).
:- use_module(check/substitutes, []).
:- use_module(faults).
:- use_module(modules).
:- use_module(read/heads).

/** <module> Storing a program's clauses, and running its directives

An _item_ is one of

    clause(Module, Clause, VariableNames, Place)
    directive(Module, Goal, Place)
    import(Into, From, Head)
    declared(Module:Indicator)

with a Place as in modules.pl. What goes wrong on the way is a _note_,
Weight-fault(Where, What). Its Weight is `lost` if a clause may be missing
because of it, `fault` for any other mistake, or `warning`.
*/

:- meta_predicate
    noting(+, +, 0),
    notes_of(0, -).

:- thread_local noted/1.
:- dynamic outside_clause/2, directive_limit/1.

program_modules:forget(Module) :-
    forall(retract(outside_clause(Module, Ref)), erase(Ref)).

%!  notes_of(:Goal, -Notes) is det.
%   Calls Goal once. Notes are in the order of their files and lines.
notes_of(Goal, Notes) :-
    retractall(noted(_)),
    once(Goal),
    findall(Note, retract(noted(Note)), All),
    list_to_set(All, Different),
    sort([2, 1], @=<, Different, Notes).

%!  note(+Weight, +Where, +What) is det.
note(Weight, Where, What) :-
    assertz(noted(Weight-fault(Where, What))).

%!  note_reason(+Note, -Reason) is det.
note_reason(Weight-fault(Where, What), fault(Where, Told)) :-
    ( Weight == warning -> Told = warning(What) ; Told = What ).

%!  noting(+Weight, +Where, :Goal) is semidet.
%   Calls Goal once. What it throws is noted at Where, unless it has a line of
%   its own.
noting(Weight, Where, Goal) :-
    catch(once(Goal), Ball, note_ball(Weight, Where, Ball)).

note_ball(Weight, Where, Ball) :-
    must_pass_on(Ball),
    error_fault(Ball, fault(Own, What)),
    ( Own == none -> Place = Where ; Place = Own ),
    (   Ball == inference_limit_exceeded,
        \+ directive_limit(_)
    ->  refuse_at(Place, What)          % The next directive might take as long.
    ;   note(Weight, Place, What)
    ).

%!  install(+Items) is det.
%   First the filter learns which predicates are the user's own. Then the clauses
%   go in, and last the directives run.
install(Items) :-
    install_for_now(Items),
    (   member(Item, Items),
        asserts(Item, _)
    ->  Weight = lost                   % A directive may have been making clauses.
    ;   Weight = fault
    ),
    forall(member(directive(Module, Goal, place(File, Line, _)), Items),
           (   noting(Weight, File:Line, directive_in(File, Module, Goal))
           ->  true
           ;   note(Weight, File:Line, directive_failed)
           )).

% A trusted file may ask prolog_load_context/2 for its folder, which Prolog takes from
% the last term that it has read.
directive_in(File, Module, Goal) :-
    (   sandboxed(Module, _, _)
    ->  call_directive(Module, Goal)
    ;   setup_call_cleanup(open_string("here.", In),
                           ( set_stream(In, file_name(File)), read(In, _), call_directive(Module, Goal) ),
                           close(In))
    ).

%!  install_for_now(+Items) is det.
%   All but the directives.
install_for_now(Items) :-
    include(claimed, Items, Clauses),
    forall(member(import(Into, From, Head), Items), import_own(Into, From, Head)),
    % A predicate that is asserted needs no declaration.
    forall(( member(Item, Items), asserts(Item, Head), nonvar(Head), arg(1, Item, Module) ),
           catch(make_own(Module, Head), error(_, _), true)),
    maplist(store, Clauses).

claimed(clause(Module, Clause, _, Place)) :-
    clause_head(Clause, Head),
    (   Head = _:_,                     % such as a hook of Prolog's, in a trusted file
        \+ sandboxed(Module, _, _)
    ->  catch(assertz(Module:Clause, Ref), error(_, _), fail),
        assertz(outside_clause(Module, Ref)),
        fail
    ;   at_place(Place, make_own(Module, Head)),
        own(Module, Head)
    ).

at_place(Place, Goal) :-
    ( Place = place(File, Line, _) -> Where = File:Line ; Where = none ),
    noting(lost, Where, Goal).

% A module's own predicate hides one that it would import.
import_own(Into, From, Head) :-
    (   own(From, Head),
        \+ own(Into, Head)
    ->  make_own(Into, Head),
        functor(Head, Name, Arity),
        abolish(Into:Name/Arity),
        export(From:Name/Arity),
        @(import(From:Name/Arity), Into)
    ;   true
    ).

asserts(Item, Head) :-
    ( Item = clause(Module, (_ :- Body), _, _) ; Item = directive(Module, Body, _) ),
    sub_term(Goal, Body),
    compound(Goal),
    compound_name_arguments(Goal, Verb, [Clause]),
    memberchk(Verb, [assert, asserta, assertz, retractall]),
    \+ own(Module, Goal),
    clause_head(Clause, Head).

store(clause(Module, Clause, Names, Place)) :-
    at_place(Place, store(Module, Clause, Names, Place)).

store(Module, Clause, Names, Place) :-
    filtered_clause(Module, Clause, Safe),
    (   Safe = (Head :- Body)
    ->  keep_frame(Module, Body, Kept),
        assert_fast(Module:(Head :- Kept), Ref)
    ;   assertz(Module:Safe, Ref)
    ),
    clause_head(Clause, Written),
    functor(Written, Name, Arity),
    assertz(source_clause(Ref, Module, Name/Arity, Place, Clause, Names)).

% With the flag `optimise`, arithmetic is compiled, and takes half the time. Where
% that finds a mistake, the clause is stored as it is, to fail when it is reached.
assert_fast(Clause, Ref) :-
    current_prolog_flag(optimise, Before),
    (   setup_call_cleanup(set_prolog_flag(optimise, true),
                           catch(assertz(Clause, Ref), error(_, _), fail),
                           set_prolog_flag(optimise, Before))
    ->  true
    ;   assertz(Clause, Ref)
    ).

%!  uninstall(+Root) is det.
%   Takes away the clauses of install_for_now/1.
uninstall(Root) :-
    forall(( part(Root, _, Module), retract(source_clause(Ref, Module, _, _, _, _)) ),
           catch(erase(Ref), error(_, _), true)).

%!  limit_directives(+Inferences) is det.
%   For a process whose work is limited as a whole: a directive that takes more is
%   a note like any other, and the loading goes on.
limit_directives(Inferences) :-
    assertz(directive_limit(Inferences)).

%!  call_directive(+Module, +Goal) is semidet.
call_directive(Module, Goal) :-
    ( directive_limit(Limit) -> true ; Limit = game_loading ),
    bounded(Limit, once(call_in(Module, Goal)), Result),
    (   Result == inference_limit_exceeded
    ->  throw(Result)
    ;   true
    ).
