:- module(loading,
          [ load_strictly/1,            % +Path
            load_text/4,                % +Module, +Id, +Path, +Text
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
%   @error load_failed(Line, Text) for the first error. Text names the file.
load_strictly(Path) :-
    strictly(use_module(Path, [])).

%!  load_text(+Module, +Id, +Path, +Text) is det.
%   Loads Text, which was read from Path, into Module.
%   unload_file(Id) takes it away again.
%
%   @error load_failed(Line, Text) for the first error. Text names the file.
load_text(Module, Id, Path, Text) :-
    setup_call_cleanup(open_string(Text, In),
                       ( set_stream(In, file_name(Path)),
                         strictly(load_files(Module:Id,
                                             [stream(In)]))
                       ),
                       close(In)).

strictly(Load) :-
    retractall(complaint(_)),
    setup_call_cleanup(asserta(listening, Ref), Load, erase(Ref)),
    findall(Complaint, retract(complaint(Complaint)), Complaints),
    (   Complaints = [First|_]
    ->  throw(error(First, _))
    ;   true
    ).

:- multifile
    user:message_hook/3,
    prolog:error_message//1.

% A variant may define for itself what the rules import.
user:message_hook(ignored_weak_import(_, _), warning, _) :-
    listening.
user:message_hook(Message, error, _) :-
    listening,
    message_text(Message, What),
    (   Message = error(syntax_error(_), file(_, Line, _, _))
    ->  Text = What
    ;   source_location(File, Line)
    ->  format(string(Text), "~w:~w: ~w", [File, Line, What])
    ;   Line = none,
        Text = What
    ),
    assertz(complaint(load_failed(Line, Text))).

prolog:error_message(load_failed(_, Text)) -->
    [ '~w'-[Text] ].

%!  message_text(+Message, -Text:string) is det.
%   What print_message/2 would print for Message, on one line.
message_text(Message, Text) :-
    phrase(prolog:translate_message(Message), Lines),
    !,
    with_output_to(string(Printed),
                   print_message_lines(current_output, '', Lines)),
    normalize_space(string(Text), Printed).
