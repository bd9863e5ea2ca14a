:- module(search_random,
          [ random/4                    % +Game, +Position, +Options, -Found
          ]).
:- use_module('../../core/game').

/** <module> A player that does not look at all

The floor that every other algorithm is measured from.
*/

%!  random(+Game, +Position, +Options, -Found) is semidet.
%   Any legal move, each as likely as the next. Fails if the game is over.
random(Game, Position, _, found(Move, 0, 0, 1, [Move])) :-
    findall(Legal, move(Game, Position, Legal, _), Moves),
    random_member(Move, Moves).
