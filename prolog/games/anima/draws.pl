:- module(anima_draws,
          [ total_distance/3,           % +Position, +Player, -Total
            start_clock/3,              % +Game, +Position, -Clock
            clock/5,                    % +Game, +Position, +Next, +Clock0, -Clock
            drawn/4                     % +Game, +Times, +Clock, -Reason
          ]).
:- use_module('../../core/words', []).
:- use_module(board).
:- use_module(position).

/** <module> The two draws, which make every game end

The clock is idle(Plies, Lowest): each player's lowest total distance so far,
and the plies since any of those was bettered.
*/

%!  drawn(+Game, +Times, +Clock, -Reason) is nondet.
%   It is a draw when a position occurs a third time, or when 60 rounds pass
%   in which no player betters their own lowest total distance.
drawn(_, Times, _, repetition) :-
    Times >= 3.
drawn(_, _, idle(Plies, Lowest), sixty_rounds) :-
    length(Lowest, Players),
    Plies >= 60*Players.

%!  start_clock(+Game, +Position, -Clock) is det.
start_clock(_, Position, idle(0, Totals)) :-
    totals(Position, Totals).

%!  clock(+Game, +Position, +Next, +Clock0, -Clock) is det.
clock(_, _, Next, idle(Plies0, Lowest0), idle(Plies, Lowest)) :-
    totals(Next, Totals),
    maplist(lower, Lowest0, Totals, Lowest),
    (   Lowest == Lowest0
    ->  Plies is Plies0 + 1
    ;   Plies = 0
    ).

lower(A, B, Lower) :-
    Lower is min(A, B).

totals(Position, Totals) :-
    findall(Total,
            ( army(Position, Player, _), total_distance(Position, Player, Total) ),
            Totals).

%!  total_distance(+Position, +Player, -Total) is det.
%   The distances of Player's pieces to the tip of their goal, added up.
total_distance(Position, Player, Total) :-
    Position = star(N, _, _),
    goal_tip(N, Player, Tip),
    aggregate_all(sum(Distance),
                  ( stands(Position, Cell, Player, _, _),
                    distance(N, Cell, Tip, Distance)
                  ),
                  Total).

words:wording(sixty_rounds, "60 rounds have passed with nobody coming nearer to their goal", []).
