:- module(search_levels,
          [ named_player/3,             % +Game, +Name, -Options
            game_level/4,               % +Game, ?Level, -Algorithm, -Settings
            game_algorithm/4,           % +Game, ?Algorithm, -File, -Traits
            in_use/3                    % :Technique, +Options, -Names
          ]).
:- use_module('../core/catalogue').
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../core/words').

/** <module> The levels and algorithms that a game has, and an expert's techniques

The window lists them before it needs any search, so they load by themselves.
*/

%!  named_player(+Game, +Name, -Options) is det.
%   With these Options, search/4 plays as the level, or else the algorithm, Name.
named_player(Game, Name, [Option]) :-
    ( game_level(Game, Name, _, _) -> Option = level(Name) ; Option = algorithm(Name) ).

%!  game_level(+Game, ?Level, -Algorithm, -Settings) is nondet.
%   The levels of Game, weakest first. Every game has `expert`; a puzzle needs none.
game_level(Game, Level, Algorithm, Settings) :-
    (   provides(Game, level(_, _, _, _))
    ->  optional(Game, level(Game, Level, Algorithm, Settings))
    ;   has_paths(Game)
    ->  Level-Algorithm-Settings = medium-astar-[]
    ;   member(Level-Depth, [easy-2, medium-4, hard-6]),
        ( has_dice(Game) -> Algorithm = expectiminimax ; Algorithm = alphabeta ),
        Settings = [depth(Depth), shuffle(true)]
    ).
game_level(Game, expert, expert, [seconds(1), shuffle(true)]) :-
    \+ optional(Game, level(Game, expert, _, _)),
    \+ has_paths(Game).

%!  game_algorithm(+Game, ?Algorithm, -File, -Traits) is nondet.
%   Algorithm can play Game: it finds paths, or is generic, or the game's own.
%   The game's own hides a generic one of the same name.
game_algorithm(Game, Algorithm, File, [one]) :-
    \+ \+ path_algorithm(Algorithm, _),
    has_paths(Game),
    path_algorithm(Algorithm, File).
game_algorithm(Game, Algorithm, File, Traits) :-
    generic_algorithm(Algorithm, File, Traits),
    ( has_dice(Game) -> memberchk(dice, Traits) ; true ),
    \+ optional(Game, algorithm(Game, Algorithm, _, _)).
game_algorithm(Game, Algorithm, File, Traits) :-
    optional(Game, algorithm(Game, Algorithm, File, Traits)).

has_paths(Game) :-
    is_puzzle(Game),
    \+ has_dice(Game).

:- meta_predicate in_use(1, +, -).

%!  in_use(:Technique, +Options, -Names) is det.
%   Each solution of Technique that Options do not switch off.
in_use(Technique, Options, Names) :-
    findall(Any, call(Technique, Any), All),
    option(without(Without), Options, []),
    forall(( member(Name, Without), \+ ( atom(Name), memberchk(Name, All) ) ),
           refuse(bad_request, unknown_technique(Name, All))),
    subtract(All, Without, Names).

words:wording(unknown_technique(Name, Names),
              "the expert has no technique \"{technique}\"; the techniques are {techniques}",
              [technique=[Name], techniques=Names]).
