:- module(search_payoff,
          [ payoff/6                    % +Outcome, +Game, +Position, +Player, +Ply, -Score
          ]).
:- encoding(utf8).
:- use_module('../../core/game').

/** <module> The score of a finished game
*/

%!  payoff(+Outcome, +Game, +Position, +Player, +Ply, -Score) is det.
%   What an end, Ply plies from the root, is worth to Player. A win is 32000
%   less the plies, so a quick win and a slow loss are preferred.
payoff(win(Winner, _), _, _, Player, Ply, Score) :-
    (   Winner == Player
    ->  Score is 32000 - Ply
    ;   Score is Ply - 32000
    ).
payoff(draw(_), _, _, _, _, 0).
payoff(scored(_), Game, Position, Player, _, Score) :-
    evaluate(Game, Position, Player, Score).
