:- module(api_bots, []).
:- use_module('../sandbox/bots').
:- use_module('../sandbox/process').
:- use_module(terms).

/** <module> Requests about bots and their sandboxes

A bot moves by "think.best" with the option `bot`. `check` and `words` are run as jobs.
*/

reply(check(Game), Request, _{kind:Kind}) :-
    atom_string(Path, Request.file),
    atom_string(Id, Request.sandbox),
    bot_check(Path, Game, Id, Kind).
reply(words(Game), Request, _{}) :-
    must_be_words(Game, Request.words).
reply(plain(Game), Request, _{command:Strings}) :-
    plain_command(Game, Request.position, Command),
    maplist(atom_string, Command, Strings).
reply(output, Request, _{text:Text}) :-
    atom_string(Id, Request.sandbox),
    sandbox_output(Id, Text).
reply(dismiss, Request, _{}) :-
    atom_string(Id, Request.sandbox),
    sandbox_close(Id).
