:- module(search_playout,
          [ new_scoring/3,              % +Game, +Position, -Scoring
            playout/4                   % +Scoring, +Meter, +Position, -Shares
          ]).
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../meter').

/** <module> Playing on at random, for Monte Carlo tree search

A playout is worth one point. The winner takes it, and a draw shares it out. A
player alone shares with "nobody", who stands at 0.

Random moves take very long to finish some games, and never finish a race
across a large board. So after a few plies a playout stops as soon as evaluate/4 says
that someone is ahead, and the point is shared by how far. In a game with
no evaluation, playouts go on to the end. Dice fall by their odds.
*/

%!  new_scoring(+Game, +Position, -Scoring) is det.
%   Every game has its own unit of evaluation, so a lead is measured against
%   the one that there is in Position.
new_scoring(Game, Position, scoring(Game, Players, Unit, Shortest-Longest)) :-
    players(Game, Position, Real),
    ( Real = [Alone] -> Players = [Alone, "nobody"] ; Players = Real ),
    ( has_dice(Game) -> Longest = 1000 ; Longest = 200 ),
    ( provides(Game, no_evaluation(_)) -> Shortest = Longest ; Shortest = 6 ),
    leads(Game, Players, Position, Leads),
    max_list([1|Leads], Unit).

%!  playout(+Scoring, +Meter, +Position, -Shares:pairs) is det.
%   Shares has Player-Share for each player, and the shares add up to 1.
playout(Scoring, Meter, Position, Shares) :-
    weights(Scoring, Meter, Position, 0, Weights),
    sum_list(Weights, Total),
    Scoring = scoring(_, Players, _, _),
    maplist(share(Total), Players, Weights, Shares).

share(Total, Player, Weight, Player-Share) :-
    Share is Weight / float(Total).

weights(Scoring, Meter, Position, Plies, Weights) :-
    tick(Meter),
    Scoring = scoring(Game, Players, Unit, Shortest-Longest),
    (   outcome(Game, Position, Outcome)
    ->  end_weights(Outcome, Scoring, Position, Weights)
    ;   Plies >= Shortest,
        leads(Game, Players, Position, Leads),
        ( max_list(Leads, Lead), Lead > 0 ; Plies >= Longest )
    ->  maplist(lead_weight(Unit), Leads, Weights)
    ;   random_next(Game, Position, Next),
        Later is Plies + 1,
        weights(Scoring, Meter, Next, Later, Weights)
    ).

random_next(Game, Position, Next) :-
    (   is_roll(Game, Position)
    ->  roll(Game, Position, _, Next)
    ;   findall(Any, move(Game, Position, _, Any), Nexts),
        random_member(Next, Nexts)
    ).

end_weights(win(Winner, _), scoring(_, Players, _, _), _, Weights) :-
    maplist(win_weight(Winner), Players, Weights).
end_weights(draw(_), scoring(_, Players, _, _), _, Weights) :-
    findall(1, member(_, Players), Weights).
end_weights(scored(_), scoring(Game, Players, Unit, _), Position, Weights) :-
    leads(Game, Players, Position, Leads),
    maplist(lead_weight(Unit), Leads, Weights).

win_weight(Winner, Player, Weight) :-
    (   Player == Winner
    ->  Weight = 1
    ;   Weight = 0
    ).

% How far each player is above the average.
leads(Game, Players, Position, Leads) :-
    (   Players = [Alone, "nobody"]
    ->  evaluate(Game, Position, Alone, Own),
        Scores = [Own, 0]
    ;   maplist(evaluate(Game, Position), Players, Scores)
    ),
    sum_list(Scores, Sum),
    length(Scores, Count),
    findall(Lead, ( member(Score, Scores), Lead is Score - Sum / Count ), Leads).

% Between 0 and 2, and never quite either: no lead is as good as a win.
lead_weight(Unit, Lead, Weight) :-
    Weight is 1 + Lead / (Unit + abs(Lead)).
