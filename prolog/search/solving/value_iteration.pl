:- module(value_iteration,
          [ solved_odds/5               % +Game, +Position, +Meter, +Options, -Answer
          ]).
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../meter').
:- use_module(retrograde).
:- set_prolog_flag(optimise, true).

/** <module> Solving a game with dice

A position's value is one player's chance of winning, where a draw and endless
play count half. It is the highest of its children's values, or the lowest, or
their weighted mean. Positions come back, so these equations are applied over
and over, until no value moves by more than the tolerance. That is done for one
_component_ at a time, whose positions all lead to each other, the last ones first.

Where play can go round for ever, the equations have false solutions too: two
positions may each be called won because of the other. So a value above a half
must always be reached from below, and a value below a half from above.
*/

tolerance(1.0e-12).

%!  solved_odds(+Game, +Position, +Meter, +Options, -Answer) is det.
%   Answer is value(odds(Chance), Moves, Line, Positions): see solve.pl.
%
%   @throws out_of_time as must_stop/1 says of Options.
solved_odds(Game, Position, Meter, Options, value(Own, Moves, Line, Count)) :-
    viewer(Game, Position, Player),
    setup_call_cleanup(trie_new(None),
                       listed(solver(Game, Meter, None), Position, Nodes),
                       trie_destroy(None)),
    Table =.. [nodes|Nodes],
    length(Nodes, Count),
    findall(0.5, member(_, Nodes), Halves),
    Values =.. [values|Halves],
    Task = task(Player, Table, Values, Options),
    components(Table, Components),
    maplist(settle(Task), Components),
    Nodes = [node(_, _, Children, _, _)|_],
    players(Game, Position, Players),
    maplist(shown(Players, Values), [1|Children], [Own|Worths]),
    findall(Move, move(Game, Position, Move, _), Legal),
    ( pairs_keys_values(Moves, Legal, Worths) -> true ; Moves = [] ),
    findall(Move, ( best_child(Task, Index), nth1(Index, Legal, Move) ), Line).

% A player alone cannot lose, but only miss the goal.
shown(Players, Values, Number, odds(Chance)) :-
    arg(Number, Values, Value),
    ( Players = [_] -> Exact is max(0, 2 * Value - 1) ; Exact = Value ),
    Chance is round(Exact * 1.0e9) / 1.0e9.

settle(Task, Component) :-
    Task = task(_, _, Values, _),
    forall(( member(Number, Component), arg(Number, Values, Value), Value > 0.5 ),
           nb_setarg(Number, Values, 0.5)),
    iterate(1, Task, Component, _),
    iterate(-1, Task, Component, Moved),
    (   Moved == true                   % What has risen may have counted on what has now fallen.
    ->  settle(Task, Component)
    ;   true
    ).

% Values only rise if Sign is 1, and only fall if it is -1.
iterate(Sign, Task, Component, Moved) :-
    Task = task(_, _, _, Options),
    foldl(update(Sign, Task), Component, false, Moved),
    (   Moved == false
    ->  true
    ;   must_stop(Options)
    ->  throw(out_of_time)
    ;   iterate(Sign, Task, Component, _)
    ).

update(Sign, task(Player, Table, Values, _), Number, Moved0, Moved) :-
    arg(Number, Table, Node),
    arg(Number, Values, Old),
    equation(Node, Player, Values, New),
    tolerance(Tolerance),
    (   Sign * (New - Old) > Tolerance
    ->  nb_setarg(Number, Values, New),
        Moved = true
    ;   Moved = Moved0
    ).

equation(node(_, Mover, Children, _, End), Player, Values, Value) :-
    (   nonvar(End)
    ->  as_seen_by(Player, End, Own),
        memberchk(Own-Value, [won(_)-1.0, drawn-0.5, lost(_)-0.0])
    ;   Mover = roll(Odds)
    ->  foldl(add_share(Values), Odds, Children, 0.0, Value)
    ;   maplist(value(Values), Children, Worths),
        ( Mover == Player -> max_list(Worths, Value) ; min_list(Worths, Value) )
    ).

add_share(Values, Probability, Child, Sum0, Sum) :-
    arg(Child, Values, Value),
    Sum is Sum0 + Probability * Value.

value(Values, Number, Value) :-
    arg(Number, Values, Value).

% Kosaraju's two walks: one against the moves, and one along them.
components(Table, Components) :-
    parents(Table, Parents),
    functor(Table, _, Count),
    numlist(1, Count, Numbers),
    functor(Seen, seen, Count),
    foldl(walk(value(Parents), Seen), Numbers, [], Order),
    functor(Placed, seen, Count),
    convlist(component(Table, Placed), Order, Components).

component(Table, Placed, Number, Component) :-
    walk(children(Table), Placed, Number, [], [First|Others]),
    reverse([First|Others], Component).

children(Table, Number, Children) :-
    arg(Number, Table, node(_, _, Children, _, _)).

% Depth first. Each new position comes before those that were reached through it.
walk(Neighbours, Seen, Number, Walked0, Walked) :-
    arg(Number, Seen, Mark),
    (   var(Mark)
    ->  Mark = seen,
        call(Neighbours, Number, Nexts),
        foldl(walk(Neighbours, Seen), Nexts, Walked0, Walked1),
        Walked = [Number|Walked1]
    ;   Walked = Walked0
    ).

% A move that keeps the value may yet go round in a circle. So the game is solved
% once more, with only the best moves, as a race to any end: whoever is ahead
% hurries there, helped by the dice, and the other holds out.
best_child(Task, Index) :-
    Task = task(Player, Table, _, _),
    arg(1, Table, node(_, Mover, Children, _, _)),
    Mover == Player,
    findall(Node, race_node(Task, _, Node), Nodes),
    spread(Nodes),
    Race =.. [nodes|Nodes],
    arg(1, Race, node(_, _, Best, _, Own)),
    once(( nth1(Index, Children, Child),
           memberchk(Child, Best),
           arg(Child, Race, node(_, _, _, _, Its)),
           ( var(Own) ; nonvar(Its), Own = win(_, Plies), Its = win(_, Fewer), Fewer =:= Plies - 1 )
         )).

race_node(task(Player, Table, Values, _), Number, node(_, Side, Best, Open, Arrived)) :-
    arg(Number, Table, node(_, Mover, Children, _, End)),
    arg(Number, Values, Value),
    (   nonvar(End)
    ->  Arrived = win(hurries, 0),
        Best = []
    ;   Mover = roll(_)
    ->  Side = hurries,
        Best = Children
    ;   ( Mover == Player -> Lead is Value - 0.5 ; Lead is 0.5 - Value ),
        ( Lead >= 0 -> Side = hurries ; Side = waits ),
        include(keeps(Values, Value), Children, Best)
    ),
    length(Best, Open).

keeps(Values, Value, Child) :-
    arg(Child, Values, Its),
    abs(Its - Value) < 1.0e-9.
