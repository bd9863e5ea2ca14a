:- module(sandbox_policy,
          [ tighten_sandbox/0,
            permission/2,               % +Goal, -Permission
            argument_modes/2,           % +Goal, -Modes
            reserved/1,                 % +Head
            allowed_library/2           % ?Name, ?Use
          ]).
:- encoding(utf8).
:- use_module(library(aggregate), []).
:- use_module(library(occurs)).
:- use_module(library(prolog_format)).
:- use_module(library(prolog_wrap)).
:- use_module(library(sandbox)).
:- use_module(library(solution_sequences), []).
:- use_module(blame, [guest_module/1]).

/** <module> Which of Prolog's predicates a stranger's code may call

library(sandbox) decides, by following every goal that a predicate can reach.
This file lets it print, and takes away a few things that the library allows but
that could run a goal behind its back.
*/

%!  permission(+Goal, -Permission) is det.
%   Whether Goal, which is not the stranger's own, may run once the goals among
%   its arguments have been through the gate. Permission is `always`, `never`,
%   `undefined`, or `depends` on what its variables come to be.
permission(Goal, Permission) :-
    guest_module(Guest),
    copy_term_nat(Goal, Copy),
    (   \+ predicate_property(Guest:Copy, defined)
    ->  Permission = undefined
    ;   for_libraries_only(Copy)
    ->  Permission = never
    ;   argument_modes(Copy, Modes)
    ->  Copy =.. [Name|Arguments],
        (   maplist(sample, Modes, Arguments, Samples)
        ->  Sample =.. [Name|Samples],
            verdict(Guest:Sample, Permission)
        ;   Permission = depends
        )
    ;   unqualified(Copy)
    ->  verdict(Guest:Copy, Permission)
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
        Sample = sandbox_policy:Name
    ;   ( Mode == (:) -> ground(Argument) ; true ),
        unqualified(Argument),
        Sample = Argument
    ).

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

%!  argument_modes(+Goal, -Modes) is semidet.
%   Goal is of a meta-predicate, whose declaration has these Modes.
argument_modes(Goal, Modes) :-
    guest_module(Guest),
    predicate_property(Guest:Goal, meta_predicate(Declaration)),
    Declaration =.. [_|Modes].

%!  reserved(+Head) is semidet.
%   Prolog gives such a clause a meaning of its own.
reserved(Head) :-
    functor(Head, Name, Arity),
    (   sub_atom(Name, 0, _, _, $)
    ;   memberchk(Name, [term_expansion, goal_expansion, :-, ?-, -->, =>, ?=>])
    ;   Name == (>>),
        Arity > 1
    ),
    !.

%!  allowed_library(?Name, ?Use) is nondet.
%   A file may ask for library(Name). Each of its predicates still needs its
%   permission/2. Use is `load`, or `substitute` if we have our own.
allowed_library(Name, load) :-
    member(Name,
           [ aggregate, apply, apply_macros, arithmetic, assoc, backcomp, charsio, clpfd,
             clp/clpfd, ctypes, dcg/basics, dcg/high_order, debug, dicts, dif, error, gensym,
             hashtable, heaps, lazy_lists, listing, lists, main, nb_rbtrees, nb_set, occurs,
             option, ordsets, pairs, pprint, random, rbtrees, readutil, solution_sequences, sort,
             statistics, strings, tabling, terms, time, ugraphs, varnumbers, wfs, when,
             yall
           ]).
allowed_library(plunit, substitute).

:- multifile
    sandbox:safe_primitive/1,
    sandbox:safe_meta/2,
    sandbox:safe_meta_predicate/1,
    sandbox:safe_global_variable/1.

sandbox:safe_primitive(nl).
sandbox:safe_primitive(put_char(_)).
sandbox:safe_primitive(write(_)).
sandbox:safe_primitive(writeq(_)).
sandbox:safe_primitive(write_canonical(_)).
sandbox:safe_primitive(flush_output).
sandbox:safe_primitive(system:tab(_)).
sandbox:safe_primitive(system:ttyflush).
sandbox:safe_primitive(system:divmod(_, _, _, _)).
sandbox:safe_primitive(system:text_to_string(_, _)).
sandbox:safe_primitive(occurs:occurrences_of_term(_, _, _)).
sandbox:safe_primitive(occurs:occurrences_of_var(_, _, _)).

sandbox:safe_meta(Module:print(_), []) :-
    module_property(Module, class(system)).
% It changes terms in place, but only its own, and it takes no goals.
sandbox:safe_meta(clpfd:Goal, []) :-
    predicate_property(clpfd:Goal, exported),
    \+ predicate_property(clpfd:Goal, meta_predicate(_)).

sandbox:safe_meta_predicate(solution_sequences:Name/Arity) :-
    member(Name/Arity, [call_nth/2, distinct/1, distinct/2, limit/2, offset/2, order_by/2]).

% The system's own begin with $.
sandbox:safe_global_variable(Name) :-
    atom(Name),
    \+ sub_atom(Name, 0, _, _, $).

%!  tighten_sandbox is det.
%   For good, and for the whole process.
tighten_sandbox :-
    set_prolog_flag(quasi_quotations, false),
    asserta(user:message_hook(_, _, _)),     % printing a message can call a goal in it
    wrap_predicate(sandbox:safe_primitive(Goal), clauseboard, Primitive,
                   ( sandbox_policy:not_barred(Goal), Primitive )),
    wrap_predicate(sandbox:format_calls(Format, _, _), clauseboard, Calls,
                   ( Calls, sandbox_policy:takes_no_goal(Format) )).

:- public not_barred/1, takes_no_goal/1.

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

% A library must not format with ~@ or ~W for the stranger, past the gate.
takes_no_goal(Format) :-
    (   format_types(Format, Types),
        ( memberchk(callable, Types) ; memberchk(list, Types) )
    ->  throw(error(permission_error(call, sandboxed, format(Format, _)), _))
    ;   true
    ).
