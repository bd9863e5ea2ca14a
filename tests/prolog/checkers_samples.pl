:- module(checkers_samples,
          [ sample/4                    % +Rules, +Seed, +Count, -Position
          ]).
:- encoding(utf8).
:- use_module('../../prolog/core/game').
:- use_module('../../prolog/games/checkers/board').

/** <module> Seeded checkers positions for the suites of the twin and the expert
*/

%!  sample(+Rules, +Seed, +Count, -Position) is nondet.
%   Count positions: half from random play, and half with men and kings strewn
%   about, which has the long captures and the blocked sides that play seldom has.
sample(Rules, Seed, Count, Position) :-
    between(1, Count, Number),
    Own is Seed*100_000 + Number,
    set_random(seed(Own)),
    (   Number mod 2 =:= 0
    ->  start(Rules, Start),
        random_between(0, 60, Plies),
        wander(Plies, Rules, Start, Position)
    ;   strewn(Position)
    ).

wander(Plies, Rules, Position0, Position) :-
    (   Plies > 0,
        findall(Any, move(Rules, Position0, _, Any), Nexts),
        random_member(Next, Nexts)
    ->  Left is Plies - 1,
        wander(Left, Rules, Next, Position)
    ;   Position = Position0
    ).

strewn(pos(C,B,W)) :-
    random_member(C, [b, w]),
    random_between(1, 12, Blacks),
    random_between(1, 12, Whites),
    Count is Blacks + Whites,
    randseq(Count, 32, Squares),
    length(Black, Blacks),
    append(Black, White, Squares),
    pieces(b, Black, B),
    pieces(w, White, W).

pieces(C, Squares, Pieces) :-
    sort(Squares, Sorted),
    maplist(piece(C), Sorted, Pieces).

piece(C, Square, [K,X,Y]) :-
    square(Square, X, Y),
    (   ( far_row(C, Y) ; maybe(0.3) )
    ->  K = k
    ;   K = m
    ).
