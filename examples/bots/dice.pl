% A bot for any game that plays any move.

choose(_Position, Moves, Move) :-
    random_member(Move, Moves).
