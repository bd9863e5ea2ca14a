:- module(search_payoff,
          [ payoff/6,                   % +Outcome, +Game, +Position, +Player, +Ply, -Score
            value_score/3               % +Value, +Win, -Score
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

%!  value_score(+Value, +Win, -Score) is det.
%   The same for a Value of the hook exact/3: a win scores Win less its plies.
value_score(won(Plies), Win, Score) :-
    Score is Win - Plies.
value_score(drawn, _, 0).
value_score(lost(Plies), Win, Score) :-
    Score is Plies - Win.
