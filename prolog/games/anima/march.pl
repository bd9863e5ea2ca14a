:- module(anima_march,
          [ march/6                     % +Game, +Position, +Start, +Goal, +Stage, -Result
          ]).
:- use_module('../../core/referee', []).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words', []).
:- use_module(board).
:- use_module(position).
:- use_module(refusal).
:- use_module(routes).
:- use_module(rules).

/** <module> A piece that marches to a far cell

The way is found afresh each turn, since the other pieces have moved.
*/

%!  march(+Game, +Position, +Start, +Goal, +Stage, -Result) is det.
%   The next turn of the mover's piece on Start, on a shortest free way to Goal.
%   Result is go(Move, Path), where Path has every cell after Start; `arrived`;
%   stop(Reason); or `too_near` for an order that is only a move. Move takes two
%   steps where a Trio allows it.
%
%   An enemy next to the piece hands it back to its player, except at the Stage
%   `first`, when they have only just given the order.
march(_, Position, Start, Goal, Stage, Result) :-
    (   \+ unchanged([ move/4, turn/3, actions/3, action/2, step/3, free/3, is_open/3,
                       open_to/3, adjacent/4
                     ])
    ->  Result = too_near
    ;   Start == Goal
    ->  Result = arrived
    ;   Stage == first,
        adjacent(Position, Start, _, Goal)
    ->  Result = too_near
    ;   halts(Position, Start, Goal, Stage, Reason)
    ->  Result = stop(Reason)
    ;   way(Position, Start, Goal, Path)
    ->  once(stride(Position, Start, Path, Move)),
        Result = go(Move, Path)
    ;   Result = stop(way_blocked(Goal))
    ).

halts(Position, _, _, _, game_over) :-
    winner(Position, _).
halts(Position, Start, _, later, marcher_pushed) :-
    mover(Position, Player),
    \+ stands(Position, Start, Player, _, _).
halts(Position, Start, _, _, Reason) :-
    refusal(Position, [Start], Reason).
halts(Position, Start, Goal, _, Reason) :-
    mover(Position, Player),
    \+ free(Position, Goal, Player),
    (   refusal(Position, [Start, Goal], no_cell(Cell, Last))
    ->  Reason = no_cell(Cell, Last)
    ;   not_free(Position, Goal, Reason)
    ).
halts(Position, Start, _, later, enemy_near(Cell)) :-
    enemy_beside(Position, Start, Cell).

enemy_beside(Position, Cell, Beside) :-
    adjacent(Position, Cell, _, Beside),
    enemy(Position, Beside, _, _, _).

way(Position, Start, Goal, Path) :-
    Position = star(N, Player, _),
    findall(Cell, stands(Position, Cell, _, _, _), Taken),
    selectchk(Start, Taken, Blocked),
    step_map(N, Player, Goal, Blocked, Map),
    map_steps(Map, Start, Steps),
    downhill(Steps, N, Map, Start, Goal, Path).

% Of the neighbours that are a step nearer, take the one most in line with Goal.
downhill(Steps, N, Map, Cell, Goal, Path) :-
    (   Steps =:= 0
    ->  Path = []
    ;   Nearer is Steps - 1,
        aggregate_all(min(Apart, Neighbour),
                      ( neighbour(N, Cell, _, Neighbour),
                        map_steps(Map, Neighbour, Nearer),
                        squared_distance(N, Neighbour, Goal, Apart)
                      ),
                      min(_, Next)),
        Path = [Next|Rest],
        downhill(Nearer, N, Map, Next, Goal, Rest)
    ).

squared_distance(N, Cell1, Cell2, Square) :-
    cell(N, Cell1, hex(Q1,R1,S1)),
    cell(N, Cell2, hex(Q2,R2,S2)),
    Square is (Q1 - Q2)^2 + (R1 - R2)^2 + (S1 - S2)^2.

stride(Position, Start, [Via, To|_], Move) :-
    Move = twice(step(Start, Via), step(Via, To)),
    \+ enemy_beside(Position, Via, _),
    turn(Position, Move, _).
stride(_, Start, [To|_], step(Start, To)).

words:wording(enemy_near(Cell), "the march has stopped: there is an enemy on {cell}", [cell=Cell]).
words:wording(marcher_pushed, "the march has stopped: the piece was pushed", []).
words:wording(way_blocked(Cell), "no free way leads to cell {cell}", [cell=Cell]).
