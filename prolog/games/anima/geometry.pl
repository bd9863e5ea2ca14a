:- module(anima_geometry,
          [ house/3,                    % ?House, ?Element, ?Opposite
            hex/2,                      % +N, -Hex
            hex_zone/3,                 % +N, +Hex, -Zone
            hex_depth/3,                % +N, +Hex, -Row
            hex_neighbour/3,            % +Hex, ?Direction, -Neighbour
            hex_distance/3              % +Hex1, +Hex2, -Distance
          ]).

/** <module> A six-pointed star of any size

A place on the star is hex(Q,R,S), in cube coordinates: Q + R + S = 0, and R
grows downward. N is the number of rows in a point of the star.
*/

%!  house(?House, ?Element, ?Opposite) is nondet.
%   The points of the star, clockwise from the bottom. A house and its opposite
%   make an axis, which has an element.
house(red,    fire,  purple).
house(cyan,   air,   blue).
house(green,  earth, yellow).
house(purple, fire,  red).
house(blue,   air,   cyan).
house(yellow, earth, green).

%!  hex(+N, -Hex) is multi.
%   Each place, in reading order. The star is two triangles laid over each other.
hex(N, hex(Q,R,S)) :-
    High is 2*N,
    Low is -High,
    between(Low, High, R),
    between(Low, High, Q),
    S is -Q - R,
    once(( max(Q, max(R, S)) =< N
         ; min(Q, min(R, S)) >= -N
         )).

%!  hex_zone(+N, +Hex, -Zone) is det.
%   Zone is `centre`, corner(Element), warzone(Element) or house(House).
hex_zone(N, Hex, Zone) :-
    hex_distance(Hex, hex(0,0,0), Ring),
    (   Ring =:= 0
    ->  Zone = centre
    ;   Ring =:= 1
    ->  once(colour(Hex, Element)),
        Zone = corner(Element)
    ;   Ring =< N
    ->  once(colour(Hex, Element)),
        Zone = warzone(Element)
    ;   once(point(N, Hex, House)),
        Zone = house(House)
    ).

colour(hex(Q,R,S), fire)  :- abs(R) > abs(Q), abs(R) >= abs(S).
colour(hex(Q,R,S), earth) :- abs(S) > abs(R), abs(S) >= abs(Q).
colour(hex(Q,R,S), air)   :- abs(Q) > abs(S), abs(Q) >= abs(R).

point(N, hex(_,R,_), red)    :- R > N.
point(N, hex(Q,_,_), cyan)   :- Q < -N.
point(N, hex(_,_,S), green)  :- S > N.
point(N, hex(_,R,_), purple) :- R < -N.
point(N, hex(Q,_,_), blue)   :- Q > N.
point(N, hex(_,_,S), yellow) :- S < -N.

%!  hex_depth(+N, +Hex, -Row) is det.
%   The row of its house that Hex is in: 1 at the front, and N at the tip.
hex_depth(N, Hex, Row) :-
    hex_distance(Hex, hex(0,0,0), Ring),
    Row is Ring - N.

%!  hex_neighbour(+Hex, ?Direction, -Neighbour) is nondet.
%   The six places around Hex, on the star or not.
hex_neighbour(hex(Q0,R0,_), Direction, hex(Q,R,S)) :-
    direction(Direction, DQ, DR),
    Q is Q0 + DQ,
    R is R0 + DR,
    S is -Q - R.

direction(north_west,  0, -1).
direction(north_east,  1, -1).
direction(west,       -1,  0).
direction(east,        1,  0).
direction(south_west, -1,  1).
direction(south_east,  0,  1).

%!  hex_distance(+Hex1, +Hex2, -Distance) is det.
%   The number of steps between two places, with nothing in the way.
hex_distance(hex(Q1,R1,S1), hex(Q2,R2,S2), Distance) :-
    Distance is max(abs(Q1 - Q2), max(abs(R1 - R2), abs(S1 - S2))).
