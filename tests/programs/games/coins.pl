% A race that begins with a roll, of two bent coins. Their texts look like results.
% The player then takes the heads as points, or passes. So a position can come back.

start(_, race(first, none, 0, 0)).

players(_, _, [first, second]).

to_move(_, race(Player, Heads, _, _), Mover) :-
    ( Heads == none -> Mover = chance ; Mover = Player ).

move(_, race(Player, none, Own, Rival), A-B, race(Player, Heads, Own, Rival)) :-
    member(A-B, [0-0, 0-1, 1-0, 1-1]),
    Heads is A + B.
move(_, race(Player, Heads, Own, Rival), Move, race(Other, none, Rival, More)) :-
    integer(Heads),
    member(Move-Gain, [take-Heads, pass-0]),
    More is Own + Gain,
    other(Player, Other).

outcome(_, race(Player, _, _, Rival), win(Other, "ten points")) :-
    Rival >= 10,
    other(Player, Other).

other(first, second).
other(second, first).

game:weight(_, _, 0-1, 3).
game:weight(_, _, 1-0, 3).
game:weight(_, _, 1-1, 9).
