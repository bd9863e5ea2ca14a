:- module(meter,
          [ new_meter/2,                % +Options, -Meter
            tick/1,                     % +Meter
            spend/1,                    % +Meter
            must_fit_memory/1,          % +Trie
            nodes/2,                    % +Meter, -Nodes
            must_stop/1,                % +Options
            report/2                    % +Options, +Found
          ]).
:- set_prolog_flag(optimise, true).

/** <module> Counting nodes, and watching the time

The options that this file reads:

  - deadline(Stamp): stop at this time, as get_time/1 tells it.
  - stop(Goal): stop as soon as Goal succeeds. This is "move now".
  - check_every(Nodes): how often to ask those two; by default every 8 nodes.
  - limit(Nodes): for spend/1, the most nodes that may be expanded.
  - progress(Goal): for spend/1, call(Goal, Nodes) now and then.
  - report(Goal): call(Goal, Found) with each result on the way.
*/

%!  new_meter(+Options, -Meter) is det.
new_meter(Options, meter(0, Every, Options)) :-
    option(check_every(Every), Options, 8).

%!  tick(+Meter) is det.
%   Counts a node. The count survives backtracking.
%
%   @throws out_of_time when the search must stop.
tick(Meter) :-
    Meter = meter(Nodes0, Every, Options),
    Nodes is Nodes0 + 1,
    nb_setarg(1, Meter, Nodes),
    (   Nodes mod Every =:= 0,
        must_stop(Options)
    ->  throw(out_of_time)
    ;   true
    ).

%!  spend(+Meter) is det.
%   Counts a node, for a search that has no depth to stop it.
%
%   @throws limit(positions) or limit(memory), and out_of_time as tick/1 does.
spend(Meter) :-
    Meter = meter(Nodes, _, Options),
    (   memberchk(limit(Limit), Options),
        Nodes >= Limit
    ->  throw(limit(positions))
    ;   Nodes mod 256 =:= 255
    ->  must_fit_stacks,
        forall(memberchk(progress(Progress), Options), call(Progress, Nodes))
    ;   true
    ),
    tick(Meter).

% An overflow would come in the middle of a game's clause, and look like its
% fault. Tables are counted in, so that they have a bound too.
must_fit_stacks :-
    (   memory_share(WithGarbage),
        WithGarbage > 0.65,
        garbage_collect,
        memory_share(Share),
        Share > 0.55
    ->  throw(limit(memory))
    ;   true
    ).

memory_share(Share) :-
    current_prolog_flag(stack_limit, Limit),
    maplist(statistics, [globalused, localused, trailused, table_space_used], Sizes),
    sum_list(Sizes, Used),
    Share is Used / Limit.

%!  must_fit_memory(+Trie) is det.
%   Prolog bounds its stacks, but not a trie. This bounds one to about 500 MB.
%
%   @throws limit(memory)
must_fit_memory(Trie) :-
    trie_property(Trie, node_count(Count)),
    (   Count > 5_000_000
    ->  throw(limit(memory))
    ;   true
    ).

%!  nodes(+Meter, -Nodes) is det.
nodes(meter(Nodes, _, _), Nodes).

%!  must_stop(+Options) is semidet.
%   The time is up, or the player has asked for the move now.
must_stop(Options) :-
    (   memberchk(deadline(Deadline), Options),
        get_time(Now),
        Now >= Deadline
    ->  true
    ;   memberchk(stop(Stop), Options)
    ->  once(Stop)
    ).

%!  report(+Options, +Found) is det.
%   Tells whoever is watching about the best result so far.
report(Options, Found) :-
    forall(option(report(Report), Options), call(Report, Found)).
