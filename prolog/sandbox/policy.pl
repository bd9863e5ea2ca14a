:- module(sandbox_policy,
          [ tighten_sandbox/0,
            must_be_unqualified/1       % +Term
          ]).
:- encoding(utf8).
:- use_module(library(aggregate), []).
:- use_module(library(occurs)).
:- use_module(library(prolog_format)).
:- use_module(library(prolog_wrap)).
:- use_module(library(sandbox)).
:- use_module(library(solution_sequences), []).

/** <module> What a stranger's code may call

library(sandbox) decides, by following every goal that the code can reach. This
file lets it print, and takes away a few things that the library allows but
that could run a goal behind its back.
*/

:- multifile
    sandbox:safe_primitive/1,
    sandbox:safe_meta/2,
    sandbox:safe_meta_predicate/1,
    sandbox:safe_global_variable/1.

sandbox:safe_primitive(nl).
sandbox:safe_primitive(write(_)).
sandbox:safe_primitive(writeq(_)).
sandbox:safe_primitive(write_canonical(_)).
sandbox:safe_primitive(flush_output).
sandbox:safe_primitive(system:tab(_)).

sandbox:safe_meta(Module:print(_), []) :-
    module_property(Module, class(system)).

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
                   ( Calls, sandbox_policy:no_write_options(Format) )).

:- public not_barred/1, no_write_options/1.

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

no_write_options(Format) :-
    (   format_types(Format, Types),
        memberchk(list, Types)
    ->  throw(error(permission_error(call, sandboxed, format(Format, _)), _))
    ;   true
    ).

%!  must_be_unqualified(+Term) is det.
%   Term has no colon, so it can neither define nor call anything in another
%   module.
must_be_unqualified(Term) :-
    (   sub_term(Part, Term),
        (   compound(Part)
        ->  compound_name_arity(Part, :, _)
        ;   Part == (:)
        )
    ->  throw(fault(none, qualified))
    ;   true
    ).
