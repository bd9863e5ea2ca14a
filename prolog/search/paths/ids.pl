:- module(search_ids,
          [ ids/3                       % +Search, +Start, -Goal
          ]).
:- use_module(deepening).

/** <module> Iterative deepening

Depth-first search to depth 0, then 1, and so on. Like breadth-first search it
finds the fewest moves, but it remembers only the line that it is on.
*/

%!  ids(+Search, +Start, -Goal) is semidet.
%   Goal is a node of puzzle.pl. Fails if there is no way.
ids(Search, Start, Goal) :-
    deepening_search(Search, depth, Start, Goal).
