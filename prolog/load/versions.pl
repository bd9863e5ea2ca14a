:- module(versions,
          [ new_version/2,              % +Kind, -Version
            version_module/3,           % +Version, +Part, -Module
            version_part/2,             % +Version, -Module
            keep_text/3,                % +Module, +Path, +Text
            load_version/4,             % +Version, +Module, +Path, +Text
            keep_imports/1,             % +Module
            drop_version/1,             % +Version
            module_text/4               % ?Module, ?Path, ?Digest, ?Text
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module('../core/game').
:- use_module('../core/loading').

/** <module> Room for several versions of a file's clauses

Each time that a game file is loaded, it becomes a new _version_: a game with a
name and modules of its own. Games that were begun under an older version go on
under it, until Python says that nobody holds it any more.

Prolog cannot safely delete a module while other threads run. So the modules of
a dropped version are emptied, and their _slot_ goes to the next version of the
same kind.
*/

:- dynamic
    slot/2,                             % slot(Version, Number)
    slot_kind/2,                        % slot_kind(Number, Kind)
    kept_import/3,                      % kept_import(Module, Name/Arity, Home)
    part/2,                             % part(Version, Module)
    file_id/2.                          % file_id(Version, Id)

%!  module_text(?Module, ?Path, ?Digest, ?Text) is nondet.
%   Text, which the user's file Path held at the time, is loaded in Module. A
%   variant comes before its base.
:- dynamic module_text/4.

%!  forget(+Module) is nondet.
%   Whoever keeps facts about a Module drops them in a clause of this hook.
:- multifile forget/1.

%!  new_version(+Kind, -Version) is det.
%   Versions of one Kind are alike in what they give to keep_imports/1.
new_version(Kind, Version) :-
    flag(game_versions, Count, Count + 1),
    atom_concat('version#', Count, Version),
    with_mutex(versions,
               ( once(( between(1, inf, Slot),
                        \+ slot(_, Slot),
                        ( slot_kind(Slot, Own) -> Own == Kind ; assertz(slot_kind(Slot, Kind)) )
                      )),
                 assertz(slot(Version, Slot))
               )).

%!  version_module(+Version, +Part, -Module) is det.
%   The module for one Part of Version. It begins empty.
version_module(Version, Part, Module) :-
    once(slot(Version, Slot)),
    format(atom(Module), "~w#~d", [Part, Slot]),
    (   part(Version, Module)
    ->  true
    ;   assertz(part(Version, Module)),
        set_module(Module:base(system))
    ).

%!  version_part(+Version, -Module) is nondet.
version_part(Version, Module) :-
    part(Version, Module).

%!  keep_text(+Module, +Path, +Text) is det.
%   For module_text/4.
keep_text(Module, Path, Text) :-
    variant_sha1(Text, Digest),
    asserta(module_text(Module, Path, Digest, Text)).

%!  load_version(+Version, +Module, +Path, +Text) is det.
%   As load_text/4, for a module of Version.
load_version(Version, Module, Path, Text) :-
    format(atom(Id), "~w (~w)", [Path, Module]),
    assertz(file_id(Version, Id)),
    load_text(Module, Id, Path, Text).

%!  keep_imports(+Module) is det.
%   What Module now imports stays for the next version in its slot. Prolog never
%   frees the memory of an import that is taken away and made again.
keep_imports(Module) :-
    forall(( imports(Module, Indicator, Home), \+ kept_import(Module, Indicator, Home) ),
           assertz(kept_import(Module, Indicator, Home))).

imports(Module, Name/Arity, Home) :-
    current_predicate(Name, Module:Head),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, imported_from(Home)).

%!  drop_version(+Version) is det.
%   Frees all that Version holds.
drop_version(Version) :-
    unregister_game(Version),
    forall(part(Version, Module), drop_tables(Module)),
    forall(retract(file_id(Version, Id)), unload_file(Id)),
    forall(retract(part(Version, Module)), empty(Module)),
    retractall(slot(Version, _)).

drop_tables(Module) :-
    forall(( current_predicate(Module:Name/Arity),
             functor(Head, Name, Arity),
             predicate_property(Module:Head, tabled),
             \+ predicate_property(Module:Head, imported_from(_))
           ),
           untable(Module:Name/Arity)).

empty(Module) :-
    retractall(module_text(Module, _, _, _)),
    forall(forget(Module), true),
    % Prolog notes each use_module/1 under the file's path, which unload_file/1 was not given.
    retractall(system:'$load_context_module'(_, Module, _)),
    findall(Name/Arity, ( current_predicate(Name, Module:Head), functor(Head, Name, Arity) ), All),
    forall(( member(Indicator, All),
             \+ ( kept_import(Module, Indicator, Home), imports(Module, Indicator, Home) )
           ),
           abolish(Module:Indicator)),
    forall(( current_op(Priority, Type, Module:Operator),
             \+ current_op(Priority, Type, system:Operator)
           ),
           (   current_op(Usual, Type, system:Operator)
           ->  op(Usual, Type, Module:Operator)
           ;   op(0, Type, Module:Operator)
           )).
