% A bot for checkers that counts pieces. Alpha-beta does the looking ahead.

evaluate(Position, Player, Score) :-
    opponent(Position, Player, Other),
    material(Position, Player, Ours),
    material(Position, Other, Theirs),
    Score is Ours - Theirs.

material(Position, Player, Total) :-
    aggregate_all(sum(Worth), ( piece(Position, _, Player, Kind), worth(Kind, Worth) ), Total).

worth(man, 100).
worth(king, 150).
