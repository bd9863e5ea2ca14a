:- module(game,
          [ start/2,                    % +Game, -Position
            move/4,                     % +Game, +Position, ?Move, -Next
            all_moves/3,                % +Game, +Position, -Children
            to_move/3,                  % +Game, +Position, -Player
            players/3,                  % +Game, +Position, -Players
            outcome/3,                  % +Game, +Position, -Outcome
            evaluate/4,                 % +Game, +Position, +Player, -Score
            notation/3,                 % +Game, +Move, -Text
            position_text/3,            % +Game, +Position, -Text
            read_position/3,            % +Game, +Text, -Position
            is_puzzle/1,                % +Game
            cost/4,                     % +Game, +Position, +Move, -Cost
            estimate/3,                 % +Game, +Position, -Cost
            optional/2,                 % +Game, +Goal
            optional/3,                 % +Game, +Goal, +Default
            provides/2,                 % +Game, +Goal
            shown/3,                    % +Game, +Position, -Text
            in_own_words/3,             % +Game, +Reason, -Told
            game_name/2,                % +Game, -Name
            game_module/3,              % +Game, -Module, -Name
            register_game/3,            % +Game, +Module, +Name
            unregister_game/1           % +Game
          ]).
:- use_module(catalogue).
:- use_module(upstream, []).
:- use_module(words).

/** <module> The game protocol

All that the rest of Clauseboard knows of a game. A game is a module that
defines the nine predicates below, with the same arguments. Positions and moves
are ground terms of the game's own choosing, and equal positions are equal
terms. Whatever else a game may say about itself is listed in hooks.pl, and is
called through optional/2.

A Game is one of:

  - the name of a built-in game, as in catalogue.pl;
  - the name of an example, the path of a game file, or one version of such a
    file (see load/games/);
  - view(Module, Data), a game that is made up for the moment. Module has its
    clauses, and they get Data in place of a name.
*/

%!  start(+Game, -Position) is det.
%   A game that is named by its path is loaded again if the file has changed.
start(Game, Position) :-
    forall(( atom(Game), adopted(Game) ), adopt(Game)),
    game_module(Game, Module, Name),
    Module:start(Name, Position).

%!  move(+Game, +Position, ?Move, -Next) is nondet.
%   Move is legal in Position, and leads to Next. There is no move exactly
%   when Position has an outcome.
move(Game, Position, Move, Next) :-
    game_module(Game, Module, Name),
    Module:move(Name, Position, Move, Next).

%!  all_moves(+Game, +Position, -Children:pairs) is det.
%   Move-Next for each solution of move/4. A game file's moves are checked as a
%   list, which is worth handing on as it is.
all_moves(Game, Position, Children) :-
    game_module(Game, Module, Name),
    (   current_predicate(Module:listed_moves/3)
    ->  Module:listed_moves(Name, Position, Children)
    ;   findall(Move-Next, Module:move(Name, Position, Move, Next), Children)
    ).

%!  to_move(+Game, +Position, -Player) is det.
to_move(Game, Position, Player) :-
    game_module(Game, Module, Name),
    Module:to_move(Name, Position, Player).

%!  players(+Game, +Position, -Players:list(atom)) is det.
%   Everyone who plays, in the order of their turns from the usual start.
players(Game, Position, Players) :-
    game_module(Game, Module, Name),
    Module:players(Name, Position, Players).

%!  outcome(+Game, +Position, -Outcome) is semidet.
%   The game has ended, as the board alone shows. Outcome is
%   win(Player, Reason), draw(Reason), or scored(Reason) for an end that is
%   worth what evaluate/4 says, like the leaf of a textbook's tree.
outcome(Game, Position, Outcome) :-
    game_module(Game, Module, Name),
    Module:outcome(Name, Position, Outcome).

%!  evaluate(+Game, +Position, +Player, -Score:number) is det.
%   How good Position looks for Player, between -30000 and 30000.
evaluate(Game, Position, Player, Score) :-
    game_module(Game, Module, Name),
    Module:evaluate(Name, Position, Player, Score).

%!  notation(+Game, +Move, -Text:string) is det.
notation(Game, Move, Text) :-
    game_module(Game, Module, Name),
    Module:notation(Name, Move, Text).

%!  position_text(+Game, +Position, -Text:string) is det.
position_text(Game, Position, Text) :-
    game_module(Game, Module, Name),
    Module:position_text(Name, Position, Text).

%!  read_position(+Game, +Text, -Position) is det.
%   @error clauseboard(invalid_position, Reason) if Text is unreadable, or
%   the position impossible.
read_position(Game, Text, Position) :-
    game_module(Game, Module, Name),
    Module:read_position(Name, Text, Position).

%!  is_puzzle(+Game) is semidet.
%   Game has one player, whose goal is any position that is a win.
is_puzzle(Game) :-
    provides(Game, start(_, _)),
    game_module(Game, Module, Name),
    once(Module:start(Name, Start)),
    players(Game, Start, Players),
    Players = [_].

