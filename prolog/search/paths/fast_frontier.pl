:- module(fast_frontier,
          [ fast_search/5               % +Search, +Order, +Expanded, +Start, -Result
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module('../../core/game').
:- use_module('../../load/guard').
:- use_module('../meter').
:- use_module(puzzle).

:- set_prolog_flag(optimise, true).

/** <module> The loop of frontier.pl, written for speed

Read that file first. This one expands the same nodes in the same order. It
calls the puzzle's clauses directly, from one clause that is put together for the
search in hand. It drops a child before it is estimated or copied. And it has a
pairing heap and a hash table of its own. If the puzzle's clauses go wrong it
gives up, so that frontier.pl runs into the same fault and names its line.

A position has the same H by every way, so two ways to it are compared by their
_key_, which is F without H. The table has an entry reached(Position, Key) for
each position, in chains: lists that end in a variable.
*/

:- thread_local
    end/2,                              % end(Position, Outcome)
    child/5.                            % child(Position, G, Depth, Table, Child)

%!  fast_search(+Search, +Order, +Expanded, +Start, -Result) is semidet.
%   Result is found(Goal) or `none`. Fails, with the meter as it was, if there is
%   a watcher or a fault.
fast_search(Search, Order, Expanded, Start, Result) :-
    Search = search(Game, Meter, none),
    once(key(Order, _, _, _)),
    root(Search, Order, Start, node(_, F, _, H, _, _)),
    functor(Table, table, 0x8000),
    Entry = reached(Start, 0),
    entered(Table, Entry),
    Heap = heap(rank(F, H, 0), [], way(Entry, 0, 0, 0, [])),
    (   setup_call_cleanup(assemble(Game, Order),
                           batches(more(Heap, 1), Expanded, Table, Meter, Found),
                           ( retractall(end(_, _)), retractall(child(_, _, _, _, _)) ))
    ->  Result = Found
    ;   nodes(Meter, Nodes),
        Back is -Nodes,
        spent(Meter, Back),
        fail
    ).

key(g + h,  G, _,     G).
key(g,      G, _,     G).
key(h,      _, _,     0).
key(depth,  _, Depth, Depth).
key(-depth, _, Depth, -Depth).

assemble(Game, Order) :-
    unguarded(Game, outcome(Game, Position, Outcome), Ends),
    unguarded(Game, move(Game, Position, Move, Next), Moves),
    amount(Game, cost(Game, Position, Move, Own), Own, 1, Cost, Costs),
    (   is_informed(Order)
    ->  amount(Game, estimate(Game, Next, Guess), Guess, 0, H, Estimates)
    ;   H = 0,
        Estimates = true
    ),
    once(key(Order, G, Depth, Formula)),
    Child = (   child(Position, G0, Depth, Table, child(Slot, Next, Key, G, H, Move)) :-
                    functor(Table, _, Size),
                    Moves,
                    Costs,
                    G is G0 + Cost,
                    Key is Formula,
                    term_hash(Next, Hash),
                    Slot is (Hash /\ (Size - 1)) + 1,
                    arg(Slot, Table, Chain),
                    (   var(Chain)
                    ->  true
                    ;   may_improve(Chain, Next, Key)
                    ),
                    Estimates
            ),
    current_prolog_flag(optimise, Usual),
    setup_call_cleanup(set_prolog_flag(optimise, true),
                       ( assertz((end(Position, Outcome) :- Ends)), assertz(Child) ),
                       set_prolog_flag(optimise, Usual)).

% Goal gives the Amount as cost/4 and estimate/3 of game.pl do.
amount(Game, Hook, Own, Default, Amount, Goal) :-
    (   unguarded(Game, Hook, Call)
    ->  Goal = (   Call
               ->  (   number(Own), Own >= 0, Own < 1.0Inf
                   ->  Amount = Own
                   ;   throw(bad_amount)
                   )
               ;   Amount = Default
               )
    ;   Amount = Default,
        Goal = true
    ).

% The guard and the meter are asked only between batches of nodes. A batch of
% none just looks whether the next node is a goal.
batches(more(Heap0, Count), Expanded, Table0, Meter, Result) :-
    runs_smoothly(2_000_000, explore(Heap0, Count, 0, Expanded, Table0, _, Next)),
    (   Next = more(Heap, _)
    ->  allowance(Meter, 128, Batch),
        roomy(Table0, Count, Table),
        runs_smoothly(2_000_000,
                      catch(explore(Heap, Count, Batch, Expanded, Table, Left, After),
                            error(resource_error(_), _),
                            Left-After = Batch-full)),
        Done is Batch - Left,
        spent(Meter, Done),
        batches(After, Expanded, Table, Meter, Result)
    ;   Result = Next
    ).
batches(found(Goal), _, _, _, found(Goal)).
batches(none, _, _, _, none).
batches(full, _, _, _, _) :-
    throw(limit(memory)).

% A heap is `empty`, or heap(Rank, Heaps, way(Entry, Key, G, Depth, Path)).
explore(empty, _, Left, _, _, Left, none).
explore(heap(Rank, Heaps, Way), Count, Batch, Expanded, Table, Left, Next) :-
    Way = way(Entry, Key, G, Depth, Path),
    Entry = reached(Position, Best),
    (   Best == Key
    ->  (   end(Position, Outcome)
        ->  true
        ;   Outcome = none
        ),
        (   Outcome = win(_, _)
        ->  Rank = rank(F, H, _),
            Left = Batch,
            Next = found(node(Position, F, G, H, Depth, Path))
        ;   Batch == 0
        ->  Left = 0,
            Next = more(heap(Rank, Heaps, Way), Count)
        ;   (   Expanded == close
            ->  setarg(2, Entry, -1.0Inf)
            ;   true
            ),
            Deeper is Depth + 1,
            (   Outcome == none
            ->  findall(Child, child(Position, G, Deeper, Table, Child), Children)
            ;   Children = []
            ),
            paired(Heaps, Rest),
            added(Children, Table, Position, Deeper, Path, Rest, Heap, Count, Count1),
            Batch1 is Batch - 1,
            explore(Heap, Count1, Batch1, Expanded, Table, Left, Next)
        )
    ;   paired(Heaps, Rest),
        explore(Rest, Count, Batch, Expanded, Table, Left, Next)
    ).

added([], _, _, _, _, Heap, Heap, Count, Count).
added([child(Slot, Next, Key, G, H, Move)|Children], Table, From, Depth, Path,
      Heap0, Heap, Count0, Count) :-
    F is Key + H,
    arg(Slot, Table, Chain),
    (   (   var(Chain)
        ->  Entry = reached(Next, Key),
            Chain = [Entry|_]
        ;   improved(Chain, Next, Key, H, F, Entry)
        )
    ->  New = heap(rank(F, H, Count0), [], way(Entry, Key, G, Depth, [Move-From|Path])),
        melded(Heap0, New, Heap1),
        Count1 is Count0 + 1
    ;   Heap1 = Heap0,
        Count1 = Count0
    ),
    added(Children, Table, From, Depth, Path, Heap1, Heap, Count1, Count).

% The pairing heap.

paired([], empty).
paired([First|Heaps], Heap) :-
    paired(Heaps, First, Heap).

paired([], Heap, Heap).
paired([Second|Heaps], First, Heap) :-
    melded(First, Second, Pair),
    paired(Heaps, Rest),
    melded(Rest, Pair, Heap).

melded(A, B, Heap) :-
    (   A = heap(RankA, HeapsA, WayA)
    ->  B = heap(RankB, HeapsB, WayB),
        (   RankA @< RankB
        ->  Heap = heap(RankA, [B|HeapsA], WayA)
        ;   Heap = heap(RankB, [A|HeapsB], WayB)
        )
    ;   Heap = B
    ).

% The hash table.

:- public may_improve/3.

may_improve([reached(Own, Best)|Chain], Position, Key) :-
    (   Own == Position
    ->  Key < Best
    ;   var(Chain)
    ->  true
    ;   may_improve(Chain, Position, Key)
    ).

improved(Chain, Position, Key, H, F, Entry) :-
    (   var(Chain)
    ->  Entry = reached(Position, Key),
        Chain = [Entry|_]
    ;   Chain = [First|Rest],
        First = reached(Own, Best),
        (   Own == Position
        ->  Key < Best,
            F < Best + H,               % A rounded sum may hide the difference.
            setarg(2, First, Key),
            Entry = First
        ;   improved(Rest, Position, Key, H, F, Entry)
        )
    ).

entered(Table, Entry) :-
    Entry = reached(Position, _),
    functor(Table, _, Size),
    term_hash(Position, Hash),
    Slot is (Hash /\ (Size - 1)) + 1,
    arg(Slot, Table, Chain),
    memberchk(Entry, Chain).

roomy(Table0, Count, Table) :-
    functor(Table0, _, Size),
    (   Count > 2 * Size,
        Size < 0x200000
    ->  Larger is 8 * Size,
        functor(Table, table, Larger),
        Table0 =.. [_|Chains],
        maplist(moved(Table), Chains)
    ;   Table = Table0
    ).

moved(Table, Chain) :-
    (   var(Chain)
    ->  true
    ;   Chain = [Entry|Rest],
        entered(Table, Entry),
        moved(Table, Rest)
    ).
