:- module(origin,
          [ read_origin/3,              % +Name, +Path, -Origin
            variant_base/2,             % +Text, -Base
            origin_layers/3,            % +Origin, -Ground, -Layers
            origin_name/2,              % +Origin, -Name
            origin_file/2               % +Origin, -File
          ]).
:- use_module('../core/catalogue').
:- use_module('../core/words').
:- use_module(read/reader).
:- use_module(read/source_text).

/** <module> The texts that a program is made from

An _origin_ is all that is needed to load a program, here or in another process:

    built_in(Name)
    file(Name, Path, Text)              Name is the path as the user gave it
    variant(Path, Text, Origin)         a variant of the game of Origin
*/

%!  read_origin(+Name, +Path, -Origin) is det.
%   Reads the game file at Path, and those that it is a variant of.
read_origin(Name, Path, Origin) :-
    read_origin([], Name, Path, Origin).

read_origin(Above, Name, Path, Origin) :-
    (   exists_file(Path)
    ->  limited_text(Path, Name, game_file, Text)
    ;   refuse(bad_request, no_game_file(Name))
    ),
    (   variant_base(Text, Base)
    ->  Origin = variant(Path, Text, Below),
        base_origin([Path|Above], Name, Base, Below)
    ;   Origin = file(Name, Path, Text)
    ).

base_origin(Above, Name, Base, Origin) :-
    Above = [Path|_],
    file_directory_name(Path, Folder),
    (   built_in(Base, _, _)
    ->  Origin = built_in(Base)
    ;   nth1(9, Above, _)
    ->  refuse(bad_request, variant_of_itself(Name))
    ;   game_path(Base, Folder, Found),
        Found \== Path
    ->  read_origin(Above, Found, Found, Origin)
    ;   example_game(Base, Found)
    ->  read_origin(Above, Found, Found, Origin)
    ;   findall(Game, built_in(Game, _, _), Games),
        refuse(bad_request, no_base(Name, Base, Games))
    ).

game_path(Base, Folder, Path) :-
    absolute_file_name(Base, Path, [ relative_to(Folder), extensions(['', pl]), access(read),
                                     file_errors(fail), cache(false), solutions(all)
                                   ]),
    is_game_path(Path).

%!  variant_base(+Text, -Base:atom) is semidet.
%   The text says that it is a variant of Base, a game's name or a path.
variant_base(Text, Base) :-
    first_directive(Text, variant_of(Named)),
    format(atom(Base), "~w", [Named]).

%!  origin_layers(+Origin, -Ground, -Layers) is det.
%   Ground is the origin of the game that is no variant. Layers has Path-Text
%   for each variant that lies on it, from the lowest up.
origin_layers(Origin, Ground, Layers) :-
    (   Origin = variant(Path, Text, Below)
    ->  origin_layers(Below, Ground, Lower),
        append(Lower, [Path-Text], Layers)
    ;   Ground = Origin,
        Layers = []
    ).

%!  origin_name(+Origin, -Name) is det.
%   What the game's clauses get as their first argument. A variant keeps its base's.
origin_name(Origin, Name) :-
    origin_layers(Origin, Ground, _),
    arg(1, Ground, Name).

%!  origin_file(+Origin, -File) is det.
%   How variant_of/1 would name this game: by its path, or a built-in game's name.
origin_file(built_in(Name), Name).
origin_file(file(_, Path, _), Path).
origin_file(variant(Path, _, _), Path).

words:wording(no_game_file(File), "there is no game file {file}", [file=[File]]).
words:wording(variant_of_itself(File),
              "{file} is a variant of itself, or of too many variants", [file=[File]]).
words:wording(no_base(File, Base, Games),
              "{file} is a variant of \"{game}\", which is neither a file beside it nor one of {games}",
              [file=[File], game=[Base], games=Games]).
