:- module(api_why, []).
:- encoding(utf8).
:- use_module('../explain/clauses').
:- use_module('../explain/why').
:- use_module('../core/words').
:- use_module(terms).

/** <module> The job that explains a move
*/

reply(move, Request, _{text:Text, move:MoveDict, refusal:Refusal, points:Dicts}) :-
    request_position(Request, Game, Position),
    (   get_dict(cell, Request, Cell)
    ->  nearest_try(Game, Position, Cell, Text)
    ;   Text = Request.move
    ),
    why(Game, Position, Text, Answer),
    verdict(Answer, Game, Position, MoveDict, Refusal, Outline),
    maplist(point_dict, Outline, Dicts).

verdict(legal(Move, Outline), Game, Position, Dict, null, Outline) :-
    move_dict(Game, Position, Move, Dict).
verdict(illegal(Reason, Outline), _, _, null, Dict, Outline) :-
    reason_dict(Reason, Dict).

point_dict(point(Holds, Blamed, Reason, Cells, Goal, Place, Outline),
           _{holds:Holds, blamed:Blamed, words:Words, cells:Cells, goal:Goal,
             place:PlaceDict, below:Dicts}) :-
    reason_dict(Reason, Words),
    place_dict(Place, PlaceDict),
    maplist(point_dict, Outline, Dicts).
