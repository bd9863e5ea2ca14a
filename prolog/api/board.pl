:- module(api_board, []).
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module(terms).

/** <module> Requests for what a window draws

The hook march/6 gives the next turn of a piece that is on its way from Start to
a far Goal. Stage is `first` or `later`, and Result is go(Move, Path), `arrived`,
stop(Reason), or `too_near` for an order that is only a move.

The hook pointed/4 gives each sentence about a cell, as a reason of words.pl.
The first one names the cell or its piece.

The hook tutorial/2 gives each lesson(Title, On, Start, Tasks, Moral). It is
played by the rules of the built-in game On, from the position text Start. Each
task(Words, Goal, Replies) is one move of the learner's, which must make
call(Goal, Position, Move, Next) true. The rivals then play the texts Replies.
*/

reply(cells(Game), _, _{cells:Rows}) :-
    findall([Json, X, Y, Text],
            ( optional(Game, cell(Game, Cell, X, Y, Zone)), cell_json(Cell, Json), text(Zone, Text) ),
            Rows).
reply(links(Game), _, _{links:Rows}) :-
    findall([Json1, Json2, Text],
            ( limit(10_000, optional(Game, link(Game, Cell1, Cell2, Label))),
              maplist(cell_json, [Cell1, Cell2], [Json1, Json2]),
              text(Label, Text)
            ),
            Rows).
reply(scene(Game, Position), _, _{pieces:Rows, progress:Progress, extras:Extras}) :-
    findall([Json, OwnerText, KindText, Flags],
            ( optional(Game, piece(Game, Position, piece(Cell, Owner, Kind, Flags))),
              cell_json(Cell, Json),
              text(Owner, OwnerText),
              text(Kind, KindText)
            ),
            Rows),
    players(Game, Position, Players),
    findall(Player-Share,
            ( member(Player, Players),
              once(optional(Game, progress(Game, Position, Player, Share))),
              number(Share)
            ),
            Shares),
    dict_pairs(Progress, _, Shares),
    optional(Game, extras(Game, Position, Extras), _{}).
reply(compulsory(Game, Position), _, _{cells:Jsons}) :-
    optional(Game, compulsory(Game, Position, Cells), []),
    maplist(cell_json, Cells, Jsons).
reply(refusal(Game, Position), Request, _{reason:Dict}) :-
    (   optional(Game, refusal(Game, Position, Request.cells, Reason))
    ->  reason_dict(Reason, Dict)
    ;   Dict = null
    ).
reply(pointed(Game, Position), Request, _{reasons:Dicts}) :-
    json_cell(Game, Request.cell, Cell),
    findall(Dict,
            ( optional(Game, pointed(Game, Position, Cell, Reason)), reason_dict(Reason, Dict) ),
            Dicts).
reply(tutorial(Game), _, _{lessons:Rows}) :-
    findall(_{title:Title, game:On, start:Start, tasks:TaskRows, moral:Moral},
            ( optional(Game, tutorial(Game, lesson(Title, On, Start, Tasks, Moral))),
              findall([Words, Replies], member(task(Words, _, Replies), Tasks), TaskRows)
            ),
            Rows).
reply(solutions(Game, Position), Request, _{moves:Texts}) :-
    _{title:Title, task:Index} :< Request,
    once(optional(Game, tutorial(Game, lesson(Title, _, _, Tasks, _)))),
    nth0(Index, Tasks, task(_, Goal, _)),
    findall(Text,
            ( move(Game, Position, Move, Next),
              once(call(Goal, Position, Move, Next)),
              notation(Game, Move, Text)
            ),
            Texts).
reply(compose(Game), Request, _{position:Text}) :-
    atom_string(Player, Request.turn),
    maplist(row_piece, Request.pieces, Pieces),
    optional(Game, pieces_text(Game, Player, Pieces, Text)).
reply(march(Game, Position), Request, Dict) :-
    atom_string(Stage, Request.stage),
    optional(Game, march(Game, Position, Request.start, Request.goal, Stage, Result)),
    march_dict(Result, Game, Dict).

row_piece([Cell, OwnerText, KindText, FlagTexts], piece(Cell, Owner, Kind, Flags)) :-
    maplist(atom_string, [Owner, Kind|Flags], [OwnerText, KindText|FlagTexts]).

march_dict(too_near, _, _{march:null}).
march_dict(arrived, _, _{march:_{move:null, path:[], stop:null}}).
march_dict(stop(Reason), _, _{march:_{move:null, path:[], stop:Dict}}) :-
    reason_dict(Reason, Dict).
march_dict(go(Move, Path), Game, _{march:_{move:Text, path:Path, stop:null}}) :-
    notation(Game, Move, Text).
