:- module(policy,
          [ permission/3,               % +Shared, +Goal, -Permission
            argument_modes/3,           % +Shared, +Goal, -Modes
            reserved/1,                 % +Head
            calls_no_goal/1             % +Format
          ]).
:- use_module(library(aggregate), []).
:- use_module(library(occurs)).
:- use_module(library(prolog_format)).
:- use_module(library(prolog_wrap)).
:- use_module(library(sandbox)).
:- use_module(library(solution_sequences), []).
:- use_module('../modules', [sandboxed/3]).

/** <module> Which of Prolog's predicates a sandboxed file may call

library(sandbox) decides, by following every goal that a predicate can reach.
This file lets it print, and takes away a few things that the library allows but
that could run a goal behind its back.
*/

%!  permission(+Shared, +Goal, -Permission) is det.
%   Whether Goal, as the module Shared sees it, may run once the goals among its
%   arguments have been filtered. Permission is `always`, `never`, `undefined`,
%   or `depends` on what its variables come to be.
permission(Shared, Goal, Permission) :-
    copy_term_nat(Goal, Copy),
    (   \+ predicate_property(Shared:Copy, defined)
    ->  Permission = undefined
    ;   for_libraries_only(Copy)
    ->  Permission = never
    ;   argument_modes(Shared, Copy, Modes)
    ->  Copy =.. [Name|Arguments],
        (   maplist(sample, Modes, Arguments, Samples)
        ->  Sample =.. [Name|Samples],
            verdict(Shared:Sample, Permission)
        ;   Permission = depends
        )
    ;   unqualified(Copy)
    ->  verdict(Shared:Copy, Permission)
    ;   Permission = never
    ).

verdict(Goal, Permission) :-
    catch(( safe_goal(Goal), Permission = always ),
          error(Formal, _),
          (   Formal == instantiation_error
          ->  Permission = depends
          ;   Permission = never
          )).

