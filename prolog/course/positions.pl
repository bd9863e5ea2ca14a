:- module(course_positions,
          [ listed_position/3           % +Game, +Item, -Position
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module('../core/game').
:- use_module('../core/words').

/** <module> The positions in which an exercise is checked

Those from games of arbitrary moves are the same on every machine.
*/

%!  listed_position(+Game, +Item, -Position) is nondet.
%   Item is from a list of positions in an exercise:
%
%     - `start`, or a position as text.
%     - random(Count, Seed): so many different ones, or all that are met, from
%       games of up to 60 plies.
%     - along(From, Seeds, Plies, Every): from one game for each seed.
listed_position(Game, Item, Position) :-
    (   Item == start
    ->  start(Game, Position)
    ;   atomic(Item)
    ->  atom_string(Item, Text),
        read_position(Game, Text, Position)
    ;   Item = random(Count, Seed),
        is_of_type(between(1, 1000), Count),
        is_of_type(nonneg, Seed)
    ->  start(Game, Start),
        limit(Count, distinct(Position, scattered(Game, Start, Count, Seed, Position)))
    ;   Item = along(From, Seeds, Plies, Every),
        is_of_type(list(positive_integer), Seeds),
        maplist(is_of_type(between(1, 1000)), [Plies, Every])
    ->  listed_position(Game, From, Start),
        member(Seed, Seeds),
        on_the_way(Game, Start, Seed, Plies, Left, Position),
        Left mod Every =:= 0
    ;   format(string(Reason), "~q is no position; write one in quotes, start, or random(Count, Seed)",
               [Item]),
        refuse(invalid_position, Reason)
    ).

% One position of each game, so that they have little in common.
scattered(Game, Start, Count, Seed, Position) :-
    Games is 5 * Count + 20,
    between(1, Games, Number),
    Own is powm(16807, Seed * 10_007 + Number, 2147483647),
    findall(Any, on_the_way(Game, Start, Own, 60, _, Any), Met),
    length(Met, Length),
    Length > 0,
    Index is Own mod Length,
    nth0(Index, Met, Position).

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
