:- module(anima_why, []).
:- use_module(notation).
:- use_module(position).
:- use_module(rules).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words', []).

/** <module> Words for the goals of rules.pl

explain/why/why.pl and explain/why/proof.pl say what each predicate here is for.
*/

rules(anima_rules).

meant(Position, Text, Move) :-
    text_cells(Text, Cells, Marks),
    meant(Cells, Marks, Position, Move).

meant([], [], _, pass).
meant([From, To], [Mark], Position, Action) :-
    meant_action(Mark, Position, From, To, Action).
meant([From, Via, To], [Mark1, Mark2], Position, twice(First, Second)) :-
    meant_action(Mark1, Position, From, Via, First),
    (   action(Position, First)
    ->  after(First, Position, Between)
    ;   Between = Position
    ),
    meant_action(Mark2, Between, Via, To, Second).
meant([From, To, Other, End], [Mark1, _, Mark2], Position, twice(First, Second)) :-
    meant_action(Mark1, Position, From, To, First),
    meant_action(Mark2, Position, Other, End, Second).

% A dash may stand for any action. What lies in the way shows which was meant.
meant_action(push, _, From, To, push(From, To)).
meant_action(jump, _, From, To, jump(From, To)).
meant_action(any, Position, From, To, Action) :-
    (   adjacent(Position, From, _, To),
        enemy(Position, To, _, _, _)
    ->  Kinds = [push, step, jump]
    ;   between_cells(Position, From, Over, To),
        \+ empty(Position, Over)
    ->  Kinds = [jump, step, push]
    ;   Kinds = [step, push, jump]
    ),
    member(Kind, Kinds),
    Action =.. [Kind, From, To].

question(_, Position, Move,
         turn(Position, Move, _)-turn('$VAR'('Position'), Move, '$VAR'('Next'))).

beside(Position, Cell, Neighbour) :-
    adjacent(Position, Cell, _, Neighbour).

% jump/4 tries every neighbour, but only one lies on the way.
early(jump(Position, From, Over, To)) :-
    ground(From-To),
    between_cells(Position, From, Over, To).

between_cells(Position, From, Over, To) :-
    adjacent(Position, From, Direction, Over),
    adjacent(Position, Over, Direction, To).

says(turn(_, Move, _), Truth, why_turn(Truth, Text), []) :-
    move_text(Move, Text).
says(\+ action(_, _), Truth, why_action(Truth), []).
says(step(_, From, To), Truth, why_step(Truth, From, To), [From, To]) :-
    ground(From-To).
says(push(_, From, To, _), Truth, why_pushes(Truth, From, To), [From, To]) :-
    ground(From-To).
says(jump(_, From, _, To), Truth, why_jump(Truth, From, To), [From, To]) :-
    ground(From-To).
says(stands(_, Cell, Player, Element, _), Truth, Reason, [Cell]) :-
    ground(Cell-Player),
    (   var(Element)
    ->  Reason = why_owns(false, piece, Player, Cell)
    ;   Reason = why_stands(Truth, Player, Element, Cell)
    ).
says(may_push(_), Truth, why_ready(Truth), []).
says(adjacent(_, Cell, Direction, Next), Truth, Reason, Cells) :-
    integer(Cell),
    (   var(Next)
    ->  Reason = why_edge(Cell),
        Cells = [Cell]
    ;   Truth == false,
        nonvar(Direction)
    ->  Reason = why_not_behind(Cell, Next),
        Cells = [Cell, Next]
    ;   Reason = why_adjacent(Truth, Cell, Next),
        Cells = [Cell, Next]
    ).
says(enemy(_, Cell, _, _, _), Truth, why_enemy(Truth, Cell), [Cell]).
says(empty(_, Cell), Truth, why_vacant(Truth, Cell), [Cell]).
says(is_open(_, Cell, Player), Truth, why_open(Truth, Cell, Player), [Cell]).
says(empowered(_, Cell, Element), Truth, why_empowered(Truth, Element, Cell), [Cell]).
says(bars_air(_, Cell, _), Truth, why_bars(Truth, Cell), [Cell]).
says(push_distance(_, _, Cells), Truth, why_distance(Truth, Cells), []) :-
    once(( Truth == false ; memberchk(Cells, [1, 2]) )).
