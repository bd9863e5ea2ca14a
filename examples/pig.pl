% Pig: roll a die as often as you dare, and hold to bank what you have rolled.
% A 1 ends your turn, and you bank nothing.
%
%     clauseboard --game pig
%
% A position is pig(Stage, Player, Stake, Own, Rival). It is Player's turn, who has
% rolled Stake so far, and has banked Own against the other's Rival. The Stage is
% `choosing`, or `rolling` while the die is in the air.

% The classic game goes to 100, which is too far for `solve`.
goal(20).

start(_, pig(choosing, red, 0, 0, 0)).

players(_, _, [red, blue]).

% Nobody chooses a move of `chance`: the die is rolled.
to_move(_, pig(choosing, Player, _, _, _), Player).
to_move(_, pig(rolling, _, _, _, _), chance).

move(_, pig(choosing, Player, Stake, Own, Rival), roll, pig(rolling, Player, Stake, Own, Rival)).
move(_, pig(choosing, Player, Stake, Own, Rival), hold, Next) :-
    Stake > 0,
    Banked is Own + Stake,
    turn_passes(Player, Banked, Rival, Next).
move(_, pig(rolling, Player, _, Own, Rival), 1, Next) :-
    turn_passes(Player, Own, Rival, Next).
move(_, pig(rolling, Player, Stake, Own, Rival), Pips, pig(choosing, Player, More, Own, Rival)) :-
    between(2, 6, Pips),
    More is Stake + Pips.

outcome(_, pig(choosing, Player, Stake, Own, Rival), win(Player, points(Points, Rival))) :-
    Points is Own + Stake,
    goal(Goal),
    Points >= Goal.

turn_passes(Player, Own, Rival, pig(choosing, Other, 0, Rival, Own)) :-
    other(Player, Other).

other(red, blue).
other(blue, red).

% The lead in points. The stake can be banked, and a turn is worth about 4 more.
evaluate(_, pig(_, Mover, Stake, Own, Rival), Player, Score) :-
    Lead is Own + Stake + 4 - Rival,
    (   Player == Mover
    ->  Score = Lead
    ;   Score is -Lead
    ).

% The window.

game:title(_, "Pig").

game:help(_, "The aim", Text) :-
    goal(Goal),
    format(string(Text),
           "Be the first to reach ~w points. Roll as often as you dare: each roll adds to your \c
            stake, but a 1 loses it and ends your turn. Hold, and the stake is yours to keep.",
           [Goal]).

game:progress(_, Position, Player, Share) :-
    points(Position, Player, Banked, Stake),
    goal(Goal),
    Share is min(1, (Banked + Stake) / Goal).

diagram(_, Position, Text) :-
    goal(Goal),
    maplist(score_line(Position), [red, blue], [Red, Blue]),
    format(string(Text), "First to ~w~n~n~w~n~w", [Goal, Red, Blue]).

% A track of 20 marks: # for what is banked, and + for what is at stake.
score_line(Position, Player, Line) :-
    points(Position, Player, Banked, Stake),
    goal(Goal),
    Safe is 20 * Banked // Goal,
    Risked is min(20, 20 * (Banked + Stake) // Goal) - Safe,
    Left is 20 - Safe - Risked,
    format(string(Line), "~w~5|~*c~*c~*c~t~w~29| banked,~t~w~40| at stake",
           [Player, Safe, 0'#, Risked, 0'+, Left, 0'., Banked, Stake]).

points(pig(_, Player, Stake, Own, _), Player, Own, Stake).
points(pig(_, Player, _, _, Rival), Other, Rival, 0) :-
    other(Player, Other).

words:wording(points(More, Fewer), "{more} points to {fewer}", [more=More, fewer=Fewer]).
