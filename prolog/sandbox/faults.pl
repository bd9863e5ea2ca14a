:- module(sandbox_faults,
          [ error_fault/2,              % +Error, -Fault
            syntax_fault/3,             % +Why, +Source, -What
            term_text/2,                % +Term, -Text
            shortened/3                 % +Text, +Limit, -Short
          ]).
:- encoding(utf8).
:- use_module('../core/loading').
:- use_module('../core/words', []).
:- use_module('../load/beginner_mistakes', [foreign_operator/3]).

/** <module> What a stranger's code can do wrong, and the words for it

A fault is fault(Line, What). Line is a number, in(File, Number) for a file that
the first one loads, `query` or `none`. What has only short strings in it.
*/

%!  error_fault(+Error, -Fault) is det.
%   The stranger may have made Error up, and a message can carry a goal. So
%   only the common errors are put into words, and the rest are quoted.
error_fault(Error, Fault) :-
    (   subsumes_term(fault(_, _), Error),
        plain_fault(Error)
    ->  Fault = Error
    ;   subsumes_term(error(resource_error(_), _), Error)
    ->  Fault = fault(none, out_of_memory)
    ;   subsumes_term(error(permission_error(tnot, non_tabled_procedure, _:_), _), Error)
    ->  Error = error(permission_error(_, _, _:Predicate), Context),
        term_text(Predicate, Text),
        context_line(Context, Line),
        Fault = fault(Line, not_tabled(Text))
    ;   subsumes_term(error(_, _), Error)
    ->  Error = error(Formal, Context),
        formal_text(Formal, Long),
        shortened(Long, 200, Text),
        context_line(Context, Line),
        Fault = fault(Line, error(Text))
    ;   term_text(Error, Text),
        Fault = fault(none, error(Text))
    ).

formal_text(Formal, Text) :-
    (   acyclic_term(Formal),
        common(Pattern),
        subsumes_term(Pattern, Formal),
        catch(message_text(error(Formal, _), Words), error(_, _), fail)
    ->  Text = Words
    ;   term_text(Formal, Text)
    ).

plain_fault(fault(Line, What)) :-
    ground(Line-What),
    ( memberchk(Line, [none, query]) -> true ; plain_line(Line) ),
    What =.. [_|Arguments],
    maplist(plain_text, Arguments),
    words:wording(bot_fault("", What), _, _),
    !.

plain_line(Line) :-
    (   subsumes_term(in(_, _), Line)
    ->  Line = in(File, Number),
        plain_text(File)
    ;   Number = Line
    ),
    is_of_type(between(1, 1_000_000), Number).

plain_text(Text) :-
    string(Text),
    string_length(Text, Length),
    Length < 2000,
    \+ ( string_codes(Text, Codes), member(Code, Codes), code_type(Code, cntrl) ).

common(clauseboard(_, _)).
common(load_failed(_, _)).
common(instantiation_error).
common(type_error(_, _)).
common(domain_error(_, _)).
common(evaluation_error(_)).
common(existence_error(variable, _)).
common(existence_error(matching_rule, _)).
common(representation_error(_)).
common(format(Text)) :-
    member(Text, ['not enough arguments', 'too few arguments', 'too many arguments']).

context_line(Context, Line) :-
    (   subsumes_term(line(_), Context),
        Context = line(Known),
        plain_line(Known)
    ->  Line = Known
    ;   Line = none
    ).

%!  syntax_fault(+Why, +Source:string, -What) is det.
%   What to say of Source, a clause or a query with syntax_error(Why).
syntax_fault(_, Source, misspelt(Written, Meant)) :-
    foreign_operator(Source, Written, Meant),
    !.
syntax_fault(Why, _, run_on) :-
    memberchk(Why, [operator_expected, end_of_file]),
    !.
syntax_fault(Why, _, syntax(Text)) :-
    message_text(error(syntax_error(Why), _), Long),
    (   string_concat("Syntax error: ", Cause, Long)
    ->  true
    ;   Cause = Long
    ),
    shortened(Cause, 200, Text).

%!  term_text(+Term, -Text:string) is det.
%   Term, short enough for an error message.
term_text(Term, Text) :-
    copy_term(Term, Copy, _),
    term_variables(Copy, Variables),
    maplist(=('$VAR'('_')), Variables),
    format(string(Long), "~W", [Copy, [quoted(true), numbervars(true), max_depth(8)]]),
    shortened(Long, 100, Text).

%!  shortened(+Text, +Limit, -Short:string) is det.
shortened(Text, Limit, Short) :-
    (   sub_string(Text, 0, Limit, Rest, Start),
        Rest > 0
    ->  string_concat(Start, "...", Short)
    ;   Short = Text
    ).

