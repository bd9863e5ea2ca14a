:- module(anima_board,
          [ size/2,                     % ?Game, ?N
            cell/3,                     % ?N, ?Cell, ?Hex
            zone/3,                     % ?N, ?Cell, ?Zone
            neighbour/4,                % ?N, ?Cell, ?Direction, ?Neighbour
            corner/3,                   % ?N, ?Cell, ?Element
            tip/3,                      % ?N, ?House, ?Cell
            line_up/4,                  % +N, +House, ?Cell, -Element
            house_size/2,               % +N, -Cells
            distance/4,                 % +N, +Cell1, +Cell2, -Distance
            goal/2,                     % ?Player, ?House
            goal_tip/3,                 % +N, +Player, -Tip
            open_to/3                   % +N, +Cell, +Player
          ]).
:- use_module(geometry).

/** <module> The board of Anima Trio

Cells are numbered from 1 in reading order. No cell is typed in: while this
file loads, each `derived` line is replaced by the facts that follow from
geometry.pl, so that the rules can look them up in any direction.
*/

%!  size(?Game, ?N) is nondet.
size(anima,         7).
size('anima-quick', 4).
size('anima-mini',  3).

% How many rows of a house its first, second and third element fill.
rows(7, [2, 2, 3]).
rows(4, [1, 1, 2]).
rows(3, [1, 1, 1]).

term_expansion(derived(Fact, Goal), Facts) :-
    findall(Fact, Goal, Facts).

%!  cell(?N, ?Cell, ?Hex) is nondet.
derived(cell(N, Cell, Hex),
        ( size(_, N),
          findall(Any, hex(N, Any), Hexes),
          nth1(Cell, Hexes, Hex)
        )).

%!  zone(?N, ?Cell, ?Zone) is nondet.
%   Zone is house(House) or warzone(Element), or on the black core
%   corner(Element) or `centre`.
derived(zone(N, Cell, Zone),
        ( cell(N, Cell, Hex),
          hex_zone(N, Hex, Zone)
        )).

%!  neighbour(?N, ?Cell, ?Direction, ?Neighbour) is nondet.
derived(neighbour(N, Cell, Direction, Neighbour),
        ( cell(N, Cell, Hex),
          hex_neighbour(Hex, Direction, Beside),
          cell(N, Neighbour, Beside)
        )).

%!  corner(?N, ?Cell, ?Element) is nondet.
%   The six corners of the core, and their colours.
derived(corner(N, Cell, Element),
        zone(N, Cell, corner(Element))).

%!  tip(?N, ?House, ?Cell) is nondet.
derived(tip(N, House, Cell),
        ( zone(N, Cell, house(House)),
          cell(N, Cell, Hex),
          hex_depth(N, Hex, N)
        )).

%!  line_up(+N, +House, ?Cell, -Element) is nondet.
%   The pieces that House starts with. Its own element is in front, and the
%   others follow in the order fire, earth, air, fire.
line_up(N, House, Cell, Element) :-
    house(House, First, _),
    follows(First, Second),
    follows(Second, Third),
    rows(N, [Front, Middle, _]),
    zone(N, Cell, house(House)),
    cell(N, Cell, Hex),
    hex_depth(N, Hex, Row),
    (   Row =< Front
    ->  Element = First
    ;   Row =< Front + Middle
    ->  Element = Second
    ;   Element = Third
    ).

follows(fire,  earth).
follows(earth, air).
follows(air,   fire).

%!  house_size(+N, -Cells) is det.
house_size(N, Cells) :-
    Cells is N*(N + 1) // 2.

%!  distance(+N, +Cell1, +Cell2, -Distance) is det.
%   The steps between two cells as the crow flies, across the core too.
distance(N, Cell1, Cell2, Distance) :-
    once(cell(N, Cell1, Hex1)),
    once(cell(N, Cell2, Hex2)),
    hex_distance(Hex1, Hex2, Distance).

%!  goal(?Player, ?House) is nondet.
%   A player is named after the house that they leave, and makes for its opposite.
goal(Player, House) :-
    house(Player, _, House).

%!  goal_tip(+N, +Player, -Tip) is det.
goal_tip(N, Player, Tip) :-
    goal(Player, Goal),
    once(tip(N, Goal, Tip)).

%!  open_to(+N, +Cell, +Player) is semidet.
%   A cell is open to a player if it is in the warzone, their own house or
%   their goal. So no piece stands on the core, or enters another house.
open_to(N, Cell, Player) :-
    zone(N, Cell, Zone),
    admits(Zone, Player),
    !.

admits(warzone(_), _).
admits(house(Player), Player).
admits(house(House), Player) :-
    goal(Player, House).
