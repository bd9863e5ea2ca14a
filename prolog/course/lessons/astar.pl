% Lesson 8: A* and a heuristic.
%
% This program has two faults. Its heuristic can be too high, and its search is greedy:
% it goes by the heuristic alone. Mend both, then make the heuristic as high as you safely
% can:
%
%     clauseboard ask --game eight_puzzle.pl --file lesson8.pl "astar(Position, Moves)"
%     clauseboard exercise 8 --check
%
% A position is tiles/9, row by row, with 0 for the gap. The goal is tiles(1,2,3, 4,5,6, 7,8,0).
% arg(Cell, Position, Tile) says that Tile stands on Cell, which runs from 1 to 9. That cell is
% in column (Cell - 1) mod 3 and row (Cell - 1) // 3.

title("A* and a heuristic").
game("../../../examples/eight_puzzle.pl").
file("lesson8.pl").
forbidden([move/4, estimate/2, estimate/3, away/10]).

part(admissible, 3, test(heuristic(Position, H), not_over(H, Distance))) :-
    fewest(Position, Distance).
part(informed, 2, test(heuristic(Position, H), not_under(H, Misplaced))) :-
    aggregate_all(count, ( arg(Cell, Position, Tile), Tile =\= 0, Tile =\= Cell ), Misplaced).
part(shortest, 3, test(astar(Position, Moves), way(Position, Moves, Most))) :-
    fewest(Position, Most).
part(effort, 2, effort(astar(Position, Moves), 3)).

needs(informed, admissible).
needs(effort, shortest).

positions([ "123456708", "123456780", "123405786", "123745086", "413726058", "152703846",
            "413805276", "236158470", "436208715"
          ]).
hidden(["203145786", "152430786", "136502478", "412763580"]).

:- starter.

% heuristic(+Position, -H): a guess at the number of moves to the goal, never too high.
heuristic(Position, H) :-
    aggregate_all(count, ( arg(Cell, Position, Tile), home(Tile, Home), Cell =\= Home ), H).

home(0, 9).
home(Tile, Tile) :-
    Tile > 0.

priority(node(Position, _G, _), Priority) :-
    heuristic(Position, Priority).

:- given.

% astar(+Position, -Moves): Moves is a shortest way from Position to the goal.
astar(Position, Moves) :-
    list_to_heap([0-node(Position, 0, [])], Frontier),
    empty_assoc(Expanded),
    search(Frontier, Expanded, Backward),
    reverse(Backward, Moves).

% A node has a position, the number G of moves that led to it, and those moves, the latest
% first. The frontier is a heap, which gives out the node with the lowest priority.
search(Frontier0, Expanded0, Found) :-
    get_from_heap(Frontier0, _, node(Position, G, Path), Frontier1),
    (   game_over(Position)
    ->  Found = Path
    ;   get_assoc(Position, Expanded0, Earlier),
        Earlier =< G
    ->  search(Frontier1, Expanded0, Found)
    ;   put_assoc(Position, Expanded0, G, Expanded),
        G1 is G + 1,
        findall(node(Next, G1, [Move|Path]), move(Position, Move, Next), Children),
        foldl(add, Children, Frontier1, Frontier),
        search(Frontier, Expanded, Found)
    ).

add(Node, Frontier0, Frontier) :-
    priority(Node, Priority),
    add_to_heap(Frontier0, Priority, Node, Frontier).

:- reference.

% The Manhattan distance. Tile number N is at home on cell N.
heuristic(Position, H) :-
    aggregate_all(sum(Steps), ( arg(Cell, Position, Tile), Tile > 0, steps(Cell, Tile, Steps) ), H).

steps(From, To, Steps) :-
    Steps is abs((From - 1) mod 3 - (To - 1) mod 3) + abs((From - 1) // 3 - (To - 1) // 3).

priority(node(Position, G, _), F) :-
    heuristic(Position, H),
    F is G + H.

fewest(Position, Count) :-
    astar(Position, Moves),
    length(Moves, Count).

:- checks.

not_over(H, Distance) :-
    (   \+ number(H)
    ->  wrong("that is not a number", [])
    ;   H > Distance
    ->  wrong("the shortest way from here has length ~d, so it overestimates", [Distance])
    ;   H =< 0,
        Distance > 0
    ->  wrong("this is not the goal, so that guess tells the search nothing", [])
    ;   true
    ).

not_under(H, Misplaced) :-
    (   H < Misplaced
    ->  wrong("the number of tiles out of place is ~d, which is already a better guess", [Misplaced])
    ;   true
    ).

% Moves lead from Position to the goal, and there are at most Most of them.
way(Position, Moves, Most) :-
    (   is_list(Moves)
    ->  follow(Moves, Position)
    ;   wrong("that is not a list of moves", [])
    ),
    length(Moves, Length),
    (   Length =< Most
    ->  true
    ;   wrong("that is ~d moves, and ~d are enough", [Length, Most])
    ).

follow([], Position) :-
    (   game_over(Position)
    ->  true
    ;   position_text(Position, Text),
        wrong("that ends in ~w, which is not the goal", [Text])
    ).
follow([Move|Moves], Position) :-
    (   move(Position, Legal, Next),
        Legal == Move
    ->  follow(Moves, Next)
    ;   position_text(Position, Text),
        wrong("~q is not a move in ~w; are the moves in the right order?", [Move, Text])
    ).
