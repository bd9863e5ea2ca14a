:- module(anima_tutorial,
          [ lesson/1                    % -Lesson
          ]).
:- use_module(position).
:- use_module(rules).

/** <module> The tutorial: one lesson for each rule, on the smallest star

The learner is red. A task says what to do, has a goal that rules.pl decides, and
gives green's replies. api/board.pl describes the terms.
*/

%!  lesson(-Lesson) is multi.
lesson(lesson(Title, 'anima-mini', Start, Tasks, Moral)) :-
    lesson(Title, Start, Own, Moral),
    maplist(qualified, Own, Tasks).

qualified(task(Words, Goal, Replies), task(Words, anima_tutorial:meets(Goal), Replies)).

lesson("Stepping", "red:red=F68,E69,A70:green=F9,E18,A26",
       [ task("You are Red, with fire (the triangle), earth (the square) and air (the circle). \c
               Click a piece, then a green dot, and step out of your house.",
              leaves_house, [])
       ],
       "Every piece steps one cell, in any direction. You are now in the warzone, which \c
        everyone must cross. Nobody may stand on its black core.").
lesson("Pushing", "red:red=F52,E69:green=E43,A53",
       [ task("Fire pushes an enemy next to it. Click your fire, then Green's air.",
              pushes(air), [])
       ],
       "Fire takes the enemy's cell. Air is pushed two cells and fire one, if those cells \c
        are free. Earth stands firm.").
lesson("Jumping", "red:red=E62,A63:green=F9,E54",
       [ task("Air jumps over an enemy next to it. Click your air, then the violet diamond.",
              jumps, [])
       ],
       "A jump gains two cells in one turn. Air never jumps its own side, and jumps do not \c
        chain.").
lesson("Resting", "red:red=F61,E69:green=E7,F51",
       [ task("Push Green's fire with yours.", pushes(fire), ["7-8"]),
         task("A fire that pushes a fire must rest, and wears a z. It may step, but it may \c
               not push on this turn. Move your earth meanwhile.",
              steps_with(earth), ["8-9"]),
         task("The rest is over. Push again.", pushes(fire), [])
       ],
       "A rest lasts one turn, so the other fire can answer a push, and the first cannot \c
        push back at once.").
lesson("Empowered", "red:red=F61,A70:green=A9,E63",
       [ task("A piece is empowered on a warzone cell of its own colour. Fire's is pink: step \c
               there with your fire.",
              empowers(fire), ["9-19"]),
         task("Your fire wears a golden star. Now it can push even earth. Do so.",
              pushes(earth), [])
       ],
       "On dark yellow, earth cannot be jumped. On sky blue, air is pushed only one cell.").
lesson("Trio", "red:red=F34,E53,A64:green=F9,E18",
       [ task("Each corner of the core has an element. Your earth is beside a corner of fire. \c
               Bring your air beside it too, so that all three elements meet.",
              makes_trio, ["9-10"]),
         task("That is a Trio. While it stands, a piece in the warzone may act twice in a \c
               turn. Take two steps with one piece.",
              acts_twice, [])
       ],
       "A Trio doubles your speed in the warzone. Build one early, and push your rivals' \c
        apart.").
lesson("The win", "red:red=A1,E2,F4,F5,F6,E11:green=F39,E46,A55",
       [ task("Your goal is the house opposite yours, and your last piece waits at its door. \c
               Move another piece deeper, to make room for it.",
              opens_the_way, ["55-56"]),
         task("Bring the last piece home.", wins, [])
       ],
       "The first player with every piece in the goal wins. You know the game now. Whenever \c
        in doubt, point at a piece or a cell.").

% meets(+Goal, +Position, +Move, +Next): the legal Move does what the task asks.
meets(leaves_house, Position, step(_, To), _) :-
    in_warzone(Position, To).
meets(steps_with(Element), Position, step(From, _), _) :-
    stands(Position, From, red, Element, _).
meets(pushes(Element), Position, push(_, To), _) :-
    stands(Position, To, _, Element, _).
meets(jumps, _, jump(_, _), _).
meets(empowers(Element), _, step(_, To), Next) :-
    stands(Next, To, red, Element, _),
    empowered(Next, To, Element).
meets(makes_trio, _, _, Next) :-
    trio(Next, red, _, _).
meets(acts_twice, _, twice(_, _), _).
meets(opens_the_way, _, _, Next) :-
    next_player(Next, RedAgain),
    turn(RedAgain, _, End),
    winner(End, red).
meets(wins, _, _, Next) :-
    winner(Next, red).
