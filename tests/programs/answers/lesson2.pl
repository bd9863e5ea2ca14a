% A model answer to lesson 2.

evaluate(Position, Player, Score) :-
    opponent(Position, Player, Other),
    total(Position, Player, Ours),
    total(Position, Other, Theirs),
    Score is Ours - Theirs.

total(Position, Player, Total) :-
    aggregate_all(sum(Worth),
                  ( piece(Position, Square, Player, Kind),
                    worth(Kind, Player, Square, Worth)
                  ),
                  Total).

worth(king, _, _, 150).
worth(man, Player, Square, Worth) :-
    place(Square, _, Y),
    rows_gone(Player, Y, Rows),
    Worth is 100 + 2*Rows.

rows_gone(black, Y, Y).
rows_gone(white, Y, Rows) :- Rows is 7 - Y.
