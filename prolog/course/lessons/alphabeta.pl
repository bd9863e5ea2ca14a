% Lesson 4: alpha-beta.
%
% This program finds the right value, but it looks at everything that minimax looks at.
% Make it prune: once Alpha reaches Beta, the remaining children cannot matter.
%
%     clauseboard tree "[[3,12,8],[2,4,6],[14,5,2]]" --algorithm alphabeta
%     clauseboard tree --file lesson4.pl
%     clauseboard exercise 4 --check
%
% The check counts the positions that you give to score/3 and to move/3. Leave the moves
% in the order that move/3 gives.

title("Alpha-beta").
game(hunting).
file("lesson4.pl").

% The starter has the right values already, so they earn nothing.
part(value, 0, first(alphabeta(Position, Depth, Player, -100000, 100000, Value))) :-
    between(0, 3, Depth),
    member(Player, [white, black]).
part(pruning, 10, pruning).

needs(pruning, value).
share(pruning).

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

highest([], _, _, Alpha, _, Alpha).
highest([Child|Children], Depth, Player, Alpha0, Beta, Value) :-
    alphabeta(Child, Depth, Player, Alpha0, Beta, Score),
    Alpha is max(Alpha0, Score),
    highest(Children, Depth, Player, Alpha, Beta, Value).

lowest([], _, _, _, Beta, Beta).
lowest([Child|Children], Depth, Player, Alpha, Beta0, Value) :-
    alphabeta(Child, Depth, Player, Alpha, Beta0, Score),
    Beta is min(Beta0, Score),
    lowest(Children, Depth, Player, Alpha, Beta, Value).

:- given.

% alphabeta(+Position, +Depth, +Player, +Alpha, +Beta, -Value): Value is the minimax value
% for Player, if that lies between Alpha and Beta. Player is already sure of Alpha, and the
% opponent of Beta. The first call has Alpha = -100000 and Beta = 100000.
alphabeta(Position, Depth, Player, Alpha, Beta, Value) :-
    (   ( Depth =:= 0 ; game_over(Position) )
    ->  score(Position, Player, Value)
    ;   findall(Next, move(Position, _, Next), Children),
        Left is Depth - 1,
        (   to_move(Position, Player)
        ->  highest(Children, Left, Player, Alpha, Beta, Value)
        ;   lowest(Children, Left, Player, Alpha, Beta, Value)
        )
    ).

:- reference.

highest([], _, _, Alpha, _, Alpha).
highest([Child|Children], Depth, Player, Alpha0, Beta, Value) :-
    alphabeta(Child, Depth, Player, Alpha0, Beta, Score),
    Alpha is max(Alpha0, Score),
    (   Alpha >= Beta
    ->  Value = Alpha
    ;   highest(Children, Depth, Player, Alpha, Beta, Value)
    ).

lowest([], _, _, _, Beta, Beta).
lowest([Child|Children], Depth, Player, Alpha, Beta0, Value) :-
    alphabeta(Child, Depth, Player, Alpha, Beta0, Score),
    Beta is min(Beta0, Score),
    (   Beta =< Alpha
    ->  Value = Beta
    ;   lowest(Children, Depth, Player, Alpha, Beta, Value)
    ).
