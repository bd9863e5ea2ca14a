% A bot for any game that leaves the next player as few moves as it can.

choose(Position, Moves, Move) :-
    aggregate_all(min(Count, Candidate),
                  ( member(Candidate, Moves),
                    move(Position, Candidate, Next),
                    legal_moves(Next, Replies),
                    length(Replies, Count)
                  ),
                  min(_, Move)).
