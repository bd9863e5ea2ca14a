% A model answer to lesson 1.

mobility(Position, Count) :-
    legal_moves(Position, Moves),
    length(Moves, Count).

capture(Position, take(Squares)) :-
    move(Position, take(Squares), _).

safe(Position, Move) :-
    move(Position, Move, Next),
    \+ capture(Next, _).
