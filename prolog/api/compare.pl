:- module(api_compare, []).
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module('../explain/tree/compare').
:- use_module('../explain/tree/trace_log').
:- use_module('../search/search').
:- use_module(own_search).
:- use_module(terms).

/** <module> Requests that measure searches

All are jobs: `about` may have to load an algorithm. Each `measure` has a thread
of its own, so no search profits from what an earlier one has stored.
*/

reply(about(Game, Position), _,
      _{algorithms:Algorithms, tunable:Tunable, techniques:Techniques}) :-
    usual_algorithms(Game, Position, Algorithms),
    (   game_techniques(Game, Tunable, Techniques)
    ->  true
    ;   Tunable = null,
        Techniques = []
    ).
reply(check(Game, Position), Request, _{}) :-
    forall(member(Entry, Request.entries),
           ( request_options(_{options:Entry}, Game, Options),
             search_plan(Game, Options, _, _),
             % One ply loads the code, so that loading is not timed later.
             select_option(seconds(_), Options, Untimed),
             merge_options([depth(1), playouts(1)], Untimed, Shallow),
             search(Game, Position, Shallow, _)
           )).
reply(measure(Game, Position, Options), Request, _{measure:Dict}) :-
    (   measure(Game, Position, Options, Request.seconds,
                measure(found(Move, Score, _, Nodes, _), Time, Factor))
    ->  ( is_roll(Game, Position) -> Text = "" ; notation(Game, Move, Text) ),
        (   Factor == none
        ->  Branching = null
        ;   Branching = Factor
        ),
        Dict = _{nodes:Nodes, seconds:Time, branching:Branching, move:Text, score:Score}
    ;   Dict = null
    ).
reply(own(Game), Request, Reply) :-
    setup_call_cleanup(maplist(trie_new, [Store, Ours]),
                       catch(own_measure(Game, Request, Store, Ours, Reply),
                             error(clauseboard(_, bot_fault(_, timeout(_))), _),
                             Reply = _{measure:null}),
                       maplist(trie_destroy, [Store, Ours])).

own_measure(Game, Request, Store, Ours, Reply) :-
    own_search(Request, [timed(Request.seconds)], Store, Ours, Own),
    (   Own.ours == null
    ->  refuse(bad_request, own_positions)
    ;   Own.summary = summary(Nodes, _, _, true),
        Own.seconds =< Request.seconds
    ->  stored_node(Store, 0, Root),
        (   integer(Root.choice)
        ->  nth0(Root.choice, Root.children, Id),
            stored_node(Store, Id, Child),
            notation(Game, Child.move, Text)
        ;   Text = "?"
        ),
        branching_factor(Nodes, Request.options.depth, Factor),
        Dict = _{nodes:Nodes, seconds:Own.seconds, branching:Factor, move:Text, score:Own.score}
    ;   Dict = null
    ),
    Reply = _{measure:Dict, parting:Own.parting, fault:Own.fault}.

words:wording(own_positions,
              "the file searches positions of its own, which only the tree can show", []).
