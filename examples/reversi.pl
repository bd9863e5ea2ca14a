% Reversi: outflank a line of the other side's discs, and they turn over.
%
%     clauseboard --game examples/reversi.pl
%
% A position is Player-Discs: who is to move, and a sorted list of Square-Owner.
% A square is an atom like d3, and a move is a square or `pass`.

start(_, black-[d4-white, d5-black, e4-black, e5-white]).

players(_, _, [black, white]).

to_move(_, Player-_, Player).

move(_, Player-Discs, Move, Other-Later) :-
    other(Player, Other),
    board(Discs, Board),
    (   can_move(Player, Board)
    ->  square(Move, _, _),
        empty(Move, Board),
        outflanks(Player, Move, Board, Turned),
        append([Move-Player|Turned], Discs, All),
        sort(1, @<, All, Later)             % Of two discs on one square, this keeps the first.
    ;   Move = pass,
        Later = Discs
    ).

outcome(_, _-Discs, Outcome) :-
    board(Discs, Board),
    \+ can_move(black, Board),
    \+ can_move(white, Board),
    aggregate_all(count, member(_-black, Discs), Black),
    aggregate_all(count, member(_-white, Discs), White),
    (   Black > White
    ->  Outcome = win(black, discs(Black, White))
    ;   White > Black
    ->  Outcome = win(white, discs(White, Black))
    ;   Outcome = draw(discs(Black, White))
    ).

% A dict finds a square's disc at once, where a list must be searched.
board(Discs, Board) :-
    dict_pairs(Board, board, Discs).

empty(Square, Board) :-
    \+ get_dict(Square, Board, _).

outflanks(Player, Square, Board, Turned) :-
    rays(Square, Rays),
    lines(Rays, Player, Board, Turned),
    Turned \== [].

lines([], _, _, []).
lines([Ray|Rays], Player, Board, Turned) :-
    (   line(Ray, Player, Board, Turned, More)
    ->  lines(Rays, Player, Board, More)
    ;   lines(Rays, Player, Board, Turned)
    ).

% The other side's discs along a ray, turned over, as far as one of Player's.
line([Square|Ray], Player, Board, Turned, More) :-
    get_dict(Square, Board, Owner),
    (   Owner == Player
    ->  Turned = More
    ;   Turned = [Square-Player|Rest],
        line(Ray, Player, Board, Rest, More)
    ).

can_move(Player, Board) :-
    once(playable(Player, Board, _)).

playable(Player, Board, Square) :-
    square(Square, _, _),
    empty(Square, Board),
    outflanks(Player, Square, Board, _).

other(black, white).
other(white, black).

% The board never changes, so its squares, and the rays from each, are worked out once.
:- dynamic square/3, rays/2.

:- forall(( between(1, 8, Y), nth1(X, [a, b, c, d, e, f, g, h], Letter) ),
          ( atom_concat(Letter, Y, Square), assertz(square(Square, X, Y)) )).
:- forall(square(Square, X, Y),
          ( findall(Ray, ray(X, Y, Ray), Rays), assertz(rays(Square, Rays)) )).

ray(X, Y, Ray) :-
    member(DX/DY, [1/0, 1/1, 0/1, -1/1, -1/0, -1/ -1, 0/ -1, 1/ -1]),
    findall(Square,
            ( between(1, 7, Steps), X1 is X + Steps*DX, Y1 is Y + Steps*DY, square(Square, X1, Y1) ),
            Ray),
    Ray = [_, _|_].

% It is good to have many moves, and to leave the other side few.
evaluate(_, _-Discs, Player, Score) :-
    other(Player, Other),
    board(Discs, Board),
    worth(Player, Board, Mine),
    worth(Other, Board, Theirs),
    Score is Mine - Theirs.

worth(Player, Board, Worth) :-
    aggregate_all(count, playable(Player, Board, _), Moves),
    aggregate_all(sum(Points), corner_points(Player, Board, Points), Corners),
    Worth is 2*Moves + Corners.

% A corner can never be turned over, and a disc next to an empty one may give it away.
corner_points(Player, Board, Points) :-
    corner(Corner, Inside, Edges),
    (   get_dict(Corner, Board, Owner)
    ->  Owner == Player,
        ( Points = 25 ; member(Edge, Edges), get_dict(Edge, Board, Player), Points = 5 )
    ;   ( get_dict(Inside, Board, Player), Points = -12
        ; member(Edge, Edges), get_dict(Edge, Board, Player), Points = -4
        )
    ).

corner(a1, b2, [a2, b1]).
corner(h1, g2, [h2, g1]).
corner(a8, b7, [a7, b8]).
corner(h8, g7, [h7, g8]).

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
