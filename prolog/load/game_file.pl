:- module(game_file,
          [ load_game/3,                % +Name, +Path, -Version
            latest_version/2,           % +Path, -Version
            version_files/2,            % +Version, -Paths
            recipe_game/2               % +Recipe, -Game
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module(game_adapter).
:- use_module('../core/game').
:- use_module(game_source).
:- use_module(validate_game).
:- use_module(variant).
:- use_module(versions).

/** <module> Loading a game, or a variant, from a file of the user's own

The file's clauses go into the _source_ module of a new version, and game.pl
calls them through its _face_ (see game_adapter.pl). The file is trusted, and does not
go through the sandbox.
*/

:- dynamic latest/3.                    % latest(Path, Recipe, Version)

%!  load_game(+Name, +Path, -Version) is det.
%   Loads the file at Path as a new Version, and plays it a little. Name is the
%   path as the user gave it.
%
%   @error clauseboard(bad_request, Reason) if it is not a game.
load_game(Name, Path, Version) :-
    read_recipe(Name, Path, Recipe),
    new_game(Recipe, try_out, Version).

%!  latest_version(+Path, -Version) is det.
%   The version for the file as it is now. Plain Prolog names a game so.
latest_version(Path, Version) :-
    absolute_file_name(Path, Absolute),
    read_recipe(Path, Absolute, Recipe),
    with_mutex(game_file,
               (   latest(Path, Recipe, Version)
               ->  true
               ;   new_game(Recipe, try_out, Version),
                   forall(retract(latest(Path, _, Old)), drop_version(Old)),
                   assertz(latest(Path, Recipe, Version))
               )).

%!  version_files(+Version, -Paths) is det.
%   The game's file, those that it is a variant of, and those that they include.
version_files(Version, Paths) :-
    version_module(Version, source, Source),
    findall(Path,
            (   module_text(Source, Path, _, _)
            ;   source_file_property(Id, load_context(Source, _, _)),
                source_file_property(Id, includes(Path, _))
            ),
            Paths).

%!  recipe_game(+Recipe, -Version) is det.
%   Loads the very game that gave this Recipe in another process.
recipe_game(Recipe, Version) :-
    new_game(Recipe, trusted, Version).

:- meta_predicate new_game(+, 2, -).

new_game(Recipe, Check, Version) :-
    recipe_layers(Recipe, Ground, _),
    ( Ground = built_in(_) -> Kind = Ground ; Kind = file ),
    setup_call_catcher_cleanup(new_version(Kind, Version),
                               once(built(Recipe, Check, Version)),
                               Catcher,
                               ( Catcher == exit -> true ; drop_version(Version) )).

trusted(_, _).

built(Recipe, Check, Version) :-
    recipe_layers(Recipe, Ground, Layers),
    load_layers(Version, Ground, Layers, Protocol, Changes),
    version_module(Version, source, Source),
    version_module(Version, face, Face),
    make_face(Face, Recipe, Source, Protocol, Changes),
    recipe_name(Recipe, Name),
    register_game(Version, Face, Name),
    (   is_puzzle(Version)
    ->  make_puzzle(Face, Source)
    ;   true
    ),
    call(Check, Version, Source).
