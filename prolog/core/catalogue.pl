:- module(catalogue,
          [ game_file/2,                % ?Game, ?File
            algorithm_file/2,           % ?Algorithm, ?File
            loaded/2                    % +File, -Module
          ]).
:- encoding(utf8).
:- use_module(loading).

/** <module> Which games and searches there are

Each is loaded when it is first asked for, so that the window opens quickly.
*/

%!  game_file(?Game, ?File) is nondet.
%   File, below this folder, has the clauses of the game protocol for Game.
game_file(hunting,       'games/checkers/checkers_game').
game_file(english,       'games/checkers/checkers_game').
game_file(anima,         'games/anima/anima_game').
game_file('anima-quick', 'games/anima/anima_game').

%!  algorithm_file(?Algorithm, ?File) is nondet.
%   File defines Algorithm(+Game, +Position, +Options, -Found).
algorithm_file(random,    'search/random').
algorithm_file(greedy,    'search/greedy').
algorithm_file(minimax,   'search/minimax').
algorithm_file(alphabeta, 'search/alphabeta').
algorithm_file(winB,      'games/checkers/winb').
algorithm_file(expert,    'games/checkers/expert').
algorithm_file(maxn,      'search/maxn').
algorithm_file(paranoid,  'search/paranoid').
algorithm_file(brs,       'search/brs').
algorithm_file(mcts,      'search/mcts').

:- dynamic file_module/2.

%!  loaded(+File, -Module) is det.
%   Loads File, below this folder, if that is still to do. Signals wait
%   meanwhile: a cancelled search must not leave half a module behind.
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
