:- module(search_tabling,
          [ tabled_value/3              % +Game, +Position, -Value
          ]).
:- encoding(utf8).
:- use_module('../../core/game').

/** <module> Solving a game by saying what a win is

The player to move wins if some move leaves the opponent in a position that the
opponent does not win. As plain Prolog, that would go round a cycle of positions
for ever. With tabling, each position is worked out once, and tnot/1 is the
negation of the _well-founded semantics_, which has a third truth value. Where
"I win unless you do" only ever leads back to itself, it is `undefined`: neither
player can force an end, and that is a draw.

retrograde.pl does the same by hand, and also counts the plies.
*/

:- table wins/2, loses/2.

wins(Game, Position) :-
    outcome(Game, Position, win(Player, _)),
    to_move(Game, Position, Player).
wins(Game, Position) :-
    outcome(Game, Position, draw(_)),
    undefined.
wins(Game, Position) :-
    to_move(Game, Position, Player),
    move(Game, Position, _, Next),
    (   to_move(Game, Next, Player)     % a second turn in a row
    ->  tnot(loses(Game, Next))
    ;   tnot(wins(Game, Next))
    ).

loses(Game, Position) :-
    tnot(wins(Game, Position)).

%!  tabled_value(+Game, +Position, -Value) is det.
%   Value is `won`, `lost` or `drawn`, for the player to move. The tables stay
%   until abolish_all_tables/0.
tabled_value(Game, Position, Value) :-
    (   call_delays(wins(Game, Position), Condition)
    ->  (   Condition == true
        ->  Value = won
        ;   Value = drawn
        )
    ;   Value = lost
    ).
