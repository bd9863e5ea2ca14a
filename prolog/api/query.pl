:- module(api_query, []).
:- encoding(utf8).
:- use_module('../sandbox/process').
:- use_module('../core/words').
:- use_module(terms).

/** <module> Requests that ask Prolog a user's query

`first` and `next` are run as jobs. The query's text is read only in the sandbox.
*/

seconds(10).
text_limit(10_000).

reply(first, Request, Reply) :-
    request_position(Request, Game, Position),
    text_limit(Limit),
    (   string_length(Request.text, Length),
        Length > Limit
    ->  refuse(bad_request, bot_fault("query", too_big(Limit)))
    ;   true
    ),
    seconds(Seconds),
    asked(Request, Game, Position, first_answer(Request.text, Position, Seconds), Reply).
reply(next, Request, Reply) :-
    request_position(Request, Game, Position),
    asked(Request, Game, Position, next_answer, Reply).

asked(Request, Game, Position, Goal, _{answer:Answer}) :-
    atom_string(Id, Request.sandbox),
    (   get_dict(file, Request, File)
    ->  atom_string(Path, File)
    ;   Path = []
    ),
    sandbox_room(Game, Path, Room),
    seconds(Seconds),
    sandbox_request(Id, Room, job('sandbox/queries', Goal), [limit(Seconds)], Reply),
    (   Reply = yes(Bindings, Moves, Cells, More)
    ->  findall([Name, Text], member(Name-Text, Bindings), Rows),
        maplist(move_dict(Game, Position), Moves, Dicts),
        maplist(cell_json, Cells, Jsons),
        Answer = _{bindings:Rows, moves:Dicts, cells:Jsons, more:More}
    ;   Answer = null
    ).
