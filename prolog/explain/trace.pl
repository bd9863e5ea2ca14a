:- module(search_trace,
          [ trace_search/6              % +Algorithm, +Game, +Position, +Options, +Log, -Found
          ]).
:- encoding(utf8).
:- use_module('../core/catalogue').
:- use_module('../search/search', [game_algorithm/4]).
:- use_module(clauses).
:- use_module(trace_log).
:- use_module(trace_probes).

/** <module> A meta-interpreter that watches a search

It runs the search's own clauses, and tells trace_log.pl when it passes a goal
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

% run(+Body, +Module, +Choice, +Visit): a cut goes back to Choice, and Visit is
% the node that is being searched.
run(true, _, _, _).
run(cut, _, Choice, _) :-
    prolog_cut_to(Choice).
run(and(A, B), Module, Choice, Visit) :-
    run(A, Module, Choice, Visit),
    run(B, Module, Choice, Visit).
run(or(A, B), Module, Choice, Visit) :-
    (   run(A, Module, Choice, Visit)
    ;   run(B, Module, Choice, Visit)
    ).
run(if(If, Then, Else), Module, Choice, Visit) :-
    (   run(If, Module, Choice, Visit)
    ->  run(Then, Module, Choice, Visit)
    ;   run(Else, Module, Choice, Visit)
    ).
run(not(A), Module, Choice, Visit) :-
    \+ run(A, Module, Choice, Visit).
run(goal(Goal, Written, Place), Module, _, Visit) :-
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
    run(Body, Module, Choice, Visit).
