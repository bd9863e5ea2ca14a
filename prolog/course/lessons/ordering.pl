% Lesson 5: move ordering.
%
% Improve order/3, then run:   clauseboard exercise 5 --check
%
% The check runs Clauseboard's own alpha-beta with your order at every node. To pass, it must
% visit at most 60% of the nodes that it visits without.
%
% The words that you need:
%
%     move(Position, Move, Next)
%     to_move(Position, Mover)
%     score(Position, Player, Score)
%
% and findall/3, pairs_values/2, and sort/4: sort(1, @>=, Pairs, Sorted) puts the
% Key-Value pair with the highest key first.

% order(+Position, +Moves, -Ordered): Ordered has the same Moves, with those first that
% look best for the player to move.
order(_Position, Moves, Moves).
