:- module(search_greedy,
          [ greedy/4                    % +Game, +Position, +Options, -Found
          ]).
:- use_module(expectiminimax).

/** <module> A player that looks one move ahead

It plays the move after which the evaluation likes its position best, and
never asks what the reply will be. That is minimax one ply deep, or at a roll,
expectiminimax.
*/

%!  greedy(+Game, +Position, +Options, -Found) is semidet.
%   Chooses among equal moves by lot. Fails if the game is over.
greedy(Game, Position, Options, Found) :-
    findall(Kept, ( member(Kept, [children(_), view(_)]), option(Kept, Options) ), Given),
    expectiminimax(Game, Position, [depth(1), shuffle(true)|Given], Found).
