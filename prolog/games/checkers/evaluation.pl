:- module(checkers_evaluation,
          [ worth/4                     % +B, +W, +C, -Score
          ]).
:- use_module(board).

/** <module> A plain evaluation for winB, minimax and alpha-beta

A man is worth about 100.
*/

%!  worth(+B, +W, +C, -Score:integer) is det.
%   How much better C stands than the other side.
worth(B, W, C, Score) :-
    sides(C, B, W, Own, Enemy),
    other(C, Other),
    foldl(add_piece(C), Own, 0, Ours),
    foldl(add_piece(Other), Enemy, 0, Theirs),
    lead(Own, Enemy, OurLead),
    lead(Enemy, Own, TheirLead),
    Score is Ours + OurLead - Theirs - TheirLead.

add_piece(C, [K,X,Y], Sum0, Sum) :-
    piece_worth(K, C, X, Y, Worth),
    Sum is Sum0 + Worth.

% A man gains as it advances and nears the centre, but one that stays at home
% keeps the enemy from crowning.
piece_worth(k, _, _, _, 150).
piece_worth(m, C, X, Y, Worth) :-
    far_row(C, Far),
    Rows is 7 - abs(Far - Y),
    (   Rows =:= 0
    ->  Worth = 108
    ;   Worth is 100 + Rows + min(X, 7 - X)
    ).

% The side with more pieces gains by each exchange, and its kings by closing
% in. Without this a shallow search shuffles about in a won ending.
lead(Own, Enemy, Bonus) :-
    length(Own, Ours),
    length(Enemy, Theirs),
    (   Ours > Theirs
    ->  aggregate_all(sum(Steps),
                      ( elem([k,X,Y], Own), nearest(X, Y, Enemy, Steps) ),
                      Distance),
        Bonus is 5*(12 - Theirs) - 2*Distance
    ;   Bonus = 0
    ).

nearest(X, Y, Pieces, Steps) :-
    aggregate_all(min(Apart),
                  ( elem([_,X1,Y1], Pieces), Apart is max(abs(X1-X), abs(Y1-Y)) ),
                  Steps).
