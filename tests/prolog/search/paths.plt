:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/search/solving/solve').

% A graph is graph(Edges, Goals, Estimates), and a move is one edge(Number, From, To, Cost).
graph:start(_, 1).
graph:players(_, _, [walker]).
graph:to_move(_, _, walker).
graph:move(graph(Edges, Goals, _), From, edge(N, From, To, Cost), To) :-
    \+ memberchk(From, Goals),
    member(edge(N, From, To, Cost), Edges).
graph:outcome(graph(_, Goals, _), Place, win(walker, there)) :-
    memberchk(Place, Goals).
graph:cost(_, _, edge(_, _, _, Cost), Cost).
graph:estimate(graph(_, _, Estimates), Place, Estimate) :-
    nth1(Place, Estimates, Estimate).

% Each estimate is a share of the true cost, drawn by itself, so most are inconsistent.
% The last step is dear, which gives A* time to come back to a place.
seeded(Seed, graph(Edges, Goals, Estimates)) :-
    set_random(seed(Seed)),
    random_between(5, 10, Size),
    Count is 2 * Size + random(Size),
    random_member(Costs, [[0, 0, 1, 2], [1, 2, 3, 5, 8, 13], [0, 0.25, 1.5, 4, 9]]),
    findall(edge(N, From, To, Cost),
            ( between(1, Count, N),
              random_between(1, Size, From),
              random_between(1, Size, To),
              random_member(Own, Costs),
              ( To =:= Size -> Cost is 4 * Own + 10 ; Cost = Own )
            ),
            Edges),
    Near is Size - 1,
    random_member(Goals, [[Size], [Size], [Near, Size]]),
    distances(Edges, Goals, Size, Distances),
    maplist(underestimate, Distances, Estimates).

underestimate(Distance, Estimate) :-
    (   Distance == none
    ->  random_between(0, 20, Estimate)
    ;   random_member(Share, [0, 0, 0.5, 1, 1]),
        Estimate is Share * Distance
    ).

% Bellman and Ford's way, which has nothing in common with the searches.
distances(Edges, Goals, Size, Distances) :-
    findall(none, between(1, Size, _), Unknown),
    foldl([_, Old, New]>>relaxed(Edges, Goals, Old, New), Unknown, Unknown, Distances).

relaxed(Edges, Goals, Old, New) :-
    findall(Distance,
            (   nth1(Place, Old, _),
                (   memberchk(Place, Goals)
                ->  Distance = 0
                ;   findall(Sum,
                            ( member(edge(_, Place, To, Cost), Edges),
                              nth1(To, Old, Rest),
                              Rest \== none,
                              Sum is Cost + Rest
                            ),
                            Sums),
                    min_list(Sums, Least)
                ->  Distance = Least
                ;   Distance = none
                )
            ),
            New).

least(graph(Edges, Goals, Estimates), Least) :-
    length(Estimates, Size),
    distances(Edges, Goals, Size, [Least|_]).

fewest(graph(Edges, Goals, Estimates), Fewest) :-
    findall(edge(N, From, To, 1), member(edge(N, From, To, _), Edges), Unit),
    least(graph(Unit, Goals, Estimates), Fewest).

solved(Graph, Options, Solution) :-
    solve(view(graph, Graph), 1, Options, Solution).

is_way(graph(Edges, Goals, _), Moves, Cost) :-
    subtract(Moves, Edges, []),
    foldl([edge(_, From, To, C), From-Sum0, To-Sum]>>(Sum is Sum0 + C), Moves, 1-0, End-Total),
    memberchk(End, Goals),
    Total =:= Cost.

keeps_its_promise(Algorithm, Graph, Least, Fewest) :-
    solved(Graph, [algorithm(Algorithm)], solution(Answer, _)),
    (   Least == none
    ->  Answer == no_way
    ;   Answer = way(Moves, Cost),
        is_way(Graph, Moves, Cost),
        (   memberchk(Algorithm, [ucs, astar, idastar])
        ->  Cost =:= Least
        ;   memberchk(Algorithm, [bfs, ids])
        ->  length(Moves, Fewest)
        ;   true
        )
    ).

unheeded(_).

expansions(Graph, Algorithm, Places) :-
    Seen = seen([]),
    solved(Graph, [algorithm(Algorithm), watch(user:noted(Seen))], _),
    Seen = seen(Backward),
    reverse(Backward, Places).

noted(Seen, Event) :-
    (   Event = expand(node(Place, _, _, _, _, _), _)
    ->  Seen = seen(Places),
        nb_setarg(1, Seen, [Place|Places])
    ;   true
    ).

:- begin_tests(paths).

test(each_search_keeps_its_promise, Broken == []) :-
    findall(Seed-Algorithm,
            ( between(1, 500, Seed),
              seeded(Seed, Graph),
              least(Graph, Least),
              fewest(Graph, Fewest),
              member(Algorithm, [dfs, bfs, ids, ucs, best_first, astar, idastar]),
              \+ keeps_its_promise(Algorithm, Graph, Least, Fewest)
            ),
            Broken).

test(the_graphs_have_the_hard_cases, true((Shut > 50, Reopened > 20))) :-
    findall(Graph, ( between(1, 500, Seed), seeded(Seed, Graph) ), Graphs),
    aggregate_all(count, ( member(Graph, Graphs), least(Graph, none) ), Shut),
    aggregate_all(count,
                  ( member(Graph, Graphs), expansions(Graph, astar, Places), \+ is_set(Places) ),
                  Reopened).

test(the_fast_loop_is_the_clear_one, Unlike == []) :-
    findall(Seed-Algorithm,
            ( between(1, 300, Seed),
              seeded(Seed, Graph),
              member(Algorithm, [dfs, bfs, ucs, best_first, astar]),
              member(Limit, [3, 1000]),
              Options = [algorithm(Algorithm), limit(Limit)],
              solved(Graph, Options, Fast),
              solved(Graph, [watch(user:unheeded)|Options], Clear),
              Fast \== Clear
            ),
            Unlike).

test(astar_reopens, Places-Cost == [1, 3, 2, 3]-5) :-
    Graph = graph([edge(1, 1, 2, 1), edge(2, 1, 3, 3), edge(3, 2, 3, 1), edge(4, 3, 4, 3)],
                  [4], [0, 4, 0, 0]),
    expansions(Graph, astar, Places),
    solved(Graph, [], solution(way(_, Cost), _)).

test(dfs_goes_on_from_where_it_is, Places == [1, 2, 3, 4]) :-
    Edges = [edge(1, 1, 2, 1), edge(2, 1, 3, 1), edge(3, 2, 3, 1), edge(4, 2, 4, 1)],
    expansions(graph(Edges, [], []), dfs, Places).

:- end_tests(paths).
