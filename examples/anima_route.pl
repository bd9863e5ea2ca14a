% One piece of Anima Trio finds its way to the goal, round the core and an enemy who
% stands still. It is a variant, so every step, push and jump is by the game's own rules.
%
%     clauseboard --game examples/anima_route.pl
%     clauseboard tree --game examples/anima_route.pl --algorithm astar
%
% With --position, try fire (F) or air (A) in place of the red earth piece (E).

:- variant_of('anima-quick').

game:title(_, "Anima Trio: find the way").

game:help(_, "The puzzle", "Green never moves. Bring the red piece to its goal in the fewest turns.").

start(Game, Position) :-
    read_position(Game, "red:red=E116:green=F48,E49,A50,E63,A64,F83", Position).

players(_, star(_, Player, _), [Player]).

% The turn comes straight back.
end_turn(Position, star(Size, Player, Armies)) :-
    mover(Position, Player),
    inherited(end_turn(Position, star(Size, _, Armies))).

% The distance to the nearest cell of the goal, as the crow flies. Air may jump two cells.
estimate(_, Position, Turns) :-
    Position = star(Size, Player, _),
    once(stands(Position, Cell, Player, Element, _)),
    goal(Player, House),
    aggregate_all(min(Cells),
                  ( zone(Size, Home, house(House)), distance(Size, Cell, Home, Cells) ),
                  Nearest),
    (   Element == air
    ->  Turns is ceiling(Nearest / 2)
    ;   Turns = Nearest
    ).

level(_, medium, astar, []).

% Wandering about is no draw.
game:drawn(_, _, _, _) :-
    fail.
