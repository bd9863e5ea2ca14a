:- module(search_expectimax,
          [ expectimax/4                % +Game, +Position, +Options, -Found
          ]).
:- use_module(expectiminimax).

/** <module> Expectimax

Minimax against an opponent who moves at random. That is expectiminimax, with
the opponent's moves taken for the faces of a die. So it sets traps that a good
opponent would see through, and nothing can be cut off.
*/

%!  expectimax(+Game, +Position, +Options, -Found) is semidet.
%   Options has depth(Plies). Fails if the game is over.
expectimax(Game, Position, Options, Found) :-
    expectiminimax(Game, Position, [rivals(random)|Options], Found).
