:- module(api_bots, []).
:- encoding(utf8).
:- use_module('../sandbox/bots').
:- use_module('../sandbox/process').
:- use_module(terms).

/** <module> Requests about bots and their sandboxes

A bot moves by "think.best" with the option `bot`. `check` is run as a job.
*/

reply(check, Request, _{kind:Kind}) :-
    request_game(Request, Game),
    atom_string(Path, Request.file),
    atom_string(Seat, Request.seat),
    bot_check(Path, Game, Seat, Kind).
reply(output, Request, _{text:Text}) :-
    atom_string(Seat, Request.seat),
    sandbox_output(Seat, Text).
reply(dismiss, Request, _{}) :-
    atom_string(Seat, Request.seat),
    sandbox_close(Seat).
