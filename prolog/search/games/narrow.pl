:- module(search_narrow,
          [ narrowing/2                 % +Options0, -Options
          ]).
:- use_module('../../core/game').
:- use_module(game_tree, [payoff/6]).

/** <module> Following only the moves that look best

Where a position has hundreds of moves, a search that tries them all cannot
look far ahead. A narrow search evaluates the position after each move, and
follows only the best few. It goes much deeper, but it may miss a good move that
looks bad at first.

The searches know nothing of this. They take the option children(Goal) of
game_tree.pl, and this file makes such a Goal from options of its own:

  - widths([Root, Max, Min]): how many moves to follow at the root, at MAX's
    later turns, and at each of MIN's. Below the root, a game may save time by
    saying which moves are worth a look: promising(Game, Position, Move, Next).
  - unjam(true): where a game with the clock(Clock) is drifting into a draw, try
    at the root only the moves for which unjams(Game, Position, Clock, Move).
  - only(Moves): try no other move at the root.
*/

%!  narrowing(+Options0, -Options) is det.
%   Adds children(Goal) if Options0 ask for a narrow search. Its nodes are slow,
%   so the meter is to look at the time at each one.
narrowing(Options0, Options) :-
    (   member(Option, [widths(_), unjam(true), only(_)]),
        option(Option, Options0)
    ->  Options = [children(search_narrow:few_children(Options0)), check_every(1)|Options0]
    ;   Options = Options0
    ).

few_children(Options, Game, Max, Ply, Position, Children) :-
    option(widths([AtRoot, ForMax, ForMin]), Options, [all, all, all]),
    (   Ply =:= 0
    ->  Width = AtRoot,
        root_moves(Game, Position, Options, Candidates)
    ;   ( to_move(Game, Position, Mover), Mover == Max -> Width = ForMax ; Width = ForMin ),
        later_moves(Game, Position, Width, Candidates)
    ),
    narrowed(Width, Game, Position, Candidates, Children).

root_moves(Game, Position, Options, Children) :-
    (   option(only(Moves), Options)
    ->  findall(Move-Next, ( move(Game, Position, Move, Next), memberchk(Move, Moves) ), InOrder)
    ;   option(unjam(true), Options),
        option(clock(Clock), Options),
        findall(Move-Next,
                ( optional(Game, unjams(Game, Position, Clock, Move)),
                  move(Game, Position, Move, Next)
                ),
                Some),
        Some \== []
    ->  InOrder = Some
    ;   all_moves(Game, Position, InOrder)
    ),
    (   option(shuffle(true), Options)
    ->  random_permutation(InOrder, Children)
    ;   Children = InOrder
    ).

later_moves(Game, Position, Width, Children) :-
    (   Width \== all,
        findall(Move-Next, optional(Game, promising(Game, Position, Move, Next)), Some),
        Some \== []
    ->  Children = Some
    ;   all_moves(Game, Position, Children)
    ).

% The best Width of All, best first. Of two moves that lead to the same
% position, one is enough.
narrowed(Width, Game, Position, All, Children) :-
    (   Width == all
    ->  Children = All
    ;   to_move(Game, Position, Mover),
        maplist(scored(Game, Mover), All, Scored),
        sort(1, @>=, Scored, Sorted),
        pairs_values(Sorted, Ranked),
        findall(Move-Next, limit(Width, distinct(Next, member(Move-Next, Ranked))), Children)
    ).

scored(Game, Player, Move-Next, Score-(Move-Next)) :-
    (   outcome(Game, Next, Outcome)
    ->  payoff(Outcome, Game, Next, Player, 0, Score)
    ;   evaluate(Game, Next, Player, Score)
    ).
