:- module(load,
          [ load_program/4              % +Root, +Origin, :Find, -Loaded
          ]).
:- use_module(install).
:- use_module(modules).
:- use_module(origin).
:- use_module(read/program).
:- use_module(rewrite/near_misses).
:- autoload('rewrite/variant', [built_in_items/5, with_variants/5]).

/** <module> The one way in for a user's Prolog

A game, a variant, a bot, an answer and an exercise's own clauses are all loaded
here. They differ only in the process that they run in.

  | read/ | makes items of the file, and of the files that it loads |
  | rewrite/ | merges a variant's items with those of its base |
  | check/ | filters each goal, unless the file is trusted |
  | install.pl | stores the clauses, and runs the directives |
  | blame.pl, faults.pl | find the line that is at fault, and the words for it |
  | games/ | makes a game of the program, for core/game.pl |
*/

:- meta_predicate load_program(+, +, 3, -).

%!  load_program(+Root, +Origin, :Find, -Loaded) is det.
%   Loads the texts of Origin into Root, for which begin_program/2 has been
%   called. Find is as for read_program/5. Loaded is a dict:
%
%     - `notes`: as in install.pl.
%     - `near_misses`: notes of the weight `warning`, which hold only for a game.
%     - `protocol`: for a variant of a built-in game, the module with the rest of
%       that game; or else `none`.
%     - `changes`: what the variants change, as for rule_unchanged.pl.
load_program(Root, Origin, Find,
             _{notes:Notes, near_misses:Misses, protocol:Protocol, changes:Changes}) :-
    origin_layers(Origin, Ground, Texts),
    notes_of(( (   Ground = file(_, File, Text)
               ->  users_items(Root, Find, File-Text, Base),
                   maplist(users_items(Root, Find), Texts, Layers),
                   Protocol = none,
                   near_misses(Root, [], [Base|Layers], Misses)
               ;   Ground = built_in(Game),
                   maplist(users_items(Root, Find), Texts, Layers),
                   built_in_items(Root, Game, Layers, Base, Protocol),
                   near_misses(Root, Base, Layers, Misses)
               ),
               (   Layers == []
               ->  Items-Changes = Base-[]
               ;   with_variants(Root, Base, Layers, Items, Changes)
               ),
               install(Items)
             ),
             Notes).

users_items(Root, Find, File-Text, Items) :-
    keep_text(Root, File, Text),
    read_program(Root, kept(Root, Find), File, Text, Items).

kept(Root, Find, Asker, Spec, Found) :-
    call(Find, Asker, Spec, Found),
    (   Found = text(File, Text)
    ->  keep_text(Root, File, Text)
    ;   true
    ).

keep_text(Root, File, Text) :-
    (   module_text(Root, File, _, _)
    ->  true
    ;   variant_sha1(Text, Digest),
        assertz(module_text(Root, File, Digest, Text))
    ).
