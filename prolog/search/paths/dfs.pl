:- module(search_dfs,
          [ dfs/3                       % +Search, +Start, -Goal
          ]).
:- use_module(frontier).

/** <module> Depth-first search

The deepest node comes first, so the frontier is a stack. It follows one line as
far as that goes, and the way that it finds may be very long.
*/

%!  dfs(+Search, +Start, -Goal) is semidet.
%   Goal is a node of puzzle.pl. Fails if there is no way.
dfs(Search, Start, Goal) :-
    frontier_search(Search, -depth, close, Start, Goal).
