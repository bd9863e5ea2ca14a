% A model answer to lesson 10.

:- table wins/1.

wins(Position) :-
    move(Position, _, Next),
    tnot(wins(Next)).

value(Position, Value) :-
    findall(Condition, call_delays(wins(Position), Condition), Conditions),
    verdict(Conditions, Value).

verdict([], lost).
verdict([Condition], Value) :-
    ( Condition == true -> Value = won ; Value = drawn ).

winning(Position, Move) :-
    move(Position, Move, Next),
    value(Next, lost).
