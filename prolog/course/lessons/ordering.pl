% Lesson 5: move ordering.
%
% Alpha-beta prunes most when the best move comes first. Make order/3 guess which that is:
%
%     clauseboard exercise 5 --check
%
% The check runs Clauseboard's own alpha-beta with your order at every node. To pass, it must
% visit at most 60% of the nodes that it visits without; 80% earns the first part.
%
% The words that you need:
%
% - `move(Position, Move, Next)`
% - `to_move(Position, Mover)`
% - `score(Position, Player, Score)`
%
% and findall/3, pairs_values/2, and sort/4: sort(1, @>=, Pairs, Sorted) puts the
% Key-Value pair with the highest key first.

title("Move ordering").
game(hunting).
file("lesson5.pl").

part(some_saving, 4, ordering(80)).
part(full_saving, 6, ordering(60)).

needs(full_saving, some_saving).

positions([ "W:W21-32:B1-12",
            "W:W22,K30:B14",            % one move walks into a capture
            "B:W22,32:B10,K13",
            "W:W22,27:B18,K3",          % a capture
            "B:W14,16,23:B9,K20",       % a choice of captures
            "W:W22:B18",                % a win in one
            "B:WK32:B28",               % over: a draw
            "W:W:B21",                  % over: Black has won
            along(start, [1, 2, 3], 60, 5)
          ]).

:- starter.

% order(+Position, +Moves, -Ordered): Ordered has the same Moves, with those first that
% look best for the player to move.
order(_Position, Moves, Moves).

:- reference.

order(Position, Moves, Ordered) :-
    to_move(Position, Mover),
    findall(Score-Move,
            ( member(Move, Moves), move(Position, Move, Next), score(Next, Mover, Score) ),
            Pairs),
    sort(1, @>=, Pairs, Sorted),
    pairs_values(Sorted, Ordered).
