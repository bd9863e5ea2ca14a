:- module(api_why, []).
:- use_module('../explain/clauses').
:- use_module('../explain/why/why').
:- use_module('../core/words').
:- use_module(terms).

/** <module> The job that explains a move, and the text of the clauses that it names
*/

reply(move(Game, Position), Request, _{text:Text, move:MoveDict, refusal:Refusal, points:Dicts}) :-
    (   get_dict(cells, Request, Jsons)
    ->  maplist(json_cell(Game), Jsons, Cells),
        clicked_text(Game, Position, Cells, Text)
    ;   Text = Request.move
    ),
    why(Game, Position, Text, Answer),
    verdict(Answer, Game, Position, MoveDict, Refusal, Outline),
    maplist(point_dict, Outline, Dicts).
reply(source, Request, _{text:Text}) :-
    atom_string(Path, Request.file),
    atom_string(Digest, Request.digest),
    place_text(Path, Digest, Text).

verdict(legal(Move, Outline), Game, Position, Dict, null, Outline) :-
    move_dict(Game, Position, Move, Dict).
verdict(illegal(Reason, Outline), Game, _, null, Dict, Outline) :-
    told(Game, Reason, Dict).

point_dict(point(Holds, Blamed, Reason, Cells, Goal, Place, Outline),
           _{holds:Holds, blamed:Blamed, words:Words, cells:Jsons, goal:Goal,
             place:PlaceDict, below:Dicts}) :-
    reason_dict(Reason, Words),
    maplist(cell_json, Cells, Jsons),
    place_dict(Place, PlaceDict),
    maplist(point_dict, Outline, Dicts).
