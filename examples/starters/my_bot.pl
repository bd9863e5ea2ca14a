% A bot for any game: it looks one move ahead. Play takes it on, and Match measures it.
% Instead of choose/3 you may write evaluate(Position, Player, Score). Then alpha-beta
% does the looking ahead.

% choose(+Position, +Moves, -Move): Move is the one of the legal Moves to play.
choose(Position, Moves, Move) :-
    to_move(Position, Me),
    findall(Score-Each,
            ( member(Each, Moves), move(Position, Each, Next), score(Next, Me, Score) ),
            Scored),
    max_member(_-Move, Scored).
