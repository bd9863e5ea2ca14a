% Reversi: outflank a line of the other side's discs, and they turn over.
%
%     clauseboard --game examples/reversi.pl
%
% A position is Player-Discs: who is to move, and a sorted list of Square-Owner.
% A square is an atom like d3, and a move is a square or `pass`.

start(_, black-[d4-white, d5-black, e4-black, e5-white]).

players(_, _, [black, white]).

to_move(_, Player-_, Player).

move(_, Player-Discs, Square, Other-Later) :-
    square(Square, _, _),
    empty(Square, Discs),
    outflanks(Player, Square, Discs, Turned),
    maplist(turn_over(Turned, Player), Discs, Kept),
    sort([Square-Player|Kept], Later),
    other(Player, Other).
move(_, Player-Discs, pass, Other-Discs) :-
    \+ can_move(Player, Discs),
    other(Player, Other).

outcome(_, _-Discs, Outcome) :-
    \+ can_move(black, Discs),
    \+ can_move(white, Discs),
    aggregate_all(count, member(_-black, Discs), Black),
    aggregate_all(count, member(_-white, Discs), White),
    (   Black > White
    ->  Outcome = win(black, discs(Black, White))
    ;   White > Black
    ->  Outcome = win(white, discs(White, Black))
    ;   Outcome = draw(discs(Black, White))
    ).

empty(Square, Discs) :-
    \+ memberchk(Square-_, Discs).

outflanks(Player, Square, Discs, Turned) :-
    findall(Line, line(Player, Square, _, Discs, Line), Lines),
    Lines \== [],
    append(Lines, Turned).

% From Square, one or more of the other side's discs lead to one of Player's.
line(Player, Square, Way, Discs, [Next|Line]) :-
    other(Player, Other),
    beside(Square, Way, Next),
    memberchk(Next-Other, Discs),
    (   beside(Next, Way, End),
        memberchk(End-Player, Discs)
    ->  Line = []
    ;   line(Player, Next, Way, Discs, Line)
    ).

can_move(Player, Discs) :-
    square(Square, _, _),
    empty(Square, Discs),
    line(Player, Square, _, Discs, _),
    !.

turn_over(Turned, Player, Square-Owner, Square-Now) :-
    (   memberchk(Square, Turned)
    ->  Now = Player
    ;   Now = Owner
    ).

other(black, white).
other(white, black).

square(Square, X, Y) :-
    between(1, 8, Y),
    nth1(X, [a, b, c, d, e, f, g, h], Letter),
    atomic_list_concat([Letter, Y], Square).

% The board never changes, so Prolog may remember its neighbours.
:- table beside/3.

beside(Square, DX/DY, Next) :-
    square(Square, X, Y),
    square(Next, X1, Y1),
    DX is X1 - X,
    DY is Y1 - Y,
    max(abs(DX), abs(DY)) =:= 1.

% A corner can never be turned over, and a disc next to one may give it away.
evaluate(_, _-Discs, Player, Score) :-
    aggregate_all(sum(Signed),
                  ( member(Square-Owner, Discs),
                    worth(Square, Worth),
                    ( Owner == Player -> Signed = Worth ; Signed is -Worth )
                  ),
                  Score).

worth(Square, Worth) :-
    (   memberchk(Square, [a1, h1, a8, h8])
    ->  Worth = 30
    ;   memberchk(Square, [b2, g2, b7, g7])
    ->  Worth = -10
    ;   Worth = 1
    ).

level(_, easy,   alphabeta, [depth(1), shuffle(true)]).
level(_, medium, alphabeta, [depth(3), shuffle(true)]).
level(_, hard,   alphabeta, [depth(6), seconds(2), shuffle(true)]).

% The window.

game:title(_, "Reversi").

game:help(_, "The aim",
          "Put a disc so that a straight line of the other side's discs lies between it and \c
           another of yours. They turn over. When nobody can move, the most discs win.").

game:cell(_, Square, X, Y, green) :-
    square(Square, X, Y).

game:piece(_, _-Discs, piece(Square, Owner, disc, [])) :-
    member(Square-Owner, Discs).

game:says(_, square(Square, _, _), "~w is a square", "there is no square ~w", [Square]).
game:says(_, empty(Square, _), "~w is empty", "~w is taken", [Square]).
game:says(_, outflanks(_, Square, _, _), "~w outflanks a line", "~w outflanks nothing", [Square]).
game:says(_, can_move(Player, _), "~w can move, and may not pass", "~w cannot move", [Player]).

words:wording(discs(More, Fewer), "{more} discs to {fewer}", [more=More, fewer=Fewer]).
