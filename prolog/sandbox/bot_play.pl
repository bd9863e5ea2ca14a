:- module(bot_play,
          [ bot_move/3,                 % +Position, +Options, -Found
            bot_kind/1,                 % -Kind
            bot_score/3,                % +Position, +Player, -Score
            must_succeed/2              % +Goal, +Position
          ]).
:- use_module('../core/dice', [has_dice/1]).
:- use_module('../core/game').
:- use_module('../core/messages').
:- use_module('../search/search').
:- use_module('../search/games/alphabeta', []).
:- use_module(bot_game).
:- use_module(vocabulary, [current_game/1, set_now/2]).
:- use_module(parent_channel).
:- use_module(user_program).
:- use_module(withheld, []).
:- use_module('../load/read/beginner_mistakes', [arithmetic/1]).

/** <module> A bot's move, inside the sandbox
*/

%!  bot_kind(-Kind) is det.
%   Kind is `choose` or `evaluate`: what the file defines.
bot_kind(Kind) :-
    (   member(Kind-Goal, [choose-choose(_, _, _), evaluate-evaluate(_, _, _)]),
        defines(Goal)
    ->  true
    ;   throw_fault(not_a_bot)
    ).

%!  bot_move(+Position, +Options, -Found) is det.
%   Options are those of search/4. Without seconds(Seconds), time_left/1 gives 0.
bot_move(Position, Options, Found) :-
    bot_kind(Kind),
    current_game(Game),
    option(seconds(Seconds), Options, 0),
    get_time(Now),
    Deadline is Now + Seconds,
    set_now(Position, Deadline),
    found(Kind, Game, Position, Options, Found).

found(choose, Game, Position, Options, found(Move, 0, 0, 0, [Move])) :-
    (   option(seed(Seed), Options)
    ->  set_random(seed(Seed))
    ;   true
    ),
    findall(Legal, move(Game, Position, Legal, _), Moves),
    must_succeed(choose(Position, Moves, Chosen), Position),
    (   member(Move, Moves),
        Move == Chosen
    ->  true
    ;   term_text(Chosen, Text),
        position_text(Game, Position, Where),
        throw_fault(not_legal(Text, Where))
    ).
found(evaluate, Game, Position, Options, Found) :-
    as_student_sees(Game, [evaluate(bot_play:bot_score)], View),
    ( has_dice(Game) -> Usual = expectiminimax ; Usual = alphabeta ),
    merge_options(Options, [algorithm(Usual)], Settings),
    search(View, Position,
           [ shuffle(true), stop(parent_channel:hurried), report(parent_channel:tell_parent)
           | Settings
           ],
           Found).

%!  bot_score(+Position, +Player, -Score) is det.
%   What the file's evaluate/3 says, kept within the range of an evaluation.
bot_score(Position, Player, Score) :-
    must_succeed(evaluate(Position, Player, Given), Position),
    (   number(Given),
        Given =:= Given                 % not a NaN
    ->  Kept is max(-30000, min(30000, Given)),
        (   integer(Kept)
        ->  Score = Kept
        ;   Score is float(Kept)
        )
    ;   arithmetic(Given)
    ->  term_text(Given, Text),
        throw_fault(not_worked_out(Text))
    ;   term_text(Given, Text),
        text_of(Position, Where),
        throw_fault(not_a_score(Text, Where))
    ).

%!  must_succeed(+Goal, +Position) is det.
%   Calls the file's Goal once.
must_succeed(Goal, Position) :-
    (   call_user(Goal)
    ->  true
    ;   functor(Goal, Name, Arity),
        format(string(Predicate), "~w/~w", [Name, Arity]),
        text_of(Position, Where),
        throw_fault(failed(Predicate, Where))
    ).

text_of(Position, Text) :-
    current_game(Game),
    position_text(Game, Position, Text).