says(has_trio(Position), Truth, why_trio(Truth, Player), []) :-
    mover(Position, Player).
says(may_act_again(_, _, _), Truth, Reason, []) :-
    (   unchanged([second_action/3, actions/3])
    ->  Reason = why_act_again(Truth)
    ;   Reason = why_second(Truth)
    ).
says(in_warzone(_, Cell), Truth, why_warzone(Truth, Cell), [Cell]).
says(winner(_, Player), true, why_winner(Player), []).
says(To \== Start, false, back_to_start(Start), [To]) :-
    unchanged([second_action/3]).

lasting(turn/3).
lasting(step/3).
lasting(push/4).
lasting(jump/4).
lasting(may_act_again/3).

closed(after(_, _, _)).
closed(end_turn(_, _)).
closed(enemy(_, _, _, _, _)).
closed(has_trio(_)).
closed(winner(_, _)).

words:wording(why_action(true), "a piece can act", []).
words:wording(why_action(false), "no piece can act", []).
words:wording(why_pushes(true, From, To),
              "a push leads from {start} to {end}", [start=From, end=To]).
words:wording(why_pushes(false, From, To),
              "no push leads from {start} to {end}", [start=From, end=To]).
words:wording(why_stands(true, Player, Element, Cell),
              "{player} has {element} on {cell}", [player=Player, element=Element, cell=Cell]).
words:wording(why_stands(false, Player, Element, Cell),
              "{player} has no {element} on {cell}", [player=Player, element=Element, cell=Cell]).
words:wording(why_ready(true), "the fire is not resting", []).
words:wording(why_ready(false), "the fire is resting", []).
words:wording(why_edge(Cell), "the board ends behind {cell}", [cell=Cell]).
words:wording(why_not_behind(Cell, Next),
              "{end} is not straight behind {start}", [start=Cell, end=Next]).
words:wording(why_adjacent(true, Cell, Next), "{end} is next to {start}", [start=Cell, end=Next]).
words:wording(why_adjacent(false, Cell, Next),
              "{end} is not next to {start}", [start=Cell, end=Next]).
words:wording(why_vacant(true, Cell), "cell {cell} is empty", [cell=Cell]).
words:wording(why_vacant(false, Cell), "cell {cell} is taken", [cell=Cell]).
words:wording(why_open(true, Cell, Player),
              "cell {cell} is open to {player}", [cell=Cell, player=Player]).
words:wording(why_open(false, Cell, Player),
              "cell {cell} is closed to {player}", [cell=Cell, player=Player]).
words:wording(why_empowered(true, Element, Cell),
              "the {element} on {cell} is empowered", [element=Element, cell=Cell]).
words:wording(why_empowered(false, Element, Cell),
              "the {element} on {cell} is not empowered", [element=Element, cell=Cell]).
words:wording(why_bars(true, Cell), "the piece on {cell} cannot be jumped", [cell=Cell]).
words:wording(why_bars(false, Cell), "the piece on {cell} can be jumped", [cell=Cell]).
words:wording(why_distance(true, 1), "the piece is pushed by one cell", []).
words:wording(why_distance(true, 2), "the piece is pushed by two cells", []).
words:wording(why_distance(false, _), "this fire cannot push that piece", []).
words:wording(why_trio(true, Player), "{player} has a Trio", [player=Player]).
words:wording(why_trio(false, Player), "{player} has no Trio", [player=Player]).
words:wording(why_act_again(true), "the piece may act again", []).
words:wording(why_act_again(false), "the piece may not act again", []).
words:wording(why_second(true), "a second action may follow", []).
words:wording(why_second(false), "no second action may follow", []).
words:wording(why_warzone(true, Cell), "cell {cell} is in the warzone", [cell=Cell]).
words:wording(why_warzone(false, Cell), "cell {cell} is outside the warzone", [cell=Cell]).
words:wording(why_winner(Player), "{player} has won", [player=Player]).
