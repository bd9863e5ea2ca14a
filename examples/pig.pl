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

% The lead in points, less 4 because the other is next. A turn brings about 8 points,
% and the more is at stake, the less is gained by rolling on.
evaluate(_, pig(_, Mover, Stake, Own, Rival), Player, Score) :-
    Lead is Own + max(Stake, 8 + Stake / 2) - Rival - 4,
    (   Player == Mover
    ->  Score = Lead
    ;   Score is -Lead
    ).

diagram(_, Position, Text) :-
    goal(Goal),
    maplist(score_line(Position), [red, blue], [Red, Blue]),
    format(string(Text), "First to ~w~n~w~n~w", [Goal, Red, Blue]).

score_line(Position, Player, Line) :-
    points(Position, Player, Banked, Stake),
    format(string(Line), "~w~t~w~8| banked,~t~w~20| at stake", [Player, Banked, Stake]).

points(pig(_, Player, Stake, Own, _), Player, Own, Stake).
points(pig(_, Player, _, _, Rival), Other, Rival, 0) :-
    other(Player, Other).

% The window.

game:title(_, "Pig").

game:help(_, "The aim", "Be the first to fill your half of the board with points.").
game:help(_, "A turn",
          "Roll as often as you dare. Each roll adds rings to your stake, but a 1 loses them \c
           all and ends your turn. Hold, and the rings become discs, which you keep.").

% Each player has a cell for every point, in rows of ten. The last has their colour.
game:cell(_, point(Player, Point), X, Y, Zone) :-
    goal(Goal),
    nth0(Half, [red, blue], Player),
    between(1, Goal, Point),
    X is (Point - 1) mod 10,
    Y is (Point - 1) // 10 + Half * (ceiling(Goal / 10) + 0.5),
    ( Point == Goal -> Zone = Player ; Zone = light ).

game:piece(_, Position, piece(point(Player, Point), Player, Kind, [])) :-
    goal(Goal),
    points(Position, Player, Banked, Stake),
    Last is min(Goal, Banked + Stake),
    between(1, Last, Point),
    (   Point =< Banked
    ->  Kind = Point
    ;   Kind = ring
    ).

% No move is made by a click on the board, so each gets a button.
game:clicks(_, _, _, []).

game:progress(_, Position, Player, Share) :-
    goal(Goal),
    points(Position, Player, Banked, Stake),
    Share is min(1, (Banked + Stake) / Goal).

words:wording(points(More, Fewer), "{more} points to {fewer}", [more=More, fewer=Fewer]).
