:- module(course_positions,
          [ test_positions/2            % +Game, -Positions
          ]).
:- encoding(utf8).
:- use_module('../core/game').

/** <module> The positions in which exercises are checked

A few chosen ones first, small enough to work out by hand, and then some from
games of arbitrary moves. They are the same on every machine.
*/

chosen(hunting, "W:W21-32:B1-12").
chosen(hunting, "W:W22,K30:B14").       % one move walks into a capture
chosen(hunting, "B:W22,32:B10,K13").
chosen(hunting, "W:W22,27:B18,K3").     % a capture
chosen(hunting, "B:W14,16,23:B9,K20").  % a choice of captures
chosen(hunting, "W:W22:B18").           % a win in one
chosen(hunting, "B:WK32:B28").          % over: a draw
chosen(hunting, "W:W:B21").             % over: Black has won
chosen('anima-quick', "red:red=F81:green=A82:blue=F80").
chosen('anima-quick', "green:red=F81,E92:green=A82,F93:blue=F80,A91").
chosen('anima-quick', "red:red=F16:green=A82:blue=F81").        % a win in one

% games(Game, From, Seeds, Plies, Every): where the other positions come from.
games(hunting,       "W:W21-32:B1-12",                        [1, 2, 3], 60, 5).
games('anima-quick', "blue:red=F81,A92:green=A82,F93:blue=F80", [1, 2],   8, 2).

%!  test_positions(+Game, -Positions) is det.
test_positions(Game, Positions) :-
    findall(Position, test_position(Game, Position), Positions).

test_position(Game, Position) :-
    chosen(Game, Text),
    read_position(Game, Text, Position).
test_position(Game, Position) :-
    games(Game, Text, Seeds, Plies, Every),
    read_position(Game, Text, Start),
    member(Seed, Seeds),
    on_the_way(Game, Start, Seed, Plies, Left, Position),
    Left mod Every =:= 0.

% Prolog's own random numbers differ from one build to another.
on_the_way(Game, Position0, Seed0, Plies0, Left, Position) :-
    Plies0 > 0,
    setof(Move-Next, move(Game, Position0, Move, Next), Children),
    length(Children, Count),
    Seed is (Seed0 * 48271) mod 2147483647,
    Index is Seed mod Count,
    nth0(Index, Children, _-Child),
    Plies is Plies0 - 1,
    (   Left = Plies,
        Position = Child
    ;   on_the_way(Game, Child, Seed, Plies, Left, Position)
    ).
