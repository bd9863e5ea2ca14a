:- module(fast_frontier,
          [ fast_search/5               % +Search, +Order, +Expanded, +Start, -Result
          ]).
:- use_module('../../core/game').
:- use_module('../meter').
:- use_module(puzzle).
:- set_prolog_flag(optimise, true).

/** <module> The loop of frontier.pl, written for speed

Read that file first. This one expands the same nodes in the same order, in
about half the time. It drops a child before it is estimated or copied, and it
has a hash table of its own. By the hook direct/3 it calls the puzzle's own
clauses, under one guard for each position that it expands.

A position has the same H by every way, so two ways to it are compared by their
_key_, which is F without H. The table has an entry reached(Position, Key) for
each position, in chains: lists that end in a variable.
*/

%!  fast_search(+Search, +Order, +Expanded, +Start, -Result) is semidet.
%   Result is found(Goal) or `none`. Fails if there is a watcher, or if the game
%   has no hook direct/3.
fast_search(Search, Order, Expanded, Start, Result) :-
    Search = search(Game, Meter, none),
    optional(Game, direct(Game, Module, Guard)),
    game_name(Game, Name),
    ( provides(Game, cost(_, _, _, _)) -> Costs = own ; Costs = unit ),
    ( is_informed(Order), provides(Game, estimate(_, _, _)) -> Estimates = own ; Estimates = none ),
    root(Search, Order, Start, node(_, F, _, H, _, _)),
    functor(Table, table, 0x20000),
    term_hash(Start, Hash),
    entry(Table, Hash, Start, Entry),
    Entry = reached(_, 0),
    singleton_heap(Heap, rank(F, H, 0), way(Entry, 0, 0, 0, [])),
    explore(Heap, 1,
            loop(rules(Game, Module, Name, Costs, Estimates), Guard, Meter, Order, Expanded, Table),
            Result).

explore(Heap0, Count0, Loop, Result) :-
    get_from_heap(Heap0, rank(F, H, _), way(Entry, Key, G, Depth, Path), Rest),
    !,
    Loop = loop(Rules, Guard, Meter, Order, Expanded, Table),
    Entry = reached(Position, Best),
    Deeper is Depth + 1,
    (   Best \== Key
    ->  explore(Rest, Count0, Loop, Result)
    ;   call(Guard, fast_frontier:children(Rules, Order, Table, Position, G, Deeper, Children))
    ->  spend(Meter),
        ( Expanded == close -> setarg(2, Entry, -1.0Inf) ; true ),
        added(Children, Loop, Deeper, Position-Path, Rest, Heap, Count0, Count),
        explore(Heap, Count, Loop, Result)
    ;   Result = found(node(Position, F, G, H, Depth, Path))
    ).
explore(_, _, _, none).

% Fails at a goal. Whatever looks wrong is asked again by game.pl, which names the fault.
children(Rules, Order, Table, Position, G, Depth, Children) :-
    Rules = rules(Game, Module, Name, _, _),
    (   Module:outcome(Name, Position, _)
    ->  \+ outcome(Game, Position, win(_, _)),
        Children = []
    ;   findall(Child, child(Rules, Order, Table, Position, G, Depth, Child), Children)
    ).

child(rules(Game, Module, Name, Costs, Estimates), Order, Table, Position, G0, Depth,
      child(Next, Hash, Key, G, H, Move)) :-
    Module:move(Name, Position, Move, Next),
    term_hash(Next, Hash),
    ( nonvar(Hash) -> true ; move(Game, Position, _, _) ),
    ( Costs == own -> cost(Game, Position, Move, Cost) ; Cost = 1 ),
    G is G0 + Cost,
    f(Order, G, 0, Depth, Key),
    entry(Table, Hash, Next, reached(_, Best)),
    ( var(Best) -> true ; Key < Best ),
    (   Estimates == none
    ->  H = 0
    ;   Module:estimate(Name, Next, Own)
    ->  ( integer(Own), Own >= 0 -> H = Own ; estimate(Game, Next, H) )
    ;   H = 0
    ).

% An earlier child may have been as good, or a rounded sum may hide the difference.
added([], _, _, _, Heap, Heap, Count, Count).
added([child(Next, Hash, Key, G, H, Move)|Children], Loop, Depth, From-Path, Heap0, Heap, Count0, Count) :-
    arg(6, Loop, Table),
    entry(Table, Hash, Next, Entry),
    Entry = reached(_, Best),
    F is Key + H,
    (   ( var(Best) -> Best = Key ; F < Best + H, setarg(2, Entry, Key) )
    ->  Way = way(Entry, Key, G, Depth, [Move-From|Path]),
        add_to_heap(Heap0, rank(F, H, Count0), Way, Heap1)
    ;   Heap1 = Heap0
    ),
    Count1 is Count0 + 1,
    added(Children, Loop, Depth, From-Path, Heap1, Heap, Count1, Count).

% A new position gets an entry whose key is still unbound.
entry(Table, Hash, Position, Entry) :-
    Slot is (Hash /\ 0x1ffff) + 1,
    arg(Slot, Table, Chain),
    in_chain(Chain, Position, Entry).

in_chain([First|Rest], Position, Entry) :-
    (   First = reached(Position, _)
    ->  Entry = First
    ;   in_chain(Rest, Position, Entry)
    ).
