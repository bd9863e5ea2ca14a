:- module(course_evaluation,
          [ evaluation_flaw/4           % +Property, :Positions, -Position, -Reason
          ]).
:- use_module(library(prolog_wrap)).
:- use_module('../games/checkers/board').
:- use_module('../games/checkers/rules', [turn/4]).
:- use_module('../sandbox/bot_play').
:- use_module('../sandbox/vocabulary', []).

/** <module> What any sensible evaluation has

An evaluation has no one right answer, so the check changes a position in a
way that must change the score in a known direction. All but `zero_sum` and
`own_work` are for checkers.
*/

:- meta_predicate evaluation_flaw(+, 1, -, -).

%!  evaluation_flaw(+Property, :Positions, -Position, -Reason) is nondet.
%   The student's evaluate/3 lacks Property in Position, which is one that
%   call(Positions, Position) gives.
evaluation_flaw(zero_sum, Positions, Position, not_zero_sum(Players, Scores)) :-
    call(Positions, Position),
    vocabulary:players(Position, Players),
    maplist(bot_score(Position), Players, Scores),
    sum_list(Scores, Sum),
    differ(Sum, 0).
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
evaluation_flaw(advance, _, Position, backwards(Far, After, Near, Before)) :-
    forall(between(1, 3, Row),
           (   aggregate_all(sum(Gain), advance_gain(Row, _, _, Gain), Total),
               Total < -1.0e-6
           )),
    aggregate_all(min(Gain, From-To), advance_gain(1, From, To, Gain), min(_, Near-Far)),
    lone_man(Near, _, Before),
    lone_man(Far, Position, After).
evaluation_flaw(own_work, Positions, First, copied_score) :-
    findall(Position,
            (   call(Positions, Parent),
                ( Position = Parent ; vocabulary:move(Parent, _, Position) ),
                \+ vocabulary:game_over(Position)
            ),
            Many),
    once(call(Positions, First)),
    vocabulary:players(First, [Player|_]),
    once(( ranks_as_score_does(Many, Player) ; nothing_without_score(Many, Player) )).

% A white man goes from a square of its own half to the opposite one, in Row.
% Whatever is given for the centre or an edge is the same on both.
advance_gain(Row, Near, Far, Gain) :-
    between(1, 32, Far),
    square(Far, _, Row),
    Near is 33 - Far,
    lone_man(Near, _, Before),
    lone_man(Far, _, After),
    Gain is After - Before.

% Beside the man, each side has a king in its corner.
lone_man(Square, pos(w, [[k,7,0]], White), Score) :-
    square(Square, X, Y),
    addB([m,X,Y], [[k,0,7]], White),
    bot_score(pos(w, [[k,7,0]], White), white, Score).

% So does a copy of score/3, or a multiple of it.
ranks_as_score_does(Positions, Player) :-
    findall(Theirs-Ours,
            (   member(Position, Positions),
                vocabulary:score(Position, Player, Theirs),
                bot_score(Position, Player, Ours)
            ),
            Pairs),
    msort(Pairs, Sorted),
    \+ ( nextto(_-Lower, _-Higher, Sorted), Lower > Higher + 1.0e-6 ).

% While score/3 gives 0 for everything, so that only the student's part is left,
% all positions are alike.
nothing_without_score(Positions, Player) :-
    setup_call_cleanup(wrap_predicate(vocabulary:score(_, _, Zero), silenced, _, Zero = 0),
                       catch(findall(Score,
                                     ( member(Position, Positions),
                                       bot_score(Position, Player, Score)
                                     ),
                                     Scores),
                             fault(_, _),
                             fail),
                       unwrap_predicate(vocabulary:score/3, silenced)),
    sort(Scores, [_]).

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
