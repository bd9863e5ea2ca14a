% Anima Trio in which a Trio's second action may be made by any piece in the warzone,
% and not only by the piece that made the first.

:- variant_of('anima-quick').

game:title(_, "Anima Trio, any piece").

second_action(After, First, Second) :-
    inherited(second_action(After, First, Second)).
second_action(After, First, Second) :-
    action_cells(First, _, Moved),
    action(After, Second),
    action_cells(Second, From, _),
    From \== Moved,
    in_warzone(After, From).

game:prompt(_, may_go_on, "Trio! Any piece in the warzone may act too, or you may end the turn.").
