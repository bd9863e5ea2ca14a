:- module(api_query, []).
:- encoding(utf8).
:- use_module('../catalogue').
:- use_module('../lab/sandbox_process').
:- use_module('../words').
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
reply(examples, Request, _{examples:Dicts}) :-
    request_game(Request, Game),
    findall(_{about:About, query:Query},
            (   example(Folder, Name, Query),
                suits(Folder, Game),
                reason_dict(query_example(Name), About)
            ),
            Dicts).

asked(Request, Game, Position, Goal, _{answer:Answer}) :-
    atom_string(Seat, Request.seat),
    (   get_dict(file, Request, File)
    ->  atom_string(Path, File)
    ;   Path = []
    ),
    sandbox_room(Game, Path, Room),
    seconds(Seconds),
    sandbox_request(Seat, Room, job('lab/query_answers', Goal), [limit(Seconds)], Reply),
    (   Reply = yes(Bindings, Moves, Cells, More)
    ->  findall([Name, Text], member(Name-Text, Bindings), Rows),
        maplist(move_dict(Game, Position), Moves, Dicts),
        Answer = _{bindings:Rows, moves:Dicts, cells:Cells, more:More}
    ;   Answer = null
    ).

suits(any, _).
suits(Folder, Game) :-
    game_file(Game, File),
    file_directory_name(File, Folder).

example(any, moves, "move(Position, Move, _)").
example(any, scores,
        "to_move(Position, _Me), move(Position, Move, _Next), score(_Next, _Me, Score)").
example(any, replies,
        "move(Position, Move, _Next), aggregate_all(count, move(_Next, _, _), Replies)").
example(checkers, men, "findall(_S, piece(Position, _S, white, man), Squares)").
example(checkers, safe,
        "move(Position, Move, _Next), \\+ move(_Next, take(_), _)").
example(checkers, step,
        "Position = pos(_C,_B,_W), step(K, X1, Y1, X2, Y2, _B, _W, _C, _)").
example(checkers, winB,
        "Position = pos(_C,_B,_W), winB(3, _B, _W, Score, Game, _C, Move)").
example(anima, fire, "findall(_C, piece(Position, _C, _, fire), Cells)").
example(anima, pushes, "move(Position, push(From, To), _)").
example(anima, trio, "trio(Position, Player, Corner, Cells)").

words:wording(query_example(moves), "Each legal move", []).
words:wording(query_example(scores), "Each move, with its score", []).
words:wording(query_example(replies), "How many replies each move leaves", []).
words:wording(query_example(men), "Where the white men stand", []).
words:wording(query_example(safe), "Moves that allow no capture", []).
words:wording(query_example(step), "The original's step, with the squares left open", []).
words:wording(query_example(winB), "The move that winB chooses", []).
words:wording(query_example(fire), "Where the fire pieces stand", []).
words:wording(query_example(pushes), "Each push", []).
words:wording(query_example(trio), "Who has a Trio", []).
