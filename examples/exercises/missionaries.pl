% Missionaries and cannibals, an exercise with no game.
%
% Three of each must cross a river in a boat that holds one or two. On neither bank may
% the cannibals outnumber the missionaries, if there are any. A state is
% s(Missionaries, Cannibals, Boat): how many are on the left bank, and `left` or `right`.

title("Missionaries and cannibals").
game(none).

part(goal, 1, all(goal(State))).
part(steps, 4, all(s(Position, Next))).
part(solve, 5, test(solve(Position, Path), shortest(Path, Shortest))) :-
    once(solve(Position, First)),
    findall(Any, ( same_length(First, Any), path(Position, [], Any) ), Shortest).

share(steps).

positions([s(3, 3, left), s(3, 1, right), s(0, 2, left)]).
hidden([s(2, 2, left), s(1, 1, right), s(0, 3, left)]).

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

:- reference.

goal(s(0, 0, right)).

s(s(M0, C0, From), s(M, C, To)) :-
    member(From-To-Sign, [left-right-(-1), right-left-1]),
    member(DM-DC, [1-0, 2-0, 0-1, 0-2, 1-1]),
    M is M0 + Sign * DM,
    C is C0 + Sign * DC,
    between(0, 3, C),
    memberchk(M, [0, 3, C]).

solve(State, Path) :-
    length(Path, _),
    path(State, [], Path).

path(State, _, [State]) :-
    goal(State).
path(State, Seen, [State|Path]) :-
    s(State, Next),
    \+ memberchk(Next, Seen),
    path(Next, [State|Seen], Path).

:- checks.

shortest(Path, [First|Others]) :-
    ( memberchk(Path, [First|Others]) -> true ; wrong("a shortest path is ~q", [First]) ).
