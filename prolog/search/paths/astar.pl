:- module(search_astar,
          [ astar/3                     % +Search, +Start, -Goal
          ]).
:- use_module(frontier).

/** <module> A*

The node with the least f = g + h comes first: the cost so far, and the estimate
of the rest. If the estimate is never too high (it is _admissible_), the first
goal to be taken is a cheapest one.

An admissible estimate may still fall by more than a move costs (it is not
_consistent_). Then a cheaper way may turn up to a position that has been
expanded already, which is why A* must reopen it.
*/

%!  astar(+Search, +Start, -Goal) is semidet.
%   Goal is a node of puzzle.pl. Fails if there is no way.
astar(Search, Start, Goal) :-
    frontier_search(Search, g + h, reopen, Start, Goal).
