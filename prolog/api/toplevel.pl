:- module(toplevel_play,
          [ play/0,
            play/2,                     % +Game, +Options
            show/2                      % +Game, +Position
          ]).
:- use_module('../core/catalogue').
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../search/moments').
:- use_module('../search/search').
:- use_module('../core/words').

/** <module> Playing at the Prolog top level
*/

%!  play is det.
%   Plays the usual game against its medium level.
play :-
    usual_game(Game),
    play(Game, []).

%!  play(+Game, +Options) is det.
%   Plays Game against the computer. Options are those of search/4, and
%   position(Text), and people(Players), by default the first to move.
play(Game, Options) :-
    (   option(position(Text), Options)
    ->  read_position(Game, Text, Position)
    ;   start(Game, Position)
    ),
    whose_turn(Game, Position, First),
    moment(Game, Position, [], Moment),
    merge_options(Options, [people([First])], Settings),
    turns(Game, Settings, 0, Moment).

turns(Game, Options, Ply, Moment) :-
    Moment = at(Position, Clock, History),
    show(Game, Position),
    (   over(Game, Moment, Outcome)
    ->  announce(Game, Outcome)
    ;   choice(Game, [history(History), clock(Clock)|Options], Ply, Position, Next)
    ->  after(Game, Moment, Next, Then),
        succ(Ply, Later),
        turns(Game, Options, Later, Then)
    ;   true
    ).

% Fails when the person leaves.
choice(Game, Options, Ply, Position, Next) :-
    to_move(Game, Position, Player),
    option(people(People), Options),
    (   is_roll(Game, Position)
    ->  ( option(seed(Seed), Options) -> true ; random(Seed) ),
        seeded_roll(Game, Position, Seed-Ply, Move, Next),
        notation(Game, Move, Text),
        format("The dice show ~w~n", [Text])
    ;   memberchk(Player, People)
    ->  ask(Game, Position, Player, Next)
    ;   search(Game, Position, Options, found(Move, _, _, _, _)),
        move(Game, Position, Move, Next),
        notation(Game, Move, Text),
        format("~w plays ~w~n", [Player, Text])
    ).

ask(Game, Position, Player, Next) :-
    format(atom(Prompt), "~w, your move (or quit): ", [Player]),
    prompt1(Prompt),
    read_line_to_string(user_input, Line),
    Line \== end_of_file,
    split_string(Line, "", " .", [Text]),
    Text \== "quit",
    catch(read_move(Game, Position, Text, _, Next),
          error(clauseboard(_, Reason), _),
          ( reason_text(Reason, Why),
            format("Not allowed: ~w.~n", [Why]),
            ask(Game, Position, Player, Next)
          )).

announce(Game, Outcome) :-
    (   Outcome = win(Winner, Reason)
    ->  format("~w wins", [Winner])
    ;   arg(1, Outcome, Reason),
        format("A draw")
    ),
    in_own_words(Game, Reason, Told),
    reason_text(Told, Why),
    format(": ~w.~n", [Why]).

%!  show(+Game, +Position) is det.
%   Prints the board.
show(Game, Position) :-
    shown(Game, Position, Text),
    format("~n~w~n~n", [Text]).
