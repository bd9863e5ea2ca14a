:- module(checkers_data,
          [ read_data/3,                % +File, ?Size, -Bytes
            data_path/2,                % +File, -Path
            data_fault/2                % ?Rules, ?Reason
          ]).
:- use_module(library(zlib)).
:- use_module('../../core/words').

/** <module> The files of what has been computed or learnt

The File Rules/Name is data/Rules/Name.gz. Its first line is "Rules/Name", and
the rest is bytes. Gzip's checksum shows damage, and the first line a file that
is in the wrong place. The programs in tools/expert/ write these files.
*/

%!  data_fault(?Rules, ?Reason) is nondet.
%   A file of Rules has been asked for, and could not be read.
:- dynamic data_fault/2.

%!  read_data(+File, ?Size, -Bytes:atom) is semidet.
%   Warns and fails if File is missing or damaged. All threads share an atom, and
%   string_code/3 finds a byte in it at once. A string would be copied first.
read_data(Rules/Name, Size, Bytes) :-
    data_path(Rules/Name, Path),
    (   \+ exists_file(Path)
    ->  fault(Rules, data_missing(Path))
    ;   catch(unpacked(Path, Size, Title, Text), error(_, _), fail),
        string_length(Text, Size),
        format(string(Title), "~w/~w", [Rules, Name])
    ->  atom_string(Bytes, Text)
    ;   fault(Rules, data_damaged(Path))
    ).

% Peeking is five times as fast as reading. One byte more reaches the checksum.
% A file of no fixed size is a short one.
unpacked(Path, Size, Title, Text) :-
    ( var(Size) -> More = 0x10000 ; More is Size + 1 ),
    setup_call_cleanup(gzopen(Path, read, In, [type(binary)]),
                       ( read_string(In, "\n", "", _, Title),
                         peek_string(In, More, Text)
                       ),
                       close(In)).

fault(Rules, Reason) :-
    assertz(data_fault(Rules, Reason)),
    print_message(warning, error(clauseboard(data, Reason), _)),
    fail.

%!  data_path(+File, -Path) is det.
data_path(Rules/Name, Path) :-
    module_property(checkers_data, file(Here)),
    file_directory_name(Here, Folder),
    format(atom(Path), "~w/data/~w/~w.gz", [Folder, Rules, Name]).

words:wording(data_missing(Path),
              "{file} is missing, so the expert plays without it", [file=[Path]]).
words:wording(data_damaged(Path),
              "{file} is damaged, so the expert plays without it", [file=[Path]]).
