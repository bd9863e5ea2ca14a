:- module(substitutes,
          [ declare_dynamic/2,          % +Module, +Indicators
            indicated/2                 % +Indicators, -Head
          ]).
:- use_module(library(prolog_format)).
:- use_module('../modules').
:- use_module('../read/heads', [clause_head/2]).
:- use_module(goal_filter).
:- use_module(libraries, [library_exists/1]).

/** <module> Predicates that are harmless with some arguments only

The filter calls these in place of Prolog's own. Each looks at its arguments when
it runs, so it does not matter how they were built. They keep a file to its own
predicates, its own keys, and the console.
*/

goal_filter:substitute(Goal, Module, substitutes:Ours) :-
    instead(Goal, Module, Ours).

instead(assert(Clause),         M, add(M, assertz, Clause)).
instead(assertz(Clause),        M, add(M, assertz, Clause)).
instead(asserta(Clause),        M, add(M, asserta, Clause)).
instead(retract(Clause),        M, remove(M, Clause)).
instead(retractall(Head),       M, ( make_own(M, Head), retractall(M:Head) )).
instead(clause(Head, Body),     M, stored(M, Head, Body, _)).
instead(dynamic(Indicators),    M, declare_dynamic(M, Indicators)).
instead(current_predicate(Of),  M, ( own(M, Head), functor(Head, Name, Arity), Of = Name/Arity )).
instead(predicate_property(Head, Property), M,
        ( must_be_unqualified(Head), predicate_property(M:Head, Property) )).
instead(exists_source(Spec),    _, ( Spec = library(Name), library_exists(Name) )).

instead(nb_setval(Key, Value),  M, ( own_key(M, Key, Own), nb_setval(Own, Value) )).
instead(b_setval(Key, Value),   M, ( own_key(M, Key, Own), b_setval(Own, Value) )).
instead(nb_linkval(Key, Value), M, ( own_key(M, Key, Own), nb_linkval(Own, Value) )).
instead(nb_getval(Key, Value),  M, global(M, Key, Value)).
instead(b_getval(Key, Value),   M, global(M, Key, Value)).
instead(nb_current(Key, Value), M, ( own_key(M, Key, Own), nb_current(Own, Value) )).
instead(flag(Key, Old, New),    M, ( own_key(M, Key, Own), flag(Own, Old, New) )).
instead(get_flag(Key, Value),   M, ( own_key(M, Key, Own), get_flag(Own, Value) )).
instead(set_flag(Key, Value),   M, ( own_key(M, Key, Own), set_flag(Own, Value) )).
instead(recorda(Key, Term),     M, ( own_key(M, Key, Own), recorda(Own, Term) )).
instead(recordz(Key, Term),     M, ( own_key(M, Key, Own), recordz(Own, Term) )).
instead(recorded(Key, Term),    M, ( own_key(M, Key, Own), recorded(Own, Term) )).
instead(recorded(Key, Term, Ref), M, ( own_key(M, Key, Own), recorded(Own, Term, Ref) )).
instead(erase(Ref),             _, ( blob(Ref, record) -> erase(Ref) ; forbid(erase(_)) )).

instead(set_random(Option),     _, ( Option = seed(Seed), set_random(seed(Seed)) )).
instead(apply(Closure, Args),   M, ( Goal =.. [call, Closure|Args], checked(M, Goal) )).
instead(time(Goal),             M, timed(M, Goal)).
instead(call_delays(Goal, Delays), M, call_delays(checked(M, Goal), Delays)).
instead(debug(_, _, _),         _, true).       % no topic can be switched on
instead(assertion(Goal),        M, ( \+ checked(M, Goal) -> own_throw(Failed) ; true )) :-
    Failed = error(assertion_failed(Goal), _).
instead(garbage_collect,        _, garbage_collect).
instead(throw(Ball),            _, own_throw(Ball)).
instead(call_cleanup(Goal, Cleanup), M, call_cleanup(checked(M, Goal), quietly(M, Cleanup))).
instead(setup_call_cleanup(Setup, Goal, Cleanup), M,
        setup_call_cleanup(checked(M, Setup), checked(M, Goal), quietly(M, Cleanup))).

instead(format(Text),           M, formatted(M, format(_), current_output, Text, [])).
instead(format(Text, Args),     M, formatted(M, format(_, _), current_output, Text, Args)).
instead(format(Out, Text, Args), M, formatted(M, format(_, _, _), Out, Text, Args)).
instead(writef(Text),           _, writef(Text)).
instead(writef(Text, Args),     _, writef(Text, Args)).
instead(with_output_to(Out, Goal), M, captured(M, Out, Goal)).
instead(current_output(Out),    _, Out = current_output).
instead(write_term(Term, Options), _, written(write_term(Term, Options), Options)).
instead(write_term(Out, Term, Options), _, ( must_be_console(Goal, Out), written(Goal, Options) )) :-
    Goal = write_term(Out, Term, Options).
