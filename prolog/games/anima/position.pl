:- module(anima_position,
          [ mover/2,                    % +Position, -Player
            army/3,                     % +Position, ?Player, -Pieces
            stands/5,                   % +Position, ?Cell, ?Owner, ?Element, ?State
            empty/2,                    % +Position, +Cell
            moved/6,                    % +Owner, +From, +To, +State, +Position0, -Position
            with_army/4,                % +Player, +Pieces, +Position0, -Position
            next_player/2               % +Position0, -Position
          ]).

/** <module> Where the pieces stand

A position is star(N, Mover, Armies). Armies has Player-Pieces for each player,
clockwise, and Pieces has piece(Cell, Element, State) by ascending Cell.

State is `ready` or `resting`. Within a turn, a fire whose rest has only just
begun is `tired`.
*/

%!  mover(+Position, -Player) is det.
mover(star(_, Player, _), Player).

%!  army(+Position, ?Player, -Pieces) is nondet.
army(star(_, _, Armies), Player, Pieces) :-
    (   nonvar(Player)
    ->  memberchk(Player-Pieces, Armies)
    ;   member(Player-Pieces, Armies)
    ).

%!  stands(+Position, ?Cell, ?Owner, ?Element, ?State) is nondet.
%   Owner has a piece on Cell. There is at most one answer for a given Cell.
stands(star(_, _, Armies), Cell, Owner, Element, State) :-
    (   nonvar(Cell)
    ->  holder(Armies, piece(Cell, Element, State), Owner)
    ;   member(Owner-Pieces, Armies),
        member(piece(Cell, Element, State), Pieces)
    ).

holder([Player-Pieces|Armies], Piece, Owner) :-
    (   Player = Owner,
        memberchk(Piece, Pieces)
    ->  true
    ;   holder(Armies, Piece, Owner)
    ).

%!  empty(+Position, +Cell) is semidet.
empty(star(_, _, Armies), Cell) :-
    \+ holder(Armies, piece(Cell, _, _), _).

%!  moved(+Owner, +From, +To, +State, +Position0, -Position) is det.
%   Owner's piece has gone from From to To, where it is in State.
moved(Owner, From, To, State, Position0, Position) :-
    army(Position0, Owner, Pieces0),
    selectchk(piece(From, Element, _), Pieces0, Others),
    msort([piece(To, Element, State)|Others], Pieces),
    with_army(Owner, Pieces, Position0, Position).

%!  with_army(+Player, +Pieces, +Position0, -Position) is det.
with_army(Player, Pieces, star(N, Mover, Armies0), star(N, Mover, Armies)) :-
    selectchk(Player-_, Armies0, Player-Pieces, Armies).

%!  next_player(+Position0, -Position) is det.
%   Turns go clockwise.
next_player(star(N, Mover, Armies), star(N, Next, Armies)) :-
    (   nextto(Mover-_, After-_, Armies)
    ->  Next = After
    ;   Armies = [Next-_|_]
    ).
