:- module(search_brs,
          [ brs/4                       % +Game, +Position, +Options, -Found
          ]).
:- use_module('../../core/game').
:- use_module(alphabeta).
:- use_module(game_tree, [every_child/6]).

/** <module> Best-reply search

Between two turns of the player at the root, only one rival moves: whichever
has the most harmful reply. The others are skipped. So the plies go MAX, MIN,
MAX however many play, and alpha-beta sees more of MAX's own moves in the same
depth. The price is that its lines are not always ones that can be played.

Skipping a turn is against the rules, so the game must offer it, as
with_turn(Game, Position, Player, Same). If it does not, the rivals keep their
turns. With two players there is nobody to skip, and this is alpha-beta.
*/

%!  brs(+Game, +Position, +Options, -Found) is semidet.
%   Options has depth(Plies). Fails if the game is over.
brs(Game, Position, Options, Found) :-
    (   provides(Game, with_turn(_, _, _, _))
    ->  option(children(Pick), Options, game_tree:every_child(Options)),
        alphabeta(Game, Position, [children(search_brs:replies(Pick))|Options], Found)
    ;   alphabeta(Game, Position, Options, Found)
    ).

% On MIN's turn the children are the moves of every rival, each as if it were
% their turn, and after each of them Max is to move.
replies(Pick, Game, Max, Ply, Position, Children) :-
    (   to_move(Game, Position, Mover),
        Mover == Max
    ->  call(Pick, Game, Max, Ply, Position, Children)
    ;   players(Game, Position, Players),
        selectchk(Max, Players, Rivals),
        findall(Move-Next,
                ( member(Rival, Rivals),
                  optional(Game, with_turn(Game, Position, Rival, Theirs)),
                  call(Pick, Game, Max, Ply, Theirs, Choices),
                  member(Move-After, Choices),
                  optional(Game, with_turn(Game, After, Max, Next))
                ),
                Children)
    ).
