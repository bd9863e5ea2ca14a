:- module(search_compare,
          [ usual_algorithms/3,         % +Game, +Position, -Algorithms
            game_techniques/3,          % +Game, -Algorithm, -Techniques
            measure/5,                  % +Game, +Position, +Options, +Seconds, -Measure
            branching_factor/3          % +Nodes, +Depth, -Factor
          ]).
:- encoding(utf8).
:- use_module(library(option)).
:- use_module('../../core/catalogue').
:- use_module('../../core/game').
:- use_module('../../search/search').

/** <module> Measuring searches against each other
*/

%!  usual_algorithms(+Game, +Position, -Algorithms) is det.
%   The searches that differ from each other for so many players.
usual_algorithms(Game, Position, Algorithms) :-
    players(Game, Position, [_]),
    !,
    findall(Algorithm, path_algorithm(Algorithm, _), Algorithms).
usual_algorithms(Game, Position, Algorithms) :-
    players(Game, Position, Players),
    (   Players = [_, _, _|_]
    ->  Trait = many
    ;   Trait = two
    ),
    findall(Algorithm,
            ( game_algorithm(Game, Algorithm, _, Traits), memberchk(Trait, Traits) ),
            Listed),
    (   selectchk(mcts, Listed, ByDepth)    % the odd one out comes last
    ->  append(ByDepth, [mcts], Algorithms)
    ;   Algorithms = Listed
    ).

%!  game_techniques(+Game, -Algorithm, -Techniques) is semidet.
%   The game has an Algorithm of its own that can do without these Techniques.
game_techniques(Game, Algorithm, Techniques) :-
    optional(Game, algorithm(Game, Algorithm, File, _)),
    loaded(File, Module),
    current_predicate(Module:technique/1),
    !,
    findall(Technique, Module:technique(Technique), Techniques).

%!  measure(+Game, +Position, +Options, +Seconds, -Measure) is semidet.
%   Runs search/4 with Options, which name an algorithm and a depth. Measure is
%   measure(Found, Time, Branching), where Time is this thread's CPU time.
%   Fails if the search needs more than Seconds of that.
measure(Game, Position, Options, Seconds, measure(Found, Time, Branching)) :-
    statistics(cputime, Start),
    End is Start + Seconds,
    search(Game, Position, [stop(search_compare:past(End)), analyse(true)|Options], Found),
    \+ past(End),
    statistics(cputime, Stop),
    Time is Stop - Start,
    (   option(algorithm(mcts), Options)
    ->  Branching = none                % Its depth counts playouts, not plies.
    ;   option(depth(Depth), Options),
        Found = found(_, _, _, Nodes, _),
        branching_factor(Nodes, Depth, Branching)
    ).

:- public past/1.

past(End) :-
    statistics(cputime, Now),
    Now >= End.

%!  branching_factor(+Nodes, +Depth, -Factor:float) is det.
%   The effective branching factor: Nodes = 1 + Factor + ... + Factor^Depth.
branching_factor(Nodes, Depth, Factor) :-
    High is Nodes ** (1.0 / Depth),
    bisect(60, 0.0, High, Nodes, Depth, Factor).

bisect(Rounds, Low, High, Nodes, Depth, Factor) :-
    Middle is (Low + High) / 2,
    Left is Rounds - 1,
    (   Rounds =:= 0
    ->  Factor = Middle
    ;   uniform_nodes(Depth, Middle, Count),
        Count > Nodes
    ->  bisect(Left, Low, Middle, Nodes, Depth, Factor)
    ;   bisect(Left, Middle, High, Nodes, Depth, Factor)
    ).

uniform_nodes(Depth, Factor, Nodes) :-
    aggregate_all(sum(Level), ( between(0, Depth, Ply), Level is Factor ** Ply ), Nodes).
