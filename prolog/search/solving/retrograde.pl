:- module(retrograde,
          [ game_value/3,               % +Solver, +Position, -Value
            known_value/3,              % +Solver, +Position, -Value
            evident_value/3,            % +Game, +Position, -Value
            looked_up/3,                % +Game, +Position, -Value
            as_seen_by/3,               % +Player, +Value, -Own
            listed/3,                   % +Solver, +Start, -Nodes
            spread/1,                   % +Nodes
            parents/2                   % +Table, -Parents
          ]).
:- use_module(library(heaps)).
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../meter').

/** <module> Solving a game for two, backward from its ends

First every position within reach is listed. Then the wins spread backward, the
quickest first. A position is won as soon as one move leads to a win for its
mover, and lost once every move has led to a win for the opponent. What is never
decided is a draw, whether by an end or by endless play.

A Value is win(Player, Plies) or `draw`. The winner hurries, and the loser holds
out. A Solver is solver(Game, Meter, Solved), where Solved is a trie of values.
*/

%!  game_value(+Solver, +Position, -Value) is det.
game_value(Solver, Position, Value) :-
    (   known_value(Solver, Position, Known)
    ->  Value = Known
    ;   listed(Solver, Position, Nodes),
        spread(Nodes),
        maplist(keep(Solver), Nodes),
        known_value(Solver, Position, Value)
    ).

%!  known_value(+Solver, +Position, -Value) is semidet.
%   Position is solved already, or needs no solving.
known_value(solver(Game, _, Solved), Position, Value) :-
    (   trie_lookup(Solved, Position, Kept)
    ->  Value = Kept
    ;   evident_value(Game, Position, Value)
    ).

%!  evident_value(+Game, +Position, -Value) is semidet.
%   The game is over, or has the Value in its tables.
evident_value(Game, Position, Value) :-
    (   outcome(Game, Position, Outcome)
    ->  end_value(Outcome, Game, Position, Value)
    ;   looked_up(Game, Position, Value)
    ).

%!  looked_up(+Game, +Position, -Value) is semidet.
%   The game knows the Value by its hook exact/3.
looked_up(Game, Position, Value) :-
    once(optional(Game, exact(Game, Position, Exact))),
    viewer(Game, Position, Mover),
    exact_value(Exact, Game, Position, Mover, Value).

%!  as_seen_by(+Player, +Value, -Own) is det.
%   Own is won(Plies), lost(Plies) or `drawn`.
as_seen_by(Player, Value, Own) :-
    (   Value = win(Winner, Plies)
    ->  ( Winner == Player -> Own = won(Plies) ; Own = lost(Plies) )
    ;   Own = drawn
    ).

end_value(win(Player, _), _, _, win(Player, 0)).
end_value(draw(_), _, _, draw).
end_value(scored(_), Game, Position, Value) :-
    viewer(Game, Position, Mover),
    evaluate(Game, Position, Mover, Score),
    Sign is integer(sign(Score)),
    memberchk(Sign-Exact, [1-won(0), 0-drawn, -1-lost(0)]),
    exact_value(Exact, Game, Position, Mover, Value).

exact_value(won(Plies), _, _, Mover, win(Mover, Plies)).
exact_value(drawn, _, _, _, draw).
exact_value(lost(Plies), Game, Position, Mover, win(Other, Plies)) :-
    players(Game, Position, Players),
    ( selectchk(Mover, Players, [Rival]) -> Other = Rival ; Other = chance ).

%!  listed(+Solver, +Start, -Nodes) is det.
%   Nodes has node(Position, Mover, Children, Open, Value) for each position,
%   breadth-first. Children are places in that list, and Open counts those that
%   are not yet known to be lost. At a roll, Mover is roll(Probabilities). The
%   list is its own queue.
listed(Solver, Start, Nodes) :-
    setup_call_cleanup(trie_new(Numbers),
                       ( numbered(Numbers, Start, _, Nodes-0, End),
                         visit(Nodes, End, Solver, Numbers)
                       ),
                       trie_destroy(Numbers)).

visit(Queue, Tail-Count, Solver, Numbers) :-
    (   Queue == Tail
    ->  Tail = []
    ;   Queue = [node(Position, Mover, Children, Open, Value)|Rest],
        (   known_value(Solver, Position, Value)
        ->  Nexts = []
        ;   Solver = solver(Game, Meter, _),
            spend(Meter),
            must_fit_memory(Numbers),
            successors(Game, Position, Mover, Nexts)
        ),
        foldl(numbered(Numbers), Nexts, Children, Tail-Count, End),
        length(Children, Open),
        visit(Rest, End, Solver, Numbers)
    ).

successors(Game, Position, Mover, Nexts) :-
    (   is_roll(Game, Position)
    ->  odds(Game, Position, Odds),
        pairs_keys_values(Odds, Probabilities, Children),
        pairs_values(Children, Nexts),
        Mover = roll(Probabilities)
    ;   to_move(Game, Position, Mover),
        findall(Next, move(Game, Position, _, Next), Nexts)
    ).

numbered(Numbers, Position, Number, Tail0-Count0, End) :-
    (   trie_lookup(Numbers, Position, Number)
    ->  End = Tail0-Count0
    ;   Number is Count0 + 1,
        trie_insert(Numbers, Position, Number),
        Tail0 = [node(Position, _, _, _, _)|Tail],
        End = Tail-Number
    ).

%!  spread(+Nodes) is det.
%   Binds the Value of each node that is won. The heap has the wins whose parents
%   have not yet been told.
spread(Nodes) :-
    Table =.. [nodes|Nodes],
    parents(Table, Parents),
    findall(Plies-Number,
            ( arg(Number, Table, node(_, _, _, _, Value)), nonvar(Value), Value = win(_, Plies) ),
            Wins),
    list_to_heap(Wins, Heap),
    spread(Heap, Table, Parents).

spread(Heap0, Table, Parents) :-
    (   get_from_heap(Heap0, Plies0, Number, Heap1)
    ->  arg(Number, Table, node(_, _, _, _, win(Winner, _))),
        arg(Number, Parents, Above),
        Plies is Plies0 + 1,
        foldl(learn(Table, Winner, Plies), Above, Heap1, Heap),
        spread(Heap, Table, Parents)
    ;   true
    ).

learn(Table, Winner, Plies, Number, Heap0, Heap) :-
    arg(Number, Table, Node),
    Node = node(_, Mover, _, Open0, Value),
    (   var(Value),
        ( Mover == Winner ; Open0 =:= 1 )
    ->  Value = win(Winner, Plies),
        add_to_heap(Heap0, Plies, Number, Heap)
    ;   Open is Open0 - 1,
        nb_setarg(4, Node, Open),
        Heap = Heap0
    ).

%!  parents(+Table, -Parents) is det.
%   Table has the nodes as its arguments, and Parents a list of places for each.
parents(Table, Parents) :-
    findall(Child-Parent,
            ( arg(Parent, Table, node(_, _, Children, _, _)), member(Child, Children) ),
            Edges),
    keysort(Edges, Sorted),
    group_pairs_by_key(Sorted, Groups),
    functor(Table, _, Count),
    functor(Parents, parents, Count),
    maplist(placed(Parents), Groups),
    term_variables(Parents, Missing),
    maplist(=([]), Missing).

placed(Parents, Child-Above) :-
    arg(Child, Parents, Above).

keep(solver(_, _, Solved), node(Position, _, _, _, Value)) :-
    ignore(Value = draw),               % It was never decided.
    trie_update(Solved, Position, Value).
