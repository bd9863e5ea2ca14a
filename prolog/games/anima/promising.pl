:- module(anima_promising,
          [ promising/4,                % +Game, +Position, -Move, -Next
            unjams/4                    % +Game, +Position, +Clock, -Move
          ]).
:- set_prolog_flag(optimise, true).
:- use_module('../../core/rule_unchanged').
:- use_module(evaluation, [detour_map/3]).
:- use_module(notation, [move_actions/2]).
:- use_module(position).
:- use_module(routes).
:- use_module(rules).

/** <module> The moves that are worth a search's time

Below its root, a search that keeps only a few moves of each position need not
make and evaluate those that are almost never among them.
*/

%!  promising(+Game, +Position, -Move, -Next) is nondet.
%   The legal turns in which no step retreats, and in which a second step comes
%   only after a fight or a step forward, and goes forward itself.
promising(_, Position, Move, Next) :-
    unchanged([rules, outcome/3]),
    (   has_trio(Position)
    ->  Trio = true
    ;   Trio = false
    ),
    gaining(Position, 0, First),
    after(First, Position, Between),
    (   Move = First,
        After = Between
    ;   Trio == true,
        gains(First, Position, 1),
        may_act_again(Position, First, Between),
        action_cells(First, Start, From),
        action_cells(Second, From, To),
        gaining(Between, 1, Second),
        To \== Start,
        after(Second, Between, After),
        Move = twice(First, Second)
    ),
    end_turn(After, Next).

gaining(Position, Least, Action) :-
    action(Position, Action),
    gains(Action, Position, Least).

gains(push(_, _), _, _).
gains(jump(_, _), _, _).
gains(step(From, To), star(N, Player, _), Least) :-
    goal_steps(N, Player, From, Before),
    goal_steps(N, Player, To, After),
    !,
    Before - After >= Least.

%!  unjams(+Game, +Position, +Clock, -Move) is nondet.
%   Two rounds have passed in which nobody got further than before. The players
%   are pushing each other to and fro, or stand nose to nose, and a draw is near.
%   Move pushes nobody, and goes forward on the way round the enemy.
unjams(_, Position, idle(Plies, Lowest), Move) :-
    length(Lowest, Players),
    Plies >= 2*Players,
    mover(Position, Player),
    detour_map(Position, Player, Map),
    turn(Position, Move, _),
    move_actions(Move, Actions),
    \+ memberchk(push(_, _), Actions),
    Actions = [First|_],
    last(Actions, Last),
    arg(1, First, From),
    arg(2, Last, To),
    map_steps(Map, To, After),
    \+ ( map_steps(Map, From, Before), Before =< After ).
