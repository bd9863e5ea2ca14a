:- module(sandbox_substitutes,
          [ declare_dynamic/2,          % +Where, +Indicators
            indicated/2                 % +Indicators, -Head
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module(library(prolog_format)).
:- use_module(library(wfs), [call_delays/2]).
:- use_module(blame).
:- use_module(goal_filter).

/** <module> Predicates that are harmless with some arguments only

The gate calls these in place of Prolog's own. Each looks at its arguments when
it runs, so it does not matter how they were built. They keep the stranger to
its own predicates, its own keys, and the output that parent_channel.pl captures.
*/

goal_filter:substitute(Goal, Where, sandbox_substitutes:Ours) :-
    instead(Goal, Where, Ours).

instead(assert(Clause),         W, add(W, assertz, Clause)).
instead(assertz(Clause),        W, add(W, assertz, Clause)).
instead(asserta(Clause),        W, add(W, asserta, Clause)).
instead(retract(Clause),        W, remove(W, Clause)).
instead(retractall(Head),       W, remove_all(W, Head)).
instead(clause(Head, Body),     W, stored(W, Head, Body, _)).
instead(dynamic(Indicators),    W, declare_dynamic(W, Indicators)).
instead(current_predicate(Of),  _, own_indicator(Of)).
instead(predicate_property(Head, Property), W, property(W, Head, Property)).

instead(nb_setval(Key, Value),  W, global(W, Key, nb_setval(Key, Value))).
instead(b_setval(Key, Value),   W, global(W, Key, b_setval(Key, Value))).
instead(flag(Key, Old, New),    _, ( own_key(Key, Own), flag(Own, Old, New) )).
instead(get_flag(Key, Value),   _, ( own_key(Key, Own), get_flag(Own, Value) )).
instead(set_flag(Key, Value),   _, ( own_key(Key, Own), set_flag(Own, Value) )).
instead(recorda(Key, Term),     _, ( own_key(Key, Own), recorda(Own, Term) )).
instead(recordz(Key, Term),     _, ( own_key(Key, Own), recordz(Own, Term) )).
instead(recorded(Key, Term),    _, ( own_key(Key, Own), recorded(Own, Term) )).
instead(recorded(Key, Term, Ref), _, ( own_key(Key, Own), recorded(Own, Term, Ref) )).
instead(erase(Ref),             W, ( blob(Ref, record) -> erase(Ref) ; blame(W, forbidden, erase(_)) )).

instead(set_random(Option),     _, ( Option = seed(Seed), set_random(seed(Seed)) )).
instead(apply(Closure, Args),   W, ( Goal =.. [call, Closure|Args], checked(W, Goal) )).
instead(time(Goal),             W, timed(W, Goal)).
instead(call_delays(Goal, Delays), W, call_delays(checked(W, Goal), Delays)).
instead(debug(_, _, _),         _, true).       % no topic can be switched on

instead(format(Text),           W, formatted(W, format(_), current_output, Text, [])).
instead(format(Text, Args),     W, formatted(W, format(_, _), current_output, Text, Args)).
instead(format(Out, Text, Args), W, formatted(W, format(_, _, _), Out, Text, Args)).
instead(with_output_to(Out, Goal), W, captured(W, Out, Goal)).
instead(current_output(Out),    _, Out = current_output).
instead(write_term(Term, Options), W, written(W, write_term(Term, Options), Options)).
instead(write_term(Out, Term, Options), W,
        ( must_be_console(W, Goal, Out), written(W, Goal, Options) )) :-
    Goal = write_term(Out, Term, Options).
instead(portray_clause(Term),   _, portray_clause(Term)).
instead(Goal,                   W, ( must_be_console(W, Goal, Out), Goal )) :-
    prints_to(Goal, Out).

prints_to(nl(Out), Out).
prints_to(tab(Out, _), Out).
prints_to(put_char(Out, _), Out).
prints_to(write(Out, _), Out).
prints_to(writeln(Out, _), Out).
prints_to(writeq(Out, _), Out).
prints_to(write_canonical(Out, _), Out).
prints_to(print(Out, _), Out).
prints_to(portray_clause(Out, _), Out).
prints_to(flush_output(Out), Out).

:- public add/3, remove/2, remove_all/2, own_indicator/1, property/3, global/3, own_key/2,
          timed/2, formatted/5, captured/3, written/3.

% The database.

add(Where, Assert, Clause) :-
    guest_module(Guest),
    clause_head(Clause, Head),
    make_own(Where, Head),
    gated_clause(Where, Clause, Gated, _, []),
    call(Assert, Guest:Gated).

remove(Where, Clause) :-
    (   subsumes_term((_ :- _), Clause)
    ->  Clause = (Head :- Body),
        stored(Where, Head, Body, Ref),
        erase(Ref)
    ;   guest_module(Guest),
        must_be_unqualified(Where, Clause),
        own(Clause),
        retract(Guest:Clause)
    ).

remove_all(Where, Head) :-
    guest_module(Guest),
    make_own(Where, Head),
    retractall(Guest:Head).

stored(Where, Head, Body, Ref) :-
    guest_module(Guest),
    must_be_unqualified(Where, Head),
    own(Head),
    clause(Guest:Head, Gated, Ref),
    (   Gated == true
    ->  Body = true
    ;   source_clause(Ref, _, _, (Head0 :- Body0))
    ->  Head-Body = Head0-Body0
    ;   ungated(Gated, Body)
    ).

property(Where, Head, Property) :-
    guest_module(Guest),
    must_be_unqualified(Where, Head),
    predicate_property(Guest:Head, Property).

must_be_unqualified(Where, Head) :-
    must_be(callable, Head),
    (   Head = _:_
    ->  blame_qualified(Where, Head)
    ;   true
    ).

own_indicator(Name/Arity) :-
    own(Head),
    functor(Head, Name, Arity).

%!  declare_dynamic(+Where, +Indicators) is det.
%   As dynamic/1.
declare_dynamic(Where, Indicators) :-
    forall(indicated(Indicators, Head), make_own(Where, Head)).

%!  indicated(+Indicators, -Head) is nondet.
%   Head is of one of the predicates in the argument of a declaration.
indicated(Indicators, Head) :-
    must_be(ground, Indicators),
    (   is_list(Indicators)
    ->  List = Indicators
    ;   comma_list(Indicators, List)
    ),
    member(Indicator, List),
    (   Indicator = Name/Arity
    ->  true
    ;   Indicator = Name//Written
    ->  Arity is Written + 2
    ;   type_error(predicate_indicator, Indicator)
    ),
    must_be(atom, Name),
    functor(Head, Name, Arity).

% Global variables and flags.

global(Where, Key, Goal) :-
    must_be(atom, Key),
    (   sandbox:safe_global_variable(Key)
    ->  call(Goal)
    ;   blame(Where, forbidden, Goal)
    ).

% Flags and records are shared by the whole process, and we count with flags.
own_key(Key, Own) :-
    must_be(nonvar, Key),
    functor(Key, Name, _),
    atom_concat('guest ', Name, Own).

timed(Where, Goal) :-
    statistics(inferences, Inferences),
    statistics(cputime, Seconds),
    (   checked(Where, Goal)
    *-> report_since(Inferences, Seconds)
    ;   report_since(Inferences, Seconds),
        fail
    ).

report_since(Inferences0, Seconds0) :-
    statistics(inferences, Inferences),
    statistics(cputime, Seconds),
    Count is Inferences - Inferences0,
    Spent is Seconds - Seconds0,
    format(user_error, "% ~D inferences, ~3f CPU seconds~n", [Count, Spent]).

% Printing.

must_be_console(Where, Goal, Out) :-
    must_be(nonvar, Out),
    (   memberchk(Out, [user_output, user_error, current_output])
    ->  true
    ;   blame(Where, forbidden, Goal)
    ).

text_sink(Out) :-
    compound(Out),
    compound_name_arity(Out, Name, _),
    memberchk(Name, [atom, string, codes, chars]).

captured(Where, Out, Goal) :-
    (   text_sink(Out)
    ->  with_output_to(Out, checked(Where, Goal))
    ;   blame(Where, forbidden, with_output_to(_, _))
    ).

formatted(Where, Goal, Out, Text, Given) :-
    (   text_sink(Out)
    ->  true
    ;   must_be_console(Where, Goal, Out)
    ),
    text_to_string(Text, Format),
    (   is_list(Given)
    ->  Arguments = Given
    ;   Arguments = [Given]
    ),
    (   split_string(Format, "@W", "", [_])
    ->  format(Out, Format, Arguments)
    ;   format_types(Format, Types),
        \+ memberchk(list, Types)
    ->  format_arguments(Types, Where, Arguments, Safe),
        format(Out, Format, Safe)
    ;   blame(Where, forbidden, Goal)
    ).

% ~@ calls its argument, and ~W takes options that can name a goal.
format_arguments(Types, Where, Arguments, Safe) :-
    (   maplist(format_argument(Where), Types, Arguments, Safe)
    ->  true
    ;   length(Types, Wanted),
        length(Arguments, Given),
        Given < Wanted
    ->  throw(error(format('not enough arguments'), _))
    ;   throw(error(format('too many arguments'), _))
    ).

format_argument(Where, Type, Argument, Safe) :-
    (   Type == callable
    ->  Safe = goal_filter:checked(Where, Argument)
    ;   Safe = Argument
    ).

written(Where, Goal, Options) :-
    must_be(list(compound), Options),
    (   forall(member(Option, Options),
               (   functor(Option, Name, 1),
                   memberchk(Name, [ quoted, ignore_ops, numbervars, max_depth, spacing, priority,
                                     fullstop, nl, cycles, variable_names
                                   ])
               ))
    ->  call(Goal)
    ;   blame(Where, forbidden, Goal)
    ).
