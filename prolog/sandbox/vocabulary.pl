:- module(vocabulary,
          [ open_words/1,               % +Game
            current_game/1,             % -Game
            words_module/1,             % -Module
            offer/2,                    % +Module, +Word
            set_now/2,                  % +Position, +Deadline
            scores_taken/1              % -Count
          ]).
:- use_module(library(sandbox), []).
:- use_module('../core/dice', [has_dice/1, odds/4]).
:- use_module('../core/game', [optional/2, provides/2, shown/3]).
:- use_module('../core/words').
:- use_module(bot_game, [worth/4]).

/** <module> The vocabulary of bots, queries and exercises

The game protocol without its Game argument, as there is only one game in a
sandbox. Beside these words, a user's code sees the game's helpers. A file
may use any of the names for something of its own.
*/

:- dynamic
    opened/1,
    now/2.                              % now(Position, Deadline)

word(current_game(_)).
word(position(_)).
word(start(_)).
word(move(_, _, _)).
word(legal_moves(_, _)).
word(to_move(_, _)).
word(players(_, _)).
word(opponent(_, _, _)).
word(game_over(_)).
word(outcome(_, _)).
word(piece(_, _, _, _)).
word(place(_, _, _)).
word(score(_, _, _)).
word(notation(_, _)).
word(position_text(_, _)).
word(show(_)).
word(time_left(_)).

% Only in one kind of game, and only if it has no helper of that name.
special_word(puzzle, cost(_, _, _)).
special_word(puzzle, estimate(_, _)).
special_word(dice, odds(_, _, _)).

:- multifile sandbox:safe_meta/2.

% No word calls any of its arguments.
sandbox:safe_meta(vocabulary:Word, []) :-
    ( word(Word) ; special_word(_, Word) ).

%!  open_words(+Game) is det.
%   From now on the words are about Game. With the Game `none` there are no words.
open_words(Game) :-
    set_module(offered_words:base(system)),
    ( Game == none -> true ; offer_words(Game) ).

offer_words(Game) :-
    game:start(Game, Start),
    assertz(opened(Game)),
    forall(word(Word), offer(vocabulary, Word)),
    forall(( optional(Game, helper(Game, Module:Word)), name_is_free(Word) ),
           offer(Module, Word)),
    forall(( ( game:players(Game, Start, [_]), Kind = puzzle ; has_dice(Game), Kind = dice ),
             special_word(Kind, Word),
             \+ current_predicate(_, offered_words:Word)
           ),
           offer(vocabulary, Word)).

%!  words_module(-Module) is det.
%   Module has all that is offered.
words_module(offered_words).

%!  offer(+Module, +Word) is det.
%   Lets the user's code see the predicate of Word.
offer(Module, Word) :-
    functor(Word, Name, Arity),
    export(Module:Name/Arity),
    @(import(Module:Name/Arity), offered_words).

% A helper takes the place of no word, and of no library predicate.
name_is_free(Goal) :-
    \+ word(Goal),
    \+ predicate_property(offered_words:Goal, autoload(_)).

%!  set_now(+Position, +Deadline) is det.
%   What position/1 and time_left/1 tell.
set_now(Position, Deadline) :-
    retractall(now(_, _)),
    assertz(now(Position, Deadline)).

%!  scores_taken(-Count) is det.
%   How often score/3 has been called since this was last asked.
scores_taken(Count) :-
    flag(bot_scores, Count, 0).

%!  current_game(-Game) is det.
current_game(Game) :-
    opened(Game).

position(Position) :-
    now(Position, _).

time_left(Seconds) :-
    now(_, Deadline),
    get_time(Now),
    Seconds is max(0, Deadline - Now).

start(Position) :-
    current_game(Game),
    game:start(Game, Start),
    Position = Start.

move(Position, Move, Next) :-
    game_at(Position, Game),
    game:move(Game, Position, Move, Next).

legal_moves(Position, Moves) :-
    findall(Move, move(Position, Move, _), Moves).

to_move(Position, Player) :-
    game_at(Position, Game),
    once(game:to_move(Game, Position, Mover)),
    Player = Mover.

players(Position, Players) :-
    game_at(Position, Game),
    once(game:players(Game, Position, All)),
    Players = All.

opponent(Position, Player, Other) :-
    players(Position, Players),
    select(Player, Players, Others),
    member(Other, Others).

game_over(Position) :-
    outcome(Position, _).

outcome(Position, Outcome) :-
    game_at(Position, Game),
    once(game:outcome(Game, Position, Found)),
    Outcome = Found.

piece(Position, Cell, Owner, Kind) :-
    game_at(Position, Game),
    must_provide(Game, piece(_, _, _), "piece/4"),
    optional(Game, piece(Game, Position, piece(Cell, Owner, Kind, _))).

place(Cell, X, Y) :-
    current_game(Game),
    must_provide(Game, cell(_, _, _, _, _), "place/3"),
    optional(Game, cell(Game, Cell, X, Y, _)).

must_provide(Game, Hook, Word) :-
    (   provides(Game, Hook)
    ->  true
    ;   functor(Hook, Name, Arity),
        refuse(bad_request, word_needs(Word, Name/Arity))
    ).

score(Position, Player, Score) :-
    must_be(atom, Player),
    game_at(Position, Game),
    flag(bot_scores, Count, Count + 1),
    worth(Game, Position, Player, Worth),
    Score = Worth.

cost(Position, Move, Cost) :-
    game_at(Position-Move, Game),
    once(game:cost(Game, Position, Move, Amount)),
    Cost = Amount.

estimate(Position, Cost) :-
    game_at(Position, Game),
    once(game:estimate(Game, Position, Amount)),
    Cost = Amount.

odds(Position, Move, Probability) :-
    game_at(Position, Game),
    odds(Game, Position, Move, Probability).

notation(Move, Text) :-
    game_at(Move, Game),
    game:notation(Game, Move, Written),
    Text = Written.

position_text(Position, Text) :-
    current_game(Game),
    (   ground(Position)
    ->  game:position_text(Game, Position, Written),
        Text = Written
    ;   text_to_string(Text, String),
        game:read_position(Game, String, Read),
        Position = Read
    ).

show(Position) :-
    game_at(Position, Game),
    shown(Game, Position, Text),
    writeln(Text).

game_at(Term, Game) :-
    (   ground(Term)
    ->  current_game(Game)
    ;   instantiation_error(Term)
    ).

words:wording(word_needs(Word, Hook),
              "{word} needs the game's file to define game:{hook}", [word=Word, hook=Hook]).
