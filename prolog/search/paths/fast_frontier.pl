:- module(fast_frontier,
          [ fast_search/5               % +Search, +Order, +Expanded, +Start, -Result
          ]).
:- encoding(utf8).
:- use_module('../../core/game').
:- use_module('../meter').
:- use_module(puzzle).
:- set_prolog_flag(optimise, true).

/** <module> The loop of frontier.pl, written for speed

Read that file first. This one expands the same nodes in the same order, in
about half the time. It drops a child before it is estimated or copied, and it
has a pairing heap and a hash table of its own.

A position has the same H by every way, so two ways to it are compared by their
_key_, which is F without H. The table has an entry reached(Position, Key) for
each position, in chains: lists that end in a variable.
*/

%!  fast_search(+Search, +Order, +Expanded, +Start, -Result) is semidet.
%   Result is found(Goal) or `none`. Fails if there is a watcher.
fast_search(Search, Order, Expanded, Start, Result) :-
    Search = search(Game, Meter, none),
    ( provides(Game, cost(_, _, _, _)) -> Costs = own ; Costs = unit ),
    root(Search, Order, Start, node(_, F, _, H, _, _)),
    functor(Table, table, 0x20000),
    entry(Table, Start, Entry),
    Entry = reached(_, 0),
    explore(heap(rank(F, H, 0), [], way(Entry, 0, 0, 0, [])), 1,
            loop(Game, Meter, Order, Expanded, Costs, Table), Result).

% A heap is `empty`, or heap(Rank, Heaps, way(Entry, Key, G, Depth, Path)).
explore(empty, _, _, none).
explore(heap(rank(F, H, _), Heaps, way(Entry, Key, G, Depth, Path)), Count0, Loop, Result) :-
    Loop = loop(Game, Meter, _, Expanded, _, _),
    Entry = reached(Position, Best),
    paired(Heaps, Rest),
    (   Best \== Key
    ->  explore(Rest, Count0, Loop, Result)
    ;   outcome(Game, Position, Outcome),
        Outcome = win(_, _)
    ->  Result = found(node(Position, F, G, H, Depth, Path))
    ;   spend(Meter),
        ( Expanded == close -> setarg(2, Entry, -1.0Inf) ; true ),
        Deeper is Depth + 1,
        findall(Child, child(Loop, Position, G, Deeper, Child), Children),
        added(Children, Loop, Deeper, Position-Path, Rest, Heap, Count0, Count),
        explore(Heap, Count, Loop, Result)
    ).

child(loop(Game, _, Order, _, Costs, Table), Position, G0, Depth, child(Next, Key, G, H, Move)) :-
    move(Game, Position, Move, Next),
    ( Costs == own -> cost(Game, Position, Move, Cost) ; Cost = 1 ),
    G is G0 + Cost,
    f(Order, G, 0, Depth, Key),
    entry(Table, Next, reached(_, Best)),
    ( var(Best) -> true ; Key < Best ),
    ( is_informed(Order) -> estimate(Game, Next, H) ; H = 0 ).

% An earlier child may have been as good, or a rounded sum may hide the difference.
added([], _, _, _, Heap, Heap, Count, Count).
added([child(Next, Key, G, H, Move)|Children], Loop, Depth, From-Path, Heap0, Heap, Count0, Count) :-
    arg(6, Loop, Table),
    entry(Table, Next, Entry),
    Entry = reached(_, Best),
    F is Key + H,
    (   ( var(Best) -> Best = Key ; F < Best + H, setarg(2, Entry, Key) )
    ->  Way = way(Entry, Key, G, Depth, [Move-From|Path]),
        melded(Heap0, heap(rank(F, H, Count0), [], Way), Heap1)
    ;   Heap1 = Heap0
    ),
    Count1 is Count0 + 1,
    added(Children, Loop, Depth, From-Path, Heap1, Heap, Count1, Count).

% A new position gets an entry whose key is still unbound.
entry(Table, Position, Entry) :-
    term_hash(Position, Hash),
    Slot is (Hash /\ 0x1ffff) + 1,
    arg(Slot, Table, Chain),
    in_chain(Chain, Position, Entry).

in_chain([First|Rest], Position, Entry) :-
    (   First = reached(Position, _)
    ->  Entry = First
    ;   in_chain(Rest, Position, Entry)
    ).

paired([], empty).
paired([First|Heaps], Heap) :-
    (   Heaps = [Second|Others]
    ->  melded(First, Second, Pair),
        paired(Others, Rest),
        melded(Rest, Pair, Heap)
    ;   Heap = First
    ).

melded(empty, Heap, Heap).
melded(heap(RankA, HeapsA, WayA), B, Heap) :-
    B = heap(RankB, HeapsB, WayB),
    (   RankA @< RankB
    ->  Heap = heap(RankA, [B|HeapsA], WayA)
    ;   Heap = heap(RankB, [heap(RankA, HeapsA, WayA)|HeapsB], WayB)
    ).
