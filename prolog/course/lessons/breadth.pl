% Lesson 7: breadth-first search.
%
% This program searches depth first, so the way that it finds is seldom the shortest, and
% it may never find one. Make it search breadth first, and never expand a position twice.
%
%     clauseboard ask --game eight_puzzle.pl --position 413726058 --file lesson7.pl "bfs(Position, Moves)"
%     clauseboard exercise 7 --check
%
% The words that you need:
%
% - `move(Position, Move, Next)`: Move is the number of the tile that slides.
% - `game_over(Position)`: The tiles are in order.
%
% and append/3 and memberchk/2.

title("Breadth-first search").
game("../../../examples/eight_puzzle.pl").
file("lesson7.pl").
forbidden([move/4]).

part(near, 3, test(bfs(Position, Moves), as_long(Moves, Most))) :-
    fewest(Position, Most).
part(shortest, 4, test(bfs(Position, Moves), way(Position, Moves, Most))) :-
    fewest(Position, Most).
part(no_repeats, 3, effort(bfs(Position, Moves), 2)).

needs(no_repeats, near).

positions(near, ["123456780", "123456708", "123450786", "123405786", "120453786"]).
positions(shortest, ["123745086", "413726058", "152430786"]).
hidden(shortest, ["203145786", "123560478", "023156478"]).
positions(no_repeats, ["123745086", "413726058", "152703846", "236158470", "413805276"]).

:- starter.

% bfs(+Position, -Moves): Moves is a shortest way from Position to the goal.
bfs(Position, Moves) :-
    search([Position-[]], Backward),
    reverse(Backward, Moves).

% The frontier is a list of Position-Path. A Path has the latest move first.
search([Position-Path|Frontier], Found) :-
    (   game_over(Position)
    ->  Found = Path
    ;   findall(Next-[Move|Path], move(Position, Move, Next), Children),
        append(Children, Frontier, Longer),
        search(Longer, Found)
    ).

:- reference.

bfs(Position, Moves) :-
    search([Position-[]], [], Backward),
    reverse(Backward, Moves).

search([Position-Path|Frontier], Expanded, Found) :-
    (   game_over(Position)
    ->  Found = Path
    ;   memberchk(Position, Expanded)
    ->  search(Frontier, Expanded, Found)
    ;   findall(Next-[Move|Path], move(Position, Move, Next), Children),
        append(Frontier, Children, Longer),
        search(Longer, [Position|Expanded], Found)
    ).

fewest(Position, Count) :-
    bfs(Position, Moves),
    length(Moves, Count).

:- checks.

as_long(Moves, Count) :-
    ( is_list(Moves), length(Moves, Count) -> true ; wrong("a shortest way has length ~d", [Count]) ).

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
