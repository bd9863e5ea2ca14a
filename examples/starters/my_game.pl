% Nim: take one to three of ten sticks. Whoever takes the
% last one wins. A game needs only these five predicates.
% Their first argument is its name.

% A position is Sticks-Player.
start(_, 10-first).

players(_, _, [first, second]).

to_move(_, _-Player, Player).

% move(+Game, +Position, -Move, -Next): each legal move.
move(_, Sticks-Player, Take, Left-Other) :-
    between(1, 3, Take),
    Left is Sticks - Take,
    Left >= 0,
    other(Player, Other).

% The end: win(Player, Reason) or draw(Reason).
outcome(_, 0-Player, win(Winner, last_stick)) :-
    other(Player, Winner).

other(first, second).
other(second, first).