words:wording(bot_fault(Where, unreadable),
              "{where}: the file cannot be read", [where=Where]).
words:wording(bot_fault(Where, too_big(Limit)),
              "{where}: the text is longer than {limit} bytes", [where=Where, limit=Limit]).
words:wording(bot_fault(Where, syntax(Cause)),
              "{where}: syntax error: {cause}", [where=Where, cause=Cause]).
words:wording(bot_fault(Where, run_on),
              "{where}: syntax error; is a comma, a bracket or a full stop missing, here or just before?",
              [where=Where]).
words:wording(bot_fault(Where, other_arity(Predicate, Other)),
              "{where}: {predicate} is not defined, but {other} is",
              [where=Where, predicate=Predicate, other=Other]).
words:wording(bot_fault(Where, undefined(Predicate)),
              "{where}: {predicate} is not defined", [where=Where, predicate=Predicate]).
words:wording(bot_fault(Where, forbidden(Predicate)),
              "{where}: the sandbox does not allow {predicate}",
              [where=Where, predicate=Predicate]).
words:wording(bot_fault(Where, built_in(Predicate)),
              "{where}: {predicate} is part of Prolog and cannot be defined; is a full stop or a name wrong?",
              [where=Where, predicate=Predicate]).
words:wording(bot_fault(Where, qualified(Goal)),
              "{where}: the sandbox does not allow {goal}, which names another module",
              [where=Where, goal=Goal]).
words:wording(bot_fault(Where, misspelt(Written, Meant)),
              "{where}: syntax error; write {meant} instead of {written}",
              [where=Where, meant=Meant, written=Written]).
words:wording(bot_fault(Where, no_library(Library)),
              "{where}: {library} does not exist", [where=Where, library=Library]).
words:wording(bot_fault(Where, not_beside(File)),
              "{where}: cannot load {file}; it must be a .pl file in the same folder",
              [where=Where, file=File]).
words:wording(bot_fault(Where, defined_twice(Predicate, File)),
              "{where}: {predicate} is already defined in {file}",
              [where=Where, predicate=Predicate, file=File]).
words:wording(bot_fault(Where, not_worked_out(Score)),
              "{where}: evaluate/3 gave {score}, which is not a number; write is instead of = to work it out",
              [where=Where, score=Score]).
words:wording(bot_fault(Where, other_base(Game)),
              "{where}: here a file can only be a variant of the built-in game in use, which is {game}",
              [where=Where, game=Game]).
words:wording(bot_fault(Where, directive_failed),
              "{where}: the directive failed", [where=Where]).
words:wording(bot_fault(Where, error(Text)),
              "{where}: error: {error}", [where=Where, error=Text]).
words:wording(bot_fault(Where, out_of_memory),
              "{where}: out of memory; look for a recursion that never ends", [where=Where]).
words:wording(bot_fault(Where, timeout(Seconds)),
              "{where}: no answer after {seconds} s; look for a loop that never ends",
              [where=Where, seconds=Seconds]).
words:wording(bot_fault(Where, crashed),
              "{where}: its process ended, most likely for lack of memory", [where=Where]).
words:wording(bot_fault(Where, crashed_in_tabling),
              "{where}: SWI-Prolog crashed, as its tnot/1 can on a large game even if the program is right; try fewer pieces",
              [where=Where]).
words:wording(bot_fault(Where, not_tabled(Predicate)),
              "{where}: tnot/1 needs a tabled predicate; add the line :- table {predicate}.",
              [where=Where, predicate=Predicate]).
words:wording(bot_fault(Where, no_query),
              "{where}: there is nothing to ask", [where=Where]).
words:wording(bot_fault(Where, several_queries),
              "{where}: ask one query at a time, with commas between its goals", [where=Where]).
words:wording(bot_fault(Where, not_a_bot),
              "{where}: a bot must define evaluate/3 or choose/3", [where=Where]).
words:wording(bot_fault(Where, failed(Predicate, Position)),
              "{where}: {predicate} failed in the position {position}",
              [where=Where, predicate=Predicate, position=Position]).
words:wording(bot_fault(Where, not_a_score(Score, Position)),
              "{where}: evaluate/3 gave {score}, which is not a number, in the position {position}",
              [where=Where, score=Score, position=Position]).
words:wording(bot_fault(Where, illegal(Move, Position)),
              "{where}: choose/3 gave {move}, which is not a legal move in the position {position}",
              [where=Where, move=Move, position=Position]).
