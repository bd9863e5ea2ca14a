:- module(search_best_first,
          [ best_first/3                % +Search, +Start, -Goal
          ]).
:- use_module(frontier).

/** <module> Greedy best-first search

The node that looks nearest to the goal comes first, whatever it cost to reach.
It is often quick, and its way need not be the cheapest.
*/

%!  best_first(+Search, +Start, -Goal) is semidet.
%   Goal is a node of puzzle.pl. Fails if there is no way.
best_first(Search, Start, Goal) :-
    frontier_search(Search, h, close, Start, Goal).
