:- module(anima_drawing,
          [ cell/5,                     % +Game, ?Cell, -X, -Y, -Name
            piece/3,                    % +Game, +Position, -Piece
            pieces_text/4,              % +Game, +Mover, +Pieces, -Text
            hops/4,                     % +Game, +Position, +Move, -Hops
            progress/4,                 % +Game, +Position, +Player, -Share
            extras/3                    % +Game, +Position, -Dict
          ]).
:- use_module(board).
:- use_module(draws).
:- use_module(geometry, [house/3]).
:- use_module(notation).
:- use_module(position).
:- use_module(rules).
:- use_module(setup).

/** <module> What a window needs to draw the star
*/

%!  cell(+Game, ?Cell, -X, -Y, -Name) is nondet.
%   Where Cell is drawn, in cell widths and rows, and the name of its zone.
cell(Game, Cell, X, R, Name) :-
    size(Game, N),
    cell(N, Cell, hex(Q,R,_)),
    X is Q + R/2.0,
    once(zone(N, Cell, Zone)),
    zone_name(Zone, Name).

zone_name(centre, core).
zone_name(house(House), House).
zone_name(corner(Element), Name) :-
    atom_concat(corner_, Element, Name).
zone_name(warzone(Element), Name) :-
    atom_concat(warzone_, Element, Name).

%!  piece(+Game, +Position, -Piece) is nondet.
piece(_, Position, piece(Cell, Owner, Element, Flags)) :-
    stands(Position, Cell, Owner, Element, State),
    strength(Position, Cell, Element, Strength),
    intersection([empowered, resting], [Strength, State], Flags).

%!  pieces_text(+Game, +Mover, +Pieces, -Text:string) is det.
%   The position text for a list of piece/4, possible or not.
pieces_text(_, Mover, Shown, Text) :-
    findall(Player-Pieces,
            ( house(Player, _, _),
              findall(Piece, owned(Shown, Player, Piece), Unsorted),
              once(( Unsorted \== [] ; Player == Mover )),
              msort(Unsorted, Pieces)
            ),
            Armies),
    armies_text(Mover, Armies, Text).

owned(Shown, Player, piece(Cell, Element, State)) :-
    member(piece(Cell, Player, Element, Flags), Shown),
    (   memberchk(resting, Flags)
    ->  State = resting
    ;   State = ready
    ).

%!  hops(+Game, +Position, +Move, -Hops) is det.
hops(_, Position, Move, Hops) :-
    move_actions(Move, Actions),
    foldl(action_hop, Actions, Hops, Position, _).

action_hop(Action, hop(Kind, From, To, Victim, Lands), Position, After) :-
    Action =.. [Kind, From, To],
    (   Kind == push
    ->  Victim = To,
        once(push(Position, From, To, Lands))
    ;   Victim = none,
        Lands = none
    ),
    after(Action, Position, After).

%!  extras(+Game, +Position, -Dict) is det.
%   The Trios, and for each player the goal and the pieces in it.
extras(_, Position, _{trios:Trios, home:Home, goals:Goals}) :-
    findall(_{player:Player, corner:Corner, cells:Cells},
            ( army(Position, Player, _),
              setof(Cell, Pair^( trio(Position, Player, Corner, Pair), member(Cell, Pair) ),
                    Cells)
            ),
            Trios),
    by_player(Position, pieces_home(Position), Home),
    by_player(Position, goal, Goals).

by_player(Position, Goal, Dict) :-
    findall(Player-Value, ( army(Position, Player, _), call(Goal, Player, Value) ), Pairs),
    dict_pairs(Dict, _, Pairs).

pieces_home(Position, Player, Count) :-
    aggregate_all(count,
                  ( stands(Position, Cell, Player, _, _), in_goal(Position, Cell, Player) ),
                  Count).

%!  progress(+Game, +Position, +Player, -Share:float) is det.
%   How much of the way is done. On average, a piece of a full house starts
%   (10N + 2)/3 cells from the tip of its goal, and ends 2(N - 1)/3 from it. A
%   smaller army could get nearer than that, so each piece outside counts for at
%   least one step.
progress(_, Position, Player, Fraction) :-
    Position = star(N, _, _),
    army(Position, Player, Pieces),
    length(Pieces, Count),
    pieces_home(Position, Player, Home),
    total_distance(Position, Player, Total),
    (   Home =:= Count
    ->  Fraction = 1.0
    ;   Thirds is max(3*(Count - Home), 3*Total - Count*2*(N - 1)),
        Fraction is max(0.0, 1 - Thirds / float(Count*(8*N + 4)))
    ).