instead(portray_clause(Term),   _, portray_clause(Term)).
instead(Goal,                   _, ( must_be_console(Goal, Out), Goal )) :-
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

% The database.

add(Module, Assert, Clause) :-
    clause_head(Clause, Head),
    make_own(Module, Head),
    filtered_clause(Module, Clause, Safe),
    call(Assert, Module:Safe).

remove(Module, Clause) :-
    (   subsumes_term((_ :- _), Clause)
    ->  Clause = (Head :- Body),
        stored(Module, Head, Body, Ref),
        erase(Ref)
    ;   must_be_unqualified(Clause),
        own(Module, Clause),
        retract(Module:Clause)
    ).

stored(Module, Head, Body, Ref) :-
    must_be_unqualified(Head),
    own(Module, Head),
    clause(Module:Head, Safe, Ref),
    (   Safe == true
    ->  Body = true
    ;   source_clause(Ref, _, _, _, (Head0 :- Body0), _)
    ->  Head-Body = Head0-Body0
    ;   unfiltered(Safe, Body)
    ).

must_be_unqualified(Head) :-
    must_be(callable, Head),
    (   Head = _:_
    ->  forbid(Head)
    ;   true
    ).

%!  declare_dynamic(+Module, +Indicators) is det.
%   As dynamic/1.
declare_dynamic(Module, Indicators) :-
    forall(indicated(Indicators, Head), make_own(Module, Head)).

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

% Global variables, flags and records, of which we have some too.

own_key(Module, Key, Own) :-
    must_be(nonvar, Key),
    functor(Key, Name, _),
    sandboxed(Module, Root, _),
    atomic_list_concat([Root, Name], ' ', Own).

global(Module, Key, Value) :-
    own_key(Module, Key, Own),
    (   nb_current(Own, Stored)
    ->  Value = Stored
    ;   existence_error(variable, Key)
    ).

% Control.

% These balls end a thread, or the process.
own_throw(Ball) :-
    (   ( Ball == '$aborted' ; subsumes_term(unwind(_), Ball) )
    ->  forbid(abort)
    ;   throw(Ball)
    ).

% A cleanup may run once the user's goal is over, where nobody catches its ball.
quietly(Module, Cleanup) :-
    catch(checked(Module, Cleanup), _, true).

timed(Module, Goal) :-
    statistics(inferences, Inferences),
    statistics(cputime, Seconds),
    (   checked(Module, Goal)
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

must_be_console(Goal, Out) :-
    must_be(nonvar, Out),
    (   memberchk(Out, [user_output, user_error, current_output])
    ->  true
    ;   forbid(Goal)
    ).

text_sink(Out) :-
    compound(Out),
    compound_name_arity(Out, Name, _),
    memberchk(Name, [atom, string, codes, chars]).

captured(Module, Out, Goal) :-
    (   text_sink(Out)
    ->  with_output_to(Out, checked(Module, Goal))
    ;   forbid(with_output_to(_, _))
    ).

formatted(Module, Goal, Out, Text, Given) :-
    (   text_sink(Out)
    ->  true
    ;   must_be_console(Goal, Out)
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
    ->  format_arguments(Types, Module, Arguments, Safe),
        format(Out, Format, Safe)
    ;   forbid(Goal)
    ).

% ~@ calls its argument, and ~W takes options that can name a goal.
format_arguments(Types, Module, Arguments, Safe) :-
    (   maplist(format_argument(Module), Types, Arguments, Safe)
    ->  true
    ;   length(Types, Wanted),
        length(Arguments, Given),
        Given < Wanted
    ->  throw(error(format('not enough arguments'), _))
    ;   throw(error(format('too many arguments'), _))
    ).

format_argument(Module, Type, Argument, Safe) :-
    (   Type == callable
    ->  Safe = goal_filter:checked(Module, Argument)
    ;   Safe = Argument
    ).

written(Goal, Options) :-
    must_be(list(compound), Options),
    (   forall(member(Option, Options),
               (   functor(Option, Name, 1),
                   memberchk(Name, [ quoted, ignore_ops, numbervars, max_depth, spacing, priority,
                                     fullstop, nl, cycles, variable_names
                                   ])
               ))
    ->  call(Goal)
    ;   forbid(Goal)
    ).
