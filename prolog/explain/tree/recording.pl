:- module(recording,
          [ record_tree/5,              % +Game, +Position, +Options, +Store, -Summary
            central_place/2,            % +Store, -Place
            tree_algorithm/2            % +Game, ?Algorithm
          ]).
:- use_module('../../core/catalogue').
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../../search/search').
:- use_module('../../core/words').
:- use_module(trace).
:- use_module('../clauses').
:- use_module(trace_log).

/** <module> Recording the tree of a search
*/

%!  record_tree(+Game, +Position, +Options, +Store, -Summary) is det.
%   Searches Position, and puts the tree in Store. Options are algorithm(Name),
%   depth(Plies) and those that search/4 hands to the algorithm, and:
%
%     - limit(Nodes): the recording stops after so many.
%     - progress(Module:Goal): called with the node count, now and then.
%
%   Summary is summary(Nodes, Steps, Cuts, Complete), as in log_counts/4.
record_tree(Game, Position, Options, Store, Summary) :-
    search_plan(Game, Options, Algorithm, Settings),
    (   \+ tree_algorithm(Game, Algorithm)
    ->  findall(Any, tree_algorithm(Game, Any), Algorithms),
        refuse(bad_request, no_tree(Algorithm, Algorithms))
    ;   outcome(Game, Position, _)
    ->  refuse(bad_request, game_over)
    ;   Algorithm == mcts
    ->  grown_tree(Game, Position, Settings, Store, Summary)
    ;   traced_tree(Algorithm, Game, Position, Settings, Store, Summary)
    ).

%!  tree_algorithm(+Game, ?Algorithm) is nondet.
%   The tree of Algorithm can be recorded for Game.
tree_algorithm(Game, Algorithm) :-
    game_algorithm(Game, Algorithm, _, Traits),
    once(( memberchk(traced, Traits) ; Algorithm == mcts )).

%!  central_place(+Store, -Place) is det.
%   The clause that visits a node, in the search whose tree is in Store.
central_place(Store, Place) :-
    (   stored_detail(Store, 0, _, [step(_, _, _, _, _, _, place(File, First, Last, _))|_])
    ->  Place = place(File, First, Last, First)
    ;   once(placed_clause(search_mcts, descend(_, _, _, _, _), Place, _))
    ).

traced_tree(Algorithm, Game, Position, Options, Store, summary(Nodes, Steps, Cuts, Complete)) :-
    option(limit(Limit), Options),
    option(progress(Progress), Options, integer),
    forall(option(seed(Seed), Options), set_random(seed(Seed))),
    new_log(Store, Limit, Progress, Log),
    catch(( trace_search(Algorithm, Game, Position, Options, Log, _),
            Complete = true
          ),
          trace_full,
          Complete = false),
    log_counts(Log, Nodes, Steps, Cuts).

% Monte Carlo search keeps its whole tree, so there is nothing to trace.
grown_tree(Game, Position, Options, Store, summary(Nodes, 0, 0, true)) :-
    option(limit(Limit), Options),
    (   option(playouts(Playouts), Options),
        Playouts >= Limit
    ->  refuse(bad_request, too_many_playouts(Limit))
    ;   true
    ),
    generic_algorithm(mcts, File, _),
    loaded(File, Module),
    Module:mcts_tree(Game, Position, Options, Tree),
    store_grown(Game, Store, Tree, _, 0, Nodes).

store_grown(Game, Store, node(Move, Position, _, Visits, Rate, Trees), Id, Id, Next) :-
    First is Id + 1,
    foldl(store_grown(Game, Store), Trees, Children, First, Next),
    Size is Next - Id,
    to_move(Game, Position, Side),
    (   ( Children == [] ; is_roll(Game, Position) )
    ->  Choice = none
    ;   Choice = 0
    ),
    store_node(Store, Id,
               node{move:Move, side:Side, value:Rate, bound:exact, window:none, first:0, last:0,
                    size:Size, children:Children, pruned:[], choice:Choice, visits:Visits},
               Position, []).

words:wording(no_tree(Algorithm, Algorithms),
              "the tree of {algorithm} cannot be recorded; choose from {algorithms}",
              [algorithm=[Algorithm], algorithms=Algorithms]).
words:wording(too_many_playouts(Limit),
              "a tree holds at most {limit} nodes, so ask for fewer playouts", [limit=Limit]).
