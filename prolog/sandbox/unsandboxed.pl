:- module(unsandboxed, []).
:- use_module('../core/catalogue').
:- use_module('../core/game', [read_position/3]).
:- use_module('../load/origin').
:- use_module(child).
:- use_module(vocabulary, [open_words/1, set_now/2, words_module/1]).

/** <module> A student's own file at an ordinary top level

The module `user` gets the vocabulary of a sandbox, and consults the file.
Nothing is checked, so trace/0, make/0 and the rest of SWI-Prolog all work.
*/

% The arguments are those of plain_command/3, and then the file.
start :-
    current_prolog_flag(argv, All),
    once(append(_, [from|Arguments], All)),
    Arguments = [Text, Name, Rules, Trust, File],
    ( built_in(Rules, _, _) -> Origin = built_in(Rules) ; read_origin(Name, Rules, Origin) ),
    sole_game(Origin, Trust, Game),
    open_words(Game),
    atom_string(Text, String),
    read_position(Game, String, Position),
    set_now(Position, 0),
    ignore_user_module,
    words_module(Words),
    add_import_module(user, Words, start),
    set_prolog_flag(encoding, utf8),
    set_prolog_flag(verbose, normal),
    load_files(user:File, []).
