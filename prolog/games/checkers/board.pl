:- module(checkers_board,
          [ elem/2,                     % ?Piece, +Pieces
            remove/3,                   % +Piece, +Pieces, -Rest
            addB/3,                     % +Piece, +Pieces, -More
            in/2,                       % ?X, ?Y
            square/3,                   % ?Number, ?X, ?Y
            sides/5,                    % ?C, ?B, ?W, ?Own, ?Enemy
            other/2,                    % ?C, ?Other
            colour/2,                   % ?C, ?Player
            forward/2,                  % ?C, ?DY
            far_row/2,                  % ?C, ?Y
            jumped/4                    % +Position, +From, +To, -Over
          ]).

/** <module> The checkers board, and lists of pieces

A position is pos(C, B, W). C is the side to move, `w` or `b`. B and W are
Black's and White's pieces: [m,X,Y] is a man and [k,X,Y] a king. X runs from
0 to 7 to the right, and Y from 0 to 7 downward. The lists are kept in reading
order, so that equal positions are equal terms.
*/

%!  elem(?Piece, +Pieces) is nondet.
elem(Piece, Pieces) :-
    member(Piece, Pieces).

%!  remove(+Piece, +Pieces, -Rest) is semidet.
remove(Piece, Pieces, Rest) :-
    selectchk(Piece, Pieces, Rest).

%!  addB(+Piece, +Pieces, -More) is det.
%   Puts Piece at its place in reading order.
addB(Piece, Pieces, More) :-
    (   Pieces = [First|Rest],
        before(First, Piece)
    ->  More = [First|Later],
        addB(Piece, Rest, Later)
    ;   More = [Piece|Pieces]
    ).

before([_,X1,Y1], [_,X2,Y2]) :-
    Y1-X1 @< Y2-X2.

%!  in(?X, ?Y) is nondet.
%   The place is on the board.
in(X, Y) :-
    between(0, 7, Y),
    between(0, 7, X).

%!  square(?Number, ?X, ?Y) is nondet.
%   The playing squares, numbered from 1 to 32 in reading order.
%   Semidet when the number or the place is known.
square(Number, X, Y) :-
    (   integer(X),
        integer(Y)
    ->  in(X, Y),
        (X + Y) mod 2 =:= 1,
        Number is Y*4 + X//2 + 1
    ;   between(1, 32, Number),
        Y is (Number-1) // 4,
        X is (Number-1) mod 4 * 2 + (Y+1) mod 2
    ).

%!  sides(?C, ?B, ?W, ?Own, ?Enemy) is nondet.
%   Of Black's and White's pieces, Own belong to C. This is what lets one
%   clause serve both colours.
sides(w, B, W, W, B).
sides(b, B, W, B, W).

%!  other(?C, ?Other) is nondet.
other(w, b).
other(b, w).

%!  colour(?C, ?Player) is nondet.
%   The name that the game protocol has for a side.
colour(w, white).
colour(b, black).

%!  forward(?C, ?DY) is nondet.
%   White's men go up the board, and Black's go down.
forward(w, -1).
forward(b,  1).

%!  far_row(?C, ?Y) is nondet.
far_row(w, 0).
far_row(b, 7).

%!  jumped(+Position, +From, +To, -Over) is semidet.
%   The mover's enemy has a piece on the square Over, on the diagonal between
%   two others.
jumped(pos(C,B,W), From, To, Over) :-
    square(From, X1, Y1),
    square(To, X2, Y2),
    abs(X2 - X1) =:= abs(Y2 - Y1),
    sides(C, B, W, _, Enemy),
    Last is abs(Y2 - Y1) - 1,
    between(1, Last, Steps),
    X is X1 + Steps*sign(X2 - X1),
    Y is Y1 + Steps*sign(Y2 - Y1),
    memberchk([_,X,Y], Enemy),
    !,
    square(Over, X, Y).
