:- module(game_file,
          [ load_game/4,                % +Name, +Path, +Trust, -Version
            latest_version/2,           % +Game, -Version
            origin_game/3               % +Origin, +Trust, -Version
          ]).
:- use_module('../../core/catalogue').
:- use_module('../../core/game').
:- use_module('../../core/words').
:- use_module('../faults', [game_fault/2]).
:- use_module('../install', [note_reason/2]).
:- use_module('../load').
:- use_module('../modules').
:- use_module('../origin').
:- use_module('../read/reader').
:- use_module('../read/source_text').
:- use_module(game_adapter).
:- use_module(validate_game).
:- use_module(versions).

/** <module> Loading a game, or a variant, from a file

Trust is `sandboxed`, or `trusted` if the user has said so of this file.
*/

:- dynamic latest/3.                    % latest(Game, Origin-Trust, Version)

%!  load_game(+Name, +Path, +Trust, -Version) is det.
%   Loads the file at Path as a new Version, and plays it a little. Name is the
%   path as the user gave it.
%
%   @error clauseboard(bad_request, Reason) if it is not a game.
load_game(Name, Path, Trust, Version) :-
    read_origin(Name, Path, Origin),
    new_game(Origin, Trust, validate_game, Version).

%!  latest_version(+Game, -Version) is det.
%   The version for the file as it is now. Game is its path, or an example's name.
latest_version(Game, Version) :-
    ( example_game(Game, Path) -> true ; absolute_file_name(Game, Path) ),
    read_origin(Game, Path, Origin),
    ( is_trusted(Path) -> Trust = trusted ; Trust = sandboxed ),
    with_mutex(game_file,
               (   latest(Game, Origin-Trust, Version)
               ->  true
               ;   new_game(Origin, Trust, validate_game, Version),
                   print_notes(Version),
                   forall(retract(latest(Game, _, Old)), drop_version(Old)),
                   assertz(latest(Game, Origin-Trust, Version))
               )).

print_notes(Version) :-
    game_version(Version, About),
    forall(( member(Note, About.notes), reason_text(Note, Text) ),
           format(user_error, "~w~n", [Text])).

%!  origin_game(+Origin, +Trust, -Version) is det.
%   Loads the very game that another process has loaded, and found sound.
origin_game(Origin, Trust, Version) :-
    new_game(Origin, Trust, atom, Version).

:- meta_predicate new_game(+, +, 1, -).

new_game(Origin, Trust, Check, Version) :-
    origin_layers(Origin, Ground, _),
    ( Ground = built_in(_) -> Kind = Ground ; Kind = file ),
    setup_call_catcher_cleanup(new_version(Kind, Version, Root),
                               once(( built(Origin, Trust, Root, Version), call(Check, Version) )),
                               Catcher,
                               ( Catcher == exit -> true ; drop_version(Version) )).

% A game that may have lost one of its rules is not played.
built(Origin, Trust, Root, Version) :-
    begin_program(Root, Trust),
    load_program(Root, Origin, game_part(Origin, Trust), Loaded),
    forall(( memberchk(lost-Fault, Loaded.notes), game_fault(Fault, Told) ),
           refuse(bad_request, Told)),
    origin_name(Origin, Name),
    make_adapter(Root, Name, Loaded, Adapter),
    append(Loaded.notes, Loaded.near_misses, Notes),
    maplist(note_reason, Notes, Faults),
    maplist(game_fault, Faults, Reasons),
    describe_version(Adapter, Loaded.put(_{root:Root, origin:Origin, trust:Trust, notes:Reasons})),
    register_game(Version, Adapter, Name).

% A sandboxed game may load the Prolog files in and below the folders of its own texts.
game_part(Origin, Trust, Asker, Spec, Found) :-
    absolute_file_name(Spec, Path, [ relative_to(Asker), file_type(prolog), access(read),
                                     file_errors(fail), cache(false)
                                   ]),
    (   Trust == trusted
    ->  true
    ;   is_game_path(Path),
        origin_layers(Origin, Ground, Layers),
        ( Ground = file(_, File, _) ; member(File-_, Layers) ),
        file_directory_name(File, Folder),
        is_below(Path, Folder)
    ->  true
    ;   permission_error(load, outside, Spec)
    ),
    limited_text(Path, Path, game_file, Text),
    (   Trust == trusted,
        first_directive(Text, module(_, _))
    ->  Found = compiled(Path)
    ;   Found = text(Path, Text)
    ).

is_below(Path, Folder) :-
    \+ read_link(Path, _, _),
    file_directory_name(Path, Above),
    ( Above == Folder -> true ; Above \== Path, is_below(Above, Folder) ).
