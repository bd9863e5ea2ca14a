:- module(catalogue,
          [ built_in/3,                 % ?Game, ?Metadata, ?File
            usual_game/1,               % -Game
            example/3,                  % ?Kind, ?Name, -Path
            example_game/2,             % +Name, -Path
            is_game_path/1,             % +Name
            trust/1,                    % +Path
            is_trusted/1,               % ?Path
            generic_algorithm/3,        % ?Algorithm, ?File, ?Traits
            path_algorithm/2,           % ?Algorithm, ?File
            algorithm_about/2,          % ?Algorithm, ?Line
            loaded/2,                   % +File, -Module
            ignore_user_module/0
          ]).
:- use_module(messages).
:- use_module(upstream, [base_on_system/1]).

/** <module> Which games and searches there are

Each is loaded when it is first asked for, so that the window opens quickly.
A file is named by its path from the folder prolog/.
*/

%!  built_in(?Game, ?Metadata, ?File) is nondet.
%   File has the clauses of the game protocol for Game. Its Metadata file has only
%   title/2 and pdn/2, which menus and readers need of every game.
built_in(hunting,       'games/checkers/metadata', 'games/checkers/checkers_game').
built_in(english,       'games/checkers/metadata', 'games/checkers/checkers_game').
built_in('anima-mini',  'games/anima/metadata',    'games/anima/anima_game').
built_in('anima-quick', 'games/anima/metadata',    'games/anima/anima_game').
built_in(anima,         'games/anima/metadata',    'games/anima/anima_game').

%!  usual_game(-Game) is det.
%   The game that is played when none is named.
usual_game(Game) :-
    once(built_in(Game, _, _)).

%!  example(?Kind, ?Name, -Path) is nondet.
%   The file at Path comes with Clauseboard, and may be asked for by Name. Kind
%   is `game`, `variant`, `bot` or `exercise`.
example(Kind, Name, Path) :-
    member(Kind-Folder, [game-'.', variant-variants, bot-bots, exercise-exercises]),
    module_property(catalogue, file(Here)),
    absolute_file_name('../../examples'/Folder, Home, [relative_to(Here), file_type(directory)]),
    directory_files(Home, Files),
    msort(Files, Sorted),
    member(File, Sorted),
    file_name_extension(Name, pl, File),
    atomic_list_concat([Home, File], /, Path).

%!  example_game(+Name, -Path) is semidet.
example_game(Name, Path) :-
    once(( member(Kind, [game, variant]), example(Kind, Name, Path) )).

%!  is_game_path(+Name) is semidet.
is_game_path(Name) :-
    file_name_extension(_, Extension, Name),
    downcase_atom(Extension, pl).

%!  trust(+Path) is det.
%   From now on, the game that is named by this Path runs outside the sandbox.
trust(Path) :-
    absolute_file_name(Path, Absolute),
    assertz(is_trusted(Absolute)).

%!  is_trusted(?Path) is nondet.
:- dynamic is_trusted/1.

%!  generic_algorithm(?Algorithm, ?File, ?Traits) is nondet.
%   File defines Algorithm(+Game, +Position, +Options, -Found), for any game.
%   Traits is a list that may hold:
%
%     - `two`, `many`: it is worth comparing for so many players.
%     - `traced`: it is made of the pieces that explain/tree/trace.pl knows.
%     - `narrows`: it is not traced, and yet takes the options of search/games/narrow.pl.
%     - `keeps_time`: it is not run deeper and deeper, but answers in time by itself.
%     - `dice`: it can search a game with dice.
%     - about(Line): for a game's own algorithm, as in algorithm_about/2.
generic_algorithm(random,     'search/games/random',     [keeps_time, dice]).
generic_algorithm(greedy,     'search/games/greedy',     [keeps_time, narrows, dice]).
generic_algorithm(minimax,    'search/games/minimax',    [two, traced]).
generic_algorithm(alphabeta,  'search/games/alphabeta',  [two, traced]).
generic_algorithm(expectimax, 'search/games/expectimax', [two, traced, dice]).
generic_algorithm(expectiminimax, 'search/games/expectiminimax', [traced, dice]).
generic_algorithm(maxn,       'search/games/maxn',       [many, traced]).
generic_algorithm(paranoid,   'search/games/paranoid',   [many, traced]).
generic_algorithm(brs,        'search/games/brs',        [many, traced]).
generic_algorithm(mcts,       'search/games/mcts',       [two, many, keeps_time, dice]).
generic_algorithm(expert,     'search/games/expert',     [two, many, keeps_time, dice]).

%!  path_algorithm(?Algorithm, ?File) is nondet.
%   File defines Algorithm(+Search, +Start, -Goal), for any puzzle: see
%   search/paths/puzzle.pl.
path_algorithm(dfs,        'search/paths/dfs').
path_algorithm(bfs,        'search/paths/bfs').
path_algorithm(ids,        'search/paths/ids').
path_algorithm(ucs,        'search/paths/ucs').
path_algorithm(best_first, 'search/paths/best_first').
path_algorithm(astar,      'search/paths/astar').
path_algorithm(idastar,    'search/paths/idastar').

%!  algorithm_about(?Algorithm, ?Line) is nondet.
%   What the algorithm is, for someone who meets its name for the first time.
algorithm_about(random,     "plays any legal move").
algorithm_about(greedy,     "plays the move that looks best at once").
algorithm_about(minimax,    "tries every line, and expects the opponent's best reply").
algorithm_about(alphabeta,  "minimax, without the branches that cannot change the choice").
algorithm_about(expectimax, "averages over the opponent's moves, as if they were chance").
algorithm_about(expectiminimax, "minimax that averages over the rolls of the dice, by their odds").
algorithm_about(maxn,       "each player picks what is best for their own score").
algorithm_about(paranoid,   "alpha-beta, as if all the others had joined against you").
algorithm_about(brs,        "best-reply search: only the most harmful opponent answers").
algorithm_about(mcts,       "Monte Carlo tree search: random games, more where they go well").
algorithm_about(expert,     "alpha-beta, with the techniques of a strong program").
algorithm_about(dfs,        "depth first: follows one way to its end before trying another").
algorithm_about(bfs,        "breadth first: the ways with the fewest moves come first").
algorithm_about(ids,        "iterative deepening: depth first, a move deeper each round").
algorithm_about(ucs,        "uniform cost: the way that has cost least so far comes first").
algorithm_about(best_first, "what looks nearest to the goal comes first").
algorithm_about(astar,      "A*: the least cost so far plus estimate comes first").
algorithm_about(idastar,    "IDA*: depth first, within a bound on cost plus estimate that grows").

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
    strictly(use_module(Path, [])),
    ignore_user_module,
    once(module_property(Module, file(Path))),
    assertz(file_module(File, Module)).

%!  ignore_user_module is det.
%   Our modules leave the usual libraries to the autoloader. Without this, they
%   would find a member/2 that a student has consulted before the library's.
ignore_user_module :-
    module_property(catalogue, file(Here)),
    absolute_file_name('..', Ours, [relative_to(Here), file_type(directory)]),
    forall(( module_property(Module, file(File)), sub_atom(File, 0, _, _, Ours) ),
           base_on_system(Module)).
