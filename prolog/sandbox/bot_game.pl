:- module(bot_game,
          [ as_student_sees/3,          % +Game, +Changes, -View
            with_students_scores/2,     % +Game, -View
            worth/4                     % +Game, +Position, +Player, -Score
          ]).
:- use_module('../core/game', [optional/2]).
:- use_module('../search/games/game_tree', [payoff/6]).

/** <module> A game with a student's evaluation or move order

So that the real searches, and no copy of them, run with a student's code.
*/

%!  as_student_sees(+Game, +Changes, -View) is det.
%   View is a game like Game, with these Changes:
%
%     - evaluate(Goal): call(Goal, Position, Player, Score) evaluates.
%     - order(Goal): call(Goal, Position, Moves, Ordered) orders the moves.
%     - scored: every end is worth what the evaluation says.
as_student_sees(Game, Changes, view(bot_game, Game-Changes)).

%!  with_students_scores(+Game, -View) is det.
%   View is scored as by score/3, to which a late win is as good as an early one.
with_students_scores(Game, View) :-
    as_student_sees(Game, [evaluate(bot_game:worth(Game)), scored], View).

%!  worth(+Game, +Position, +Player, -Score) is det.
%   What score/3 gives.
worth(Game, Position, Player, Score) :-
    (   game:outcome(Game, Position, Outcome)
    ->  payoff(Outcome, Game, Position, Player, 0, Score)
    ;   once(game:evaluate(Game, Position, Player, Score))
    ).

move(Game-Changes, Position, Move, Next) :-
    (   memberchk(order(Order), Changes)
    ->  findall(Any, game:move(Game, Position, Any, _), Moves),
        call(Order, Position, Moves, Ordered),
        member(Move, Ordered),
        once(game:move(Game, Position, Move, Next))
    ;   game:move(Game, Position, Move, Next)
    ).

to_move(Game-_, Position, Player) :-
    game:to_move(Game, Position, Player).

players(Game-_, Position, Players) :-
    game:players(Game, Position, Players).

outcome(Game-Changes, Position, Outcome) :-
    game:outcome(Game, Position, Real),
    (   memberchk(scored, Changes)
    ->  Outcome = scored(Real)
    ;   Outcome = Real
    ).

evaluate(Game-Changes, Position, Player, Score) :-
    (   memberchk(evaluate(Evaluate), Changes)
    ->  call(Evaluate, Position, Player, Score)
    ;   game:evaluate(Game, Position, Player, Score)
    ).

with_turn(Game-_, Position, Player, Turned) :-
    optional(Game, with_turn(Game, Position, Player, Turned)).

dice(Game-_) :-
    optional(Game, dice(Game)).

weight(Game-_, Position, Move, Weight) :-
    optional(Game, weight(Game, Position, Move, Weight)).
