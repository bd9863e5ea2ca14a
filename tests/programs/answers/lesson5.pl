% A model answer to lesson 5.

order(Position, Moves, Ordered) :-
    to_move(Position, Mover),
    findall(Score-Move,
            ( member(Move, Moves), move(Position, Move, Next), score(Next, Mover, Score) ),
            Pairs),
    sort(1, @>=, Pairs, Sorted),
    pairs_values(Sorted, Ordered).
