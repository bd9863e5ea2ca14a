:- module(source_text,
          [ source_text/2               % +Path, -Text
          ]).
:- encoding(utf8).
:- use_module(library(apply)).

/** <module> Reading a program as an editor may have saved it
*/

%!  source_text(+Path, -Text:string) is det.
%   The file has a byte order mark, or else is UTF-8, or else Windows-1252.
%   Every kind of line end becomes a newline.
source_text(Path, Text) :-
    % Only open/4 follows Python into another working directory.
    setup_call_cleanup(open(Path, read, In, [bom(true)]), stream_text(In, Decoded), close(In)),
    atomic_list_concat(Lines, '\r\n', Decoded),
    atomic_list_concat(Lines, '\r', Returns),
    atomic_list_concat(All, '\r', Returns),
    atomic_list_concat(All, '\n', Atom),
    atom_string(Atom, Text).

stream_text(In, Text) :-
    (   stream_property(In, bom(true))
    ->  read_string(In, _, Text)
    ;   set_stream(In, encoding(octet)),
        read_string(In, _, Bytes),
        decoded(Bytes, Text)
    ).

% Bytes are UTF-8 if what they decode to is written as the same bytes.
decoded(Bytes, Text) :-
    string_codes(Bytes, Codes),
    (   catch(string_bytes(Unicode, Codes, utf8), error(_, _), fail),
        string_bytes(Unicode, Again, utf8),
        Again == Codes
    ->  Text = Unicode
    ;   maplist(windows_1252, Codes, Characters),
        string_codes(Text, Characters)
    ).

% It differs from Latin-1 in the 32 bytes from 128 on.
windows_1252(Byte, Code) :-
    (   between(128, 159, Byte)
    ->  Index is Byte - 127,
        string_code(Index, "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ", Code)
    ;   Code = Byte
    ).
