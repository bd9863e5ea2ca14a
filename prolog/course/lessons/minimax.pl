% Lesson 3: minimax.
%
% Finish minimax/4, then run:   clauseboard exercise 3 --check
%
% The words that you need:
%
%     move(Position, Move, Next)
%     to_move(Position, Mover)
%     game_over(Position)
%     score(Position, Player, Score)  How good Position looks for Player. At the end
%                                     of a game it is 32000, 0 or -32000.
%
% and findall/3, max_list/2 and min_list/2.

% minimax(+Position, +Depth, +Player, -Value): Value is the score that Player can be
% sure of, Depth plies from now or at the end of the game if that comes first.
% Player is not always the one to move.
minimax(Position, Depth, Player, Value) :-
    (   Depth =:= 0
    ->  score(Position, Player, Value)
    ;   fail
    ).
