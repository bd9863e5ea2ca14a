:- module(faults,
          [ error_fault/2,              % +Ball, -Fault
            syntax_fault/3,             % +Error, +Source, -What
            game_fault/2,               % +Fault, -Told
            refuse_at/2,                % +Where, +What
            must_pass_on/1              % +Ball
          ]).
:- use_module('../core/messages').
:- use_module('../core/words').
:- autoload(blame, [endless_recursion/3, thrown_at/3]).
:- autoload('read/beginner_mistakes', [foreign_operator/3]).

/** <module> What a user's Prolog can do wrong, and the words for it

A fault is fault(Where, What), which is a reason for words.pl. Where is
File:Line, or a File, or `none` until someone knows better. What is a reason too,
and has only short strings in it.
*/

%!  error_fault(+Ball, -Fault) is det.
%   What to say of a Ball that this thread has just caught from a user's code.
error_fault(Ball, fault(Where, What)) :-
    (   subsumes_term(error(resource_error(_), _), Ball)
    ->  (   Ball = error(_, Context),
            endless_recursion(Context, Where, Indicator)
        ->  indicator_text(Indicator, Text),
            What = overflows(Text)
        ;   Where-What = none-no_memory
        )
    ;   (   thrown_at(Ball, Where, Indicator)
        ->  indicator_text(Indicator, Running)
        ;   Where = none
        ),
        (   Ball == inference_limit_exceeded
        ->  ( var(Running) -> What = too_long ; What = loops(Running) )
        ;   subsumes_term(error(_, _), Ball),
            acyclic_term(Ball)
        ->  Ball = error(Formal, Context),
            once(formal_fault(Formal, Context, What))
        ;   term_text(Ball, Text),
            What = error(Text)
        )
    ).

formal_fault(Formal, Context, other_arity(Text, Other)) :-
    subsumes_term(existence_error(procedure, _)-context(_, defined(_)), Formal-Context),
    Formal-Context = existence_error(_, Missing)-context(_, defined(Defined)),
    maplist(indicator_text, [Missing, Defined], [Text, Other]).
formal_fault(Formal, _, qualified(Text)) :-
    subsumes_term(permission_error(call, qualified, _), Formal),
    arg(3, Formal, Goal),
    term_text(Goal, Text).
formal_fault(Formal, _, What) :-
    about_predicate(Pattern, Indicator, Name),
    subsumes_term(Pattern, Formal),
    Pattern = Formal,
    indicator_text(Indicator, Text),
    What =.. [Name, Text].
formal_fault(Formal, _, error(Text)) :-
    error_text(Formal, Text).

about_predicate(existence_error(procedure, Of),                   Of, not_defined).
about_predicate(permission_error(call, sandboxed, Of),            Of, forbidden).
about_predicate(permission_error(load, outside, Of),              Of, too_far).
about_predicate(permission_error(call, withheld, Of),             Of, withheld).
about_predicate(permission_error(modify, static_procedure, Of),   Of, built_in).
about_predicate(permission_error(tnot, non_tabled_procedure, Of), Of, not_tabled).

indicator_text(Indicator, Text) :-
    (   subsumes_term(_:_, Indicator)
    ->  Indicator = _:Plain,
        indicator_text(Plain, Text)
    ;   subsumes_term(_/_, Indicator)
    ->  Indicator = Name/Arity,
        maplist(term_text, [Name, Arity], [Quoted, Count]),
        format(string(Text), "~w/~w", [Quoted, Count])
    ;   term_text(Indicator, Text)
    ).

%!  must_pass_on(+Ball) is det.
%   Throws Ball again if it is how we, or Prolog, stop a thread.
must_pass_on(Ball) :-
    (   ( Ball == '$aborted' ; subsumes_term(unwind(_), Ball) )
    ->  throw(Ball)
    ;   true
    ).

%!  syntax_fault(+Error, +Source:string, -What) is det.
%   What to say of Source, a clause or a query that read_term/3 threw Error for.
syntax_fault(Error, Source, What) :-
    (   foreign_operator(Source, Written, Meant)
    ->  What = misspelt(Written, Meant)
    ;   memberchk(Error, [syntax_error(operator_expected), syntax_error(end_of_file)])
    ->  What = run_on
    ;   error_text(Error, Text),
        ( string_concat("Syntax error: ", Cause, Text) -> true ; Cause = Text ),
        What = syntax(Cause)
    ).

