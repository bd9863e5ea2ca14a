% EinStein: a race of numbered stones, in which the die says which one moves.
% It is Ingo Althöfer's "EinStein würfelt nicht!", with a fixed start.
%
%     clauseboard --game einstein
%
% A position is turn(Player, Die, Stones). Die is what Player has rolled, or `none`
% before the roll. Stones is a sorted list of stone(Owner, Number, X/Y). A move is a
% roll from 1 to 6, or From-To.

start(_, turn(red, none, Stones)) :-
    findall(stone(Owner, Number, Square),
            ( first_squares(Owner, Squares), nth1(Number, Squares, Square) ),
            Stones).

first_squares(blue, [3/5, 5/4, 4/4, 5/5, 4/5, 5/3]).
first_squares(red,  [3/1, 1/2, 2/2, 1/1, 2/1, 1/3]).

players(_, _, [red, blue]).

% Each turn begins with a move of `chance`, which nobody chooses.
to_move(_, turn(Player, Die, _), Mover) :-
    (   Die == none
    ->  Mover = chance
    ;   Mover = Player
    ).

move(_, turn(Player, none, Stones), Die, turn(Player, Die, Stones)) :-
    between(1, 6, Die).
move(_, turn(Player, Die, Stones), From-To, turn(Other, none, Later)) :-
    Die \== none,
    member(stone(Player, Number, From), Stones),
    may_move(Player, Number, Die, Stones),
    step(Player, From, To),
    exclude(stands_on([From, To]), Stones, Rest),
    sort([stone(Player, Number, To)|Rest], Later),
    other(Player, Other).

% Only the player who has just moved can have won.
outcome(_, turn(Player, none, Stones), win(Other, Reason)) :-
    other(Player, Other),
    (   goal(Other, Corner),
        memberchk(stone(Other, _, Corner), Stones)
    ->  Reason = "a stone has reached the far corner"
    ;   \+ memberchk(stone(Player, _, _), Stones),
        Reason = "the other side has no stones left"
    ).

% The stone that was rolled moves. If that is gone, the next higher or lower one does.
may_move(Player, Number, Die, Stones) :-
    Low is min(Number, Die),
    High is max(Number, Die),
    \+ ( member(stone(Player, Nearer, _), Stones),
         Nearer \== Number,
         between(Low, High, Nearer)
       ).

% One square towards the goal: diagonally, across, or up or down.
step(Player, X/Y, X1/Y1) :-
    goal(Player, GoalX/GoalY),
    member(Across/Along, [1/1, 1/0, 0/1]),
    Across =< abs(GoalX - X),
    Along =< abs(GoalY - Y),
    X1 is X + Across * sign(GoalX - X),
    Y1 is Y + Along * sign(GoalY - Y).

stands_on(Squares, stone(_, _, Square)) :-
    memberchk(Square, Squares).

goal(red, 5/5).
goal(blue, 1/1).

other(red, blue).
other(blue, red).

notation(_, Move, Text) :-
    (   Move = From-To
    ->  maplist(square_name, [From, To], Names),
        atomic_list_concat(Names, -, Text)
    ;   Text = Move
    ).

square_name(X/Y, Name) :-
    between(1, 5, Y),
    nth1(X, [a, b, c, d, e], Letter),
    atom_concat(Letter, Y, Name).

evaluate(_, turn(_, _, Stones), Player, Score) :-
    other(Player, Other),
    prospects(Player, Stones, Own),
    prospects(Other, Stones, Rival),
    Score is Own - Rival.

% Each roll is worth its best stone, and a stone doubles with each step towards the
% goal. So it can pay to lose a stone: its neighbours then move more often.
prospects(Player, Stones, Sum) :-
    aggregate_all(sum(Best),
                  ( between(1, 6, Die),
                    aggregate_all(max(Worth), worth(Player, Die, Stones, Worth), Best)
                  ),
                  Sum).

worth(Player, Die, Stones, Worth) :-
    member(stone(Player, Number, X/Y), Stones),
    may_move(Player, Number, Die, Stones),
    goal(Player, GoalX/GoalY),
    Worth is 2 ^ (4 - max(abs(GoalX - X), abs(GoalY - Y))).

diagram(_, turn(_, _, Stones), Text) :-
    findall(Row, ( between(1, 5, Y), row(Stones, Y, Row) ), Rows),
    atomic_list_concat(['   a  b  c  d  e'|Rows], '\n', Text).

row(Stones, Y, Row) :-
    findall(Mark, ( between(1, 5, X), mark(Stones, X/Y, Mark) ), Marks),
    atomic_list_concat([Y|Marks], ' ', Row).

mark(Stones, Square, Mark) :-
    (   memberchk(stone(Owner, Number, Square), Stones)
    ->  sub_atom(Owner, 0, 1, _, Initial),
        atom_concat(Initial, Number, Mark)
    ;   Mark = ' .'
    ).

% The window.

game:title(_, "EinStein").

game:help(_, "The aim",
          "Bring a stone to the far corner, which has your colour, or take all the other side's.").
game:help(_, "A turn",
          "The die says which stone moves. If that one is gone, choose the next higher or the \c
           next lower. It goes one square towards your goal, straight or diagonally, and takes \c
           whatever stands there, even a stone of your own.").

game:cell(_, Name, X, Y, Zone) :-
    square_name(X/Y, Name),
    (   goal(Player, X/Y)
    ->  Zone = Player
    ;   Zone = light
    ).

game:piece(_, turn(_, _, Stones), piece(Name, Owner, Number, [])) :-
    member(stone(Owner, Number, Square), Stones),
    square_name(Square, Name).

game:compulsory(_, turn(Player, Die, Stones), Names) :-
    Die \== none,
    findall(Name,
            ( member(stone(Player, Number, Square), Stones),
              may_move(Player, Number, Die, Stones),
              square_name(Square, Name)
            ),
            Names).

game:prompt(_, must_move, "Move a marked stone.").

game:says(_, may_move(_, Number, Die, _),
          "stone ~w may move after a ~w", "stone ~w may not move after a ~w", [Number, Die]).
