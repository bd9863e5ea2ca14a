% Nim.

game("nim.pl").
limit(1_000_000).
part(left, 1, first(left(Position, Count))).   % a secret note
part(good, 2.5, test(good(Position, Move), one_of(Move, Best))) :-
    findall(Any, good(Position, Any), Best),
    Best \== [].
positions(["7-a", "5-b", "3-a"]).
hidden(["4711-a"]).

:- starter.
left(_, 0).
:- reference.
left(Secret-_, Secret).
good(Position, Move) :- move(Position, Move, Left-_), Left mod 3 =:= 0.
:- checks.
one_of(Move, Best) :- ( memberchk(Move, Best) -> true ; wrong("~w is better", [Best]) ).
