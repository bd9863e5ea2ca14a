:- module(search_idastar,
          [ idastar/3                   % +Search, +Start, -Goal
          ]).
:- use_module(deepening).

/** <module> IDA*

Iterative deepening with a bound on f = g + h. Like A* it finds the cheapest way
for any admissible estimate, but it remembers only the line that it is on.
*/

%!  idastar(+Search, +Start, -Goal) is semidet.
%   Goal is a node of puzzle.pl. Fails if there is no way.
idastar(Search, Start, Goal) :-
    deepening_search(Search, g + h, Start, Goal).
