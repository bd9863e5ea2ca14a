:- module(checkers_samples,
          [ sample/4,                   % +Rules, +Seed, +Count, -Position
            ending_sample/4,            % +Rules, +Seed, +Count, -Position
            played_out/5                % +Rules, +Position, +Options, -Outcome, -Plies
          ]).
:- encoding(utf8).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/core/referee').
:- use_module('../../../prolog/games/checkers/board').
:- use_module('../../../prolog/games/checkers/expert').

/** <module> Seeded checkers positions for the suites of the bitboards and the expert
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
    ;   random_member(C, [b, w]),
        random_between(1, 12, Blacks),
        random_between(1, 12, Whites),
        strewn(C, Blacks, Whites, Position)
    ).

%!  ending_sample(+Rules, +Seed, +Count, -Position) is nondet.
%   Count positions of up to four pieces.
ending_sample(_, Seed, Count, Position) :-
    set_random(seed(Seed)),
    between(1, Count, _),
    random_member(C, [b, w]),
    random_member(Blacks-Whites, [1-1, 1-2, 2-1, 1-3, 3-1, 2-2, 2-2, 2-2]),
    strewn(C, Blacks, Whites, Position).

%!  played_out(+Rules, +Position, +Options, -Outcome, -Plies) is det.
%   The expert plays both sides, under the referee and its draw rules.
played_out(Rules, Position, Options, Outcome, Plies) :-
    played_out(Rules, Position, Options, [], 0, Outcome, Plies).

played_out(Rules, Position, Options, History, Clock0, Outcome, Plies) :-
    include(==(Position), [Position|History], Same),
    length(Same, Times),
    (   verdict(Rules, Position, Times, Clock0, Verdict)
    ->  Outcome = Verdict,
        length(History, Plies)
    ;   expert(Rules, Position, [history(History), clock(Clock0)|Options], Found),
        arg(1, Found, Move),
        once(move(Rules, Position, Move, Next)),
        next_clock(Rules, Position, Next, Clock0, Clock),
        played_out(Rules, Next, Options, [Position|History], Clock, Outcome, Plies)
    ).

wander(Plies, Rules, Position0, Position) :-
    (   Plies > 0,
        findall(Any, move(Rules, Position0, _, Any), Nexts),
        random_member(Next, Nexts)
    ->  Left is Plies - 1,
        wander(Left, Rules, Next, Position)
    ;   Position = Position0
    ).

strewn(C, Blacks, Whites, pos(C,B,W)) :-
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
