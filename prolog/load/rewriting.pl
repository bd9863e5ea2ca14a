:- module(rewriting,
          [ with_rewriting/3            % +Module, :Rewrite, :Load
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../core/hooks').
:- use_module(program).
:- use_module(source_text).
:- use_module('../core/words').

/** <module> Changing the terms of a file while it loads into a version

The clauses keep their file and line, so that `why` and a trace can show them.
*/

:- meta_predicate with_rewriting(+, 2, 0).
:- thread_local reading/2.
:- multifile system:term_expansion/2.

%!  with_rewriting(+Module, :Rewrite, :Load) is det.
%   While Load runs, each term that is read into Module is first made fit for a
%   version, and then replaced by the list that call(Rewrite, Term, Terms)
%   gives, if that succeeds.
with_rewriting(Module, Rewrite, Load) :-
    setup_call_cleanup(asserta(reading(Module, Rewrite), Ref), once(Load), erase(Ref)).

system:term_expansion(Term, Terms) :-
    reading(Module, Rewrite),
    prolog_load_context(module, Module),
    nonvar(Term),
    !,
    (   fit(Term, Fit)
    ->  true
    ;   Fit = [Term]
    ),
    foldl(rewritten(Rewrite), Fit, Terms, []),
    Terms \== [Term].

rewritten(Rewrite, Term, Terms, Rest) :-
    (   call(Rewrite, Term, Own)
    ->  append(Own, Rest, Terms)
    ;   Terms = [Term|Rest]
    ).

fit((:- Directive), Terms) :-
    nonvar(Directive),
    fit_directive(Directive, Terms).
fit((Head :- Body), [(:- discontiguous(Indicator)), (Stored :- Body)]) :-
    hook_head(Head, Stored, Indicator).
fit(Head, [(:- discontiguous(Indicator)), Stored]) :-
    hook_head(Head, Stored, Indicator).

% The text is decoded already, and its module is chosen.
fit_directive(encoding(_), []) :-
    prolog_load_context(stream, In),
    \+ stream_property(In, file_no(_)).
fit_directive(module(_, Exports), Directives) :-
    findall((:- Directive),
            ( member(Export, Exports),
              ( Export = op(_, _, _) -> Directive = Export ; Directive = export(Export) )
            ),
            Directives).
fit_directive(variant_of(_), []).
% Prolog loads a file that is no module into one module only. Each version
% needs its clauses, so there it is included.
fit_directive(Directive, Includes) :-
    (   ( Directive = consult(Spec) ; Directive = ensure_loaded(Spec) )
    ->  flatten([Spec], Files)
    ;   Directive = [_|_],
        Files = Directive
    ),
    maplist(include_directive, Files, Includes).

include_directive(File, (:- Directive)) :-
    (   absolute_file_name(File, Path, [file_type(prolog), access(read), file_errors(fail)]),
        source_text(Path, Text),
        \+ sub_string(Text, _, _, _, ":- module(")
    ->  Directive = include(Path)
    ;   Directive = load_files(File, [if(changed)])
    ).

hook_head(Head, Stored, Name/Arity) :-
    subsumes_term(_:_, Head),
    stored_head(Head, Stored),
    Stored \== Head,
    (   Head = game:Goal,
        Stored \== Goal,
        functor(Goal, Hook, Count),
        functor(Any, Hook, Count),
        \+ ( hook(Any, Form), Form \== internal )
    ->  refuse(bad_request, no_such_hook(Hook/Count))
    ;   functor(Stored, Name, Arity)
    ).

words:wording(no_such_hook(Predicate),
              "game:{predicate} means nothing to Clauseboard; is its name or its number of arguments wrong?",
              [predicate=Predicate]).
