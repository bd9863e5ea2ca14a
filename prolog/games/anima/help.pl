:- module(anima_help,
          [ help/3,                     % +Game, ?Heading, -Text
            page/3,                     % +Game, ?Heading, -Title
            picture/3,                  % +Game, ?Heading, -Picture
            query/3                     % +Game, ?About, -Query
          ]).
:- use_module('../../core/rule_unchanged').

/** <module> What the window tells about Anima Trio: its help, and queries to try

A variant shows only the parts of the help that it has left true.
*/

%!  help(+Game, ?Heading, -Text) is nondet.
help(_, "The aim",
     [ "Be the first to bring all your pieces into the house opposite yours, which is marked \c
        as your goal. A turn is one action with one piece. You pass only when you have no action.",
       "Ruling: no piece enters any house but its own and its goal."
     ]) :-
    holds([winner/2, all_in_goal/3, in_goal/3, outcome/3, is_open/3, open_to/3]).
help(_, "The warzone",
     [ "The six points of the star are the houses. Between them lies the warzone, which is open \c
        to everyone. Its cells have the colours of the elements: pink for fire, dark yellow \c
        for earth and sky blue for air. In its middle is the black core.",
       "Ruling: no piece stands on the core. Its size and the borders of the colours are our \c
        reading of the rules."
     ]) :-
    holds([in_warzone/2, is_open/3, open_to/3]).
help(_, "Rulings",
     "The original rules leave some points open. \"Ruling\" marks each that Clauseboard has \c
      decided. The mini and the quick board are its additions too.").
help(_, "Earth, the square, blocks",
     "Every piece can step to a free cell next to it, marked with a green dot. Earth \c
      does nothing more, but an ordinary fire cannot push it.") :-
    holds([step/3, push/4, push_distance/3, jump/4]).
help(_, "Fire, the triangle, pushes",
     [ "Fire pushes an enemy next to it straight away, and takes its cell: fire by one \c
        cell and air by two, if those cells are free. A push is marked with a red frame; \c
        point at it to see where the enemy lands. A fire that pushes a fire rests (z), \c
        and may not push on its next turn.",
       "Ruling: a fire that pushes a resting fire is answering, and does not rest."
     ]) :-
    holds([push/4, push_distance/3, may_push/1, driven/6, tires/2, recovers/2,
           rested/2, end_turn/2]).
help(_, "Air, the circle, jumps",
     "Air jumps over one enemy next to it, to the free cell straight behind, marked \c
      with a violet diamond. It cannot jump its own side, and there are no chains.") :-
    holds([jump/4, enemy/5]).
help(_, "Empowered pieces",
     "On a warzone cell of its own colour a piece wears a golden star. Fire on pink \c
      can push earth. Earth on dark yellow cannot be jumped. Air on sky blue is pushed \c
      only one cell.") :-
    holds([empowered/3, strength/4, push_distance/3, bars_air/3, push/4, jump/4]).
help(_, "Trio",
     [ "Each corner of the core has an element. Put your two other elements next to it, \c
        and you have a Trio. While it stands, a piece that acts within the warzone may \c
        act once more.",
       "Ruling: the second action is optional, is by the same piece, and may not end where \c
        the turn began."
     ]) :-
    holds([trio/4, has_trio/1, beside/5, other_elements/3, may_act_again/3,
           second_action/3, in_warzone/2]).
help(_, "Draws",
     "Ruling: the game is drawn when the same position stands a third time, or after 60 \c
      rounds in which nobody comes nearer to their goal than ever before.") :-
    unchanged([drawn/4, clock/5, start_clock/3]).
help(_, "A long march",
     "Click a piece and then a far cell, and it marches there turn by turn. It stops \c
      when an enemy comes next to it or the way is blocked. \"Play for me\" lets the \c
      computer move for you until you stop it.") :-
    holds([step/3, is_open/3, open_to/3]).

holds(Parts) :-
    unchanged([move/4, turn/3, actions/3, action/2, after/3, adjacent/4, free/3|Parts]).

%!  page(+Game, ?Heading, -Title) is nondet.
page(_, "The aim",                   "The board").
page(_, "Earth, the square, blocks", "Pieces").
page(_, "Empowered pieces",          "Powers and the end").

%!  picture(+Game, ?Heading, -Picture) is nondet.
picture(_, "The warzone",
        picture('anima-mini', "red:red=F68:green=E9", [], [10, 13, 34, 40, 61, 64])).
picture(_, "Earth, the square, blocks",
        picture(anima, "red:red=E238:green=E29",
                ["238-219", "238-220", "238-237", "238-239", "238-257", "238-258"],
                [219, 237, 239, 258])).
picture(_, "Fire, the triangle, pushes",
        picture(anima, "red:red=F254:green=A255", ["254>255"], [235, 254, 257, 277])).
picture(_, "Air, the circle, jumps",
        picture(anima, "red:red=A256:green=E257", ["256^258"], [237, 256, 258, 278])).
picture(_, "Empowered pieces",
        picture(anima, "red:red=F236,A235,E221:green=E237", ["236>237"], [218, 235, 221, 257])).
picture(_, "Trio",
        picture(anima, "red:red=E202,A201:green=E29", [], [153, 200, 203, 219])).

%!  query(+Game, ?About, -Query) is nondet.
query(_, "Each piece", "piece(Position, Cell, Player, Kind)").
query(_, "Where the fire pieces stand", "findall(_C, piece(Position, _C, _, fire), Cells)").
query(_, "Each push", "move(Position, push(From, To), _)").
query(_, "Who has a Trio", "trio(Position, Player, Corner, Cells)").
