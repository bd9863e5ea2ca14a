:- module(search_expectiminimax,
          [ expectiminimax/4            % +Game, +Position, +Options, -Found
          ]).
:- use_module('../../core/game').
:- use_module(game_tree).

/** <module> Expectiminimax

Minimax with a third kind of node. Where the dice move, nobody chooses, and the
position is worth the mean of its children, weighted by their odds. A roll
counts as a ply. The line of best play ends at the first roll.
*/

%!  expectiminimax(+Game, +Position, +Options, -Found) is semidet.
%   Options has depth(Plies). If Position is itself a roll, only the score
%   means anything. Fails if the game is over.
expectiminimax(Game, Position, Options, Found) :-
    option(depth(Depth), Options),
    new_search(Game, Position, Options, Search),
    value(Search, Position, Depth, Score-Line),
    (   Line == []
    ->  once(move(Game, Position, Any, _)),
        found(Search, Score, [Any], Found)
    ;   found(Search, Score, Line, Found)
    ).

value(Search, Position, Depth, Best) :-
    visit(Search),
    Left is Depth - 1,
    (   leaf(Search, Position, Depth, Score)
    ->  Best = Score-[]
    ;   chances(Search, Position, Depth, Chances)
    ->  mean(Chances, Search, Left, 0, 0, Mean),
        Best = Mean-[]
    ;   children(Search, Position, Depth, Children),
        side(Search, Position, Side),
        worst(Side, Worst),
        best(Children, Side, Search, Left, Worst-[], Best)
    ).

best([], _, _, _, Best, Best).
best([Move-Next|Children], Side, Search, Depth, Best0, Best) :-
    value(Search, Next, Depth, Score-Line),
    better(Side, Score-[Move|Line], Best0, Best1),
    best(Children, Side, Search, Depth, Best1, Best).

mean([], _, _, Sum, Total, Mean) :-
    Mean is Sum / Total.
mean([Weight-(_-Next)|Chances], Search, Depth, Sum0, Total0, Mean) :-
    value(Search, Next, Depth, Score-_),
    weighed(Weight, Score, Sum0, Total0, Sum, Total),
    mean(Chances, Search, Depth, Sum, Total, Mean).

weighed(Weight, Score, Sum0, Total0, Sum, Total) :-
    Sum is Sum0 + Weight * Score,
    Total is Total0 + Weight.
