:- module(trace_log,
          [ new_log/4,                  % +Store, +Limit, :Report, -Log
            log_counts/4,               % +Log, -Nodes, -Steps, -Cuts
            open_node/4,                % +Above, +Position, +Window, -Visit
            notice/3,                   % +Event, +Visit, +At
            close_node/3,               % +Visit, +Value, +At
            abandon_node/1,             % +Visit
            stored_cut/3,               % +Store, +Index, -StepNumber
            store_node/5,               % +Store, +Id, +Node, +Position, +Steps
            stored_node/3,              % +Store, +Id, -Node
            stored_detail/4             % +Store, +Id, -Position, -Steps
          ]).
:- use_module('../clauses').

/** <module> From a search's events to nodes and steps

A tree stays in a trie, its Store, and a viewer asks for the few nodes that it shows.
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

A Visit is a dict about the node that is being searched. It is changed in
place, so that what was seen survives the search's own backtracking. Above the
root it is outside(Log). At is at(Goal, Written, Place): the goal that has just
succeeded, as clauses.pl describes it.
*/

:- meta_predicate new_log(+, +, 1, -).

:- thread_local
    step_of/2,                          % step_of(Id, Step), while Id is open
    child_of/2.                         % child_of(Id, Child)

%!  new_log(+Store, +Limit, :Report, -Log) is det.
%   Log puts at most Limit nodes in Store. Now and then it calls Report with
%   the count so far.
new_log(Store, Limit, Report, Log) :-
    Log = log{store:Store, limit:Limit, report:Report, nodes:0, steps:0, cuts:0},
    retractall(step_of(_, _)),
    retractall(child_of(_, _)).

%!  log_counts(+Log, -Nodes, -Steps, -Cuts) is det.
log_counts(Log, Nodes, Steps, Cuts) :-
    _{nodes:Nodes, steps:Steps, cuts:Cuts} :< Log.

%!  open_node(+Above, +Position, +Window, -Visit) is det.
%   The search comes to the next child of Above.
%
%   @throws trace_full at the limit.
open_node(Above, Position, Window, Visit) :-
    (   Above = outside(Log)
    ->  Id = Log.nodes,
        Move = none
    ;   Log = Above.log,
        Id = Log.nodes,
        must_be_below_limit(Log),
        nth0(Above.tried, Above.moves, Move),
        count(tried, Above),
        assertz(child_of(Above.id, Id))
    ),
    count(nodes, Log),
    Visit = visit{log:Log, above:Above, id:Id, move:Move, position:Position,
                  given:Window, window:Window, first:Log.steps, side:leaf, moves:[],
                  tried:0, best:none, choice:none, pruned:[], exact:true}.

must_be_below_limit(Log) :-
    Nodes = Log.nodes,
    (   Nodes >= Log.limit
    ->  throw(trace_full)
    ;   Nodes mod 512 =:= 0
    ->  Report = Log.report,
        call(Report, Nodes)
    ;   true
    ).

count(Key, Dict) :-
    Count is Dict.Key + 1,
    nb_set_dict(Key, Dict, Count).

%!  notice(+Event, +Visit, +At) is det.
%   Event, as trace.pl names it, has happened at the node. Of a
%   student's search, one sees only each child's `answer`, and the one `chosen`.
notice(leaf(Score), Visit, At) :-
    nb_set_dict(best, Visit, Score),
    step(leaf, Visit, At).
notice(children(Children), Visit, At) :-
    pairs_keys(Children, Moves),
    nb_set_dict(moves, Visit, Moves),
    nb_set_dict(side, Visit, unknown),
    step(enter, Visit, At).
notice(chances(Chances), Visit, At) :-
    pairs_values(Chances, Children),
    notice(children(Children), Visit, At),
    notice(side(chance), Visit, At).
notice(side(Side), Visit, _) :-
    nb_set_dict(side, Visit, Side).
notice(best(Best), Visit, At) :-
    (   Best == Visit.best
    ->  step(keep, Visit, At)
    ;   Choice is Visit.tried - 1,
        nb_set_dict(choice, Visit, Choice),
        nb_set_dict(best, Visit, Best),
        step(best, Visit, At)
    ).
