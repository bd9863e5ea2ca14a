% A recorded search is the real search, and leaves the others alone.

:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/search/search').
:- use_module('../../../prolog/explain/tree/compare').
:- use_module('../../../prolog/explain/tree/trace').
:- use_module('../../../prolog/explain/tree/trace_log').
:- use_module(why_pairs).

:- begin_tests(trace).

traced(Algorithm, Game, Position, Options, Found, Nodes) :-
    trie_new(Store),
    new_log(Store, 100_000, integer, Log),
    trace_search(Algorithm, Game, Position, Options, Log, Found),
    log_counts(Log, Nodes, _, _).

case(Game, Position, Algorithm, Depth) :-
    member(Game-Algorithms-Depth,
           [ hunting-[minimax, alphabeta, winB]-3,
             english-[minimax, alphabeta, winB, maxn]-3,
             'anima-quick'-[maxn, paranoid, brs]-2
           ]),
    sample(Game, 2, Position),
    member(Algorithm, Algorithms).

test(the_same_move_score_line_and_nodes,
     [forall(case(Game, Position, Algorithm, Depth)), Traced-Logged == Found-Nodes]) :-
    search(Game, Position, [algorithm(Algorithm), depth(Depth), seed(3)], Found),
    Found = found(_, _, _, Nodes, _),
    set_random(seed(3)),
    traced(Algorithm, Game, Position, [depth(Depth)], Traced, Logged).

% A game that uses library(clpfd) loads library(apply_macros), which rewrites such goals.
test(no_probe_names_a_goal_that_may_be_compiled_away, all(Goal == [])) :-
    clause(search_trace:probe(_, Goal, _), true),
    predicate_property(apply:Goal, exported).

inferences(Position, Count) :-
    statistics(inferences, Before),
    search(hunting, Position, [algorithm(alphabeta), depth(4)], _),
    statistics(inferences, After),
    Count is After - Before.

test(a_search_does_the_same_work_while_another_thread_traces, During == Alone) :-
    start(hunting, Position),
    inferences(Position, _),
    inferences(Position, Alone),
    thread_self(Me),
    trie_new(Store),
    % The tracer is held in the middle of its search.
    thread_create(( new_log(Store, 600, hold(Me), Log),
                    catch(trace_search(alphabeta, hunting, Position, [depth(6)], Log, _),
                          trace_full, true)
                  ),
                  Tracer),
    thread_get_message(holding),
    inferences(Position, During),
    thread_send_message(Tracer, go_on),
    thread_join(Tracer).

hold(Main, _) :-
    thread_send_message(Main, holding),
    thread_get_message(go_on).

test(branching_factor_of_a_uniform_tree, true(abs(Factor - 3) < 1.0e-9)) :-
    branching_factor(40, 3, Factor).

test(branching_factor_of_one_line, true(abs(Factor - 1) < 1.0e-9)) :-
    branching_factor(6, 5, Factor).

:- end_tests(trace).
