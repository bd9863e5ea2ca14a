:- module(search_maxn,
          [ maxn/4                      % +Game, +Position, +Options, -Found
          ]).
:- use_module('../../core/game').
:- use_module(game_tree).

/** <module> Max^n

Minimax for any number of players. A position has a score for each of them,
and whoever is to move picks the child that is best for themselves. Nobody is
out to harm anyone, so one player's score says nothing about another's, and no
branch can be cut off. With two opposite scores, this is minimax.
*/

%!  maxn(+Game, +Position, +Options, -Found) is semidet.
%   Options has depth(Plies). Fails if the game is over.
maxn(Game, Position, Options, Found) :-
    option(depth(Depth), Options),
    new_search(Game, Position, Options, Search),
    players(Game, Position, Players),
    value(Search, Position, Depth, Game-Players, Scores-Line),
    to_move(Game, Position, Player),
    memberchk(Player-Score, Scores),
    found(Search, Score, Line, Found).

% Player-Score for each player in Position, and the line of play that gives them.
value(Search, Position, Depth, Game-Players, Best) :-
    visit(Search),
    (   leaf_scores(Players, Search, Position, Depth, Scores)
    ->  Best = Scores-[]
    ;   children(Search, Position, Depth, Children),
        to_move(Game, Position, Mover),
        worst(max, Worst),
        Left is Depth - 1,
        best(Children, Mover, Search, Left, Game-Players, [Mover-Worst]-[], Best)
    ).

leaf_scores([], _, _, _, []).
leaf_scores([Player|Players], Search, Position, Depth, [Player-Score|Scores]) :-
    leaf(Search, Position, Depth, Player, Score),
    leaf_scores(Players, Search, Position, Depth, Scores).

best([], _, _, _, _, Best, Best).
best([Move-Next|Children], Mover, Search, Depth, Table, Scores0-Line0, Best) :-
    value(Search, Next, Depth, Table, Scores-Line),
    memberchk(Mover-Score, Scores),
    memberchk(Mover-Score0, Scores0),
    (   Score > Score0
    ->  Best1 = Scores-[Move|Line]
    ;   Best1 = Scores0-Line0
    ),
    best(Children, Mover, Search, Depth, Table, Best1, Best).
