:- module(bots,
          [ bot_search/5,               % +Path, +Game, +Position, +Options, -Found
            bot_check/4,                % +Path, +Game, +Id, -Kind
            must_be_words/2             % +Game, +Words
          ]).
:- use_module('../core/game').
:- use_module('../core/limits').
:- use_module('../core/words').
:- use_module(process).

/** <module> A student's file as a player

The file defines choose(+Position, +Moves, -Move), or else
evaluate(+Position, +Player, -Score), with which alpha-beta searches, or with dice
expectiminimax. It is read for every move, and gets a fresh sandbox whenever it has
changed, or a file that it loads has.
*/

%!  bot_search(+Path, +Game, +Position, +Options, -Found) is det.
%   The move of the bot in Path. Options are those of search/4, sandbox(Id) for
%   the process to use, by default the mover's, and forbid(Texts) for predicates
%   such as 'score/3' that the bot may not call.
bot_search(Path, Game, Position, Options, Found) :-
    to_move(Game, Position, Player),
    option(sandbox(Id), Options, Player),
    sandbox_program(Game, Path, Program),
    settings(Options, Settings),
    option(seconds(Seconds), Settings),
    limit_of(lateness, Grace),
    Limit is Seconds + Grace,
    findall(Option, process_option(Options, Option), More),
    sandbox_request(Id, Program, job('sandbox/bot_play', bot_move(Position, Settings)),
                    [limit(Limit)|More], Found),
    must_be_legal(Program, Position, Found).

% The sandbox has checked this, but under whatever flags the bot has set.
must_be_legal(program(Game, source(Name, _), _), Position, found(Move, _, _, _, _)) :-
    (   move(Game, Position, Legal, _),
        Legal == Move
    ->  true
    ;   term_string(Move, Text),
        position_text(Game, Position, Where),
        refuse(bad_request, bot_fault(Name, not_legal(Text, Where)))
    ).

settings(Options, Settings) :-
    include(passed_on, Options, Given),
    (   option(seconds(_), Given)
    ->  Budget = []
    ;   ( option(depth(_), Given) ; option(playouts(_), Given) )
    ->  Budget = [seconds(30)]
    ;   Budget = [depth(3), seconds(2)]
    ),
    merge_options(Given, Budget, Settings).

passed_on(Option) :-
    functor(Option, Name, 1),
    memberchk(Name, [algorithm, depth, seconds, seed, playouts, exploration]).

process_option(Options, stop(Stop)) :-
    option(stop(Stop), Options).
process_option(Options, notify(Report)) :-
    option(report(Report), Options).
process_option(Options, before('sandbox/bot_play', withheld:withhold(Words))) :-
    option(forbid(Texts), Options),
    maplist(word, Texts, Words).

word(Text, Name/Arity) :-
    (   Text = Name/Arity
    ->  true
    ;   atomic_list_concat([Name, Digits], /, Text),
        atom_number(Digits, Arity),
        is_of_type(between(0, 100), Arity)
    ->  true
    ;   refuse(bad_request, no_such_word(Text))
    ).

%!  must_be_words(+Game, +Words) is det.
%   Each is a Name/Arity, or its text.
%
%   @error clauseboard(bad_request, Reason) if forbidding one would change nothing.
must_be_words(Game, Texts) :-
    maplist(word, Texts, Words),
    sandbox_program(Game, [], Program),
    call_cleanup(sandbox_request(words, Program, job('sandbox/withheld', must_be_known(Words)), [limit(60)], _),
                 sandbox_close(words)).

%!  bot_check(+Path, +Game, +Id, -Kind) is det.
%   Loads the bot afresh. Kind is `choose` or `evaluate`.
%
%   @error clauseboard(bad_request, bot_fault(Where, What)) if it cannot play.
bot_check(Path, Game, Id, Kind) :-
    sandbox_close(Id),
    sandbox_program(Game, Path, Program),
    sandbox_request(Id, Program, job('sandbox/bot_play', bot_kind), [limit(5)], Kind).
