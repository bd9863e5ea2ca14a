:- module(checkers_help,
          [ help/3,                     % +Rules, ?Heading, -Text
            picture/3,                  % +Rules, ?Heading, -Picture
            query/3                     % +Rules, ?About, -Query
          ]).
:- use_module('../../core/rule_unchanged').
:- use_module(rules, [switch/3]).

/** <module> What the window tells about checkers: its help, and queries to try

A variant shows only the parts of the help that it has left true.
*/

%!  help(+Rules, ?Heading, -Text) is nondet.
help(hunting, "The aim",
     "White, the love-struck hunter, moves first. Take all of the other side's pieces \c
      to win. If a side has pieces but no move, the game is a draw.") :-
    unchanged([isFinal/3, isDrawW/5, outcome/3, start/2, switch(first), switch(blocked_side)]).
help(english, "The aim",
     "Black moves first. You win when the other side has no pieces left, or has no \c
      move.") :-
    unchanged([isFinal/3, isDrawW/5, outcome/3, start/2, switch(first), switch(blocked_side)]).
help(_, "Steps", "A man steps one square diagonally forward.") :-
    unchanged([rules]).
help(Rules, "Captures",
     [ "Jump over an enemy piece next to yours, to the empty square behind it. Capture \c
        is compulsory, and goes on while the same piece can jump again. You may choose \c
        any capture, not only the longest.",
       Backward
     ]) :-
    unchanged([rules]),
    switch(Rules, men_take_backward, Setting),
    backward(Setting, Backward).
help(Rules, "Kings", [Crowning, "A king steps and captures along any diagonal, one square at a time."]) :-
    unchanged([rules]),
    (   switch(Rules, men_take_backward, yes),
        switch(Rules, crowning_ends_move, no)
    ->  crowning(no, Crowning)
    ;   crowning(yes, Crowning)
    ).
help(_, "Draws",
     "The game is drawn when the same position stands a third time, or after 40 moves \c
      by each side with no capture and no man moved.") :-
    unchanged([drawn/4, clock/5, start_clock/3]).

backward(yes, "A man may capture backward too.").
backward(no,  "A man only captures forward.").

crowning(no,
         "A man that ends its move on the far row becomes an angry king. If it can \c
          jump on from there, it must, and it stays a man.").
crowning(yes, "A man that reaches the far row is crowned, and that ends its move.").

%!  picture(+Rules, ?Heading, -Picture) is nondet.
picture(Rules, "Steps",    picture(Rules, "W:W23:B1", ["23-18", "23-19"], [18, 19, 27])).
picture(Rules, "Captures", picture(Rules, "W:W30:B26", ["30x23"], [22, 23, 31])).
picture(Rules, "Kings",
        picture(Rules, "W:WK18:BK1", ["18-14", "18-15", "18-22", "18-23"], [14, 23])).

%!  query(+Rules, ?About, -Query) is nondet.
query(_, "Each white piece", "Position = pos(_, _, _W), elem([Kind, X, Y], _W)").
query(_, "Where the white men stand", "findall(_S, piece(Position, _S, white, man), Squares)").
query(_, "Moves that allow no capture", "move(Position, Move, _Next), \\+ move(_Next, take(_), _)").
query(_, "The original's step, with the squares left open",
      "Position = pos(_C,_B,_W), step(K, X1, Y1, X2, Y2, _B, _W, _C, _)").
query(_, "The move that winB chooses",
      "Position = pos(_C,_B,_W), winB(3, _B, _W, Score, Game, _C, Move)").
