:- module(deepening,
          [ deepening_search/4          % +Search, +Order, +Start, -Goal
          ]).
:- use_module(puzzle).

/** <module> The loop that iterative deepening and IDA* share

Each round is a depth-first search that turns back where F is above a bound. The
next round's bound is the lowest F that was turned back. Prolog's own
backtracking is the frontier, so only the line that is being tried takes memory.
The price is that a position is searched again for each way to it.
*/

%!  deepening_search(+Search, +Order, +Start, -Goal) is semidet.
%   Order gives each node its F: see puzzle.pl.
deepening_search(Search, Order, Start, Goal) :-
    root(Search, Order, Start, Root),
    Root = node(_, Bound, _, _, _, _),
    deepen(Search, Order, Root, Bound, Goal).

deepen(Search, Order, Root, Bound, Goal) :-
    notify(Search, begin(Order, Bound)),
    notify(Search, add(Root)),
    Beyond = lowest(none),
    (   descend(round(Search, Order, Bound, Beyond), Root, Found)
    ->  Goal = Found
    ;   Beyond = lowest(Next),
        Next \== none,                  % or else the round has seen every way
        deepen(Search, Order, Root, Next, Goal)
    ).

descend(Round, Node, Goal) :-
    Round = round(Search, Order, _, _),
    (   is_goal(Search, Node)
    ->  Goal = Node
    ;   expand(Search, Order, Node, All),
        exclude(goes_back, All, Onward),
        include(within_bound(Round), Onward, Children),
        member(Child, Children),
        descend(Round, Child, Goal)
    ).

goes_back(node(Position, _, _, _, _, Path)) :-
    memberchk(_-Position, Path).

% nb_setarg/3 keeps the lowest F beyond the bound while the search backtracks.
within_bound(round(Search, _, Bound, Beyond), Node) :-
    Node = node(_, F, _, _, _, _),
    (   F =< Bound
    ->  notify(Search, add(Node))
    ;   notify(Search, beyond(Node)),
        Beyond = lowest(Lowest),
        (   ( Lowest == none ; F < Lowest )
        ->  nb_setarg(1, Beyond, F)
        ;   true
        ),
        fail
    ).
