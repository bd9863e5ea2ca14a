% Each kind of move on one row of six cells: a piece is moved, promoted, turned or removed.

start(_, ann-[1-(ann/man), 2-(ann/7), 5-(bob/man), 6-(bob/queen)]).
players(_, _, [ann, bob]).
to_move(_, Player-_, Player).

move(_, Player-Pieces, Move, Other-Later) :-
    change(Move, Player, Pieces, Changed),
    msort(Changed, Later),
    other(Player, Other).

change(go(From, To, Kind), Player, Pieces, [To-(Player/Kind)|Others]) :-
    select(From-(Player/Old), Pieces, Others),
    between(3, 4, To),
    \+ memberchk(To-_, Pieces),
    ( Old == man, To == 4 -> member(Kind, [king, queen]) ; Kind = Old ).
change(turn(Cell), Player, Pieces, [Cell-(Player/man)|Others]) :-
    select(Cell-(Other/man), Pieces, Others),
    other(Player, Other).
change(remove(Cell), Player, Pieces, Others) :-
    select(Cell-(Other/queen), Pieces, Others),
    other(Player, Other).
change(Word, _, Pieces, Pieces) :-
    member(Word, [pass, wait]).

outcome(_, _-Pieces, win(Player, "nobody else is left")) :-
    other(Player, Other),
    \+ memberchk(_-(Other/_), Pieces).

other(ann, bob).
other(bob, ann).

game:cell(_, Cell, Cell, 0, Zone) :-
    between(1, 6, Cell),
    ( Cell mod 2 =:= 0 -> Zone = dark ; Zone = light ).
game:piece(_, _-Pieces, piece(Cell, Owner, Kind, [])) :-
    member(Cell-(Owner/Kind), Pieces).
