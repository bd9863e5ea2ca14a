:- module(search_ucs,
          [ ucs/3                       % +Search, +Start, -Goal
          ]).
:- use_module(frontier).

/** <module> Uniform-cost search

The node that was cheapest to reach comes first, so it finds the cheapest way.
This is Dijkstra's algorithm, and also A* with an estimate of 0.
*/

%!  ucs(+Search, +Start, -Goal) is semidet.
%   Goal is a node of puzzle.pl. Fails if there is no way.
ucs(Search, Start, Goal) :-
    frontier_search(Search, g, close, Start, Goal).
