:- module(search_levels,
          [ named_player/3,             % +Game, +Name, -Options
            game_level/4,               % +Game, ?Level, -Algorithm, -Settings
            game_algorithm/4            % +Game, ?Algorithm, -File, -Traits
          ]).
:- use_module('../core/catalogue').
:- use_module('../core/game').

/** <module> The levels and algorithms that a game has

The window lists them before it needs any search, so they load by themselves.
*/

%!  named_player(+Game, +Name, -Options) is det.
%   With these Options, search/4 plays as the level, or else the algorithm, Name.
named_player(Game, Name, [Option]) :-
    ( game_level(Game, Name, _, _) -> Option = level(Name) ; Option = algorithm(Name) ).

%!  game_level(+Game, ?Level, -Algorithm, -Settings) is nondet.
%   The levels of Game, weakest first.
game_level(Game, Level, Algorithm, Settings) :-
    (   provides(Game, level(_, _, _, _))
    ->  optional(Game, level(Game, Level, Algorithm, Settings))
    ;   is_puzzle(Game)
    ->  Level-Algorithm-Settings = medium-astar-[]
    ;   member(Level-Depth, [easy-2, medium-4, hard-6]),
        Algorithm = alphabeta,
        Settings = [depth(Depth), shuffle(true)]
    ).

%!  game_algorithm(+Game, ?Algorithm, -File, -Traits) is nondet.
%   Algorithm can play Game: it finds paths, or is generic, or the game's own.
game_algorithm(Game, Algorithm, File, [one]) :-
    \+ \+ path_algorithm(Algorithm, _),
    is_puzzle(Game),
    path_algorithm(Algorithm, File).
game_algorithm(_, Algorithm, File, Traits) :-
    generic_algorithm(Algorithm, File, Traits).
game_algorithm(Game, Algorithm, File, Traits) :-
    optional(Game, algorithm(Game, Algorithm, File, Traits)).
