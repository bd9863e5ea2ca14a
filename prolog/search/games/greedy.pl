:- module(search_greedy,
          [ greedy/4                    % +Game, +Position, +Options, -Found
          ]).
:- use_module(minimax).

/** <module> A player that looks one move ahead

It plays the move after which the evaluation likes its position best, and
never asks what the reply will be. That is minimax, one ply deep.
*/

%!  greedy(+Game, +Position, +Options, -Found) is semidet.
%   Chooses among equal moves by lot. Fails if the game is over.
greedy(Game, Position, Options, Found) :-
    findall(children(Pick), option(children(Pick), Options), Picking),
    minimax(Game, Position, [depth(1), shuffle(true)|Picking], Found).
