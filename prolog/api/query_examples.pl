:- module(api_query_examples, []).
:- encoding(utf8).
:- use_module('../core/catalogue').
:- use_module('../core/words').
:- use_module(terms).

/** <module> Queries to start from, for each game
*/

reply(list, Request, _{examples:Dicts}) :-
    request_game(Request, Game),
    findall(_{about:About, query:Query},
            (   example(Folder, Name, Query),
                suits(Folder, Game),
                reason_dict(query_example(Name), About)
            ),
            Dicts).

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