% In place of each goal stands one that is safe only with the promised number of
% arguments. A `:` is anything that can name a module.
sample(Mode, Argument, Sample) :-
    (   (   integer(Mode)
        ->  Count = Mode
        ;   memberchk(Mode-Count, [(^)-0, (//)-2])
        )
    ->  atom_concat(takes, Count, Name),
        Sample = policy:Name
    ;   ( Mode == (:) -> ground(Argument) ; true ),
        unqualified(Argument),
        Sample = Argument
    ).

% library(sandbox) lets another module call only what is exported or public.
:- public takes0/0, takes1/1, takes2/2, takes3/3, takes4/4, takes5/5, takes6/6, takes7/7.

takes0.
takes1(_).
takes2(_, _).
takes3(_, _, _).
takes4(_, _, _, _).
takes5(_, _, _, _, _).
takes6(_, _, _, _, _, _).
takes7(_, _, _, _, _, _, _).

unqualified(Term) :-
    \+ ( sub_term(Part, Term), subsumes_term(_:_, Part) ).

%!  argument_modes(+Shared, +Goal, -Modes) is semidet.
%   Goal is of a meta-predicate, whose declaration has these Modes.
argument_modes(Shared, Goal, Modes) :-
    predicate_property(Shared:Goal, meta_predicate(Declaration)),
    Declaration =.. [_|Modes].

%!  reserved(+Head) is semidet.
%   Prolog gives such a clause a meaning of its own.
reserved(Head) :-
    functor(Head, Name, Arity),
    (   sub_atom(Name, 0, _, _, $)
    ;   memberchk(Name/Arity, [(:)/2, (@)/2])
    ;   memberchk(Name, [term_expansion, goal_expansion, attr_unify_hook, :-, ?-, -->, =>, ?=>])
    ;   Name == (>>),
        Arity > 1
    ),
    !.

:- multifile
    sandbox:safe_primitive/1,
    sandbox:safe_meta/2,
    sandbox:safe_meta_predicate/1.

sandbox:safe_primitive(nl).
sandbox:safe_primitive(put_char(_)).
sandbox:safe_primitive(write(_)).
sandbox:safe_primitive(writeq(_)).
sandbox:safe_primitive(write_canonical(_)).
sandbox:safe_primitive(flush_output).
sandbox:safe_primitive(system:put(_)).
sandbox:safe_primitive(system:tab(_)).
sandbox:safe_primitive(system:ttyflush).
sandbox:safe_primitive(system:divmod(_, _, _, _)).
sandbox:safe_primitive(system:text_to_string(_, _)).
sandbox:safe_primitive(occurs:occurrences_of_term(_, _, _)).
sandbox:safe_primitive(occurs:occurrences_of_var(_, _, _)).

sandbox:safe_meta(Module:print(_), []) :-
    module_property(Module, class(system)).
% They change terms in place, but only their own, and they take no goals.
sandbox:safe_meta(Module:Goal, []) :-
    memberchk(Module, [clpfd, clpb, simplex]),
    predicate_property(Module:Goal, exported),
    \+ predicate_property(Module:Goal, meta_predicate(_)).
sandbox:safe_meta(Module:Goal, []) :-
    member(Library, [clpq, clpr]),
    current_module(Library),
    module_property(Library, exports(Exports)),
    functor(Goal, Name, Arity),
    memberchk(Name/Arity, Exports),
    predicate_property(Library:Goal, implementation_module(Module)).
% Its clauses have been filtered. This is how a bot comes to call a game file's.
sandbox:safe_meta(Module:_, []) :-
    sandboxed(Module, _, _).

sandbox:safe_meta_predicate(solution_sequences:Name/Arity) :-
    member(Name/Arity, [call_nth/2, distinct/1, distinct/2, limit/2, offset/2, order_by/2]).

:- initialization(( wrap_predicate(sandbox:safe_primitive(Goal), clauseboard, Primitive,
                                   ( policy:not_barred(Goal), Primitive )),
                    wrap_predicate(sandbox:format_calls(Format, _, _), clauseboard, Calls,
                                   ( Calls, policy:must_call_no_goal(Format) ))
                  )).

:- public not_barred/1, must_call_no_goal/1.

not_barred(Qualified) :-
    strip_module(Qualified, _, Goal),
    \+ barred(Goal).

% These load files.
barred(use_module(_)).
barred(use_module(_, _)).
barred(load_files(_, _)).
% A message or a write option can carry a goal.
barred(print_message(_, _)).
barred(message_to_string(_, _)).
barred(term_string(_, _, _)).
% These can change a goal after it has been checked.
barred(setarg(_, _, _)).
barred(nb_setarg(_, _, _)).
barred(nb_linkarg(_, _, _)).
% The library refuses to assert a rule with :-, but not one with an arrow.
barred(Goal) :-
    compound(Goal),
    compound_name_arguments(Goal, Assert, [Clause]),
    memberchk(Assert, [assert, asserta, assertz]),
    compound(Clause),
    compound_name_arity(Clause, Neck, 2),
    memberchk(Neck, [=>, ?=>]).
barred(abort).

% An attribute is handed to the module that it names, which may call it.
for_libraries_only(put_attr(_, _, _)).
% It would look for the user's own predicates in another module.
for_libraries_only(@(_, _)).
% These could throw once the user's goal is over, where nobody catches it.
for_libraries_only(undo(_)).
for_libraries_only(call_cleanup(_, _, _)).
for_libraries_only(setup_call_catcher_cleanup(_, _, _, _)).

% A library must not format with ~@ or ~W for the user, past the filter.
must_call_no_goal(Format) :-
    (   calls_no_goal(Format)
    ->  true
    ;   permission_error(call, sandboxed, format/2)
    ).

%!  calls_no_goal(+Format) is semidet.
calls_no_goal(Format) :-
    format_types(Format, Types),
    \+ memberchk(callable, Types),
    \+ memberchk(list, Types).

% Printing a message can call a goal in it. So nothing that the user's code leads to is printed.
:- multifile user:message_hook/3.

user:message_hook(_, Kind, _) :-
    Kind \== silent,
    prolog_current_frame(Frame),
    (   prolog_frame_attribute(Frame, parent_goal, goal_filter:checked(_, _))
    ;   prolog_frame_attribute(Frame, parent_goal, guard:guarded(_, Source, _)),
        sandboxed(Source, _, _)
    ),
    !.
