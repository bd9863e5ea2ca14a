:- module(checkers_why, []).
:- use_module(board).
:- use_module(notation).
:- use_module(rules, []).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words', []).

/** <module> Words for the goals of rules.pl

explain/why/why.pl and explain/why/proof.pl say what each predicate here is for.
*/

rules(checkers_rules).

meant(Position, Text, Move) :-
    text_squares(Text, Squares),
    (   Squares = [From, To],
        square(From, _, Y1),
        square(To, _, Y2),
        (   unchanged([rules])
        ->  abs(Y2 - Y1) =< 1
        ;   \+ jumped(Position, From, To, _),
            \+ sub_string(Text, _, _, _, x)
        )
    ->  Move = step(From, To)
    ;   Move = take(Squares)
    ).

question(Rules, Position, Move,
         turn(Rules, Position, Move, _)-turn(Rules, '$VAR'('Position'), Move, '$VAR'('Next'))).

beside(_, Square, Neighbour) :-
    square(Square, X1, Y1),
    square(Neighbour, X2, Y2),
    abs(X2 - X1) =:= 1,
    abs(Y2 - Y1) =:= 1.

% turn/4 compares its Move last, and only then are the squares known.
early(square(Number, X, Y)) :-
    integer(Number),
    square(Number, X, Y).
early(Move = Found) :-
    nonvar(Move),
    move_squares(Move, _),
    Move = Found.

says(turn(_, _, Move, _), Truth, why_turn(Truth, Text), Squares) :-
    move_text(Move, Text),
    move_squares(Move, Squares).
says(square(Square, _, _), false, no_square(Square), []) :-
    \+ square(Square, _, _).
says(hodW(C, _, X1, Y1, X2, Y2, _, _, _, _), Truth, why_begin(Truth, Player, From, To),
     [From, To]) :-
    colour(C, Player),
    squares([X1-Y1, X2-Y2], [From, To]).
says(step(_, X1, Y1, X2, Y2, _, _, _, _), Truth, why_step(Truth, From, To), [From, To]) :-
    squares([X1-Y1, X2-Y2], [From, To]).
says(take(_, X1, Y1, X2, Y2, _, _, _, _, _), Truth, why_jump(Truth, From, To), [From, To]) :-
    squares([X1-Y1, X2-Y2], [From, To]).
says(can(_, _, _, _, C), Truth, Reason, []) :-
    colour(C, Player),
    (   Truth == true,
        \+ unchanged([hodW/10])
    ->  Reason = why_could(Player)
    ;   Reason = why_can(Truth, Player)
    ).
says(cantake(_, X, Y, _, _), Truth, why_again(Truth, Square), [Square]) :-
    squares([X-Y], [Square]).
says(further_jumps(more(_, X, Y, _), _, Later, _), false, unfinished(Square), [Square]) :-
    Later == [],
    squares([X-Y], [Square]).
says(further_jumps(pos(_, _, _), _, _, _), false, why_turn_over, []).
says(owns(C, [K,X,Y], _, _), Truth, why_owns(Truth, K, Player, Square), [Square]) :-
    colour(C, Player),
    squares([X-Y], [Square]).
says(diagonal(Distance, X1, Y1, X2, Y2), Truth, why_diagonal(Truth, Distance, From, To),
     [From, To]) :-
    ( Distance == 1 ; Distance == 2 ),
    squares([X1-Y1, X2-Y2], [From, To]).
says(ahead(C, _, _), Truth, why_ahead(Truth, Player), []) :-
    colour(C, Player).
says(enemy(_, X, Y, _, _), Truth, why_enemy(Truth, Square), [Square]) :-
    squares([X-Y], [Square]).
says(empty(X, Y, _, _), Truth, why_empty(Truth, Square), [Square]) :-
    squares([X-Y], [Square]).
says(replace(_, [m,X,Y], [k,X,Y], _, _, _, _), true, why_crowned(Square), [Square]) :-
    squares([X-Y], [Square]).

lasting(turn/4).
lasting(hodW/10).
lasting(step/9).
lasting(take/10).
lasting(cantake/5).

closed(isFinal(_, _, _)).

squares(Places, Squares) :-
    ground(Places),
    pairs_keys_values(Places, Xs, Ys),
    maplist(square, Squares, Xs, Ys).

words:wording(why_begin(true, Player, From, To),
              "{player} may begin by moving from {start} to {end}",
              [player=Player, start=From, end=To]).
words:wording(why_begin(false, Player, From, To),
              "{player} may not begin by moving from {start} to {end}",
              [player=Player, start=From, end=To]).
words:wording(why_can(true, Player), "{player} can capture, and so may not step", [player=Player]).
words:wording(why_could(Player), "{player} can capture", [player=Player]).
words:wording(why_can(false, Player), "{player} has nothing to capture", [player=Player]).
words:wording(why_again(true, Square), "the piece must jump again from {square}", [square=Square]).
words:wording(why_again(false, Square),
              "the piece does not jump on from {square}", [square=Square]).
words:wording(why_turn_over, "the turn is over, but the move goes on", []).
words:wording(why_owns(true, m, Player, Square),
              "{player} has a man on {square}", [player=Player, square=Square]).
words:wording(why_owns(true, k, Player, Square),
              "{player} has a king on {square}", [player=Player, square=Square]).
words:wording(why_diagonal(true, 1, From, To),
              "{end} is one square from {start} along a diagonal", [start=From, end=To]).
words:wording(why_diagonal(false, 1, From, To),
              "{end} is not one square from {start} along a diagonal", [start=From, end=To]).
words:wording(why_diagonal(true, 2, From, To),
              "{end} is two squares from {start} along a diagonal", [start=From, end=To]).
words:wording(why_diagonal(false, 2, From, To),
              "{end} is not two squares from {start} along a diagonal", [start=From, end=To]).
words:wording(why_ahead(true, Player), "that is forward for {player}", [player=Player]).
words:wording(why_ahead(false, Player), "that is backward for {player}", [player=Player]).
words:wording(why_empty(true, Square), "square {square} is empty", [square=Square]).
words:wording(why_empty(false, Square), "square {square} is taken", [square=Square]).
words:wording(why_crowned(Square), "the man is crowned on {square}", [square=Square]).
