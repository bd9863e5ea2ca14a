:- module(search_paranoid,
          [ paranoid/4                  % +Game, +Position, +Options, -Found
          ]).
:- use_module(alphabeta).

/** <module> Paranoid search

Suppose that all the other players have joined forces against the one at the
root. Then there are only two sides, and alpha-beta can prune as it always
does; the plies just go MAX, MIN, MIN where three play. The price is a gloomy
player, which guards against attacks that no rival would gain by.

game_tree.pl already counts every other player as MIN, so nothing is left to add.
*/

%!  paranoid(+Game, +Position, +Options, -Found) is semidet.
%   Options has depth(Plies). Fails if the game is over.
paranoid(Game, Position, Options, Found) :-
    alphabeta(Game, Position, Options, Found).
