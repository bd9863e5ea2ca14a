:- module(api_effect, []).
:- use_module('../core/game').
:- use_module('../core/walk').
:- use_module(terms).

/** <module> Requests that set a variant beside its base

The two games are walked in step, from their own starts. First the walk is
breadth first, so an early difference is reached by a shortest way. Then it
plays seeded random games, and last it follows the `lines` of the request, which
reach what only purposeful play does. It is bounded by the moves that it has
seen and not by time, so a seed always gives one answer.

A tally is tally(Met, Moves, Ending), which is changed in place. Met is a trie of
the positions, and Ending is the first end of a game with another winner.
*/

moves_limit(breadth, 3_000).
moves_limit(random, 15_000).
moves_limit(lines, 100_000).

reply(choices, Request, _{count:Count}) :-
    request_position(Request, Game, Position),
    aggregate_all(count, move(Game, Position, _, _), Count).
reply(difference, Request,
      _{difference:Difference, ending:Ending, positions:Positions, complete:Complete}) :-
    request_game(Request, Variant),
    atom_string(Base, Request.base),
    start(Base, Old),
    start(Variant, New),
    trie_new(Met),
    Tally = tally(Met, 0, null),
    once(found([Variant-New, Base-Old], Request, Tally, Difference, Complete)),
    trie_property(Met, value_count(Positions)),
    arg(3, Tally, Ending).

found(Sides, _, Tally, Difference, false) :-
    once(( reached(breadth(inf), Sides, Tally, Node),
           ( Node = node(_, _, different) ; is_spent(Tally, breadth) )
         )),
    other_moves(Node, Difference).
found(_, _, Tally, null, true) :-
    \+ is_spent(Tally, breadth).
found(Sides, Request, Tally, Difference, false) :-
    (   random_plan(Request.seed, 1, Tally, Plan)
    ;   member(Line, Request.lines),
        \+ is_spent(Tally, lines),
        Plan = line(Line)
    ),
    reached(Plan, Sides, Tally, Node),
    other_moves(Node, Difference).
found(_, _, _, null, false).

random_plan(Seed, Number, Tally, Plan) :-
    \+ is_spent(Tally, random),
    (   nth_seed(Seed, Number, Own),
        Plan = random(Own, 300)
    ;   Next is Number + 1,
        random_plan(Seed, Next, Tally, Plan)
    ).

is_spent(tally(_, Moves, _), Phase) :-
    moves_limit(Phase, Limit),
    Moves >= Limit.

reached(Plan, Sides, Tally, Node) :-
    walk(Plan, Sides, Node),
    Node = node(Here, _, Children),
    Tally = tally(Met, Before, Ending),
    variant_sha1(Here, Key),
    ignore(trie_insert(Met, Key)),
    ( is_list(Children) -> length(Children, Count) ; Count = 0 ),
    Moves is Before + Count,
    nb_setarg(2, Tally, Moves),
    forall(( Ending-Children == null-[], other_winner(Node, Dict) ), nb_setarg(3, Tally, Dict)).

other_moves(Node, Dict) :-
    Node = node(_, _, different),
    difference(moves, Node, moves(Came, Went), Place),
    put_dict(_{came:Came, went:Went}, Place, Dict).

other_winner(Node, Dict) :-
    difference(result, Node, result(New, Old), Place),
    maplist(winner, [Old, New], [Before, After]),
    put_dict(_{base_winner:Before, variant_winner:After}, Place, Dict).

winner(Result, Winner) :-
    ( Result = win(Player) -> text(Player, Winner) ; Winner = null ).

difference(Aspect, Node, How, _{position:Text, moves:Line}) :-
    Node = node([Variant-New, Old], _, _),
    maplist(seen, [Variant-New, Old], [Seen, Model]),
    differs(Aspect, Seen, Model, How),
    position_text(Variant, New, Text),
    node_line(Node, Line).
