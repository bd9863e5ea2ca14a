% Two jugs hold 4 and 3 litres. Get exactly 2 litres into
% the big one. A puzzle is a game for one player.
% The first argument of each predicate is its name.

% A position is jugs(Big, Small).
start(_, jugs(0, 0)).

players(_, _, [solver]).

to_move(_, _, solver).

% move(+Game, +Position, -Move, -Next): each legal move.
move(_, Position, Move, Next) :-
    pour(Move, Position, Next),
    Next \== Position.

outcome(_, jugs(2, _), win(solver, measured)).

pour(fill_big,    jugs(_, Small), jugs(4, Small)).
pour(fill_small,  jugs(Big, _),   jugs(Big, 3)).
pour(empty_big,   jugs(_, Small), jugs(0, Small)).
pour(empty_small, jugs(Big, _),   jugs(Big, 0)).
pour(into_big,    jugs(Big0, Small0), jugs(Big, Small)) :-
    Big is min(4, Big0 + Small0),
    Small is Big0 + Small0 - Big.
pour(into_small,  jugs(Big0, Small0), jugs(Big, Small)) :-
    Small is min(3, Big0 + Small0),
    Big is Big0 + Small0 - Small.
