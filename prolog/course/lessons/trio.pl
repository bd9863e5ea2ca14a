% Lesson 6: three players.
%
% Finish maxn/3, then run:   clauseboard exercise 6 --check
% To try it:
%
%     clauseboard ask --game anima-quick --file lesson6.pl "maxn(Position, 2, Scores)"
%
% The words that you need:
%
%     move(Position, Move, Next)
%     to_move(Position, Mover)
%     game_over(Position)
%
% and findall/3, memberchk/2 and max_member/2.

% maxn(+Position, +Depth, -Scores): Scores is what everyone gets after Depth plies, or at the
% end of the game, if each player picks the move that is best for their own score.
% Between moves that are equally good for the mover, pick as you like.
maxn(Position, Depth, Scores) :-
    (   Depth =:= 0
    ->  scores(Position, Scores)
    ;   fail
    ).

% Scores is a list like [red-10, green-0, blue-(-10)].
scores(Position, Scores) :-
    players(Position, Players),
    findall(Player-Score, ( member(Player, Players), score(Position, Player, Score) ), Scores).
