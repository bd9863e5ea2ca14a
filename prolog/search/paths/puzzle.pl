:- module(puzzle,
          [ root/4,                     % +Search, +Order, +Start, -Node
            is_goal/2,                  % +Search, +Node
            expand/4,                   % +Search, +Order, +Node, -Children
            node_way/2,                 % +Node, -Way
            f/5,                        % +Order, +G, +H, +Depth, -F
            is_informed/1,              % +Order
            notify/2                    % +Search, +Event
          ]).
:- use_module('../../core/game').
:- use_module('../meter').
:- set_prolog_flag(optimise, true).

/** <module> A puzzle, as a search for a path sees it

A node is one way to a position: node(Position, F, G, H, Depth, Path).

  | G | the cost of the way so far |
  | H | the estimate of the rest, or 0 for a search that does not ask |
  | Depth | the number of moves so far |
  | Path | those moves, latest first, each as Move-From |
  | F | the node's value by the search's Order; the lowest is best |

An Order says what F is, such as `g + h` for A*: see f/5. A Search is
search(Game, Meter, Watcher).
*/

%!  root(+Search, +Order, +Start, -Node) is det.
root(search(Game, _, _), Order, Start, Node) :-
    node(Game, Order, Start, 0, 0, [], Node).

%!  is_goal(+Search, +Node) is semidet.
is_goal(search(Game, _, _), node(Position, _, _, _, _, _)) :-
    outcome(Game, Position, Outcome),
    Outcome = win(_, _).

%!  expand(+Search, +Order, +Node, -Children) is det.
%   A node for each move. This is what the Meter counts.
expand(Search, Order, Node, Children) :-
    Search = search(Game, Meter, _),
    Node = node(Position, _, _, _, _, _),
    spend(Meter),
    all_moves(Game, Position, Moves),
    notify(Search, expand(Node, Moves)),
    maplist(child(Game, Order, Node), Moves, Children).

child(Game, Order, node(Position, _, G0, _, Depth0, Path), Move-Next, Child) :-
    cost(Game, Position, Move, Cost),
    G is G0 + Cost,
    Depth is Depth0 + 1,
    node(Game, Order, Next, G, Depth, [Move-Position|Path], Child).

node(Game, Order, Position, G, Depth, Path, node(Position, F, G, H, Depth, Path)) :-
    (   is_informed(Order)
    ->  estimate(Game, Position, H)
    ;   H = 0
    ),
    f(Order, G, H, Depth, F).

%!  f(+Order, +G, +H, +Depth, -F) is det.
f(g,      G, _, _,     G).
f(h,      _, H, _,     H).
f(g + h,  G, H, _,     F) :- F is G + H.
f(depth,  _, _, Depth, Depth).
f(-depth, _, _, Depth, F) :- F is -Depth.

%!  is_informed(+Order) is semidet.
%   A search in this Order uses the estimate.
is_informed(h).
is_informed(g + h).

%!  node_way(+Node, -Way) is det.
%   Way is way(Moves, Cost).
node_way(node(_, _, Cost, _, _, Path), way(Moves, Cost)) :-
    pairs_keys(Path, Backward),
    reverse(Backward, Moves).

%!  notify(+Search, +Event) is det.
%   Tells the Watcher, unless that is `none`. explain/tree/path_log.pl lists the events.
notify(search(_, _, Watcher), Event) :-
    (   Watcher == none
    ->  true
    ;   call(Watcher, Event)
    ).
