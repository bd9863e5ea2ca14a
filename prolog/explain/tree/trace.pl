:- module(search_trace,
          [ trace_search/6              % +Algorithm, +Game, +Position, +Options, +Log, -Found
          ]).
:- use_module('../../core/catalogue').
:- use_module('../../search/search', [game_algorithm/4]).
:- use_module('../clauses').
:- use_module('../interpreter').
:- use_module(trace_log).

/** <module> Watching a search

The search's own clauses are interpreted, and trace_log.pl is told of each goal
that the tables at the end name. No clause is changed or wrapped, so a search pays
nothing for this, and one in another thread runs as if nobody were watching.
*/

%!  trace_search(+Algorithm, +Game, +Position, +Options, +Log, -Found) is semidet.
%   As Algorithm(Game, Position, Options, Found), with each node told to Log.
%
%   @throws trace_full when Log takes no more nodes.
trace_search(Algorithm, Game, Position, Options, Log, Found) :-
    once(game_algorithm(Game, Algorithm, File, _)),
    loaded(File, Module),
    Goal =.. [Algorithm, Game, Position, Options, Found],
    once(by_clause(Module, Goal, outside(Log))).

% Visit is the node that is being searched.
watcher(Module, Visit, Event) -->
    { watch(Event, Module, Visit) }.

watch(denied(_), _, _).
watch(goal(Goal, Written, Place), Module, Visit) :-
    (   probe(Module, Goal, Event)
    ->  call(Module:Goal),
        (   Visit = outside(_)
        ->  true
        ;   notice(Event, Visit, at(Goal, Written, Place))
        )
    ;   defined_in(Module, Goal, Home),
        opened(Home)
    ->  enter(Home, Goal, at(Goal, Written, Place), Visit)
    ;   call(Module:Goal)
    ).

enter(Module, Goal, At, Above) :-
    (   node_goal(Module, Goal, Position, Window, Value)
    ->  open_node(Above, Position, Window, Visit),
        catch(once(by_clause(Module, Goal, Visit)),
              trace_full,
              ( abandon_node(Visit), throw(trace_full) )),
        close_node(Visit, Value, At)
    ;   by_clause(Module, Goal, Above)
    ).

by_clause(Module, Goal, Visit) :-
    prolog_current_choice(Choice),
    placed_clause(Module, Goal, _, Body),
    run(Body, watcher(Module, Visit), Choice, [], _).

% What the goals of a search mean. These tables name goals, and decide nothing.
% They must not name maplist/3 and its like, which library(apply_macros) compiles away.

% The clauses of these modules are interpreted, as is the first clause of the
% algorithm that is traced. All others are simply called.
opened(search_minimax).
opened(search_alphabeta).
opened(search_maxn).
opened(search_expectiminimax).

% A goal that searches Position for its Value. Its window is Alpha-Beta, or `none`.
node_goal(search_minimax,   value(_, Position, _, Value-_),       Position, none, Value).
node_goal(search_alphabeta, value(_, Position, _, A, B, Value-_), Position, A-B,  Value).
node_goal(search_maxn,      value(_, Position, _, _, Value-_),    Position, none, Value).
node_goal(search_expectiminimax, value(_, Position, _, Value-_),  Position, none, Value).

% When the goal succeeds in a clause of the module, that is this event at the node.
probe(_,                leaf(_, _, _, Score),           leaf(Score)).
probe(_,                children(_, _, _, Children),    children(Children)).
probe(_,                side(_, _, Side),               side(Side)).
probe(_,                better(_, _, _, Best-_),        best(Best)).
probe(search_alphabeta, narrow(_, _, _, _, A, B),       window(A, B)).
probe(search_alphabeta, Test,                           cut) :-
    compares(Test).
probe(search_maxn,      leaf_scores(_, _, _, _, Scores), leaf(Scores)).
probe(search_maxn,      to_move(_, _, Player),          side(Player)).
probe(search_maxn,      _ = Scores-[_|_],               best(Scores)).
probe(_,                chances(_, _, _, Chances),      chances(Chances)).
probe(_,                weighed(_, _, _, _, Sum, Total), mean(Sum, Total)).

% Alpha-beta compares two numbers in one place, however that is spelt.
compares(_ >= _).
compares(_ > _).
compares(_ =< _).
compares(_ < _).
