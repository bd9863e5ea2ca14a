:- module(tree_store,
          [ new_store/2,                % +Name, -Store
            named_store/2,              % +Name, -Store
            forget_store/1,             % +Name
            store_cut/3,                % +Store, +Index, +StepNumber
            stored_cut/3,               % +Store, +Index, -StepNumber
            store_node/5,               % +Store, +Id, +Node, +Position, +Steps
            stored_node/3,              % +Store, +Id, -Node
            stored_detail/4             % +Store, +Id, -Position, -Steps
          ]).
:- encoding(utf8).

/** <module> Where recorded trees are kept

A tree stays in Prolog, and a viewer asks for the few nodes that it shows.
Nodes are numbered from 0, the root, in the order of their visits. A Node is a
dict:

  | move | the move into it, or `none` |
  | side | who chooses there (`max`, `min`, `chance` or a player), or `leaf` |
  | value, bound | what it returned: `exact`, an `upper` or `lower` bound, or `unfinished` |
  | window | its last Alpha-Beta, or `none` |
  | first, last | the first and the last step at it or below it |
  | size | the nodes at it and below it |
  | children, pruned | the numbers of the children searched, and the other moves |
  | choice | which child was best, from 0, or `none` |
  | visits | its playouts in a Monte Carlo tree, or `none` |

A Step is step(Number, Kind, ChildrenTried, Best, Window, Goal, Place).
*/

:- dynamic store/2.

%!  new_store(+Name, -Store) is det.
new_store(Name, Store) :-
    trie_new(Store),
    assertz(store(Name, Store)).

%!  named_store(+Name, -Store) is semidet.
named_store(Name, Store) :-
    once(store(Name, Store)).

%!  forget_store(+Name) is det.
%   Frees the tree, if there is one. Nothing may still be recording into it. A
%   large one takes a good part of a second.
forget_store(Name) :-
    forall(retract(store(Name, Store)), trie_destroy(Store)).

%!  store_cut(+Store, +Index, +StepNumber) is det.
store_cut(Store, Index, Number) :-
    trie_insert(Store, cut(Index), Number).

%!  stored_cut(+Store, +Index, -StepNumber) is semidet.
%   The step that is the search's Index-th cut-off, from 0.
stored_cut(Store, Index, Number) :-
    trie_lookup(Store, cut(Index), Number).

%!  store_node(+Store, +Id, +Node, +Position, +Steps) is det.
store_node(Store, Id, Node, Position, Steps) :-
    trie_insert(Store, Id, Node),
    Key is -1 - Id,
    trie_insert(Store, Key, Position-Steps).

%!  stored_node(+Store, +Id, -Node) is semidet.
stored_node(Store, Id, Node) :-
    trie_lookup(Store, Id, Node).

%!  stored_detail(+Store, +Id, -Position, -Steps) is semidet.
stored_detail(Store, Id, Position, Steps) :-
    Key is -1 - Id,
    trie_lookup(Store, Key, Position-Steps).