%!  game_fault(+Fault, -Told) is det.
%   The user may lift the sandbox for a game, and is told so.
game_fault(fault(Where, What), fault(Where, Told)) :-
    (   memberchk(What, [forbidden(_), qualified(_), too_far(_)])
    ->  Told = untrusted(What)
    ;   Told = What
    ).

%!  refuse_at(+Where, +What) is det.
refuse_at(Where, What) :-
    refuse(bad_request, fault(Where, What)).

words:wording(fault(Where, What), "{where}: {what}", [where=Text, what=reason(What), line=[Line]]) :-
    (   Where = File:Line
    ->  format(string(Text), "~w:~w", [File, Line])
    ;   Text = [Where],
        Line = none
    ).
words:wording(but_see(What, Fault), "{what} (but see {cause})",
              [what=reason(What), cause=reason(Fault)]).
words:wording(untrusted(What), "{what}; a file that you trust can be run with --trust",
              [what=reason(What)]).
words:wording(warning(What), "warning: {what}", [what=reason(What)]).

% Reading.
words:wording(unreadable_file, "the file cannot be read", []).
words:wording(too_big(Limit), "the text is longer than {limit} bytes", [limit=Limit]).
words:wording(syntax(Cause), "syntax error: {cause}", [cause=Cause]).
words:wording(run_on,
              "syntax error; is a comma, a bracket or a full stop missing, here or just before?", []).
words:wording(misspelt(Written, Meant), "syntax error; write {meant} instead of {written}",
              [meant=Meant, written=Written]).
words:wording(built_in(Predicate),
              "{predicate} is part of Prolog and cannot be defined; is a full stop or a name wrong?",
              [predicate=Predicate]).
words:wording(no_library(Library), "{library} does not exist", [library=Library]).
words:wording(no_file(File), "cannot load {file}; it must be a .pl file in the same folder",
              [file=File]).
words:wording(too_far(File), "cannot load {file}, which is no .pl file in this game's folder",
              [file=File]).
words:wording(defined_twice(Predicate, File),
              "{predicate} is already defined in {file}, whose clauses are dropped",
              [predicate=Predicate, file=[File]]).
words:wording(no_such_hook(Predicate),
              "game:{predicate} means nothing to Clauseboard; is its name or its number of arguments wrong?",
              [predicate=Predicate]).
words:wording(needs_no_prefix(Predicate), "write {predicate} without game: before it",
              [predicate=Predicate]).
words:wording(no_switch(Switch, Switches),
              "there is no switch \"{switch}\"; the switches are {switches}",
              [switch=[Switch], switches=Switches]).
words:wording(no_setting(Switch, Settings),
              "the switch {switch} must be one of {settings}", [switch=[Switch], settings=Settings]).
words:wording(directive_failed, "the directive failed", []).

% Running.
words:wording(not_defined(Predicate), "{predicate} is not defined", [predicate=Predicate]).
words:wording(other_arity(Predicate, Other), "{predicate} is not defined, but {other} is",
              [predicate=Predicate, other=Other]).
words:wording(forbidden(Predicate), "the sandbox does not allow {predicate}", [predicate=Predicate]).
words:wording(qualified(Goal), "the sandbox does not allow {goal}, which names another module",
              [goal=Goal]).
words:wording(not_tabled(Predicate),
              "tnot/1 needs a tabled predicate; add the line :- table {predicate}.",
              [predicate=Predicate]).
words:wording(error(Text), "error: {error}", [error=Text]).
words:wording(loops(Predicate), "{predicate} seems to loop for ever, and was stopped",
              [predicate=Predicate]).
words:wording(too_long, "a goal seems to loop for ever, and was stopped", []).
words:wording(no_memory, "out of memory", []).
words:wording(overflows(Predicate),
              "{predicate} ran out of memory; look for a recursion that never ends",
              [predicate=Predicate]).