%!  cost(+Game, +Position, +Move, -Cost:number) is det.
%   What Move costs in a puzzle: 1, unless the puzzle says.
cost(Game, Position, Move, Cost) :-
    amount(Game, cost(Game, Position, Move, Own), Own, 1, Cost).

%!  estimate(+Game, +Position, -Cost:number) is det.
%   A guess at the cost from Position to the goal: 0, unless the puzzle says.
estimate(Game, Position, Cost) :-
    amount(Game, estimate(Game, Position, Own), Own, 0, Cost).

amount(Game, Hook, Own, Default, Amount) :-
    (   optional(Game, Hook)
    ->  (   number(Own),
            Own >= 0,
            Own < inf
        ->  Amount = Own
        ;   Hook =.. [Name, _, Position|_],
            functor(Hook, Name, Arity),
            position_text(Game, Position, Text),
            format(string(Given), "~W", [Own, [quoted(true), max_depth(10)]]),
            refuse(bad_request, bad_amount(Name/Arity, Given, Text))
        )
    ;   Amount = Default
    ).

%!  optional(+Game, +Goal) is nondet.
%   Calls the hook Goal, whose first argument is Game. Fails if the game does
%   not define it.
optional(Game, Goal) :-
    provides(Game, Goal),
    game_module(Game, Module, Name),
    Goal =.. [Hook, _|Arguments],
    Named =.. [Hook, Name|Arguments],
    call(Module:Named).

%!  optional(+Game, +Goal, +Default) is det.
%   The last argument of Goal, which must be unbound, is the hook's first answer,
%   or else Default.
optional(Game, Goal, Default) :-
    (   optional(Game, Goal)
    ->  true
    ;   functor(Goal, _, Last),
        arg(Last, Goal, Default)
    ).

%!  provides(+Game, +Goal) is semidet.
%   The game defines the predicate of Goal.
provides(Game, Goal) :-
    game_module(Game, Module, _),
    functor(Goal, Hook, Arity),
    current_predicate(Module:Hook/Arity),
    !.

%!  shown(+Game, +Position, -Text) is det.
%   The board as text: the game's diagram, or else the position's text.
shown(Game, Position, Text) :-
    (   optional(Game, diagram(Game, Position, Diagram))
    ->  format(string(Text), "~w", [Diagram])
    ;   position_text(Game, Position, Text)
    ).

%!  in_own_words(+Game, +Reason, -Told) is det.
%   Told is a reason for words.pl, with the words that a game file has for it.
in_own_words(Game, Reason, Told) :-
    (   registered(Game, _, _),
        optional(Game, wording(Game, Reason, Template, Bindings))
    ->  Told = worded(Reason, Template, Bindings)
    ;   Told = Reason
    ).

%!  game_name(+Game, -Name) is det.
%   What the game's own clauses get as their first argument.
game_name(Game, Name) :-
    game_module(Game, _, Name).

:- dynamic
    registered/3,
    adopted/1.

%!  register_game(+Game, +Module, +Name) is det.
%   From now on, Module has the clauses of Game, which they know as Name.
register_game(Game, Module, Name) :-
    with_mutex(game,
               (   asserta(registered(Game, Module, Name), New),
                   forall(( clause(registered(Game, _, _), true, Old), Old \== New ), erase(Old))
               )).

%!  unregister_game(+Game) is det.
unregister_game(Game) :-
    retractall(registered(Game, _, _)).

%!  game_module(+Game, -Module, -Name) is det.
%   Module has the clauses of Game, which they know as Name.
game_module(Game, Module, Name) :-
    (   atom(Game),
        registered(Game, Known, Own)
    ->  Module = Known,
        Name = Own
    ;   subsumes_term(view(_, _), Game)
    ->  Game = view(Module, Name)
    ;   must_be(atom, Game),
        built_in(Game, _, File)
    ->  loaded(File, Module),
        Name = Game,
        register_game(Game, Module, Name)
    ;   ( is_game_path(Game) ; example_game(Game, _) )
    ->  adopt(Game),
        game_module(Game, Module, Name)
    ;   findall(Any, built_in(Any, _, _), Games),
        refuse(bad_request, unknown_game(Game, Games))
    ).

% A path, or an example's name, stands for the latest version of its file.
adopt(Path) :-
    loaded('load/games/game_file', Files),
    Files:latest_version(Path, Version),
    game_module(Version, Module, Name),
    register_game(Path, Module, Name),
    (   adopted(Path)
    ->  true
    ;   assertz(adopted(Path))
    ).

words:wording(unknown_game(Game, Names),
              "there is no game called \"{game}\"; give a .pl file, or one of {games}",
              [game=[Game], games=Names]).
words:wording(bad_amount(Predicate, Given, Position),
              "{predicate} must give a number that is 0 or more, but gives {given} at {position}",
              [predicate=Predicate, given=Given, position=Position]).
