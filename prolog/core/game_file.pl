:- module(own_game,
          [ load_own_game/2             % +Game, -Source
          ]).
:- encoding(utf8).
:- use_module(loading).
:- use_module(words).

/** <module> A game in a file of the user's own

Such a game is named by its path, which is also the Game argument of its
clauses. It needs only start/2, move/4, to_move/3, players/3 and outcome/3.
This module stands between the file and the protocol of game.pl: it supplies
the rest, and forgives what a first game usually gets slightly wrong. The file
is trusted, and does not go through the sandbox.
*/

:- dynamic source/2.                    % source(Game, Module)

%!  load_own_game(+Game, -Source) is det.
%   Loads the file Game into the module Source, and plays it a little.
%
%   @error clauseboard(bad_request, Reason) if it is not a game.
load_own_game(Game, Source) :-
    (   exists_file(Game),
        access_file(Game, read)
    ->  Source = Game
    ;   refuse(bad_request, no_game_file(Game))
    ),
    catch(load_into(Source, Game), error(load_failed(Text), _),
          refuse(bad_request, game_file_error(Text))),
    forall(( member(Name/Arity, [start/2, move/4, to_move/3, players/3, outcome/3]),
             \+ defines(Source, Name/Arity)
           ),
           ( format(string(Missing), "~w/~w", [Name, Arity]),
             refuse(bad_request, game_lacks(Game, Missing))
           )),
    retractall(source(Game, _)),
    assertz(source(Game, Source)),
    try_out(Game).

defines(Source, Name/Arity) :-
    current_predicate(Source:Name/Arity),
    functor(Head, Name, Arity),
    \+ predicate_property(Source:Head, imported_from(user)),
    !.

:- public
    start/2, move/4, to_move/3, players/3, outcome/3, evaluate/4,
    notation/3, position_text/3, read_position/3.

start(Game, Position) :-
    required(Game, start(Game, Position)).

move(Game, Position, Move, Next) :-
    \+ outcome(Game, Position, _),
    source(Game, Source),
    Source:move(Game, Position, Move, Next).

to_move(Game, Position, Player) :-
    required(Game, to_move(Game, Position, Player)).

players(Game, Position, Players) :-
    required(Game, players(Game, Position, Players)).

outcome(Game, Position, Outcome) :-
    source(Game, Source),
    once(Source:outcome(Game, Position, Outcome)).

evaluate(Game, Position, Player, Score) :-
    (   has(Game, evaluate/4)
    ->  required(Game, evaluate(Game, Position, Player, Score))
    ;   Score = 0
    ).

notation(Game, Move, Text) :-
    (   has(Game, notation/3)
    ->  required(Game, notation(Game, Move, Own))
    ;   Own = Move
    ),
    as_string(Own, Text).

position_text(Game, Position, Text) :-
    (   has(Game, position_text/3)
    ->  required(Game, position_text(Game, Position, Own)),
        as_string(Own, Text)
    ;   format(string(Written), "~q", [Position]),
        Text = Written
    ).

read_position(Game, Text, Position) :-
    text_to_string(Text, String),
    (   (   has(Game, read_position/3)
        ->  source(Game, Source),
            Source:read_position(Game, String, Position)
        ;   catch(term_string(Position, String), error(syntax_error(_), _), fail),
            ground(Position),
            source(Game, Source),
            Source:to_move(Game, Position, _)
        )
    ->  true
    ;   start(Game, Start),
        position_text(Game, Start, Example),
        refuse(invalid_position, unreadable_own_position(Example))
    ).

has(Game, Indicator) :-
    source(Game, Source),
    defines(Source, Indicator).

required(Game, Goal) :-
    source(Game, Source),
    (   call(Source:Goal)
    ->  true
    ;   format(string(Text), "~q", [Goal]),
        refuse(bad_request, game_goal_failed(Text))
    ).

as_string(Term, String) :-
    format(string(Written), "~w", [Term]),
    String = Written.

