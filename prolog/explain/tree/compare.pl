:- module(search_compare,
          [ usual_algorithms/3,         % +Game, +Position, -Algorithms
            game_techniques/3,          % +Game, -Algorithm, -Techniques
            measure/5,                  % +Game, +Position, +Options, +Seconds, -Measure
            measure_path/5,             % +Game, +Position, +Options, +Seconds, -Measure
            branching_factor/3          % +Nodes, +Depth, -Factor
          ]).
:- use_module('../../core/catalogue').
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../../search/search').
:- use_module('../../search/solving/solve').

/** <module> Measuring searches against each other
*/

%!  usual_algorithms(+Game, +Position, -Algorithms) is det.
%   The searches that differ from each other for so many players, or with dice.
usual_algorithms(Game, Position, Algorithms) :-
    players(Game, Position, Players),
    length(Players, Count),
    ( nth1(Count, [one, two], Trait) -> true ; Trait = many ),
    findall(Algorithm,
            (   game_algorithm(Game, Algorithm, _, Traits),
                (   has_dice(Game)
                ->  \+ memberchk(Algorithm, [random, greedy])
                ;   memberchk(Trait, Traits)
                )
            ),
            Listed),
    (   selectchk(mcts, Listed, ByDepth)    % the odd one out comes last
    ->  append(ByDepth, [mcts], Algorithms)
    ;   Algorithms = Listed
    ).

%!  game_techniques(+Game, -Algorithm, -Techniques) is semidet.
%   The Algorithm of the game's expert can do without these Techniques.
game_techniques(Game, Algorithm, Techniques) :-
    once(game_level(Game, expert, Algorithm, _)),
    once(game_algorithm(Game, Algorithm, File, _)),
    loaded(File, Module),
    current_predicate(Module:technique/1),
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

past(End) :-
    statistics(cputime, Now),
    Now >= End.

%!  measure_path(+Game, +Position, +Options, +Seconds, -Measure) is det.
%   Measure is measure(Solution, Largest, Time): the most nodes that were on the
%   frontier at once, and the CPU time, of which the search may have Seconds.
measure_path(Game, Position, Options, Seconds, measure(Solution, Largest, Time)) :-
    merge_options([limit(1)], Options, Brief),
    solve(Game, Position, Brief, _),    % Loading is not to be timed.
    statistics(cputime, Start),
    End is Start + Seconds,
    merge_options([stop(search_compare:past(End)), seconds(86400)], Options, Timed),
    setup_call_cleanup(trie_new(Waiting),
                       ( Sizes = sizes(0, 0, none, Waiting),
                         solve(Game, Position, [watch(search_compare:count(Sizes))|Timed], Solution)
                       ),
                       trie_destroy(Waiting)),
    statistics(cputime, Stop),
    Time is Stop - Start,
    arg(2, Sizes, Largest).

% On a frontier with no bound, a better way to a position takes the place of the old one.
count(Sizes, Event) :-
    Sizes = sizes(Size0, Largest, Bound, Waiting),
    (   Event = begin(_, Own)
    ->  nb_setarg(3, Sizes, Own),
        Size = 0
    ;   Event = add(node(Position, _, _, _, _, _)),
        ( Bound \== none ; trie_insert(Waiting, Position, true) )
    ->  Size is Size0 + 1
    ;   Event = expand(node(Position, _, _, _, _, _), _)
    ->  ignore(trie_delete(Waiting, Position, _)),
        Size is Size0 - 1
    ;   Size = Size0
    ),
    nb_setarg(1, Sizes, Size),
    (   Size > Largest
    ->  nb_setarg(2, Sizes, Size)
    ;   true
    ).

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
