:- module(api_board, []).
:- encoding(utf8).
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module(terms).

/** <module> Requests for what a window draws
*/

reply(cells, Request, _{cells:Rows}) :-
    request_game(Request, Game),
    findall([Cell, X, Y, Zone], optional(Game, cell(Game, Cell, X, Y, Zone)), Rows).
reply(scene, Request, _{pieces:Rows, extras:Extras}) :-
    request_position(Request, Game, Position),
    findall([Cell, Owner, Kind, Flags],
            optional(Game, piece(Game, Position, piece(Cell, Owner, Kind, Flags))),
            Rows),
    (   optional(Game, extras(Game, Position, Extras))
    ->  true
    ;   Extras = _{}
    ).
reply(refusal, Request, _{reason:Dict}) :-
    request_position(Request, Game, Position),
    (   optional(Game, refusal(Game, Position, Request.cells, Reason))
    ->  reason_dict(Reason, Dict)
    ;   Dict = null
    ).
reply(compose, Request, _{position:Text}) :-
    request_game(Request, Game),
    atom_string(Player, Request.turn),
    maplist(row_piece, Request.pieces, Pieces),
    optional(Game, pieces_text(Game, Player, Pieces, Text)).

row_piece([Cell, OwnerText, KindText, FlagTexts], piece(Cell, Owner, Kind, Flags)) :-
    maplist(atom_string, [Owner, Kind|Flags], [OwnerText, KindText|FlagTexts]).
