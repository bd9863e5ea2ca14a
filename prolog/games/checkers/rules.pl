:- module(checkers_rules,
          [ switch/3,                   % ?Rules, ?Switch, ?Setting
            step/9,                     % ?K, ?X1, ?Y1, ?X2, ?Y2, +B, +W, ?C, -Next
            t/8,                        % ?X1, ?Y1, ?X2, ?Y2, +B, +W, +Rules, ?C
            take/10,                    % ?K, ?X1, ?Y1, ?X2, ?Y2, +B, +W, +Rules, ?C, -Next
            cantake/5,                  % +K, +X, +Y, +Rules, +Position
            can/5,                      % +Pieces, +B, +W, +Rules, +C
            hodW/10,                    % +C, ?K, ?X1, ?Y1, ?X2, ?Y2, +B, +W, +Rules, -Next
            isFinal/3,                  % +B, +W, -X
            isDrawW/5,                  % +B, +W, -X, +Rules, +C
            turn/4                      % +Rules, +Position, ?Move, -Next
          ]).
:- encoding(utf8).
:- use_module(board).

/** <module> The rules of Hunting and of English checkers

These clauses referee every move that is played. They have the names of the
Strawberry Prolog original, and its arguments in its order. What the original
kept in globals or drew on the screen comes after those: the Rules (`hunting`
or `english`), the side C that moves, and the Next position.

Nothing here has a side effect, so the squares may be left unbound: step/9
then finds every step, and take/10 every jump.
*/

%!  switch(?Rules, ?Switch, ?Setting) is nondet.
%   The four points on which the two games differ.
switch(hunting, first,              w).
switch(hunting, men_take_backward,  yes).
switch(hunting, crowning_ends_move, no).
switch(hunting, blocked_side,       draws).
switch(english, first,              b).
switch(english, men_take_backward,  no).
switch(english, crowning_ends_move, yes).
switch(english, blocked_side,       loses).

%!  step(?K, ?X1, ?Y1, ?X2, ?Y2, +B, +W, ?C, -Next) is nondet.
%   A quiet move. A king steps one square along any diagonal, and a man one
%   square diagonally forward.
step(k, X1, Y1, X2, Y2, B, W, C, Next) :-
    owns(C, [k,X1,Y1], B, W),
    diagonal(1, X1, Y1, X2, Y2),
    empty(X2, Y2, B, W),
    replace(C, [k,X1,Y1], [k,X2,Y2], B, W, B1, W1),
    end_turn(k, X2, Y2, pos(C,B1,W1), Next).
step(m, X1, Y1, X2, Y2, B, W, C, Next) :-
    owns(C, [m,X1,Y1], B, W),
    diagonal(1, X1, Y1, X2, Y2),
    ahead(C, Y1, Y2),
    empty(X2, Y2, B, W),
    replace(C, [m,X1,Y1], [m,X2,Y2], B, W, B1, W1),
    end_turn(m, X2, Y2, pos(C,B1,W1), Next).

%!  t(?X1, ?Y1, ?X2, ?Y2, +B, +W, +Rules, ?C) is nondet.
%   One jump is possible: over an adjacent enemy piece, to the empty square
%   behind it.
t(X1, Y1, X2, Y2, B, W, Rules, C) :-
    owns(C, [K,X1,Y1], B, W),
    diagonal(2, X1, Y1, X2, Y2),
    midway(X1, Y1, X2, Y2, X, Y),
    enemy(C, X, Y, B, W),
    may_take_towards(Rules, C, K, Y1, Y2),
    empty(X2, Y2, B, W).

may_take_towards(Rules, C, K, Y1, Y2) :-
    (   K == m,
        switch(Rules, men_take_backward, no)
    ->  ahead(C, Y1, Y2)
    ;   true
    ).

%!  take(?K, ?X1, ?Y1, ?X2, ?Y2, +B, +W, +Rules, ?C, -Next) is nondet.
%   Makes one jump; the jumped piece leaves at once. Next is
%   more(K, X2, Y2, Position) if the piece must jump again, and otherwise the
%   position with the other side to move.
take(K, X1, Y1, X2, Y2, B, W, Rules, C, Next) :-
    t(X1, Y1, X2, Y2, B, W, Rules, C),
    replace(C, [K,X1,Y1], [K,X2,Y2], B, W, B1, W1),
    midway(X1, Y1, X2, Y2, X, Y),
    capture(C, X, Y, B1, W1, B2, W2),
    (   cantake(K, X2, Y2, Rules, pos(C,B2,W2))
    ->  Next = more(K, X2, Y2, pos(C,B2,W2))
    ;   end_turn(K, X2, Y2, pos(C,B2,W2), Next)
    ).

%!  cantake(+K, +X, +Y, +Rules, +Position) is semidet.
%   The piece that has just landed on X,Y can jump again, so the turn goes on.
cantake(K, X, Y, Rules, pos(C,B,W)) :-
    \+ stops_to_be_crowned(Rules, C, K, Y),
    once(t(X, Y, _, _, B, W, Rules, C)).

