:- module(course_positions,
          [ listed_position/3,          % +Game, +Item, -Position
            listed_line/3               % +Game, +Item, -Line
          ]).
:- use_module('../core/game').
:- use_module('../core/walk').
:- use_module('../core/words').

/** <module> The positions, or the lines of play, in which an exercise is checked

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
    ;   is_random(Item, Count, Seed)
    ->  start(Game, Start),
        limit(Count, distinct(Position, scattered(Game, Start, Count, Seed, Position)))
    ;   Item = along(From, Seeds, Plies, Every),
        is_of_type(list(positive_integer), Seeds),
        maplist(is_of_type(between(1, 1000)), [Plies, Every])
    ->  listed_position(Game, From, Start),
        member(Seed, Seeds),
        walk(random(Seed, Plies), [Game-Start], node([_-Position], [_|Before], _)),
        length(Before, Ply),
        (Plies - Ply - 1) mod Every =:= 0
    ;   refuse_item("~q is no position; write one in quotes, start, or random(Count, Seed)", Item)
    ).

is_random(random(Count, Seed), Count, Seed) :-
    is_of_type(between(1, 1000), Count),
    is_of_type(nonneg, Seed).

refuse_item(Format, Item) :-
    format(string(Reason), Format, [Item]),
    refuse(invalid_position, Reason).

% One position of each game, so that they have little in common.
scattered(Game, Start, Count, Seed, Position) :-
    Games is 5 * Count + 20,
    between(1, Games, Number),
    nth_seed(Seed, Number, Own),
    findall(Any, walk(random(Own, 60), [Game-Start], node([_-Any], [_|_], _)), Met),
    length(Met, Length),
    Length > 0,
    Index is Own mod Length,
    nth0(Index, Met, Position).

%!  listed_line(+Game, +Item, -Line:list(string)) is nondet.
%   For an exercise that asks for the rules, Item is `start`, a list of moves,
%   plies(Count) for every position that is so near the start, or
%   random(Count, Seed) for so many whole games.
listed_line(Game, Item, Line) :-
    start(Game, Start),
    Sides = [Game-Start],
    (   Item == start
    ->  Line = []
    ;   is_list(Item)
    ->  findall(Text, ( member(Move, Item), format(string(Text), "~w", [Move]) ), Line),
        ( last_line(line(Line), Sides, Line) -> true ; refuse_item("~q has an illegal move", Item) )
    ;   Item = plies(Plies),
        is_of_type(nonneg, Plies)
    ->  walk(breadth(Plies), Sides, Node),
        node_line(Node, Line)
    ;   is_random(Item, Count, Seed)
    ->  between(1, Count, Number),
        nth_seed(Seed, Number, Own),
        last_line(random(Own, 300), Sides, Line)
    ;   refuse_item("~q is no line; write a list of moves, plies(Count) or random(Count, Seed)", Item)
    ).

last_line(Plan, Sides, Line) :-
    findall(node(Here, Way, []), walk(Plan, Sides, node(Here, Way, _)), Nodes),
    last(Nodes, Last),
    node_line(Last, Line).
