:- module(search_trace,
          [ trace_search/6              % +Algorithm, +Game, +Position, +Options, +Log, -Found
          ]).
:- encoding(utf8).
:- use_module('../../core/catalogue').
:- use_module('../../search/search', [game_algorithm/4]).
:- use_module('../clauses').
:- use_module('../interpreter').
:- use_module(trace_log).
:- use_module(trace_probes).

/** <module> Watching a search

The search's own clauses are interpreted, and trace_log.pl is told of each goal
that trace_probes.pl names. No clause is changed or wrapped, so a search in
another thread runs as if nobody were watching.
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
