:- module(game,
          [ start/2,                    % +Game, -Position
            move/4,                     % +Game, +Position, ?Move, -Next
            to_move/3,                  % +Game, +Position, -Player
            players/3,                  % +Game, +Position, -Players
            outcome/3,                  % +Game, +Position, -Outcome
            evaluate/4,                 % +Game, +Position, +Player, -Score
            notation/3,                 % +Game, +Move, -Text
            position_text/3,            % +Game, +Position, -Text
            read_position/3,            % +Game, +Text, -Position
            optional/2,                 % +Game, +Goal
            provides/2,                 % +Game, +Goal
            register_game/2             % +Game, +Module
          ]).
:- encoding(utf8).
:- use_module(catalogue).
:- use_module(words).

/** <module> The game protocol

All that a search knows of a game. A game is a module that defines these
predicates, with the same arguments; catalogue.pl says which module that is.
Positions and moves are ground terms of the game's own choosing, and equal
positions are equal terms. A Game that ends in `.pl` is a file of the user's
own: see own_game.pl.

A game may define more, which is called through optional/2:

  | start(Game, Players, Position) | the start for a choice of players |
  | level(Game, Level, Algorithm, Options) | its levels, weakest first |
  | read_move(Game, Position, Text, Move) | reads a move leniently, or refuses it by rule |
  | diagram(Game, Position, Text) | the board, for a terminal |
  | fast_perft(Game, Position, Depth, Count) | perft by a faster twin of the rules |
  | with_turn(Game, Position, Player, Turned) | the same board with Player to move, for best-reply search |
  | preset(Game, Algorithm, Options) | how an algorithm plays when it is given no depth and no time |
  | promising(Game, Position, Move, Next) | the moves worth a look, for a narrow search (see search/narrow.pl) |
  | unjams(Game, Position, Clock, Move) | the moves that keep a stalled game from a draw |

For draws that depend on the past (see referee.pl):

  | start_clock(Game, Position, Clock) | what the game counts, before any move |
  | clock(Game, Position, Next, Clock0, Clock) | and after one more |
  | drawn(Game, Times, Clock, Reason) | a draw, when a position stands for the Times-th time |
  | recall(Game, Plies) | how many earlier positions its searches want |

For a board in the window (see api/board.pl):

  | cell(Game, Cell, X, Y, Zone) | each cell, its place and its kind |
  | piece(Game, Position, piece(Cell, Owner, Kind, Flags)) | each piece |
  | pieces_text(Game, Player, Pieces, Text) | the position text for a list of piece/4 |
  | hops(Game, Position, Move, Hops) | a move as hop(Kind, From, To, Victim, Lands) terms |
  | refusal(Game, Position, Cells, Reason) | why no move begins with these clicks |
  | extras(Game, Position, Dict) | whatever else its view shows |
*/

%!  start(+Game, -Position) is det.
start(Game, Position) :-
    game_module(Game, Module),
    Module:start(Game, Position).

%!  move(+Game, +Position, ?Move, -Next) is nondet.
%   Move is legal in Position, and leads to Next. There is no move exactly
%   when Position has an outcome.
move(Game, Position, Move, Next) :-
    game_module(Game, Module),
    Module:move(Game, Position, Move, Next).

%!  to_move(+Game, +Position, -Player) is det.
to_move(Game, Position, Player) :-
    game_module(Game, Module),
    Module:to_move(Game, Position, Player).

%!  players(+Game, +Position, -Players:list(atom)) is det.
%   Everyone who plays, in the order of their turns from the usual start.
players(Game, Position, Players) :-
    game_module(Game, Module),
    Module:players(Game, Position, Players).

%!  outcome(+Game, +Position, -Outcome) is semidet.
%   The game has ended, as the board alone shows. Outcome is
%   win(Player, Reason), draw(Reason), or scored(Reason) for an end that is
%   worth what evaluate/4 says, like the leaf of a textbook's tree.
outcome(Game, Position, Outcome) :-
    game_module(Game, Module),
    Module:outcome(Game, Position, Outcome).

%!  evaluate(+Game, +Position, +Player, -Score:number) is det.
%   How good Position looks for Player, between -30000 and 30000.
evaluate(Game, Position, Player, Score) :-
    game_module(Game, Module),
    Module:evaluate(Game, Position, Player, Score).

%!  notation(+Game, +Move, -Text:string) is det.
notation(Game, Move, Text) :-
    game_module(Game, Module),
    Module:notation(Game, Move, Text).

%!  position_text(+Game, +Position, -Text:string) is det.
position_text(Game, Position, Text) :-
    game_module(Game, Module),
    Module:position_text(Game, Position, Text).

%!  read_position(+Game, +Text, -Position) is det.
%   @error clauseboard(invalid_position, Reason) if Text is unreadable, or
%   the position impossible.
read_position(Game, Text, Position) :-
    game_module(Game, Module),
    Module:read_position(Game, Text, Position).

%!  optional(+Game, +Goal) is nondet.
%   Calls Goal in the game's module. Fails if the game does not define it.
optional(Game, Goal) :-
    provides(Game, Goal),
    extras_module(Game, Module),
    call(Module:Goal).

%!  provides(+Game, +Goal) is semidet.
%   The game defines the predicate of Goal.
provides(Game, Goal) :-
    extras_module(Game, Module),
    functor(Goal, Name, Arity),
    current_predicate(Module:Name/Arity),
    !.

extras_module(Game, Module) :-
    game_module(Game, Main),
    (   own_source(Game, Source)
    ->  Module = Source
    ;   Module = Main
    ).

:- dynamic
    registered/2,
    own_source/2.

%!  register_game(+Game, +Module) is det.
%   From now on, Module has the clauses of Game.
register_game(Game, Module) :-
    with_mutex(game,
               (   registered(Game, Module)
               ->  true
               ;   retractall(registered(Game, _)),
                   assertz(registered(Game, Module))
               )).

game_module(Game, Module) :-
    (   atom(Game),
        registered(Game, Known)
    ->  Module = Known
    ;   must_be(atom, Game),
        game_file(Game, File)
    ->  loaded(File, Module),
        register_game(Game, Module)
    ;   file_name_extension(_, Extension, Game),
        downcase_atom(Extension, pl)
    ->  loaded('core/game_file', Module),
        with_mutex(own_game, sig_atomic(adopt(Game, Module)))
    ;   findall(Name, game_file(Name, _), Names),
        refuse(bad_request, unknown_game(Game, Names))
    ).

adopt(Game, Module) :-
    (   registered(Game, _)
    ->  true
    ;   Module:load_own_game(Game, Source),
        assertz(own_source(Game, Source)),
        register_game(Game, Module)
    ).

words:wording(unknown_game(Game, Names),
              "there is no game called \"{game}\"; give a .pl file, or one of {games}",
              [game=[Game], games=Names]).
