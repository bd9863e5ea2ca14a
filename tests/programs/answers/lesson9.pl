% A model answer to lesson 9. Unlike the reference, it wraps t/8 and move/4.

:- variant_of(hunting).

game:title(_, "Italian captures").

switch(_, men_take_backward, no).

t(X1, Y1, X2, Y2, B, W, Rules, C) :-
    inherited(t(X1, Y1, X2, Y2, B, W, Rules, C)),
    midway(X1, Y1, X2, Y2, X, Y),
    append(B, W, All),
    \+ ( memberchk([m,X1,Y1], All), memberchk([k,X,Y], All) ).

move(Game, Position, Move, Next) :-
    inherited(move(Game, Position, Move, Next)),
    taken(Move, Count),
    forall(inherited(move(Game, Position, Other, _)), ( taken(Other, Fewer), Fewer =< Count )).

taken(step(_, _), 0).
taken(take([_|Landings]), Count) :-
    length(Landings, Count).
