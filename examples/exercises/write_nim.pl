% Write the rules of Nim, an exercise whose answer is a whole game.
%
% There are three heaps, of 3, 4 and 5 sticks. The players are first and second. A move
% takes any number of sticks from one heap, and is written Heap-Count, as in 2-3.
% Whoever takes the last stick wins. How you store a position is up to you.

title("Write Nim").

part(opening, 3, rules([moves, mover])).
part(moves, 4, rules([moves, mover])).
part(winner, 3, rules([result])).

share(moves).

positions(opening, [plies(1), [1-3, 2-4]]).
positions([random(5, 1)]).
hidden([random(10, 4711)]).

:- starter.

start(_, nothing_yet).

players(_, _, [first, second]).

to_move(_, _Position, first).

move(_, _Position, _Move, _Next) :-
    fail.

outcome(_, _Position, draw("there are no rules yet")).

:- reference.

start(_, [3, 4, 5]-first).

players(_, _, [first, second]).

to_move(_, _-Player, Player).

move(_, Heaps-Player, Heap-Count, Later-Other) :-
    nth1(Heap, Heaps, Size, Rest),
    between(1, Size, Count),
    Left is Size - Count,
    nth1(Heap, Later, Left, Rest),
    other(Player, Other).

outcome(_, [0, 0, 0]-Player, win(Other, "the last stick")) :-
    other(Player, Other).

other(first, second).
other(second, first).
