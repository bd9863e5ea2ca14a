
start(_, 7-a).
players(_, _, [a, b]).
to_move(_, _-Player, Player).
move(_, N-P, Take, M-Q) :- between(1, 2, Take), M is N - Take, M >= 0, ( P == a -> Q = b ; Q = a ).
outcome(_, 0-P, win(Q, last)) :- ( P == a -> Q = b ; Q = a ).