% Two short games, so that a mistake in the file is named now, and does not
% turn up as a search without a move.
try_out(Game) :-
    call_with_inference_limit(( start(Game, Start),
                                forall(member(Stride, [0, 7]), walk(Game, Start, Stride, 30))
                              ),
                              20_000_000, Result),
    (   Result == inference_limit_exceeded
    ->  refuse(bad_request, game_loops(Game))
    ;   true
    ).

walk(Game, Position, Stride, Plies) :-
    (   flaw(Game, Position, Flaw)
    ->  format(string(Text), "~q", [Position]),
        refuse(bad_request, game_flaw(Flaw, Game, Text))
    ;   Plies > 0,
        findall(Any, move(Game, Position, _, Any), Nexts),
        length(Nexts, Count),
        Count > 0
    ->  Index is Stride * Plies mod Count,
        nth0(Index, Nexts, Next),
        Left is Plies - 1,
        walk(Game, Next, Stride, Left)
    ;   true
    ).

flaw(Game, Position, unbound) :-
    (   \+ ground(Position)
    ;   move(Game, Position, Move, _),
        \+ ground(Move)
    ).
flaw(Game, Position, players) :-
    players(Game, Position, Players),
    to_move(Game, Position, Player),
    \+ ( is_of_type(list(atom), Players), memberchk(Player, Players) ).
flaw(Game, Position, outcome) :-
    outcome(Game, Position, Outcome),
    players(Game, Position, Players),
    \+ ( ground(Outcome),
         (   Outcome = win(Winner, _)
         ->  memberchk(Winner, Players)
         ;   memberchk(Outcome, [draw(_), scored(_)])
         )
       ).
flaw(Game, Position, stuck) :-
    \+ outcome(Game, Position, _),
    \+ move(Game, Position, _, _).
flaw(Game, Position, notation) :-
    findall(Text-Next, ( move(Game, Position, Move, Next), notation(Game, Move, Text) ), Pairs),
    sort(Pairs, Sorted),
    nextto(Same-_, Same-_, Sorted).
flaw(Game, Position, text) :-
    position_text(Game, Position, Text),
    \+ catch(( read_position(Game, Text, Read), Read == Position ),
             error(clauseboard(invalid_position, _), _),
             fail).
flaw(Game, Position, score) :-
    to_move(Game, Position, Player),
    evaluate(Game, Position, Player, Score),
    \+ ( number(Score), abs(Score) =< 30000 ).

words:wording(no_game_file(File), "there is no game file {file}", [file=[File]]).
words:wording(game_file_error(Text), "the game cannot be loaded: {error}", [error=Text]).
words:wording(game_lacks(File, Predicate),
              "{file} is not a game: it does not define {predicate}",
              [file=[File], predicate=Predicate]).
words:wording(game_goal_failed(Goal), "the game has no answer to {goal}", [goal=Goal]).
words:wording(game_loops(File), "{file}: the rules seem to loop for ever", [file=[File]]).
words:wording(unreadable_own_position(Example),
              "that is not a position of this game, which starts from {example}",
              [example=Example]).
words:wording(game_flaw(unbound, File, Position),
              "{file}: a position or a move has a variable in it, at {position}",
              [file=[File], position=Position]).
words:wording(game_flaw(players, File, Position),
              "{file}: players/3 must give a list of atoms with the player to move, at {position}",
              [file=[File], position=Position]).
words:wording(game_flaw(outcome, File, Position),
              "{file}: outcome/3 must give win(Player, Reason) or draw(Reason), at {position}",
              [file=[File], position=Position]).
words:wording(game_flaw(stuck, File, Position),
              "{file}: there is no move and no outcome at {position}",
              [file=[File], position=Position]).
words:wording(game_flaw(notation, File, Position),
              "{file}: two different moves are written alike at {position}",
              [file=[File], position=Position]).
words:wording(game_flaw(text, File, Position),
              "{file}: read_position/3 does not read what position_text/3 writes for {position}",
              [file=[File], position=Position]).
words:wording(game_flaw(score, File, Position),
              "{file}: evaluate/4 must give a number from -30000 to 30000, at {position}",
              [file=[File], position=Position]).
