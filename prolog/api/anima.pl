:- module(api_anima, []).
:- encoding(utf8).
:- use_module('../games/anima/geometry', [house/3]).
:- use_module('../games/anima/march').
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module(terms).

/** <module> Requests about Anima Trio alone
*/

reply(axes, _, _{axes:Axes, houses:Houses}) :-
    findall([House, Opposite],
            ( member(House, [red, green, blue]), house(House, _, Opposite) ),
            Axes),
    findall(House, house(House, _, _), Houses).
reply(march, Request, Dict) :-
    request_position(Request, Game, Position),
    (   get_dict(first, Request, true)
    ->  Stage = first
    ;   Stage = later
    ),
    march(Position, Request.start, Request.goal, Stage, Result),
    march_dict(Result, Game, Dict).

march_dict(arrived, _, _{move:null, path:[], stop:null}).
march_dict(stop(Reason), _, _{move:null, path:[], stop:Dict}) :-
    reason_dict(Reason, Dict).
march_dict(go(Move, Path), Game, _{move:Text, path:Path, stop:null}) :-
    notation(Game, Move, Text).
