:- module(api_play, []).
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../core/words').
:- use_module(terms).

/** <module> Requests that start a game and play it

Nothing is kept between requests, so games cannot affect each other.
*/

reply(start(Game), Request, Reply) :-
    first_position(Request, Game, Position),
    first_clock(Game, Position, Clock),
    turn_dict(Game, Position, Clock, Turn),
    players(Game, Position, Players),
    put_dict(players, Turn, Players, Reply).
reply(move(Game, Position), Request, Reply) :-
    request_clock(Request, Clock0),
    (   get_dict(times, Request, Times),
        verdict(Game, Position, Times, Clock0, _)
    ->  refuse(illegal_move, game_over)
    ;   get_dict(seed, Request, Seed)
    ->  seeded_roll(Game, Position, Seed, Move, Next)
    ;   read_move(Game, Position, Request.move, Move, Next)
    ),
    played_dict(Game, Move, Next, Reply, Position-Clock0, _).
reply(moves(Game, Position), _, _{moves:Dicts}) :-
    findall(Dict,
            ( move(Game, Position, Move, _), move_dict(Game, Position, Move, Dict) ),
            Dicts).
reply(odds(Game, Position), _, _{odds:Rows}) :-
    findall([Text, Probability],
            ( odds(Game, Position, Move, Probability), notation(Game, Move, Text) ),
            Rows).
reply(outcome(Game, Position), Request, _{outcome:Dict}) :-
    request_clock(Request, Clock),
    (   verdict(Game, Position, Request.times, Clock, Outcome)
    ->  outcome_dict(Game, Outcome, Dict)
    ;   Dict = null
    ).
reply(resign(Game, Position), Request, Dict) :-
    atom_string(Player, Request.player),
    ignore(( get_dict(winner, Request, Name), atom_string(Winner, Name) )),
    resignation(Game, Position, Player, Winner, Outcome),
    outcome_dict(Game, Outcome, Dict).
reply(agree(Game, Position), _, Dict) :-
    agreement(Game, Position, Outcome),
    outcome_dict(Game, Outcome, Dict).
reply(diagram(Game, Position), _, _{text:Text}) :-
    shown(Game, Position, Text).

first_position(Request, Game, Position) :-
    (   get_dict(position, Request, Text)
    ->  read_position(Game, Text, Position)
    ;   get_dict(players, Request, Names)
    ->  maplist(atom_string, Players, Names),
        (   optional(Game, start(Game, Players, Position))
        ->  true
        ;   start(Game, Position),
            players(Game, Position, Players)
        ->  true
        ;   game_name(Game, Name),
            refuse(invalid_position, no_such_players(Name, Players))
        )
    ;   start(Game, Position)
    ).

outcome_dict(Game, Outcome, _{winner:Winner, reason:Dict}) :-
    outcome_parts(Outcome, Winner, Reason),
    told(Game, Reason, Dict).

outcome_parts(win(Winner, Reason), Winner, Reason).
outcome_parts(draw(Reason), null, Reason).
outcome_parts(scored(Reason), null, Reason).

words:wording(no_such_players(Game, Players),
              "{game} cannot be played by: {players}", [game=[Game], players=Players]).
