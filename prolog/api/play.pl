:- module(api_play, []).
:- encoding(utf8).
:- use_module('../core/catalogue').
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../core/words').
:- use_module(terms).

/** <module> Requests that start a game and play it

Nothing is kept between requests, so games cannot affect each other.
*/

reply(start, Request, _{position:Text, clock:ClockText, turn:Player, players:Players}) :-
    request_game(Request, Game),
    first_position(Request, Game, Position),
    first_clock(Game, Position, Clock),
    position_text(Game, Position, Text),
    term_string(Clock, ClockText),
    to_move(Game, Position, Player),
    players(Game, Position, Players).
reply(move, Request, _{move:Dict, position:Text, clock:ClockText, turn:Player}) :-
    request_position(Request, Game, Position),
    request_clock(Request, Clock0),
    (   get_dict(times, Request, Times),
        verdict(Game, Position, Times, Clock0, _)
    ->  refuse(illegal_move, game_over)
    ;   read_move(Game, Position, Request.move, Move, Next)
    ),
    next_clock(Game, Position, Next, Clock0, Clock),
    move_dict(Game, Position, Move, Dict),
    position_text(Game, Next, Text),
    term_string(Clock, ClockText),
    to_move(Game, Next, Player).
reply(moves, Request, _{moves:Dicts}) :-
    request_position(Request, Game, Position),
    findall(Dict,
            ( move(Game, Position, Move, _), move_dict(Game, Position, Move, Dict) ),
            Dicts).
reply(outcome, Request, _{outcome:Dict}) :-
    request_position(Request, Game, Position),
    request_clock(Request, Clock),
    (   verdict(Game, Position, Request.times, Clock, Outcome)
    ->  outcome_dict(Game, Outcome, Dict)
    ;   Dict = null
    ).
reply(resign, Request, Dict) :-
    request_position(Request, Game, Position),
    atom_string(Player, Request.player),
    (   get_dict(winner, Request, Name)
    ->  atom_string(Winner, Name)
    ;   true
    ),
    loaded('core/resign_draw', GivingUp),
    GivingUp:resignation(Game, Position, Player, Winner, Outcome),
    outcome_dict(Game, Outcome, Dict).
reply(agree, Request, Dict) :-
    request_position(Request, Game, Position),
    loaded('core/resign_draw', GivingUp),
    GivingUp:agreement(Game, Position, Outcome),
    outcome_dict(Game, Outcome, Dict).
reply(diagram, Request, _{text:Text}) :-
    request_position(Request, Game, Position),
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
