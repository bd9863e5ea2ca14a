:- module(loading,
          [ load_strictly/1,            % +Path
            message_text/2              % +Message, -Text
          ]).
:- encoding(utf8).

/** <module> Loading that does not hide a mistake

consult/1 prints a syntax error, drops the clause and succeeds. A game that
has lost one of its rules must not start, so here the error is thrown.
*/

:- thread_local
    listening/0,
    complaint/1.

%!  load_strictly(+Path) is det.
%   Loads the module at Path, and imports nothing.
%
%   @error load_failed(Text) with the file and line of the first error.
load_strictly(Path) :-
    setup_call_cleanup(asserta(listening, Ref),
                       use_module(Path, []),
                       erase(Ref)),
    findall(Text, retract(complaint(Text)), Texts),
    (   Texts = [First|_]
    ->  throw(error(load_failed(First), _))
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

%!  message_text(+Message, -Text:string) is det.
%   What print_message/2 would print for Message, on one line.
message_text(Message, Text) :-
    phrase(prolog:translate_message(Message), Lines),
    !,
    with_output_to(string(Printed),
                   print_message_lines(current_output, '', Lines)),
    normalize_space(string(Text), Printed).
