% The original's predicates, asked as a student would ask them.

:- use_module(library(plunit)).
:- use_module('../../../prolog/clauseboard').
:- use_module('../sample_size').

:- begin_tests(original).

test(step_with_the_squares_unbound, Count == 7) :-
    start(hunting, pos(_,B,W)),
    aggregate_all(count, step(_, _, _, _, _, B, W, w, _), Count).

test(step_with_the_side_unbound, all(C == [w, w, b])) :-
    step(m, _, _, _, _, [[m,7,0]], [[m,2,5]], C, _).

test(step_backward_from_its_landing_square, all(X-Y == [2-5, 4-5])) :-
    start(hunting, pos(_,B,W)),
    step(_, X, Y, 3, 4, B, W, w, _).

test(step_crowns, all(Next == [pos(b, [[m,7,2]], [[k,1,0]])])) :-
    step(m, 0, 1, 1, 0, [[m,7,2]], [[m,0,1]], w, Next).

test(t_backward_in_hunting_only, all(Rules == [hunting])) :-
    member(Rules, [hunting, english]),
    t(3, 4, 5, 6, [[m,4,5]], [[m,3,4]], Rules, w).

test(take_goes_on, all(Next == [more(m, 4, 3, pos(w, [[m,5,2]], [[m,4,3]]))])) :-
    take(_, _, _, _, _, [[m,5,2], [m,3,4]], [[m,2,5]], hunting, w, Next).

test(take_with_its_result_bound, fail) :-
    take(_, _, _, _, _, [[m,5,2], [m,3,4]], [[m,2,5]], hunting, w, pos(_,_,_)).

test(cantake_on_the_far_row, all(Rules-K == [hunting-m, hunting-k, english-k])) :-
    member(Rules, [hunting, english]),
    member(K, [m, k]),
    cantake(K, 3, 0, Rules, pos(w, [[m,4,1]], [[K,3,0]])).

test(can) :-
    W = [[m,2,5], [m,0,7]],
    can(W, [[m,3,4]], W, hunting, w),
    \+ can([[m,0,7]], [[m,3,4]], W, hunting, w).

test(hodW_refuses_a_step_when_a_capture_is_there, all(X-Y == [4-3])) :-
    hodW(w, _, _, _, X, Y, [[m,3,4]], [[m,2,5], [m,0,7]], hunting, _).

test(isFinal) :-
    isFinal([], [[m,2,5]], w),
    isFinal([[m,1,0]], [], b),
    \+ isFinal([[m,1,0]], [[m,2,5]], _).

test(isDrawW, all(Rules-X == [hunting-d, english-w])) :-
    member(Rules, [hunting, english]),
    isDrawW([[m,7,6]], [[k,6,7]], X, Rules, b).

test(winB_without_a_move, X-Move == -32000-none) :-
    winB(3, [[m,7,6]], [[k,6,7]], X, hunting, b, Move).

test(winB_wins_at_once, X-Move == 31999-take([14, 23])) :-
    winB(4, [[m,2,3]], [[m,3,4]], X, hunting, b, Move).

:- end_tests(original).

:- begin_tests(alphabeta).

test(equals_minimax, [forall(member(Game, [hunting, english])), Differing == []]) :-
    set_random(seed(1)),
    sized(20, 150, Count),
    findall(Position, ( between(1, Count, Number), random_position(Game, Number, Position) ),
            Positions),
    length(Positions, Count),
    exclude(same_answer(Game), Positions, Differing).

same_answer(Game, Position) :-
    random_between(2, 4, Depth),
    search(Game, Position, [algorithm(minimax), depth(Depth)], found(Move, Score, _, All, _)),
    search(Game, Position, [algorithm(alphabeta), depth(Depth)], found(Move, Score, _, Some, _)),
    search(Game, Position, [algorithm(winB), depth(Depth)], found(_, Score, _, _, _)),
    Some =< All.

random_position(Game, Number, Position) :-
    start(Game, Start),
    Plies is 3*Number mod 70,
    wander(Plies, Game, Start, Position).

wander(Plies, Game, Position, End) :-
    findall(Next, ( move(Game, Position, _, Next), \+ outcome(Game, Next, _) ), Nexts),
    (   Plies > 0,
        random_member(Chosen, Nexts)
    ->  Left is Plies - 1,
        wander(Left, Game, Chosen, End)
    ;   End = Position
    ).

:- end_tests(alphabeta).
