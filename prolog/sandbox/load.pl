:- module(sandbox_load,
          [ load_source/1,              % +Source
            defines/1,                  % +Goal
            must_define/1,              % +Goal
            must_be_safe/1,             % +Goal
            call_guest/1                % +Goal
          ]).
:- encoding(utf8).
:- use_module(library(occurs)).
:- use_module(library(prolog_code)).
:- use_module(library(sandbox)).
:- use_module(blame).
:- use_module(faults).
:- use_module(policy).

/** <module> Loading a stranger's file into the module `guest`

The file is read term by term and never consulted, so it has no include, no
conditional compilation and no expansion hook. Declarations take effect at
once. Other directives go through the sandbox after the last clause is in.
*/

%!  load_source(+Source) is det.
%   Source is `none` or source(Name, Text).
%
%   @throws fault(Line, What) at the first mistake.
load_source(none).
load_source(source(Name, Text)) :-
    setup_call_cleanup(open_string(Text, In),
                       ( skip_script_line(In), read_terms(In, Name, Directives) ),
                       close(In)),
    forall(member(Line-Goal, Directives), at_line(Line, directive(Goal))).

skip_script_line(In) :-
    (   peek_string(In, 2, "#!")
    ->  skip(In, 0'\n)
    ;   true
    ).

read_terms(In, Name, Directives) :-
    guest_module(Guest),
    catch(read_term(In, Term, [module(Guest), term_position(Start), singletons(Singletons)]),
          error(syntax_error(Why), stream(_, At, _, _)),
          ( syntax_fault(Why, What), throw(fault(At, What)) )),
    (   Term == end_of_file
    ->  Directives = []
    ;   stream_position_data(line_count, Start, Line),
        warn_of_singletons(Singletons, Name, Line),
        at_line(Line, take(Term, Line, Directives, Later)),
        read_terms(In, Name, Later)
    ).

warn_of_singletons(Singletons, Name, Line) :-
    forall(( member(Variable=_, Singletons), \+ sub_atom(Variable, 0, _, _, '_') ),
           format("~w:~d: warning: the variable ~w is used only once~n", [Name, Line, Variable])).

:- meta_predicate at_line(+, 0).

at_line(Line, Goal) :-
    catch(Goal, Error,
          (   error_fault(Error, fault(Own, What)),
              (   integer(Own)
              ->  throw(fault(Own, What))
              ;   throw(fault(Line, What))
              )
          )).

take(Term, Line, Directives, Later) :-
    must_be(callable, Term),
    must_be_unqualified(Term),
    (   ( Term = (:- Goal) ; Term = (?- Goal) )
    ->  must_be(callable, Goal),
        (   declaration(Goal)
        ->  Directives = Later
        ;   Directives = [Line-Goal|Later]
        )
    ;   add_clause(Term, Line),
        Directives = Later
    ).

% The libraries load by themselves when they are used, and the text is
% already decoded.
declaration(module(_, _)).
declaration(encoding(_)).
declaration(discontiguous(_)).
declaration(style_check(_)).
declaration(use_module(Spec)) :-
    subsumes_term(library(_), Spec).
declaration(use_module(Spec, _)) :-
    subsumes_term(library(_), Spec).
declaration(Directive) :-
    functor(Directive, Name, Arity),
    memberchk(Name, [use_module, include, ensure_loaded, consult, '[|]', if, multifile]),
    forbid(Name/Arity).
declaration(op(Priority, Type, Names)) :-
    guest_module(Guest),
    op(Priority, Type, Guest:Names).
declaration(set_prolog_flag(Flag, Value)) :-
    Flag == double_quotes,
    guest_module(Guest),
    set_prolog_flag(Guest:Flag, Value).
declaration(dynamic(Spec)) :-
    guest_module(Guest),
    forall(indicator(Spec, Indicator), dynamic(Guest:Indicator)).
declaration(table(Spec)) :-
    guest_module(Guest),
    forall(indicator(Spec, Indicator), ( dynamic(Guest:Indicator), table(Guest:Indicator) )).

indicator(Spec, Indicator) :-
    must_be(ground, Spec),
    (   is_list(Spec)
    ->  Indicators = Spec
    ;   comma_list(Spec, Indicators)
    ),
    member(Indicator, Indicators),
    (   Indicator = _/_
    ->  true
    ;   type_error(predicate_indicator, Indicator)
    ).

add_clause(Term, Line) :-
    (   Term = (_ --> _)
    ->  dcg_translate_rule(Term, Clause)
    ;   Clause = Term
    ),
    clause_head(Clause, Head),
    must_be(callable, Head),
    functor(Head, Name, Arity),
    (   memberchk(Name, [term_expansion, goal_expansion])
    ->  forbid(Name/Arity)
    ;   current_predicate(system:Name/Arity),
        predicate_property(system:Head, iso)
    ->  indicator_text(Name/Arity, Text),
        throw(fault(none, built_in(Text)))
    ;   guest_module(Guest),
        declare_asserted(Clause),
        compiled(Clause, Compiled),
        assertz(Guest:Compiled, Ref),
        remember_clause(Ref, Line, Name/Arity, Clause)
    ).

forbid(Indicator) :-
    indicator_text(Indicator, Text),
    throw(fault(none, forbidden(Text))).

% Prolog needs no declaration for a predicate that is asserted, but the sandbox
% would take it for undefined.
declare_asserted(Term) :-
    guest_module(Guest),
    forall(( sub_term(Goal, Term),
             compound(Goal),
             compound_name_arguments(Goal, Verb, [Fact]),
             memberchk(Verb, [assert, asserta, assertz, retractall]),
             callable(Fact),
             functor(Fact, Name, Arity),
             \+ current_op(1200, _, Name)
           ),
           dynamic(Guest:Name/Arity)).

compiled(Clause, Compiled) :-
    (   subsumes_term(((_, _) => _), Clause)
    ->  Clause = ((Head, Guard) => Body),
        Compiled = ?=>(Head, (Guard, !, Body))
    ;   Clause = (Head :- Body)
    ->  keep_frame(Body, Kept),
        Compiled = (Head :- Kept)
    ;   Compiled = Clause
    ).

clause_head(Clause, Head) :-
    (   Clause = (Left => _)
    ->  (   subsumes_term((_, _), Left)
        ->  Left = (Head, _)
        ;   Head = Left
        )
    ;   Clause = (Left :- _)
    ->  Head = Left
    ;   Head = Clause
    ).

directive(Directive) :-
    (   ( Directive = initialization(Goal) ; Directive = initialization(Goal, _) )
    ->  true
    ;   Goal = Directive
    ),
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
%   The file defines the predicate of Goal, and it is safe to call.
must_define(Goal) :-
    (   defines(Goal)
    ->  must_be_safe(Goal)
    ;   functor(Goal, Name, Arity),
        undefined(Name/Arity, What),
        throw(fault(none, What))
    ).

%!  must_be_safe(+Goal) is det.
%   Nothing that Goal can reach is forbidden or undefined.
%
%   @throws fault(Line, What), with the line of the clause that is to blame.
must_be_safe(Goal) :-
    guest_module(Guest),
    declare_asserted(Goal),
    catch(\+ \+ safe_goal(Guest:Goal), error(Formal, Context), unsafe(Formal, Context)).

%!  call_guest(+Goal) is nondet.
%   Calls Goal, which must_be_safe/1 has passed.
call_guest(Goal) :-
    guest_module(Guest),
    call(Guest:Goal).
