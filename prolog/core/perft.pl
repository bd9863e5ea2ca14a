:- module(perft,
          [ perft/4,                    % +Game, +Position, +Depth, -Count
            classic_perft/4             % +Game, +Position, +Depth, -Count
          ]).
:- use_module(game).

/** <module> Counting move sequences

Two programs that count alike almost surely have the same rules. Draws that
depend on the past are ignored, as published counts ignore them.
*/

%!  perft(+Game, +Position, +Depth, -Count) is det.
%   There are Count ways to play Depth plies from Position. Uses the game's
%   own faster count, if it has one.
perft(Game, Position, Depth, Count) :-
    must_be(nonneg, Depth),
    (   optional(Game, fast_perft(Game, Position, Depth, Fast))
    ->  Count = Fast
    ;   classic_perft(Game, Position, Depth, Count)
    ).

%!  classic_perft(+Game, +Position, +Depth, -Count) is det.
%   The same count, by the clauses that referee the game.
classic_perft(Game, Position, Depth, Count) :-
    must_be(nonneg, Depth),
    aggregate_all(count, plies(Depth, Game, Position), Count).

plies(0, _, _).
plies(Depth, Game, Position) :-
    Depth > 0,
    Left is Depth - 1,
    move(Game, Position, _, Next),
    plies(Left, Game, Next).
