% Missionaries and cannibals, an exercise with no game.
%
% Three of each must cross a river in a boat that holds one or two. On neither bank may
% the cannibals outnumber the missionaries, if there are any. A state is
% s(Missionaries, Cannibals, Boat): how many are on the left bank, and `left` or `right`.

title("Missionaries and cannibals").
game(none).
file("missionaries_answer.pl").
limit(50000000).
seconds(10).
part(goal, 1, asked).
part(steps, 4, asked).
part(solve, 5, asked).
share(steps).

:- starter.

% goal(?State): everyone has crossed.
goal(_State) :-
    fail.

% s(+State, -Next): one safe crossing leads to Next. One solution for each.
s(_State, _Next) :-
    fail.

% solve(+State, -Path): Path is a shortest list of states from State to the goal, with both.
solve(_State, _Path) :-
    fail.

:- checks.

shortest(Path, [First|Others]) :-
    ( memberchk(Path, [First|Others]) -> true ; wrong("a shortest path is ~q", [First]) ).

:- questions.

asked(goal, none, all(State, goal(State)), [s(0, 0, right)]).
asked(steps, none, all(Next, s(s(3, 3, left), Next)), [s(2, 2, right), s(3, 1, right), s(3, 2, right)]).
asked(steps, none, all(Next, s(s(3, 1, right), Next)), [s(3, 2, left), s(3, 3, left)]).
asked(steps, none, all(Next, s(s(0, 2, left), Next)), [s(0, 0, right), s(0, 1, right)]).
asked(solve, none, test(solve(s(3, 3, left), Path), shortest(Path, [[s(3, 3, left), s(3, 1, right), s(3, 2, left), s(3, 0, right), s(3, 1, left), s(1, 1, right), s(2, 2, left), s(0, 2, right), s(0, 3, left), s(0, 1, right), s(1, 1, left), s(0, 0, right)], [s(3, 3, left), s(3, 1, right), s(3, 2, left), s(3, 0, right), s(3, 1, left), s(1, 1, right), s(2, 2, left), s(0, 2, right), s(0, 3, left), s(0, 1, right), s(0, 2, left), s(0, 0, right)], [s(3, 3, left), s(2, 2, right), s(3, 2, left), s(3, 0, right), s(3, 1, left), s(1, 1, right), s(2, 2, left), s(0, 2, right), s(0, 3, left), s(0, 1, right), s(1, 1, left), s(0, 0, right)], [s(3, 3, left), s(2, 2, right), s(3, 2, left), s(3, 0, right), s(3, 1, left), s(1, 1, right), s(2, 2, left), s(0, 2, right), s(0, 3, left), s(0, 1, right), s(0, 2, left), s(0, 0, right)]])), none).
asked(solve, none, test(solve(s(3, 1, right), Path), shortest(Path, [[s(3, 1, right), s(3, 2, left), s(3, 0, right), s(3, 1, left), s(1, 1, right), s(2, 2, left), s(0, 2, right), s(0, 3, left), s(0, 1, right), s(1, 1, left), s(0, 0, right)], [s(3, 1, right), s(3, 2, left), s(3, 0, right), s(3, 1, left), s(1, 1, right), s(2, 2, left), s(0, 2, right), s(0, 3, left), s(0, 1, right), s(0, 2, left), s(0, 0, right)]])), none).
asked(solve, none, test(solve(s(0, 2, left), Path), shortest(Path, [[s(0, 2, left), s(0, 0, right)]])), none).
