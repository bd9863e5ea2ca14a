% Lesson 10: solve a game by tabling.
%
% In English checkers, a player who cannot move has lost. So wins/1 below is all that there
% is to say. But two kings can go round for ever, and then so does Prolog. Table wins/1,
% and write the two other predicates:
%
%     clauseboard ask --game english --position W:WK14:BK4 --file lesson10.pl "value(Position, Value)"
%     clauseboard exercise 10 --check
%
% The words that you need:
%
% - `:- table wins/1.`: Each call of wins/1 is worked out only once.
% - `tnot(Goal)`: The negation of a tabled Goal. If Goal rests only on its own negation, it is
%   neither true nor false, but undefined.
% - `call_delays(Goal, Condition)`: Goal is not false. Condition is `true` if Goal is true.
%   Call it inside findall/3, or your answer is undefined too.

title("Solve a game by tabling").
game(english).
file("lesson10.pl").

part(wins,    4, first(wins(Position))).
part(value,   3, first(value(Position, Value))).
part(winning, 3, all(winning(Position, Move))).

positions([ "W:WK22:BK18",              % a win in one
            "W:W:BK21",                 % over
            "W:WK14:BK4", "B:WK14:BK4", "W:WK11:BK4", "B:WK11:BK4", "W:WK32:BK1",
            "B:WK22:BK13", "B:WK22:BK29", "W:WK10:BK19", "W:WK29:BK15", "B:WK29:BK15"
          ]).
hidden(["W:WK18:BK3", "B:WK18:BK3", "W:WK21:BK23", "B:WK21:BK23", "W:WK5:BK28"]).

:- starter.

% wins(+Position): the player to move can force a win.
wins(Position) :-
    move(Position, _, Next),
    \+ wins(Next).

% value(+Position, -Value): Value is won, lost or drawn, for the player to move.
value(_Position, _Value) :-
    fail.

% winning(+Position, -Move): after Move, the other player has lost. One solution for each.
winning(_Position, _Move) :-
    fail.

:- reference.

:- table wins/1.

wins(Position) :-
    move(Position, _, Next),
    tnot(wins(Next)).

value(Position, Value) :-
    findall(Condition, call_delays(wins(Position), Condition), Conditions),
    (   Conditions == [true]
    ->  Value = won
    ;   Conditions == []
    ->  Value = lost
    ;   Value = drawn
    ).

winning(Position, Move) :-
    move(Position, Move, Next),
    value(Next, lost).
