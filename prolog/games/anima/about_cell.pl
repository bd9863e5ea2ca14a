:- module(anima_about_cell,
          [ pointed/4                   % +Game, +Position, +Cell, -Reason
          ]).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words', []).
:- use_module(board).
:- use_module(position).
:- use_module(rules).

/** <module> What a cell is, and what the piece on it can do there

The answers come from rules.pl, as if it were the turn of the piece's owner. A
variant with other rules is told only what stands where.
*/

%!  pointed(+Game, +Position, +Cell, -Reason) is nondet.
%   Each thing that a player who points at Cell is told, its name first.
pointed(_, Position, Cell, Reason) :-
    Position = star(N, _, Armies),
    (   stands(Position, Cell, Owner, Element, _)
    ->  (   Reason = piece_on(Owner, Element, Cell)
        ;   unchanged([rules]),
            about_piece(star(N, Owner, Armies), Cell, Element, Reason)
        )
    ;   once(zone(N, Cell, Zone)),
        (   Reason = cell_in(Zone, Cell)
        ;   unchanged([rules]),
            once(about_zone(Zone, Position, Reason))
        )
    ).

about_zone(centre, _, nobody_stands).
about_zone(corner(Colour), _, makes_trio(Element1, Element2)) :-
    other_elements(Colour, Element1, Element2).
about_zone(warzone(Element), _, empowers(Element)).
about_zone(house(House), Position, start_of(House)) :-
    army(Position, House, _).
about_zone(house(House), Position, goal_of(Player)) :-
    goal(Player, House),
    army(Position, Player, _).
about_zone(house(_), _, nobody_stands).

about_piece(Position, Cell, _, is_home) :-
    mover(Position, Player),
    in_goal(Position, Cell, Player).
about_piece(Position, Cell, Element, is_empowered(Element)) :-
    empowered(Position, Cell, Element).
about_piece(Position, Cell, _, in_trio) :-
    once(( trio(Position, _, _, Cells), memberchk(Cell, Cells) )).
about_piece(Position, Cell, _, can_step(Count)) :-
    aggregate_all(count, step(Position, Cell, _), Count).
about_piece(Position, Cell, Element, Reason) :-
    (   distinct(Fight, fight(Position, Cell, Fight))
    *-> Reason = Fight
    ;   stands(Position, Cell, _, _, resting)
    ->  Reason = is_resting
    ;   Reason = no_fight(Element)
    ).
about_piece(Position, Cell, _, can_act_twice) :-
    once(( action_cells(First, Cell, _), turn(Position, twice(First, _), _) )).

fight(Position, Cell, can_push(Owner, Element, Cells)) :-
    Position = star(N, _, _),
    push(Position, Cell, To, Lands),
    stands(Position, To, Owner, Element, _),
    distance(N, To, Lands, Cells).
fight(Position, Cell, can_jump(Owner, Element)) :-
    jump(Position, Cell, Over, _),
    stands(Position, Over, Owner, Element, _).

words:wording(piece_on(Player, Element, Cell),
              "{player}'s {element}, on {cell}", [player=Player, element=Element, cell=Cell]).
words:wording(cell_in(centre, Cell), "the black core, cell {cell}", [cell=Cell]).
words:wording(cell_in(corner(Element), Cell),
              "a corner of the core, of {element}, cell {cell}", [element=Element, cell=Cell]).
words:wording(cell_in(warzone(_), Cell), "the warzone, cell {cell}", [cell=Cell]).
words:wording(cell_in(house(House), Cell),
              "the {house} house, cell {cell}", [house=House, cell=Cell]).
words:wording(nobody_stands, "no piece may stand here", []).
words:wording(makes_trio(Element1, Element2),
              "one player's {first} and {second} beside it make a Trio",
              [first=Element1, second=Element2]).
words:wording(empowers(fire),  "fire is empowered here, and can push earth", []).
words:wording(empowers(earth), "earth is empowered here, and cannot be jumped", []).
words:wording(empowers(air),   "air is empowered here, and is pushed only one cell", []).
words:wording(start_of(Player), "{player} starts here, and nobody else may enter", [player=Player]).
words:wording(goal_of(Player),
              "it is {player}'s goal, and nobody else may enter", [player=Player]).
words:wording(is_home, "it has reached its goal", []).
words:wording(is_empowered(fire),  "it is empowered: even earth gives way to it", []).
words:wording(is_empowered(earth), "it is empowered, and cannot be jumped", []).
words:wording(is_empowered(air),   "it is empowered, and is pushed only one cell", []).
words:wording(in_trio, "it is part of a Trio", []).
words:wording(is_resting, "it is resting, and may not push", []).
words:wording(can_step(0), "it has no free cell to step to", []).
words:wording(can_step(Count), "it can step to {count} cells", [count=Count]).
words:wording(can_push(Player, Element, Cells),
              "it can push {player}'s {element} by {count} cells",
              [player=Player, element=Element, count=Cells]).
words:wording(can_jump(Player, Element),
              "it can jump over {player}'s {element}", [player=Player, element=Element]).
words:wording(no_fight(fire),  "it has nobody to push", []).
words:wording(no_fight(earth), "only empowered fire can push it", []).
words:wording(no_fight(air),   "it has nobody to jump", []).
words:wording(can_act_twice, "the Trio lets it act twice", []).
