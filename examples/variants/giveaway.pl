% English checkers turned on its head: whoever loses every piece, or is blocked, wins.

:- variant_of(english).

game:title(_, "Giveaway checkers").

outcome(Game, Position, win(Winner, Reason)) :-
    inherited(outcome(Game, Position, win(Loser, Reason))),
    players(Game, Position, Players),
    selectchk(Loser, Players, [Winner]).

% What was good is now bad.
evaluate(Game, Position, Player, Score) :-
    inherited(evaluate(Game, Position, Player, Usual)),
    Score is -Usual.
