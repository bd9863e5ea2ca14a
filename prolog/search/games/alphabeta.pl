:- module(search_alphabeta,
          [ alphabeta/4                 % +Game, +Position, +Options, -Found
          ]).
:- use_module(library(option)).
:- use_module(game_tree).

/** <module> Alpha-beta

Minimax with a window. Alpha is the score that MAX is already sure of, and
Beta the one that MIN is sure of. Once Alpha reaches Beta, the player above
will never let the game come here, so the remaining children are not searched.
The root gets the score and the move that minimax gives it.
*/

%!  alphabeta(+Game, +Position, +Options, -Found) is semidet.
%   Options has depth(Plies). Fails if the game is over.
alphabeta(Game, Position, Options, Found) :-
    option(depth(Depth), Options),
    new_search(Game, Position, Options, Search),
    worst(max, Alpha),
    worst(min, Beta),
    value(Search, Position, Depth, Alpha, Beta, Score-Line),
    found(Search, Score, Line, Found).

% The value of Position if that lies between Alpha and Beta, and otherwise a
% bound on it.
value(Search, Position, Depth, Alpha, Beta, Best) :-
    visit(Search),
    (   leaf(Search, Position, Depth, Score)
    ->  Best = Score-[]
    ;   children(Search, Position, Depth, Children),
        side(Search, Position, Side),
        worst(Side, Worst),
        Left is Depth - 1,
        best(Children, Side, Search, Left, Alpha, Beta, Worst-[], Best)
    ).

best([], _, _, _, _, _, Best, Best).
best([Move-Next|Children], Side, Search, Depth, Alpha0, Beta0, Best0, Best) :-
    value(Search, Next, Depth, Alpha0, Beta0, Score-Line),
    better(Side, Score-[Move|Line], Best0, Best1),
    narrow(Side, Score, Alpha0, Beta0, Alpha, Beta),
    (   Alpha >= Beta
    ->  Best = Best1                    % the cut-off
    ;   best(Children, Side, Search, Depth, Alpha, Beta, Best1, Best)
    ).

narrow(max, Score, Alpha0, Beta, Alpha, Beta) :-
    Alpha is max(Alpha0, Score).
narrow(min, Score, Alpha, Beta0, Alpha, Beta) :-
    Beta is min(Beta0, Score).
