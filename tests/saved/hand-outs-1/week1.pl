% Nim.

title(ex).
game('nim.pl').
file("ex_answer.pl").
limit(1000000).
seconds(2).
part(left, 1, asked).
part(good, 2.5, asked).
forbidden([findall/2, legal_moves/2]).

:- starter.

left(_, 0).

:- checks.

one_of(Move, Best) :- ( memberchk(Move, Best) -> true ; wrong("~w is better", [Best]) ).

:- questions.

asked(left, "7-a", first(Count, left(Position, Count)), [7]).
asked(left, "5-b", first(Count, left(Position, Count)), [5]).
asked(left, "3-a", first(Count, left(Position, Count)), [3]).
asked(good, "7-a", test(good(Position, Move), one_of(Move, [1])), none).
asked(good, "5-b", test(good(Position, Move), one_of(Move, [2])), none).
