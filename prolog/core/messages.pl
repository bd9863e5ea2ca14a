:- module(messages,
          [ error_text/2,               % +Formal, -Text
            term_text/2,                % +Term, -Text
            shortened/3,                % +Text, +Limit, -Short
            strictly/1                  % :Load
          ]).

/** <module> Prolog's own errors and terms, as short texts
*/

:- meta_predicate strictly(0).
:- thread_local
    listening/0,
    complaint/1.

%!  error_text(+Formal, -Text:string) is det.
%   The words for error(Formal, _). A user's code may have made it up, and a
%   message can carry a goal. So only the common errors are put into words, and
%   the rest are quoted.
error_text(Formal, Text) :-
    (   acyclic_term(Formal),
        common(Pattern),
        subsumes_term(Pattern, Formal),
        catch(message_text(error(Formal, _), Words), error(_, _), fail)
    ->  shortened(Words, 400, Text)
    ;   term_text(Formal, Text)
    ).

common(clauseboard(_, _)).
common(load_failed(_)).
common(instantiation_error).
common(type_error(_, _)).
common(domain_error(_, _)).
common(evaluation_error(_)).
common(existence_error(_, _)).
common(permission_error(_, _, _)).
common(representation_error(_)).
common(syntax_error(_)).
common(format(Text)) :-
    member(Text, ['not enough arguments', 'too few arguments', 'too many arguments']).

message_text(Message, Text) :-
    phrase(prolog:translate_message(Message), Lines),
    !,
    with_output_to(string(Printed), print_message_lines(current_output, '', Lines)),
    normalize_space(string(Text), Printed).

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

%!  strictly(:Load) is det.
%   Loads a file of ours. Prolog would print a syntax error, drop the clause and
%   succeed. A game that has lost one of its rules must not start.
%
%   @error load_failed(Text) for the first error.
strictly(Load) :-
    retractall(complaint(_)),
    setup_call_cleanup(asserta(listening, Ref), once(Load), erase(Ref)),
    (   retract(complaint(Text))
    ->  throw(error(load_failed(Text), _))
    ;   true
    ).

:- multifile
    user:message_hook/3,
    prolog:error_message//1.

user:message_hook(Message, error, _) :-
    listening,
    message_text(Message, What),
    (   Message \= error(syntax_error(_), _),
        source_location(File, Line)
    ->  format(string(Text), "~w:~w: ~w", [File, Line, What])
    ;   Text = What
    ),
    assertz(complaint(Text)).

prolog:error_message(load_failed(Text)) -->
    [ '~w'-[Text] ].
