:- module(api_terms,
          [ request_game/2,             % +Request, -Game
            request_position/3,         % +Request, -Game, -Position
            request_options/3,          % +Request, +Game, -Options
            request_clock/2,            % +Request, -Clock
            text/2,                     % +Term, -Text
            cell_json/2,                % +Cell, -Json
            json_cell/3,                % +Game, +Json, -Cell
            told/3,                     % +Game, +Reason, -Dict
            move_dict/4,                % +Game, +Position, +Move, -Dict
            found_dict/4,               % +Game, +Position, +Found, -Dict
            turn_dict/4,                % +Game, +Position, +Clock, -Dict
            played_dict/6,              % +Game, +Move, +Next, -Dict, +Before, -After
            line_dicts/4                % +Moves, +Game, +Position, -Dicts
          ]).
:- use_module('../core/board').
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module('../core/referee').

/** <module> Between JSON and the terms of the game protocol
*/

%!  request_game(+Request, -Game) is det.
request_game(Request, Game) :-
    atom_string(Game, Request.game).

%!  request_position(+Request, -Game, -Position) is det.
request_position(Request, Game, Position) :-
    request_game(Request, Game),
    read_position(Game, Request.position, Position).

%!  request_clock(+Request, -Clock) is det.
%   Python carries the clock of referee.pl as text, and never looks into it.
request_clock(Request, Clock) :-
    term_string(Clock, Request.clock).

%!  request_options(+Request, +Game, -Options) is det.
%   The options of search/4: Name(Value) for each entry of `options`, with
%   strings as atoms, and the game so far if the request has it.
request_options(Request, Game, Options) :-
    dict_pairs(Request.options, _, Pairs),
    maplist(pair_option, Pairs, Named),
    (   get_dict(history, Request, Texts)
    ->  maplist(read_position(Game), Texts, History),
        request_clock(Request, Clock),
        maplist(row_repeated(Game), Request.repeated, Repeated),
        Options = [history(History), repeated(Repeated), clock(Clock)|Named]
    ;   Options = Named
    ).

row_repeated(Game, [Text, Times], Position-Times) :-
    read_position(Game, Text, Position).

pair_option(Name-Json, Option) :-
    json_value(Json, Value),
    Option =.. [Name, Value].

json_value(Json, Value) :-
    (   string(Json)
    ->  atom_string(Value, Json)
    ;   is_list(Json)
    ->  maplist(json_value, Json, Value)
    ;   Value = Json
    ).

%!  text(+Term, -Text:string) is det.
%   JSON would take the atoms `true`, `false` and `null` for its own.
text(Term, Text) :-
    format(string(Text), "~w", [Term]).

%!  cell_json(+Cell, -Json) is det.
%   A cell is known in Python by its number, or else by its text.
cell_json(Cell, Json) :-
    (   integer(Cell)
    ->  Json = Cell
    ;   text(Cell, Json)
    ).

%!  json_cell(+Game, +Json, -Cell) is semidet.
json_cell(Game, Json, Cell) :-
    (   integer(Json)
    ->  Cell = Json
    ;   optional(Game, cell(Game, Cell, _, _, _)),
        text(Cell, Json)
    ->  true
    ).

%!  told(+Game, +Reason, -Dict) is det.
%   As reason_dict/2, in the game's own words if it has any.
told(Game, Reason, Dict) :-
    in_own_words(Game, Reason, Told),
    reason_dict(Told, Dict).

%!  turn_dict(+Game, +Position, +Clock, -Dict) is det.
%   All that Python keeps of a position. Only a roll has a `roller`.
turn_dict(Game, Position, Clock, _{position:Text, clock:ClockText, turn:Player, roller:Roller}) :-
    position_text(Game, Position, Text),
    term_string(Clock, ClockText),
    to_move(Game, Position, Player),
    ( Player == chance, has_dice(Game) -> whose_turn(Game, Position, Roller) ; Roller = null ).

%!  played_dict(+Game, +Move, +Next, -Dict, +Before, -After) is det.
%   The same after a Move to Next. Before and After are each Position-Clock.
played_dict(Game, Move, Next, Dict, Position-Clock0, Next-Clock) :-
    next_clock(Game, Position, Next, Clock0, Clock),
    move_dict(Game, Position, Move, MoveDict),
    turn_dict(Game, Next, Clock, Turn),
    put_dict(move, Turn, MoveDict, Dict).

%!  move_dict(+Game, +Position, +Move, -Dict) is det.
%   A move's text, and its hops if the game has a board.
move_dict(Game, Position, Move, _{text:Text, hops:Rows}) :-
    notation(Game, Move, Text),
    (   move_hops(Game, Position, Move, Hops)
    ->  maplist(hop_row, Hops, Rows)
    ;   Rows = []
    ).

hop_row(hop(Kind, From, To, Victim, Lands), [Kind|Cells]) :-
    maplist(cell_or_null, [From, To, Victim, Lands], Cells).

cell_or_null(Cell, Json) :-
    (   Cell == none
    ->  Json = null
    ;   cell_json(Cell, Json)
    ).

%!  found_dict(+Game, +Position, +Found, -Dict) is det.
%   A search result.
found_dict(Game, Position, found(Move, Score, Depth, Nodes, Line),
           _{move:MoveDict, score:Score, depth:Depth, nodes:Nodes, line:Dicts}) :-
    move_dict(Game, Position, Move, MoveDict),
    line_dicts(Line, Game, Position, Dicts).

%!  line_dicts(+Moves, +Game, +Position, -Dicts) is det.
%   A line may skip a player's turn, as best-reply search does, so from its first
%   move that is not legal it has only the text.
line_dicts([], _, _, []).
line_dicts([Move|Moves], Game, Position, Dicts) :-
    (   move(Game, Position, Move, Next)
    ->  move_dict(Game, Position, Move, Dict),
        Dicts = [Dict|Rest],
        line_dicts(Moves, Game, Next, Rest)
    ;   findall(_{text:Text, hops:[]},
                ( member(Each, [Move|Moves]), notation(Game, Each, Text) ),
                Dicts)
    ).
