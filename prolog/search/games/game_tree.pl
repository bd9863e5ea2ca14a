:- module(game_tree,
          [ new_search/4,               % +Game, +Position, +Options, -Search
            visit/1,                    % +Search
            leaf/4,                     % +Search, +Position, +Depth, -Score
            leaf/5,                     % +Search, +Position, +Depth, +Player, -Score
            payoff/6,                   % +Outcome, +Game, +Position, +Player, +Ply, -Score
            children/4,                 % +Search, +Position, +Depth, -Children
            every_child/6,              % +Options, +Game, +Max, +Ply, +Position, -Children
            chances/4,                  % +Search, +Position, +Depth, -Chances
            side/3,                     % +Search, +Position, -Side
            worst/2,                    % +Side, -Score
            better/4,                   % +Side, +New, +Old, -Best
            found/4                     % +Search, +Score, +Line, -Found
          ]).
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../meter').

/** <module> The game tree, as a depth-limited search sees it

What minimax, alpha-beta and max^n have in common, so that their own files hold
only what sets them apart. Scores are from the view of the player at the root,
who is MAX. Every other player is MIN.
*/

%!  new_search(+Game, +Position, +Options, -Search) is det.
%   Options are those of meter.pl, and:
%
%     - depth(Plies)
%     - shuffle(true): try the root's moves in a random order.
%     - view(Player): let this player be MAX, whoever is to move.
%     - rivals(random): see chances/4.
%     - children(Goal): try only the moves that Goal picks, in its order. It is
%       called as call(Goal, Game, Max, Ply, Position, Children).
new_search(Game, Position, Options, search(Game, Player, Horizon, Options, Meter)) :-
    viewer(Game, Position, Mover),
    option(view(Player), Options, Mover),
    option(depth(Horizon), Options),
    new_meter(Options, Meter).

%!  visit(+Search) is det.
%   Counts one node.
visit(search(_, _, _, _, Meter)) :-
    tick(Meter).

%!  leaf(+Search, +Position, +Depth, -Score) is semidet.
%   The search goes no further: the game is over, or no Depth is left.
leaf(Search, Position, Depth, Score) :-
    Search = search(_, Player, _, _, _),
    leaf(Search, Position, Depth, Player, Score).

%!  leaf(+Search, +Position, +Depth, +Player, -Score) is semidet.
%   The same from the view of any Player.
leaf(search(Game, _, Horizon, _, _), Position, Depth, Player, Score) :-
    (   outcome(Game, Position, Outcome)
    ->  Ply is Horizon - Depth,
        payoff(Outcome, Game, Position, Player, Ply, Score)
    ;   Depth =:= 0
    ->  evaluate(Game, Position, Player, Score)
    ).

%!  payoff(+Outcome, +Game, +Position, +Player, +Ply, -Score) is det.
%   What an end, Ply plies from the root, is worth to Player. A win is 32000
%   less the plies, so a quick win and a slow loss are preferred.
payoff(win(Winner, _), _, _, Player, Ply, Score) :-
    (   Winner == Player
    ->  Score is 32000 - Ply
    ;   Score is Ply - 32000
    ).
payoff(draw(_), _, _, _, _, 0).
payoff(scored(_), Game, Position, Player, _, Score) :-
    evaluate(Game, Position, Player, Score).

%!  children(+Search, +Position, +Depth, -Children:pairs) is det.
%   Each Move-Next from Position that the search will try.
children(search(Game, Player, Horizon, Options, _), Position, Depth, Children) :-
    Ply is Horizon - Depth,
    (   memberchk(children(Pick), Options)
    ->  call(Pick, Game, Player, Ply, Position, Children)
    ;   every_child(Options, Game, Player, Ply, Position, Children)
    ).

%!  every_child(+Options, +Game, +Max, +Ply, +Position, -Children:pairs) is det.
%   All the legal moves, which is what a search tries unless it is told otherwise.
every_child(Options, Game, _, Ply, Position, Children) :-
    all_moves(Game, Position, InOrder),
    (   Ply =:= 0,
        option(shuffle(true), Options)
    ->  random_permutation(InOrder, Children)
    ;   Children = InOrder
    ).

%!  chances(+Search, +Position, +Depth, -Chances:pairs) is semidet.
%   Nobody chooses in Position: it is a roll, or the turn of a rival who is
%   supposed to move at random. Chances has Weight-(Move-Next) for each move.
chances(Search, Position, Depth, Chances) :-
    Search = search(Game, _, _, Options, _),
    (   is_roll(Game, Position)
    ->  odds(Game, Position, Chances)
    ;   memberchk(rivals(random), Options),
        side(Search, Position, min),
        children(Search, Position, Depth, Children),
        findall(1-Child, member(Child, Children), Chances)
    ).

%!  side(+Search, +Position, -Side) is det.
%   Side is `max` or `min`: who chooses in Position.
side(search(Game, Player, _, _, _), Position, Side) :-
    to_move(Game, Position, Mover),
    (   Mover == Player
    ->  Side = max
    ;   Side = min
    ).

%!  worst(+Side, -Score) is det.
%   A score that Side likes less than any real one.
worst(max, -1.0Inf).
worst(min,  1.0Inf).

%!  better(+Side, +New, +Old, -Best) is det.
%   Which of two Score-Line pairs Side prefers. On a tie it keeps the Old.
better(max, Score-Line, Score0-Line0, Best) :-
    (   Score > Score0
    ->  Best = Score-Line
    ;   Best = Score0-Line0
    ).
better(min, Score-Line, Score0-Line0, Best) :-
    (   Score < Score0
    ->  Best = Score-Line
    ;   Best = Score0-Line0
    ).

%!  found(+Search, +Score, +Line, -Found) is semidet.
%   The result of a search: found(Move, Score, Depth, Nodes, Line).
%   Fails if the game is over at the root, where there is no move to find.
found(search(_, _, Horizon, _, Meter), Score, [Move|Line],
      found(Move, Score, Horizon, Nodes, [Move|Line])) :-
    nodes(Meter, Nodes).
