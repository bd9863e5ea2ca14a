% A bot for any game. It looks one move ahead.
% Press Play to take it on, and Match to measure it.
%
% You may write evaluate(Position, Player, Score) in place
% of choose/3. Then alpha-beta does the looking ahead.

% choose(+Position, +Moves, -Move): the move to play.
choose(Position, Moves, Move) :-
    to_move(Position, Me),
    findall(Score-Each,
            (   member(Each, Moves),
                move(Position, Each, Next),
                score(Next, Me, Score)
            ),
            Scored),
    max_member(_-Move, Scored).
