:- module(checkers_winb,
          [ winB/7,                     % +Depth, +B, +W, -X, +Rules, +C, -Move
            winB/4                      % +Rules, +Position, +Options, -Found
          ]).
:- use_module('../../core/game', [move/4]).
:- use_module('../../search/games/alphabeta').

/** <module> The original's computer player

winB is alpha-beta over the clauses of rules.pl. Alpha-beta keeps the first of
several equal moves, so winB shuffles its moves first, and does not play the
same game every time.
*/

%!  winB(+Depth, +B, +W, -X, +Rules, +C, -Move) is det.
%   Move is the best for C, looking Depth plies ahead, and X is its score.
%   With no move, X is -32000 and Move is `none`.
winB(Depth, B, W, X, Rules, C, Move) :-
    must_be(positive_integer, Depth),
    (   move(Rules, pos(C,B,W), _, _)
    ->  winB(Rules, pos(C,B,W), [depth(Depth)], found(Move, X, _, _, _))
    ;   X = -32000,
        Move = none
    ).

%!  winB(+Rules, +Position, +Options, -Found) is det.
%   The same search, with the arguments that every algorithm has.
winB(Rules, Position, Options, Found) :-
    alphabeta(Rules, Position, [shuffle(true)|Options], Found).
