:- module(write_data,
          [ write_data/2                % +File, :Put
          ]).
:- use_module(library(filesex)).
:- use_module(library(zlib)).
:- use_module('../../prolog/games/checkers/data').

/** <module> Writes a file that data.pl of checkers reads
*/

:- meta_predicate write_data(+, 1).

%!  write_data(+File, :Put) is det.
%   call(Put, Stream) writes the bytes. The file is replaced only when it is whole.
write_data(Rules/Name, Put) :-
    data_path(Rules/Name, Path),
    file_directory_name(Path, Folder),
    make_directory_path(Folder),
    atom_concat(Path, '.new', New),
    setup_call_cleanup(gzopen(New, write, Out, [type(binary), level(9)]),
                       ( format(Out, "~w/~w~n", [Rules, Name]),
                         call(Put, Out)
                       ),
                       close(Out)),
    rename_file(New, Path).
