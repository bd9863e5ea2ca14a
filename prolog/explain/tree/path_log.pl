:- module(path_log,
          [ record_path/6               % +Game, +Position, +Options, +Nodes, -Events, -Solution
          ]).
:- use_module('../../search/solving/solve').

/** <module> Watching the search of a puzzle

The loops of search/paths/frontier.pl and search/paths/deepening.pl tell their watcher:

  | begin(Order, Bound) | a round begins; a frontier search has one, whose Bound is `none` |
  | add(Node) | Node joins the frontier |
  | beyond(Node) | Node is turned back by the bound |
  | expand(Node, Children) | Node leaves the frontier; Children has each Move-Next |
  | goal(Node) | Node leaves the frontier, and ends the search |
*/

:- thread_local noted/1.

%!  record_path(+Game, +Position, +Options, +Nodes, -Events, -Solution) is det.
%   As solve/4, but the answer is limit(nodes) after about so many Nodes. In the
%   Events a node is first met(Move, Position, F, G, H, Depth), and from then on
%   its number, from 0. The Children of an expansion are just the moves.
record_path(Game, Position, Options, Nodes, Events, Solution) :-
    setup_call_cleanup(trie_new(Numbers),
                       ( Log = log(0, Nodes, Numbers),
                         solve(Game, Position, [watch(path_log:note(Log))|Options], Solution),
                         findall(Event, noted(Event), Events)
                       ),
                       ( retractall(noted(_)), trie_destroy(Numbers) )).

note(Log, Event) :-
    logged(Event, Log, Logged),
    assertz(noted(Logged)).

logged(begin(Order, Bound), _, begin(Order, Bound)).
logged(add(Node), Log, add(Met)) :-
    Log = log(Number, _, Numbers),
    met(Node, Log, Met),
    trie_update(Numbers, Met, Number).
logged(beyond(Node), Log, beyond(Met)) :-
    met(Node, Log, Met).
logged(expand(Node, Children), Log, expand(Number, Moves)) :-
    Log = log(Count, Most, _),
    (   Count >= Most
    ->  throw(limit(nodes))
    ;   node_number(Node, Log, Number),
        pairs_keys(Children, Moves)
    ).
logged(goal(Node), Log, goal(Number)) :-
    node_number(Node, Log, Number).

met(Node, Log, Met) :-
    without_path(Node, Met),
    Log = log(Count0, _, _),
    Count is Count0 + 1,
    nb_setarg(1, Log, Count).

% Of the nodes that are alike but for their paths, only the latest can be waiting.
node_number(Node, log(_, _, Numbers), Number) :-
    without_path(Node, Met),
    trie_lookup(Numbers, Met, Number).

without_path(node(Position, F, G, H, Depth, Path), met(Move, Position, F, G, H, Depth)) :-
    (   Path = [Last-_|_]
    ->  Move = Last
    ;   Move = none
    ).
