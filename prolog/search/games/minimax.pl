:- module(search_minimax,
          [ minimax/4                   % +Game, +Position, +Options, -Found
          ]).
:- use_module(game_tree).

/** <module> Minimax

Looks at every position down to a given depth. MAX picks the child with the
highest value, and MIN the one with the lowest. Read alphabeta.pl beside it.
*/

%!  minimax(+Game, +Position, +Options, -Found) is semidet.
%   Options has depth(Plies). Fails if the game is over.
minimax(Game, Position, Options, Found) :-
    option(depth(Depth), Options),
    new_search(Game, Position, Options, Search),
    value(Search, Position, Depth, Score-Line),
    found(Search, Score, Line, Found).

% The value of Position, and the line of best play that gives it.
value(Search, Position, Depth, Best) :-
    visit(Search),
    (   leaf(Search, Position, Depth, Score)
    ->  Best = Score-[]
    ;   children(Search, Position, Depth, Children),
        side(Search, Position, Side),
        worst(Side, Worst),
        Left is Depth - 1,
        best(Children, Side, Search, Left, Worst-[], Best)
    ).

best([], _, _, _, Best, Best).
best([Move-Next|Children], Side, Search, Depth, Best0, Best) :-
    value(Search, Next, Depth, Score-Line),
    better(Side, Score-[Move|Line], Best0, Best1),
    best(Children, Side, Search, Depth, Best1, Best).
