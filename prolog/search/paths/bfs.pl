:- module(search_bfs,
          [ bfs/3                       % +Search, +Start, -Goal
          ]).
:- use_module(frontier).

/** <module> Breadth-first search

The shallowest node comes first, so the frontier is a queue. It finds the way
with the fewest moves, which is the cheapest only if all moves cost the same.
*/

%!  bfs(+Search, +Start, -Goal) is semidet.
%   Goal is a node of puzzle.pl. Fails if there is no way.
bfs(Search, Start, Goal) :-
    frontier_search(Search, depth, close, Start, Goal).
