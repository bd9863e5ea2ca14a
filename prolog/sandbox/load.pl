:- module(sandbox_load,
          [ load_source/1,              % +Source
            defines/1,                  % +Goal
            must_define/1,              % +Goal
            must_be_safe/1,             % +Goal
            call_guest/1                % +Goal
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module('../core/catalogue', [loaded/2]).
:- use_module(blame).
:- use_module(faults).
:- use_module(goal_filter).
:- use_module(reading).

/** <module> Loading a stranger's program into the module `guest`, and calling it

First all of it is read, so that the gate knows which predicates are its own.
Then its clauses go in, and last its directives run.
*/

:- dynamic calls/3.                     % calls(Name/Arity, Where, Goal)

%!  load_source(+Source) is det.
%   Source is `none` or source(Name, Text).
%
%   @throws fault(Line, What) at the first mistake.
load_source(none).
load_source(source(Name, Text)) :-
    read_program(source(Name, Text), Written),
    (   selectchk(directive(Line, variant_of(Base)), Written, Changes)
    ->  loaded('sandbox/variants', Variants),
        at_line(Line, Variants:with_base(Base, Line, Name, Changes, Items))
    ;   Items = Written
    ),
    empty_assoc(None),
    foldl(claim, Items, None, _),
    forall(member(clause(Where, _, Clause), Items), at_line(Where, add_clause(Where, Clause))),
    forall(calls(_, Where, Goal), at_line(Where, declare_asserted(Goal))),
    forall(member(directive(Where, Goal), Items), at_line(Where, directive(Goal))).

% All files share one module, so two must not both define a predicate, unless
% it has been declared. Files maps each such predicate to its file.
claim(directive(_, _), Files, Files).
claim(clause(Where, File, Clause), Files0, Files) :-
    clause_head(Clause, Head),
    at_line(Where, must_be(callable, Head)),
    functor(Head, Name, Arity),
    (   \+ own(Head)
    ->  at_line(Where, make_own(Where, Head)),
        put_assoc(Name/Arity, Files0, File, Files)
    ;   get_assoc(Name/Arity, Files0, Other),
        Other \== File
    ->  term_text(Name/Arity, Text),
        throw(fault(Where, defined_twice(Text, Other)))
    ;   Files = Files0
    ).

add_clause(Where, Clause) :-
    guest_module(Guest),
    clause_head(Clause, Head),
    functor(Head, Name, Arity),
    phrase(gated_clause(Where, Clause, Gated), Goals),
    (   Gated = (Head :- Body)
    ->  keep_frame(Body, Kept),
        assertz(Guest:(Head :- Kept), Ref)
    ;   assertz(Guest:Gated, Ref)
    ),
    remember_clause(Ref, Where, Name/Arity, Clause),
    forall(member(Goal, Goals), assertz(calls(Name/Arity, Where, Goal))).

% A predicate that is asserted needs no declaration.
declare_asserted(Goal) :-
    (   asserts(Goal, Head),
        nonvar(Head)
    ->  make_own(none, Head)
    ;   true
    ).

asserts(Goal, Head) :-
    \+ own(Goal),
    compound(Goal),
    compound_name_arguments(Goal, Verb, [Clause]),
    memberchk(Verb, [assert, asserta, assertz, retractall]),
    clause_head(Clause, Head).

directive(Goal) :-
    must_be_safe(Goal),
    (   call_guest(Goal)
    ->  true
    ;   throw(fault(none, directive_failed))
    ).

%!  defines(+Goal) is semidet.
%   The file has a clause for the predicate of Goal.
defines(Goal) :-
    functor(Goal, Name, Arity),
    once(source_clause(_, _, Name/Arity, _)).

%!  must_define(+Goal) is det.
%   The file defines the predicate of Goal, and must_be_safe/1 passes it.
must_define(Goal) :-
    (   defines(Goal)
    ->  must_be_safe(Goal)
    ;   blame_undefined(none, Goal)
    ).

%!  must_be_safe(+Goal) is det.
%   As far as the text shows, nothing that Goal can reach is forbidden or
%   undefined. This tells of a mistake early; it is call_guest/1 that protects.
%
%   @throws fault(Line, What), with the line of the clause that is to blame.
must_be_safe(Goal) :-
    phrase(gated(none, Goal, _), Goals),
    maplist(declare_asserted, Goals),
    findall(none-First, member(First, Goals), Agenda),
    reached(Agenda, [], Reached),
    forall(member(Where-Call, Reached),
           at_line(Where, catch(must_have_a_chance(Where, Call), Fault, excuse(Fault, Reached)))).

reached([], _, []).
reached([Where-Goal|Agenda], Seen, Reached) :-
    functor(Goal, Name, Arity),
    (   \+ own(Goal)
    ->  Reached = [Where-Goal|More],
        reached(Agenda, Seen, More)
    ;   memberchk(Name/Arity, Seen)
    ->  reached(Agenda, Seen, Reached)
    ;   findall(Line-Call, calls(Name/Arity, Line, Call), Longer, Agenda),
        reached(Longer, [Name/Arity|Seen], Reached)
    ).

% Code that asserts a term which it has built may yet define anything.
excuse(Fault, Reached) :-
    (   Fault = fault(_, undefined(_)),
        member(_-Goal, Reached),
        (   asserts(Goal, Head),
            var(Head)
        ;   Goal = dynamic(_)
        )
    ->  true
    ;   throw(Fault)
    ).

%!  call_guest(+Goal) is nondet.
%   Calls Goal, which may be any term, as the stranger's code would.
%
%   @throws fault(Line, What) when it comes to a goal that may not run.
call_guest(Goal) :-
    checked(none, Goal).
