:- module(versions,
          [ new_version/3,              % +Kind, -Version, -Root
            describe_version/2,         % +Adapter, +About
            game_version/2,             % +Game, -About
            game_origin/3,              % +Game, -Origin, -Trust
            drop_version/1              % +Version
          ]).
:- use_module('../../core/game').
:- use_module('../modules').

/** <module> Several versions of a game file at once

Each time that a game file is loaded, it becomes a new _version_: a game with a
name and modules of its own. Games that were begun under an older version go on
under it, until Python says that nobody holds it any more. Then its modules go
to the next version of the same kind.
*/

:- dynamic
    version_root/2,                     % version_root(Version, Root)
    root_kind/2,                        % root_kind(Root, Kind)
    described/2.                        % described(Adapter, About)

program_modules:forget(Module) :-
    retractall(described(Module, _)).

%!  new_version(+Kind, -Version, -Root) is det.
%   Versions of one Kind are alike in what they give to keep_imports/1.
new_version(Kind, Version, Root) :-
    flag(game_versions, Count, Count + 1),
    atom_concat('version#', Count, Version),
    with_mutex(versions,
               ( once(( between(1, inf, Number),
                        atom_concat('game#', Number, Root),
                        \+ version_root(_, Root),
                        ( root_kind(Root, Own) -> Own == Kind ; assertz(root_kind(Root, Kind)) )
                      )),
                 assertz(version_root(Version, Root))
               )).

%!  describe_version(+Adapter, +About:dict) is det.
describe_version(Adapter, About) :-
    assertz(described(Adapter, About)).

%!  game_version(+Game, -About:dict) is semidet.
%   Game is from a file. About has its `root` module, `origin` and `trust`, and
%   all that load_program/4 has said.
game_version(Game, About) :-
    game_module(Game, Adapter, _),
    described(Adapter, About).

%!  game_origin(+Game, -Origin, -Trust) is det.
%   What another process needs to load Game, which may be built in, or `none`.
game_origin(Game, Origin, Trust) :-
    (   Game \== none,
        game_version(Game, About)
    ->  _{origin:Origin, trust:Trust} :< About
    ;   Origin-Trust = built_in(Game)-sandboxed
    ).

%!  drop_version(+Version) is det.
%   Frees all that Version holds.
drop_version(Version) :-
    unregister_game(Version),
    forall(version_root(Version, Root), drop_program(Root)),
    retractall(version_root(Version, _)).
