:- module(bot_game,
          [ variant/3                   % +Game, +Changes, -Variant
          ]).
:- encoding(utf8).
:- use_module('../core/game', [register_game/2, optional/2]).

/** <module> A game with a student's evaluation or move order

So that the real searches, and no copy of them, run with a student's code.
*/

:- dynamic
    original/1,
    changed/1.

%!  variant(+Game, +Changes, -Variant) is det.
%   Variant is Game with these Changes, until the next call:
%
%     - evaluate(Goal): call(Goal, Position, Player, Score) evaluates.
%     - order(Goal): call(Goal, Position, Moves, Ordered) orders the moves.
%     - scored: every end is worth what the evaluation says.
variant(Game, Changes, variant) :-
    retractall(original(_)),
    retractall(changed(_)),
    assertz(original(Game)),
    forall(member(Change, Changes), assertz(changed(Change))),
    register_game(variant, bot_game).

:- public move/4, to_move/3, players/3, outcome/3, evaluate/4, with_turn/4.

move(_, Position, Move, Next) :-
    original(Game),
    (   changed(order(Order))
    ->  findall(Any, game:move(Game, Position, Any, _), Moves),
        call(Order, Position, Moves, Ordered),
        member(Move, Ordered),
        once(game:move(Game, Position, Move, Next))
    ;   game:move(Game, Position, Move, Next)
    ).

to_move(_, Position, Player) :-
    original(Game),
    game:to_move(Game, Position, Player).

players(_, Position, Players) :-
    original(Game),
    game:players(Game, Position, Players).

outcome(_, Position, Outcome) :-
    original(Game),
    game:outcome(Game, Position, Real),
    (   changed(scored)
    ->  Outcome = scored(Real)
    ;   Outcome = Real
    ).

evaluate(_, Position, Player, Score) :-
    (   changed(evaluate(Evaluate))
    ->  call(Evaluate, Position, Player, Score)
    ;   original(Game),
        game:evaluate(Game, Position, Player, Score)
    ).

with_turn(_, Position, Player, Turned) :-
    original(Game),
    optional(Game, with_turn(Game, Position, Player, Turned)).
