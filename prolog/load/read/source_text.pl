:- module(source_text,
          [ source_text/2,              % +Path, -Text
            limited_text/4              % +Path, +Name, +Limit, -Text
          ]).
:- encoding(utf8).
:- use_module('../../core/limits').
:- use_module('../faults', [refuse_at/2]).

/** <module> Reading a program as an editor may have saved it
*/

%!  source_text(+Path, -Text:string) is det.
%   The file has a byte order mark, or else is UTF-8, in which a stray byte is
%   Windows-1252. Every kind of line end becomes a newline.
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
        string_codes(Bytes, Codes),
        string_bytes(Latin, Codes, utf8),
        string_codes(Latin, Characters),
        maplist(windows_1252, Characters, Mended),
        string_codes(Text, Mended)
    ).

% string_bytes/3 takes a stray byte for Latin-1, which has only control codes here.
windows_1252(Code, Mended) :-
    (   between(128, 159, Code)
    ->  Index is Code - 127,
        string_code(Index, "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ", Mended)
    ;   Mended = Code
    ).

%!  limited_text(+Path, +Name, +Limit, -Text:string) is det.
%   The same for a user's file, which messages call Name. Limit is of limits.pl.
%
%   @error clauseboard(bad_request, Reason) if it is missing or too long.
limited_text(Path, Name, Limit, Text) :-
    limit_of(Limit, Bytes),
    (   \+ ( exists_file(Path), access_file(Path, read) )
    ->  refuse_at(Name, unreadable_file)
    ;   size_file(Path, Size),
        Size > Bytes
    ->  refuse_at(Name, too_big(Bytes))
    ;   source_text(Path, Text)
    ).
