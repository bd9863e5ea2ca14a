% Hunting in which nobody has to capture. A capture that is begun must still be finished.

:- variant_of(hunting).

game:title(_, "Hunting, capture optional").

% The base allows a step only where no piece can capture. Here it always may.
hodW(C, K, X1, Y1, X2, Y2, B, W, Rules, Next) :-
    (   take(K, X1, Y1, X2, Y2, B, W, Rules, C, Next)
    ;   step(K, X1, Y1, X2, Y2, B, W, C, Next)
    ).
