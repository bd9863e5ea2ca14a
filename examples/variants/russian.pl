% Russian draughts: Hunting with kings that fly. A side with no move loses. A man that reaches the
% far row in a capture goes on as a king. Captured pieces stay in the way until the move ends.

:- variant_of(hunting).

game:title(_, "Russian draughts").

switch(_, blocked_side, loses).

% A king steps any distance along an empty diagonal.
step(k, X1, Y1, X2, Y2, B, W, C, Next) :-
    owns(C, [k,X1,Y1], B, W),
    slides(X1, Y1, X2, Y2, B, W),
    replace(C, [k,X1,Y1], [k,X2,Y2], B, W, B1, W1),
    end_turn(k, X2, Y2, pos(C,B1,W1), Next).
step(m, X1, Y1, X2, Y2, B, W, C, Next) :-
    inherited(step(m, X1, Y1, X2, Y2, B, W, C, Next)).

t(X1, Y1, X2, Y2, B, W, _, C) :-
    owns(C, [K,X1,Y1], B, W),
    leap(K, C, X1, Y1, _, X2, Y2, B, W).

% A king that can go on from some of the squares behind its victim must land on one of those.
take(K, X1, Y1, X2, Y2, B, W, Rules, C, Next) :-
    owns(C, [K,X1,Y1], B, W),
    leap(K, C, X1, Y1, Victim, X2, Y2, B, W),
    land(K, X1, Y1, Victim, X2, Y2, Rules, pos(C,B,W), Next),
    (   Next = more(_, _, _, _)
    ->  true
    ;   \+ could_go_on(K, X1, Y1, Victim, Rules, pos(C,B,W))
    ).

could_go_on(k, X1, Y1, Victim, Rules, pos(C,B,W)) :-
    leap(k, C, X1, Y1, Victim, X2, Y2, B, W),
    land(k, X1, Y1, Victim, X2, Y2, Rules, pos(C,B,W), more(_, _, _, _)).

% Over the enemy on X-Y: for a man the next square, for a king the first piece on its way.
leap(m, C, X1, Y1, X-Y, X2, Y2, B, W) :-
    diagonal(2, X1, Y1, X2, Y2),
    midway(X1, Y1, X2, Y2, X, Y),
    enemy(C, X, Y, B, W),
    empty(X2, Y2, B, W).
leap(k, C, X1, Y1, X-Y, X2, Y2, B, W) :-
    direction(DX, DY),
    (   X0-Y0 = X1-Y1
    ;   ray(X1, Y1, DX/DY, X0, Y0, B, W)
    ),
    X is X0 + DX,
    Y is Y0 + DY,
    enemy(C, X, Y, B, W),
    ray(X, Y, DX/DY, X2, Y2, B, W).

slides(X1, Y1, X2, Y2, B, W) :-
    direction(DX, DY),
    ray(X1, Y1, DX/DY, X2, Y2, B, W).

ray(X1, Y1, DX/DY, X2, Y2, B, W) :-
    X is X1 + DX,
    Y is Y1 + DY,
    in(X, Y),
    empty(X, Y, B, W),
    (   X2-Y2 = X-Y
    ;   ray(X, Y, DX/DY, X2, Y2, B, W)
    ).

% The victim is marked `taken`, and swept away when the move ends.
land(K, X1, Y1, X-Y, X2, Y2, Rules, pos(C,B,W), Next) :-
    (   far_row(C, Y2)
    ->  Now = k
    ;   Now = K
    ),
    other(C, Other),
    replace(C, [K,X1,Y1], [Now,X2,Y2], B, W, B1, W1),
    replace(Other, [_,X,Y], [taken,X,Y], B1, W1, B2, W2),
    (   cantake(Now, X2, Y2, Rules, pos(C,B2,W2))
    ->  Next = more(Now, X2, Y2, pos(C,B2,W2))
    ;   exclude(subsumes_term([taken,_,_]), B2, B3),
        exclude(subsumes_term([taken,_,_]), W2, W3),
        Next = pos(Other,B3,W3)
    ).

% No piece is jumped twice.
enemy(C, X, Y, B, W) :-
    sides(C, B, W, _, Enemy),
    memberchk([K,X,Y], Enemy),
    K \== taken.

game:help(_, "Kings",
          "A king steps any distance along an empty diagonal. It captures at any distance, and \c
           lands on any empty square behind its victim; if it can go on capturing from some of \c
           those, it must land on one of them.").
game:help(_, "Men",
          "A man steps diagonally forward, and captures in any direction. Capture is compulsory, \c
           and you may choose any capture.").

game:says(_, leap(_, _, _, _, _, _, _, _, _),
          "there is an enemy to jump, with room behind it", "no jump over an enemy ends there", []).
game:says(_, slides(_, _, _, _, _, _),
          "the way is an empty diagonal", "the way is not an empty diagonal", []).
game:says(_, could_go_on(_, _, _, _, _, _),
          "the king must land where it can go on capturing", "no other landing goes on", []).
