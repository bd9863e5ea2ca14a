:- module(course_evaluation,
          [ evaluation_flaw/4           % +Property, :Positions, -Position, -Reason
          ]).
:- encoding(utf8).
:- use_module('../games/checkers/board').
:- use_module('../games/checkers/rules', [turn/4]).
:- use_module('../sandbox/bot_play').

/** <module> What any sensible evaluation for checkers has

An evaluation has no one right answer, so the check changes a position in a
way that must change the score in a known direction.
*/

:- meta_predicate evaluation_flaw(+, 1, -, -).

%!  evaluation_flaw(+Property, :Positions, -Position, -Reason) is nondet.
%   The student's evaluate/3 lacks Property in Position, which is one that
%   call(Positions, Position) gives.
evaluation_flaw(zero_sum, Positions, Position, not_zero_sum(White, Black)) :-
    call(Positions, Position),
    bot_score(Position, white, White),
    bot_score(Position, black, Black),
    differ(White, -Black).
evaluation_flaw(colours, Positions, Position, unlike_colours(White, Black)) :-
    call(Positions, Position),
    mirrored(Position, Mirror),
    bot_score(Position, white, White),
    bot_score(Mirror, black, Black),
    differ(White, Black).
evaluation_flaw(material, Positions, pos(C,B,W), no_gain(Square, Before, After)) :-
    call(Positions, pos(C,B,W)),
    bot_score(pos(C,B,W), white, Before),
    select([_,X,Y], B, [Left|More]),
    bot_score(pos(C,[Left|More],W), white, After),
    After =< Before,
    square(Square, X, Y).
evaluation_flaw(kings, Positions, pos(C,B,W), no_crown(Square, Before, After)) :-
    call(Positions, pos(C,B,W)),
    bot_score(pos(C,B,W), white, Before),
    select([m,X,Y], W, [k,X,Y], Crowned),
    bot_score(pos(C,B,Crowned), white, After),
    After =< Before,
    square(Square, X, Y).
evaluation_flaw(places, Positions, First, no_places) :-
    \+ ( call(Positions, Position),
         bot_score(Position, white, Before),
         turn(hunting, Position, step(_, _), Next),
         kinds(Position, Kinds),
         kinds(Next, Kinds),
         arg(1, Position, C),
         Next = pos(_,B,W),
         bot_score(pos(C,B,W), white, After),
         differ(Before, After)
       ),
    once(call(Positions, First)).

differ(Score1, Score2) :-
    abs(Score1 - Score2) > 1.0e-6.

kinds(pos(_,B,W), Kinds) :-
    findall(K, ( elem([K,_,_], B) ; elem([K,_,_], W) ), All),
    msort(All, Kinds).

mirrored(pos(C,B,W), pos(Other,B1,W1)) :-
    other(C, Other),
    foldl(add_turned, W, [], B1),
    foldl(add_turned, B, [], W1).

add_turned([K,X,Y], Pieces, More) :-
    X1 is 7 - X,
    Y1 is 7 - Y,
    addB([K,X1,Y1], Pieces, More).
