:- module(checkers_refusal,
          [ refusal/4                   % +Rules, +Position, +Squares, -Reason
          ]).
:- use_module(board).
:- use_module(rules).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words', []).

/** <module> Naming the rule that forbids a move

hodW/10 and take/10 decide what is legal. This file follows a player's squares
for as long as they accept them, and finds words for the first that they do not.
*/

%!  refusal(+Rules, +Position, +Squares, -Reason) is semidet.
%   Why Squares are not a whole move. A single square asks why its piece cannot
%   be picked up. Fails if there is nothing to refuse, and where the reason
%   would state a rule that a variant may have changed.
refusal(Rules, Position, Squares, Reason) :-
    once(refused(Rules, Position, Squares, First)),
    once(( unchanged([rules]) ; is_plain_fact(First) ; still_compelled(Rules, Position, First) )),
    Reason = First.

% The clause that forbids the step is unchanged, and each capture can be played.
still_compelled(Rules, Position, must_capture(Squares)) :-
    unchanged([hodW/10, can/5, turn/4]),
    forall(member(Square, Squares), turn(Rules, Position, take([Square|_]), _)).

is_plain_fact(no_square(_)).
is_plain_fact(no_piece(_)).
is_plain_fact(not_your_piece(_, _)).
is_plain_fact(unfinished(_)) :-
    unchanged([turn/4, further_jumps/4]).

refused(_, _, Squares, no_square(Square)) :-
    member(Square, Squares),
    \+ square(Square, _, _).
refused(_, pos(C,B,W), [From|_], Reason) :-
    square(From, X, Y),
    sides(C, B, W, Own, Enemy),
    \+ elem([_,X,Y], Own),
    (   elem([_,X,Y], Enemy)
    ->  colour(C, Player),
        Reason = not_your_piece(From, Player)
    ;   Reason = no_piece(From)
    ).
refused(Rules, pos(C,B,W), [From], Reason) :-
    square(From, X, Y),
    \+ hodW(C, _, X, Y, _, _, B, W, Rules, _),
    (   compulsory(Rules, pos(C,B,W), Reason)
    ->  true
    ;   Reason = piece_blocked(From)
    ).
refused(Rules, pos(C,B,W), [From, To|Squares], Reason) :-
    square(From, X1, Y1),
    square(To, X2, Y2),
    (   hodW(C, K, X1, Y1, X2, Y2, B, W, Rules, After)
    ->  refused_later(After, Rules, C, K, [To|Squares], Reason)
    ;   step(_, X1, Y1, X2, Y2, B, W, C, _)
    ->  compulsory(Rules, pos(C,B,W), Reason)
    ;   bad_hop(Rules, pos(C,B,W), From, To, Reason)
    ).

refused_later(more(K, X1, Y1, pos(C,B,W)), Rules, C, K, [From|Squares], Reason) :-
    (   Squares = [To|_],
        square(To, X2, Y2),
        abs(Y2 - Y1) > 1
    ->  (   take(K, X1, Y1, X2, Y2, B, W, Rules, C, After)
        ->  refused_later(After, Rules, C, K, Squares, Reason)
        ;   bad_hop(Rules, pos(C,B,W), From, To, Reason)
        )
    ;   Reason = unfinished(From)
    ).
refused_later(pos(_,_,_), Rules, C, K, [Last, _|_], Reason) :-
    square(Last, _, Y),
    (   K == m,
        far_row(C, Y),
        switch(Rules, crowning_ends_move, yes)
    ->  Reason = crowning_ends_move(Last)
    ;   Reason = move_ends(Last)
    ).

compulsory(Rules, pos(C,B,W), must_capture(Squares)) :-
    setof(Square, X^Y^X2^Y2^( t(X, Y, X2, Y2, B, W, Rules, C), square(Square, X, Y) ),
          Squares).

bad_hop(Rules, pos(C,B,W), From, To, Reason) :-
    square(From, X1, Y1),
    square(To, X2, Y2),
    sides(C, B, W, Own, Enemy),
    Rows is abs(Y2 - Y1),
    X is (X1 + X2) // 2,
    Y is (Y1 + Y2) // 2,
    (   From == To
    ->  Reason = same_square
    ;   ( elem([_,X2,Y2], Own) ; elem([_,X2,Y2], Enemy) )
    ->  Reason = square_taken(To)
    ;   ( Rows > 2 ; Rows =\= abs(X2 - X1) )
    ->  (   t(X1, Y1, _, _, B, W, Rules, C)
        ->  Reason = no_route(From, To)
        ;   Reason = not_one_diagonal
        )
    ;   Rows =:= 1
    ->  Reason = man_steps_forward
    ;   \+ elem([_,X,Y], Enemy)
    ->  square(Over, X, Y),
        Reason = nothing_to_jump(Over)
    ;   Reason = man_takes_forward
    ).

words:wording(no_piece(Square), "there is no piece on {square}", [square=Square]).
words:wording(not_your_piece(Square, Player),
              "it is {player}'s turn, and the piece on {square} is the other side's",
              [player=Player, square=Square]).
words:wording(piece_blocked(Square), "the piece on {square} is blocked", [square=Square]).
words:wording(must_capture(Squares),
              "capture is compulsory: you can capture from {squares}", [squares=Squares]).
words:wording(unfinished(Square),
              "the capture is unfinished: the piece must jump again from {square}",
              [square=Square]).
words:wording(crowning_ends_move(Square),
              "the man is crowned on {square}, and that ends the move", [square=Square]).
words:wording(move_ends(Square), "the move ends on {square}", [square=Square]).
words:wording(same_square, "the piece must leave its square", []).
words:wording(square_taken(Square), "square {square} is taken", [square=Square]).
words:wording(no_route(From, To),
              "no whole capture leads from {start} to {end}", [start=From, end=To]).
words:wording(not_one_diagonal,
              "a piece moves diagonally, by one square or by a jump over an enemy", []).
words:wording(man_steps_forward, "a man only steps forward", []).
words:wording(nothing_to_jump(Square),
              "there is no enemy piece on {square} to jump", [square=Square]).
words:wording(man_takes_forward, "in this game a man only captures forward", []).
