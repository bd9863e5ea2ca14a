:- module(catalogue,
          [ built_in/3,                 % ?Game, ?Card, ?File
            usual_game/1,               % -Game
            generic_algorithm/3,        % ?Algorithm, ?File, ?Traits
            path_algorithm/2,           % ?Algorithm, ?File
            loaded/2                    % +File, -Module
          ]).
:- encoding(utf8).
:- use_module(loading).

/** <module> Which games and searches there are

Each is loaded when it is first asked for, so that the window opens quickly.
A file is named by its path from the folder prolog/.
*/

%!  built_in(?Game, ?Card, ?File) is nondet.
%   File has the clauses of the game protocol for Game. Its Card has only
%   title/2 and pdn/2, which menus and readers need of every game.
built_in(hunting,       'games/checkers/card', 'games/checkers/checkers_game').
built_in(english,       'games/checkers/card', 'games/checkers/checkers_game').
built_in('anima-mini',  'games/anima/card',    'games/anima/anima_game').
built_in('anima-quick', 'games/anima/card',    'games/anima/anima_game').
built_in(anima,         'games/anima/card',    'games/anima/anima_game').

%!  usual_game(-Game) is det.
%   The game that is played when none is named.
usual_game(Game) :-
    once(built_in(Game, _, _)).

%!  generic_algorithm(?Algorithm, ?File, ?Traits) is nondet.
%   File defines Algorithm(+Game, +Position, +Options, -Found), for any game.
%   Traits is a list that may hold:
%
%     - `two`, `many`: it is worth comparing for so many players.
%     - `traced`: it is made of the pieces that explain/trace_probes.pl knows.
generic_algorithm(random,     'search/random',     []).
generic_algorithm(greedy,     'search/greedy',     []).
generic_algorithm(minimax,    'search/minimax',    [two, traced]).
generic_algorithm(alphabeta,  'search/alphabeta',  [two, traced]).
generic_algorithm(expectimax, 'search/expectimax', [two, traced]).
generic_algorithm(maxn,       'search/maxn',       [many, traced]).
generic_algorithm(paranoid,   'search/paranoid',   [many, traced]).
generic_algorithm(brs,        'search/brs',        [many, traced]).
generic_algorithm(mcts,       'search/mcts',       [two, many]).

%!  path_algorithm(?Algorithm, ?File) is nondet.
%   File defines Algorithm(+Search, +Start, -Goal), for any puzzle: see
%   search/puzzle.pl.
path_algorithm(dfs,        'search/dfs').
path_algorithm(bfs,        'search/bfs').
path_algorithm(ids,        'search/ids').
path_algorithm(ucs,        'search/ucs').
path_algorithm(best_first, 'search/best_first').
path_algorithm(astar,      'search/astar').
path_algorithm(idastar,    'search/idastar').

:- dynamic file_module/2.

%!  loaded(+File, -Module) is det.
%   Loads File, if that is still to do. Signals wait meanwhile: a cancelled
%   search must not leave half a module behind.
loaded(File, Module) :-
    (   file_module(File, Known)
    ->  Module = Known
    ;   sig_atomic(load(File, Module))
    ).

load(File, Module) :-
    module_property(catalogue, file(Here)),
    absolute_file_name('..'/File, Path,
                       [relative_to(Here), file_type(prolog), access(read)]),
    load_strictly(Path),
    once(module_property(Module, file(Path))),
    assertz(file_module(File, Module)).
