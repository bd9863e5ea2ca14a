:- module(search_brs,
          [ brs/4                       % +Game, +Position, +Options, -Found
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module('../core/game').
:- use_module(alphabeta).
:- use_module(narrow).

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
    ->  to_move(Game, Position, Player),
        players(Game, Position, Players),
        selectchk(Player, Players, Rivals),
        Replies = search_brs:replies(Game, Player, Rivals),
        alphabeta(Game, Position, [replies(Replies)|Options], Found)
    ;   alphabeta(Game, Position, Options, Found)
    ).

:- public replies/6.

% The moves of every rival, each as if it were their turn, and Player's next.
replies(Game, Player, Rivals, Position, Width, Children) :-
    findall(Move-Next,
            ( member(Rival, Rivals),
              optional(Game, with_turn(Game, Position, Rival, Theirs)),
              choices(Game, Theirs, Width, Choices),
              member(Move-After, Choices),
              optional(Game, with_turn(Game, After, Player, Next))
            ),
            Children).
