% Hex on five by five: join your two sides. Its cells are terms, and its moves have spaces.

start(_, red-[]).
players(_, _, [red, blue]).
to_move(_, Player-_, Player).

move(_, Player-Stones, put(Q, R), Other-Later) :-
    cell(Q, R, _, _),
    \+ piece(Q, R, Stones, _, _),
    sort([at(Q, R)-Player|Stones], Later),
    other(Player, Other).

outcome(_, _-Stones, win(Player, joined)) :-
    member(At-Player, Stones),
    along(Player, At, 1),
    reaches(Stones, Player, At, [At]).

reaches(_, Player, At, _) :-
    along(Player, At, 5).
reaches(Stones, Player, at(Q, R), Seen) :-
    member(DQ/DR, [1/0, 0/1, -1/1, -1/0, 0/(-1), 1/(-1)]),
    Q1 is Q + DQ,
    R1 is R + DR,
    memberchk(at(Q1, R1)-Player, Stones),
    \+ memberchk(at(Q1, R1), Seen),
    reaches(Stones, Player, at(Q1, R1), [at(Q1, R1)|Seen]).

along(red, at(_, R), R).
along(blue, at(Q, _), Q).

other(red, blue).
other(blue, red).

% Helpers whose names are those of hooks, or nearly.
cell(Q, R, X, R) :- between(1, 5, R), between(1, 5, Q), X is Q + R/2.
piece(Q, R, Stones, Owner, stone) :- member(at(Q, R)-Owner, Stones).
title(_, _) :- throw(only_a_helper).
look(_, _) :- throw(only_a_helper).

notation(_, put(Q, R), Text) :- format(string(Text), "put ~w-~w (now!)", [Q, R]).

game:title(_, "Hex").
game:look(_, hexagons).
game:cell(_, at(Q, R), X, Y, grey) :- cell(Q, R, X, Y).
game:piece(_, _-Stones, piece(At, Owner, disc, [])) :- member(At-Owner, Stones).
