:- module(frontier,
          [ frontier_search/5           % +Search, +Order, +Expanded, +Start, -Goal
          ]).
:- use_module(library(apply)).
:- use_module(library(heaps)).
:- use_module(fast_frontier).
:- use_module('../meter').
:- use_module(puzzle).

/** <module> The loop that five searches share

The _frontier_ holds the nodes that have been reached, but not yet expanded. Take
the first. If it is a goal, stop; if not, put its children on the frontier. The
searches differ only in which node is first: the one with the lowest F. Of equal
ones it is that with the lowest H, and then the oldest.

The table Reached has the lowest F so far of each position, or `closed`. A child
that does no better is dropped, so no search goes round in circles.

When nobody is watching, fast_frontier.pl takes the very same steps sooner.
*/

%!  frontier_search(+Search, +Order, +Expanded, +Start, -Goal) is semidet.
%   Order gives each node its F: see puzzle.pl. Expanded says what becomes of an
%   expanded position: `close` it for good, or `reopen` it for a lower F.
frontier_search(Search, Order, Expanded, Start, Goal) :-
    (   fast_search(Search, Order, Expanded, Start, Result)
    ->  Result = found(Goal)
    ;   setup_call_cleanup(trie_new(Reached),
                           explore_from(Start, loop(Search, Order, Expanded, Reached), Goal),
                           trie_destroy(Reached))
    ).

explore_from(Start, Loop, Goal) :-
    Loop = loop(Search, Order, _, _),
    root(Search, Order, Start, Root),
    notify(Search, begin(Order, none)),
    empty_heap(Empty),
    add(Loop, Root, Empty-0, Frontier),
    explore(Frontier, Loop, Goal).

explore(Frontier0, Loop, Goal) :-
    Loop = loop(Search, Order, _, _),
    take(Loop, Frontier0, Node, Frontier1),         % fails if it is empty
    (   is_goal(Search, Node)
    ->  Goal = Node
    ;   expand(Search, Order, Node, Children),
        mark_expanded(Loop, Node),
        foldl(add(Loop), Children, Frontier1, Frontier),
        explore(Frontier, Loop, Goal)
    ).

% A frontier is a heap, and the count of the nodes that were ever added.
add(loop(Search, _, _, Reached), Node, Heap0-Count0, Frontier) :-
    Node = node(Position, F, _, H, _, _),
    (   trie_lookup(Reached, Position, Old),
        ( Old == closed ; Old =< F )
    ->  Frontier = Heap0-Count0
    ;   trie_update(Reached, Position, F),
        notify(Search, add(Node)),
        add_to_heap(Heap0, rank(F, H, Count0), Node, Heap),
        Count is Count0 + 1,
        Frontier = Heap-Count
    ).

% A node is passed over if a better way to its position has been added since.
take(Loop, Heap0-Count, Node, Frontier) :-
    Loop = loop(_, _, _, Reached),
    get_from_heap(Heap0, _, First, Heap),
    First = node(Position, F, _, _, _, _),
    (   trie_lookup(Reached, Position, F)
    ->  Node = First,
        Frontier = Heap-Count
    ;   take(Loop, Heap-Count, Node, Frontier)
    ).

mark_expanded(loop(_, _, Expanded, Reached), node(Position, _, _, _, _, _)) :-
    must_fit_memory(Reached),
    (   Expanded == close
    ->  trie_update(Reached, Position, closed)
    ;   true
    ).
