:- module(search_narrow,
          [ choices/4,                  % +Game, +Position, +Width, -Children
            narrowed/5                  % +Width, +Game, +Position, +All, -Children
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(pairs)).
:- use_module('../core/game').
:- use_module(payoff).

/** <module> Following only the moves that look best

Where a position has hundreds of moves, a search that tries them all sees
hardly anything. A narrow one judges each move at a glance, and follows a few.
*/

%!  choices(+Game, +Position, +Width, -Children:pairs) is det.
%   Each Move-Next if Width is `all`, and otherwise the best Width of them. To
%   save time, a game may say which are worth a look, as the solutions of
%   promising(Game, Position, Move, Next).
choices(Game, Position, Width, Children) :-
    (   Width \== all,
        findall(Move-Next, optional(Game, promising(Game, Position, Move, Next)), Some),
        Some \== []
    ->  Candidates = Some
    ;   findall(Move-Next, move(Game, Position, Move, Next), Candidates)
    ),
    narrowed(Width, Game, Position, Candidates, Children).

%!  narrowed(+Width, +Game, +Position, +All:pairs, -Children:pairs) is det.
%   The best Width of All, best first. Of two moves that lead to the same
%   position, one is enough.
narrowed(Width, Game, Position, All, Children) :-
    (   Width == all
    ->  Children = All
    ;   to_move(Game, Position, Mover),
        maplist(glance(Game, Mover), All, Scored),
        sort(1, @>=, Scored, Sorted),
        pairs_values(Sorted, Ranked),
        first_distinct(Ranked, Width, [], Children)
    ).

glance(Game, Player, Move-Next, Score-(Move-Next)) :-
    (   outcome(Game, Next, Outcome)
    ->  payoff(Outcome, Game, Next, Player, 0, Score)
    ;   evaluate(Game, Next, Player, Score)
    ).

first_distinct([], _, _, []).
first_distinct([Move-Next|Ranked], Width, Seen, Children) :-
    (   Width =:= 0
    ->  Children = []
    ;   memberchk(Next, Seen)
    ->  first_distinct(Ranked, Width, Seen, Children)
    ;   Children = [Move-Next|Rest],
        Left is Width - 1,
        first_distinct(Ranked, Left, [Next|Seen], Rest)
    ).