notice(mean(Sum, Total), Visit, At) :-
    Mean is Sum / Total,
    nb_set_dict(best, Visit, Mean),
    step(mean, Visit, At).
notice(answer, Visit, At) :-
    step(answer, Visit, At).
notice(chosen(Choice), Visit, _) :-
    nb_set_dict(choice, Visit, Choice).
notice(window(Alpha, Beta), Visit, At) :-
    Alpha0-Beta0 = Visit.window,
    nb_set_dict(window, Visit, Alpha-Beta),
    (   Alpha =\= Alpha0
    ->  step(alpha, Visit, At)
    ;   Beta =\= Beta0
    ->  step(beta, Visit, At)
    ;   true
    ).
notice(cut, Visit, At) :-
    length(Tried, Visit.tried),
    append(Tried, Pruned, Visit.moves),
    (   Pruned == []
    ->  true                            % The window closed with nothing left to prune.
    ;   nb_set_dict(pruned, Visit, Pruned),
        nb_set_dict(exact, Visit, false),
        Log = Visit.log,
        trie_insert(Log.store, cut(Log.cuts), Log.steps),
        count(cuts, Log),
        step(cut, Visit, At)
    ).

step(Kind, Visit, at(Goal, Written, Place)) :-
    brief_goal(Goal, Written, Brief),
    Log = Visit.log,
    assertz(step_of(Visit.id,
                    step(Log.steps, Kind, Visit.tried, Visit.best, Visit.window, Brief, Place))),
    count(steps, Log).

%!  close_node(+Visit, +Value, +At) is det.
%   The search leaves the node with its Value.
close_node(Visit, Value, At) :-
    (   Visit.side == leaf
    ->  true
    ;   step(return, Visit, At)
    ),
    bound(Visit.exact, Visit.given, Value, Bound),
    Above = Visit.above,
    (   Bound \== exact,
        is_dict(Above)
    ->  nb_set_dict(exact, Above, false)
    ;   true
    ),
    store(Visit, Value, Bound).

% Where something below was pruned, a value outside the window is only a bound.
bound(true, _, _, exact).
bound(false, Window, Value, Bound) :-
    (   ( Window == none ; Value == none )
    ->  Bound = exact
    ;   Window = Alpha-_,
        Value =< Alpha
    ->  Bound = upper
    ;   Window = _-Beta,
        Value >= Beta
    ->  Bound = lower
    ;   Bound = exact
    ).

%!  abandon_node(+Visit) is det.
%   The recording ends before the node has its value.
abandon_node(Visit) :-
    store(Visit, none, unfinished).

store(Visit, Value, Bound) :-
    Id = Visit.id,
    Log = Visit.log,
    findall(Step, retract(step_of(Id, Step)), Steps),
    findall(Child, retract(child_of(Id, Child)), Children),
    Last is Log.steps - 1,
    Size is Log.nodes - Id,
    store_node(Log.store, Id,
               node{move:Visit.move, side:Visit.side, value:Value, bound:Bound,
                    window:Visit.window, first:Visit.first, last:Last, size:Size,
                    children:Children, pruned:Visit.pruned, choice:Visit.choice, visits:none},
               Visit.position, Steps).

%!  stored_cut(+Store, +Index, -StepNumber) is semidet.
%   The step that is the search's Index-th cut-off, from 0.
stored_cut(Store, Index, Number) :-
    trie_lookup(Store, cut(Index), Number).

%!  store_node(+Store, +Id, +Node, +Position, +Steps) is det.
store_node(Store, Id, Node, Position, Steps) :-
    trie_insert(Store, Id, Node),
    trie_insert(Store, detail(Id), Position-Steps).

%!  stored_node(+Store, +Id, -Node) is semidet.
stored_node(Store, Id, Node) :-
    trie_lookup(Store, Id, Node).

%!  stored_detail(+Store, +Id, -Position, -Steps) is semidet.
stored_detail(Store, Id, Position, Steps) :-
    trie_lookup(Store, detail(Id), Position-Steps).
