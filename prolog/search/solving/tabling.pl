:- module(search_tabling,
          [ forces/3                    % +Game, +Player, +Position
          ]).
:- use_module('../../core/game').

/** <module> Solving a game by saying what a win is

As plain Prolog, these clauses would go round a cycle of positions for ever. With
tabling, each position is worked out once, and a win that only ever leads back to
itself has no proof. Where neither player has one, the game is a draw.

Lesson 10 says it more briefly with tnot/1, which can crash SWI-Prolog on a game
with cycles. retrograde.pl does the same by hand, and also counts the plies.
*/

:- table forces/3.

%!  forces(+Game, +Player, +Position) is semidet.
%   Player wins from Position, whatever the opponent does. The tables stay until
%   abolish_all_tables/0.
forces(Game, Player, Position) :-
    outcome(Game, Position, win(Player, _)).
forces(Game, Player, Position) :-
    to_move(Game, Position, Player),
    move(Game, Position, _, Next),
    forces(Game, Player, Next).
forces(Game, Player, Position) :-
    \+ to_move(Game, Position, Player),
    findall(Next, move(Game, Position, _, Next), [First|Others]),
    maplist(forces(Game, Player), [First|Others]).
