:- module(checkers_bitboard,
          [ rule_set/4,                 % ?Rules, ?Backward, ?Stops, ?Blocked
            switches_rule_set/2,        % +Switches, -Rules
            position_board/3,           % +Rules, +Position, -Board
            board_position/2,           % +Board, -Position
            square_bit/2,               % ?Square, ?Bit
            seen_by/3,                  % +C, ?Seen, ?Square
            unrolled/3                  % :Cases, +Template, -Clauses
          ]).
:- use_module(board).

/** <module> Sets of squares as integers

Each square is one bit. Bits 8, 17 and 26 belong to no square, and thanks to
them a diagonal neighbour is always 4 or 5 bits away:

```
    .  0  .  1  .  2  .  3
    4  .  5  .  6  .  7  .
    .  9  . 10  . 11  . 12
   13  . 14  . 15  . 16  .
    . 18  . 19  . 20  . 21
   22  . 23  . 24  . 25  .
    . 27  . 28  . 29  . 30
   31  . 32  . 33  . 34  .
```

So one shift moves all the pieces of a set at once, and a piece that leaves
the board lands on a bit that is no square.

A _board_ is a term such as english_b(Own, Enemy, Kings): the pieces of the
side to move, the other side's, and the kings of both. Its name tells the rules
and the side to move, so that indexing picks the clause made for that case.
*/

:- meta_predicate unrolled(0, +, -).

%!  rule_set(?Rules, ?Backward, ?Stops, ?Blocked) is nondet.
%   The moves are compiled for each setting of men_take_backward, crowning_ends_move
%   and blocked_side that makes a difference. A man that takes only forward can
%   go no further from the far row, whether crowning stops it or not.
rule_set(english,  no,  _,   loses).
rule_set(hunting,  yes, no,  draws).
rule_set(drawing,  no,  _,   draws).
rule_set(losing,   yes, no,  loses).
rule_set(stopping, yes, yes, draws).
rule_set(strict,   yes, yes, loses).

%!  switches_rule_set(+Switches:pairs, -Rules) is det.
switches_rule_set(Switches, Rules) :-
    memberchk(men_take_backward-Backward, Switches),
    memberchk(crowning_ends_move-Stops, Switches),
    memberchk(blocked_side-Blocked, Switches),
    once(rule_set(Rules, Backward, Stops, Blocked)).

%!  square_bit(?Square, ?Bit) is nondet.
%   Bit is the set of just this Square. Semidet when either is known.
square_bit(Square, Bit) :-
    (   integer(Bit)
    ->  Square is msb(Bit) - msb(Bit)//9 + 1
    ;   between(1, 32, Square),
        Bit is 1 << (Square - 1 + (Square - 1)//8)
    ).

%!  position_board(+Rules, +Position, -Board) is det.
position_board(Rules, pos(C,B,W), Board) :-
    sides(C, B, W, OwnPieces, EnemyPieces),
    foldl(add_piece, OwnPieces, 0-0, Own-OwnKings),
    foldl(add_piece, EnemyPieces, 0-OwnKings, Enemy-Kings),
    board_name(Rules, C, Name),
    Board =.. [Name, Own, Enemy, Kings].

add_piece([K,X,Y], Set0-Kings0, Set-Kings) :-
    square(Square, X, Y),
    square_bit(Square, Bit),
    Set is Set0 \/ Bit,
    (   K == k
    ->  Kings is Kings0 \/ Bit
    ;   Kings = Kings0
    ).

%!  board_position(+Board, -Position) is det.
board_position(Board, pos(C,B,W)) :-
    Board =.. [Name, Own, Enemy, Kings],
    atomic_list_concat([_Rules, C], '_', Name),
    findall(Piece, piece_in(Own, Kings, Piece), OwnPieces),
    findall(Piece, piece_in(Enemy, Kings, Piece), EnemyPieces),
    sides(C, B, W, OwnPieces, EnemyPieces).

piece_in(Set, Kings, [K,X,Y]) :-
    square_bit(Square, Bit),
    Set /\ Bit =\= 0,
    square(Square, X, Y),
    (   Kings /\ Bit =:= 0
    ->  K = m
    ;   K = k
    ).

board_name(Rules, C, Name) :-
    atomic_list_concat([Rules, C], '_', Name).

%!  unrolled(:Cases, +Template, -Clauses) is det.
%   For term expansion: a copy of Template for each solution of Cases, with
%   the words of meaning/2 turned into plain arithmetic.
unrolled(Cases, Template, Clauses) :-
    findall(Clause, ( call(Cases), plain(Template, Clause) ), Clauses).

plain(Term, Plain) :-
    (   var(Term)
    ->  Plain = Term
    ;   meaning(Term, Meaning)
    ->  plain(Meaning, Plain)
    ;   compound(Term)
    ->  mapargs(plain, Term, Plain)
    ;   Plain = Term
    ).

% Directions and square numbers are as the side C sees them from its own end of
% the board, where its men start on 1 to 12.
meaning(board(Rules, C, Own, Enemy, Kings), Board) :-
    board_name(Rules, C, Name),
    Board =.. [Name, Own, Enemy, Kings].
meaning(all_squares, squares(b, [1-32])).
meaning(squares(C, Ranges), Set) :-
    foldl(add_range(C), Ranges, 0, Set).
meaning(shifted(C, Direction, Set), Shifted) :-
    direction(Direction, Bits),
    forward(C, DY),
    By is abs(Bits),
    (   Bits*DY > 0
    ->  Shifted = Set << By
    ;   Shifted = Set >> By
    ).
meaning(ahead(C, Set), shifted(C, ahead_left, Set) \/ shifted(C, ahead_right, Set)).
meaning(behind(C, Set), shifted(C, back_left, Set) \/ shifted(C, back_right, Set)).
meaning(around(Set), ahead(b, Set) \/ behind(b, Set)).
% Where a jump from the squares From lands, if it goes Over one of those.
meaning(leap(C, Direction, From, Over),
        shifted(C, Direction, shifted(C, Direction, From) /\ Over)).
meaning(leaps_ahead(C, From, Over),
        leap(C, ahead_left, From, Over) \/ leap(C, ahead_right, From, Over)).
meaning(leaps_back(C, From, Over),
        leap(C, back_left, From, Over) \/ leap(C, back_right, From, Over)).
% Those of the Pieces that may capture backward.
meaning(back_takers(Rules, Pieces, Kings), Takers) :-
    (   rule_set(Rules, yes, _, _)
    ->  Takers = Pieces
    ;   Takers = Pieces /\ Kings
    ).
% The piece on At, unless it is a man that must stop there to be crowned.
meaning(going_on(Rules, C, At, Kings), Goer) :-
    (   rule_set(Rules, yes, yes, _)
    ->  Goer = At /\ (Kings \/ squares(C, [1-28]))
    ;   Goer = At
    ).

direction(ahead_right,  4).
direction(ahead_left,   5).
direction(back_left,   -4).
direction(back_right,  -5).

add_range(C, Range, Set0, Set) :-
    (   Range = Low-High
    ->  numlist(Low, High, Squares),
        foldl(add_range(C), Squares, Set0, Set)
    ;   seen_by(C, Range, Square),
        square_bit(Square, Bit),
        Set is Set0 \/ Bit
    ).

%!  seen_by(+C, ?Seen, ?Square) is det.
%   Square has the number Seen for the side C, who looks from its own end.
seen_by(b, Square, Square).
seen_by(w, Seen, Square) :-
    plus(Seen, Square, 33).
