% Hog: throw one, two or three dice at once, and score their sum. If any shows a 1,
% you score nothing.
%
%     clauseboard --game hog
%
% A position is hog(Player, Dice, Own, Rival). It is Player's turn, who has Own points
% against the other's Rival. Dice is how many are in the air, or 0 before the throw.

goal(30).

start(_, hog(red, 0, 0, 0)).

players(_, _, [red, blue]).

to_move(_, hog(Player, Dice, _, _), Mover) :-
    (   Dice =:= 0
    ->  Mover = Player
    ;   Mover = chance
    ).

move(_, hog(Player, 0, Own, Rival), Throw, hog(Player, Dice, Own, Rival)) :-
    nth1(Dice, [one, two, three], Throw).
move(_, hog(Player, Dice, Own, Rival), Points, hog(Other, 0, Rival, More)) :-
    ways(Dice, Points, _),
    More is Own + Points,
    other(Player, Other).

% The rolls are not equally likely.
game:weight(_, hog(_, Dice, _, _), Points, Ways) :-
    ways(Dice, Points, Ways).

% A throw ends the turn, so it is not the next player's.
game:roller(_, hog(Player, _, _, _), Player).

% ways(+Dice, ?Points, -Ways): in so many Ways, the Dice fall so as to score Points.
ways(Dice, 0, Ways) :-
    Dice > 0,
    Ways is 6^Dice - 5^Dice.
ways(Dice, Points, Ways) :-
    nth1(Dice, [[1, 1, 1, 1, 1], [1, 2, 3, 4, 5, 4, 3, 2, 1],
                [1, 3, 6, 10, 15, 18, 19, 18, 15, 10, 6, 3, 1]], Counts),
    nth0(Extra, Counts, Ways),
    Points is 2 * Dice + Extra.

outcome(_, hog(Player, 0, _, Rival), win(Other, "the goal is reached")) :-
    goal(Goal),
    Rival >= Goal,
    other(Player, Other).

other(red, blue).
other(blue, red).

% The lead in points. Having the turn is worth about 3 more.
evaluate(_, hog(Mover, _, Own, Rival), Player, Score) :-
    Lead is Own + 3 - Rival,
    (   Player == Mover
    ->  Score = Lead
    ;   Score is -Lead
    ).

% The window.

game:title(_, "Hog").

game:help(_, "The aim", Text) :-
    goal(Goal),
    format(string(Text),
           "Be the first to reach ~w points. Throw one, two or three dice, and score their sum, \c
            or nothing if any of them shows a 1.",
           [Goal]).

diagram(_, Position, Text) :-
    goal(Goal),
    maplist(score_line(Position), [red, blue], [Red, Blue]),
    format(string(Text), "First to ~w~n~n~w~n~w", [Goal, Red, Blue]).

score_line(hog(Mover, _, Own, Rival), Player, Line) :-
    ( Player == Mover -> Points = Own ; Points = Rival ),
    goal(Goal),
    Done is min(Points, Goal),
    Left is Goal - Done,
    format(string(Line), "~w~5|~*c~*c~t~w~39|", [Player, Done, 0'#, Left, 0'., Points]).
