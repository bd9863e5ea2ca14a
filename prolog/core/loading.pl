:- module(loading,
          [ load_strictly/1,            % +Path
            load_into/2,                % +Module, +Path
            source_text/2,              % +Path, -Text
            message_text/2              % +Message, -Text
          ]).
:- encoding(utf8).
:- autoload(library(memfile),
            [new_memory_file/1, insert_memory_file/3, open_memory_file/4]).
:- autoload(library(readutil), [read_stream_to_codes/2]).
:- autoload(library(utf8), [utf8_codes//1]).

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
    strictly(use_module(Path, [])).

%!  load_into(+Module, +Path) is det.
%   Loads a user's file into Module, whatever module it may say that it is.
%
%   @error load_failed(Text) with the file and line of the first error.
load_into(Module, Path) :-
    source_text(Path, Text),
    set_module(Module:base(system)),
    new_memory_file(Copy),
    insert_memory_file(Copy, 0, Text),
    setup_call_cleanup(open_memory_file(Copy, read, In, [free_on_close(true)]),
                       ( set_stream(In, file_name(Path)),
                         strictly(load_files(Module:Path,
                                             [stream(In), module(Module), imports([])]))
                       ),
                       close(In)).

%!  source_text(+Path, -Text:string) is det.
%   A user's file as an editor may have saved it: with a byte order mark, or
%   else UTF-8, or else Latin-1, and with any kind of line end.
source_text(Path, Text) :-
    % Only open/4 follows Python into another working directory.
    setup_call_cleanup(open(Path, read, In, [type(binary)]),
                       read_stream_to_codes(In, Bytes),
                       close(In)),
    (   Bytes = [First, Second|Units],
        memberchk(First-Second, [0xFF-0xFE, 0xFE-0xFF])
    ->  utf16(Units, First, Codes)
    ;   ( append([0xEF, 0xBB, 0xBF], Body, Bytes) -> true ; Body = Bytes ),
        (   phrase(utf8_codes(Codes), Body),
            forall(member(Code, Codes), character(Code))
        ->  true
        ;   Codes = Body
        )
    ),
    line_ends(Codes, Lines),
    string_codes(Text, Lines).

% Half of a surrogate pair becomes a question mark: a program has no use for
% what lies beyond U+FFFF.
utf16(Bytes, First, Codes) :-
    (   Bytes = [A, B|Rest]
    ->  ( First =:= 0xFF -> Unit is B<<8 + A ; Unit is A<<8 + B ),
        ( character(Unit) -> Code = Unit ; Code = 0'? ),
        Codes = [Code|More],
        utf16(Rest, First, More)
    ;   Codes = []
    ).

character(Code) :-
    Code =< 0x10FFFF,
    \+ between(0xD800, 0xDFFF, Code).

line_ends([], []).
line_ends([Code|Codes], [Kept|Lines]) :-
    (   Code =:= 0'\r
    ->  Kept = 0'\n,
        ( Codes = [0'\n|Rest] -> true ; Rest = Codes )
    ;   Kept = Code,
        Rest = Codes
    ),
    line_ends(Rest, Lines).

strictly(Load) :-
    setup_call_cleanup(asserta(listening, Ref), Load, erase(Ref)),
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
