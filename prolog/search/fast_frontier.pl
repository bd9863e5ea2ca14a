:- module(fast_frontier,
          [ fast_search/5               % +Search, +Order, +Expanded, +Start, -Result
          ]).
:- encoding(utf8).
:- use_module('../core/game').
:- use_module('../core/guard').
:- use_module(meter).
:- use_module(puzzle).

:- set_prolog_flag(optimise, true).

/** <module> The loop of frontier.pl, written for speed

Read that file first. This one expands the same nodes in the same order. It
calls the puzzle's clauses directly, from one clause that is put together for the
search in hand; it drops a child before it is copied; and it has a pairing heap
of its own. If the puzzle's clauses go wrong it gives up, and frontier.pl runs
into the same fault and names its line.
*/

:- thread_local
    end/2,                              % end(Position, Outcome)
    child/5.                            % child(Position, G, Depth, Reached, Child)

%!  fast_search(+Search, +Order, +Expanded, +Start, -Result) is semidet.
%   Result is found(Goal) or `none`. Fails, with the meter as it was, if there is
%   a watcher or a fault.
fast_search(Search, Order, Expanded, Start, Result) :-
    Search = search(Game, Meter, none),
    root(Search, Order, Start, node(_, F, _, H, _, _)),
    Heap = heap(rank(F, H, 0), [], Start, 0, 0, []),
    (   setup_call_cleanup(( trie_new(Reached), assemble(Game, Order) ),
                           ( trie_insert(Reached, Start, F),
                             batches(more(Heap, 1), Expanded, Reached, Meter, Found)
                           ),
                           ( retractall(end(_, _)),
                             retractall(child(_, _, _, _, _)),
                             trie_destroy(Reached)
                           ))
    ->  Result = Found
    ;   nodes(Meter, Nodes),
        Back is -Nodes,
        spent(Meter, Back),
        fail
    ).

assemble(Game, Order) :-
    unguarded(Game, outcome(Game, Position, Outcome), Ends),
    unguarded(Game, move(Game, Position, Move, Next), Moves),
    amount(Game, cost(Game, Position, Move, Own), Own, 1, Cost, Costs),
    (   is_informed(Order)
    ->  amount(Game, estimate(Game, Next, Guess), Guess, 0, H, Estimates)
    ;   H = 0,
        Estimates = true
    ),
    formula(Order, G, H, Depth, Formula),
    Child = (   child(Position, G0, Depth, Reached, child(F, H, Next, G, Move)) :-
                    Moves,
                    Costs,
                    G is G0 + Cost,
                    Estimates,
                    F is Formula,
                    (   trie_lookup(Reached, Next, Old)
                    ->  Old \== closed,
                        F < Old,
                        trie_update(Reached, Next, F)
                    ;   trie_insert(Reached, Next, F)
                    )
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
batches(more(Heap, Count), Expanded, Reached, Meter, Result) :-
    runs_smoothly(2_000_000, explore(Heap, Count, 0, Expanded, Reached, _, Next)),
    (   Next = more(Heap1, _)
    ->  must_have_room(Reached),
        allowance(Meter, 128, Batch),
        runs_smoothly(2_000_000, explore(Heap1, Count, Batch, Expanded, Reached, Left, After)),
        Done is Batch - Left,
        spent(Meter, Done),
        batches(After, Expanded, Reached, Meter, Result)
    ;   Result = Next
    ).
batches(found(Goal), _, _, _, found(Goal)).
batches(none, _, _, _, none).

% A heap is `empty`, or heap(Rank, Heaps, Position, G, Depth, Path).
explore(empty, _, Left, _, _, Left, none).
explore(heap(Rank, Heaps, Position, G, Depth, Path), Count, Batch, Expanded, Reached, Left, Next) :-
    Rank = rank(F, H, _),
    (   trie_lookup(Reached, Position, F)
    ->  (   end(Position, Outcome)
        ->  true
        ;   Outcome = none
        ),
        (   Outcome = win(_, _)
        ->  Left = Batch,
            Next = found(node(Position, F, G, H, Depth, Path))
        ;   Batch =:= 0
        ->  Left = 0,
            Next = more(heap(Rank, Heaps, Position, G, Depth, Path), Count)
        ;   (   Expanded == close
            ->  trie_update(Reached, Position, closed)
            ;   true
            ),
            Deeper is Depth + 1,
            (   Outcome == none
            ->  findall(Child, child(Position, G, Deeper, Reached, Child), Children)
            ;   Children = []
            ),
            paired(Heaps, Rest),
            added(Children, Position, Deeper, Path, Rest, Heap, Count, Count1),
            Batch1 is Batch - 1,
            explore(Heap, Count1, Batch1, Expanded, Reached, Left, Next)
        )
    ;   paired(Heaps, Rest),
        explore(Rest, Count, Batch, Expanded, Reached, Left, Next)
    ).

added([], _, _, _, Heap, Heap, Count, Count).
added([child(F, H, Next, G, Move)|Children], From, Depth, Path, Heap0, Heap, Count0, Count) :-
    melded(Heap0, heap(rank(F, H, Count0), [], Next, G, Depth, [Move-From|Path]), Heap1),
    Count1 is Count0 + 1,
    added(Children, From, Depth, Path, Heap1, Heap, Count1, Count).

paired([], empty).
paired([First|Heaps], Heap) :-
    paired(Heaps, First, Heap).

paired([], Heap, Heap).
paired([Second|Heaps], First, Heap) :-
    melded(First, Second, Pair),
    paired(Heaps, Rest),
    melded(Rest, Pair, Heap).

melded(A, B, Heap) :-
    (   A = heap(RankA, HeapsA, PA, GA, DA, WA)
    ->  B = heap(RankB, HeapsB, PB, GB, DB, WB),
        (   RankA @< RankB
        ->  Heap = heap(RankA, [B|HeapsA], PA, GA, DA, WA)
        ;   Heap = heap(RankB, [A|HeapsB], PB, GB, DB, WB)
        )
    ;   Heap = B
    ).