stops_to_be_crowned(Rules, C, m, Y) :-
    switch(Rules, crowning_ends_move, yes),
    far_row(C, Y).

%!  can(+Pieces, +B, +W, +Rules, +C) is semidet.
%   One of these Pieces of C can capture.
can(Pieces, B, W, Rules, C) :-
    once(( elem([_,X,Y], Pieces),
           t(X, Y, _, _, B, W, Rules, C)
         )).

%!  hodW(+C, ?K, ?X1, ?Y1, ?X2, ?Y2, +B, +W, +Rules, -Next) is nondet.
%   The first click of a turn. Capture is compulsory: it is a take, or else
%   a step when no piece can capture.
hodW(C, K, X1, Y1, X2, Y2, B, W, Rules, Next) :-
    take(K, X1, Y1, X2, Y2, B, W, Rules, C, Next).
hodW(C, K, X1, Y1, X2, Y2, B, W, Rules, Next) :-
    sides(C, B, W, Own, _),
    \+ can(Own, B, W, Rules, C),
    step(K, X1, Y1, X2, Y2, B, W, C, Next).

%!  isFinal(+B, +W, -X) is semidet.
%   A side has no pieces, and X has won.
isFinal(B, W, X) :-
    (   B == []
    ->  X = w
    ;   W == []
    ->  X = b
    ).

%!  isDrawW(+B, +W, -X, +Rules, +C) is semidet.
%   C has pieces but no move. X is `d` where that is a draw, and otherwise the
%   side that has won.
isDrawW(B, W, X, Rules, C) :-
    \+ isFinal(B, W, _),
    \+ step(_, _, _, _, _, B, W, C, _),
    \+ t(_, _, _, _, B, W, Rules, C),
    (   switch(Rules, blocked_side, draws)
    ->  X = d
    ;   other(C, X)
    ).

%!  turn(+Rules, +Position, ?Move, -Next) is nondet.
%   A whole turn, by square numbers. Move is step(From, To), or take(Squares)
%   with the square that the piece leaves and each one that it lands on.
turn(Rules, pos(C,B,W), Move, Next) :-
    \+ isFinal(B, W, _),
    hodW(C, _, X1, Y1, X2, Y2, B, W, Rules, After),
    square(From, X1, Y1),
    square(To, X2, Y2),
    further_jumps(After, Rules, Squares, Next),
    (   nothing_taken(C, B, W, After)
    ->  Move = step(From, To)
    ;   Move = take([From, To|Squares])
    ).

nothing_taken(C, B, W, pos(_,B1,W1)) :-
    sides(C, B, W, _, Enemy),
    sides(C, B1, W1, _, Enemy).

further_jumps(pos(C,B,W), _, [], pos(C,B,W)).
further_jumps(more(K, X1, Y1, pos(C,B,W)), Rules, [To|Squares], Next) :-
    take(K, X1, Y1, X2, Y2, B, W, Rules, C, After),
    square(To, X2, Y2),
    further_jumps(After, Rules, Squares, Next).

% A man that ends its move on the far row becomes a king.
end_turn(K, X, Y, pos(C,B,W), pos(Other,B1,W1)) :-
    other(C, Other),
    (   K == m,
        far_row(C, Y)
    ->  replace(C, [m,X,Y], [k,X,Y], B, W, B1, W1)
    ;   B1 = B,
        W1 = W
    ).

% The words that the rules above are made of.

owns(C, Piece, B, W) :-
    sides(C, B, W, Own, _),
    elem(Piece, Own).

enemy(C, X, Y, B, W) :-
    sides(C, B, W, _, Enemy),
    memberchk([_,X,Y], Enemy).

empty(X, Y, B, W) :-
    \+ memberchk([_,X,Y], B),
    \+ memberchk([_,X,Y], W).

diagonal(Distance, X1, Y1, X2, Y2) :-
    direction(DX, DY),
    X2 is X1 + Distance*DX,
    Y2 is Y1 + Distance*DY,
    in(X2, Y2).

direction(-1, -1).
direction( 1, -1).
direction(-1,  1).
direction( 1,  1).

midway(X1, Y1, X2, Y2, X, Y) :-
    X is (X1 + X2) // 2,
    Y is (Y1 + Y2) // 2.

ahead(C, Y1, Y2) :-
    forward(C, DY),
    DY =:= sign(Y2 - Y1).

replace(C, Old, New, B, W, B1, W1) :-
    sides(C, B, W, Own, Enemy),
    remove(Old, Own, Rest),
    addB(New, Rest, Own1),
    sides(C, B1, W1, Own1, Enemy).

capture(C, X, Y, B, W, B1, W1) :-
    sides(C, B, W, Own, Enemy),
    remove([_,X,Y], Enemy, Enemy1),
    sides(C, B1, W1, Own, Enemy1).
