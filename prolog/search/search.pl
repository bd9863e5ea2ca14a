:- module(search,
          [ search/4,                   % +Game, +Position, +Options, -Found
            search_plan/4,              % +Game, +Options, -Algorithm, -Settings
            must_be_in_range/1          % +Option
          ]).
:- use_module('../core/catalogue').
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../core/referee', []).
:- use_module('../core/words').
:- reexport(levels).
:- use_module(meter).
:- use_module('games/narrow').
:- use_module('games/avoid_draws').

/** <module> Asking any algorithm, at any level, for a move

An algorithm is a predicate Name(+Game, +Position, +Options, -Found), in the
file that catalogue.pl or the game names. Found is found(Move, Score, Depth, Nodes, Line),
with the Score from the mover's view.

An algorithm is given depth(Plies), and counts its nodes with search/meter.pl.
To give it seconds instead, it is run deeper and deeper until they are spent.
One with the trait `keeps_time` gets its options as they are, and answers in
time by itself. The searches for a puzzle are run by solve.pl.
*/

%!  search(+Game, +Position, +Options, -Found) is det.
%   The computer's choice in Position, or at a roll, what the dice show. Options:
%
%     - level(Level): easy, medium (the default), hard, expert, or what Game adds.
%     - algorithm(Name), depth(Plies), seconds(Seconds): these override the level.
%     - bot(Path): the student's file that plays instead; see sandbox/bots.pl.
%     - seed(Integer): makes the search repeat.
%     - analyse(true): the score matters, so search even a forced move or a roll.
%     - those of moments.pl: the game so far, for algorithms that know the draw
%       rules, and for search/games/avoid_draws.pl.
%     - stop(Goal), report(Goal): see search/meter.pl.
search(Game, Position, Options, Found) :-
    get_time(Start),
    search_plan(Game, Options, Algorithm, Settings),
    (   outcome(Game, Position, _)
    ->  refuse(bad_request, game_over)
    ;   \+ option(analyse(true), Options),
        is_roll(Game, Position)
    ->  seed_from(Options),
        roll(Game, Position, Move, _),
        Found = found(Move, 0, 0, 0, [Move])
    ;   option(bot(Path), Options)
    ->  loaded('sandbox/bots', Bots),
        Bots:bot_search(Path, Game, Position, Options, Found)
    ;   run(Algorithm, Game, Position, Settings, Start, Result)
    ->  avoid_draws(search, Algorithm, Game, Position, Options, Result, Found)
    ;   refuse(bad_request, no_move_found(Algorithm))
    ).

run(Algorithm, Game, Position, Settings, _, Found) :-
    path_algorithm(Algorithm, _),
    !,
    loaded('search/solving/solve', Solve),
    Solve:first_move(Game, Position, [algorithm(Algorithm)|Settings], Found).
run(Algorithm, Game, Position, Settings, Start, Found) :-
    once(game_algorithm(Game, Algorithm, File, Traits)),
    loaded(File, Module),
    seed_from(Settings),
    (   option(seconds(Seconds), Settings)
    ->  Deadline is Start + Seconds,
        Timed = [deadline(Deadline)|Settings]
    ;   Timed = Settings
    ),
    Search =.. [Algorithm, Game, Position],
    (   memberchk(keeps_time, Traits)
    ->  once(call(Module:Search, Timed, Found))
    ;   drive(Module:Search, Timed, Found)
    ).

seed_from(Options) :-
    forall(option(seed(Seed), Options), set_random(seed(Seed))).

drive(Search, Options, Found) :-
    (   option(seconds(_), Options)
    ->  depth_limit(Limit),
        option(depth(Deepest), Options, Limit),
        shallowest(Search, Options, First),
        deepen(Search, Options, Deepest, First, Found)
    ;   merge_options(Options, [depth(3)], Fixed),
        in_time(Search, Fixed, Finished)
    ->  Found = Finished
    ;   shallowest(Search, Options, Found)
    ).

% One ply is searched whatever the time, so that there is always a move.
shallowest(Search, Options, Found) :-
    exclude(limit, Options, Unlimited),
    once(call(Search, [depth(1)|Unlimited], Found)).

limit(depth(_)).
limit(deadline(_)).
limit(stop(_)).

deepen(Search, Options, Deepest, Best, Found) :-
    report(Options, Best),
    Best = found(_, _, Depth0, Nodes0, _),
    Depth is Depth0 + 1,
    (   Depth =< Deepest,
        \+ must_stop(Options),
        merge_options([depth(Depth)], Options, Deeper),
        in_time(Search, Deeper, found(Move, Score, Depth, Nodes1, Line))
    ->  Nodes is Nodes0 + Nodes1,
        deepen(Search, Options, Deepest, found(Move, Score, Depth, Nodes, Line), Found)
    ;   Found = Best
    ).

in_time(Search, Options, Found) :-
    catch(call(Search, Options, Found), out_of_time, fail),
    !.

%!  search_plan(+Game, +Options, -Algorithm, -Settings) is det.
%   What search/4 will run for Options. With no level and no algorithm, a
%   depth goes to the medium level's algorithm, and seconds to the strongest's.
search_plan(Game, Options, Algorithm, Settings) :-
    maplist(must_be_in_range, Options),
    (   option(algorithm(Named), Options),
        \+ option(level(_), Options)
    ->  Algorithm = Named,
        (   include(budget, Options, [])
        ->  optional(Game, preset(Game, Named, Preset), [])
        ;   Preset = []
        )
    ;   chosen_level(Game, Options, Level),
        level_settings(Game, Level, Usual, Preset),
        option(algorithm(Algorithm), Options, Usual)
    ),
    must_be_able(Game, Algorithm),
    (   option(bot(_), Options),
        option(algorithm(Algorithm), Options),
        \+ generic_algorithm(Algorithm, _, _)
    ->  refuse(bad_request, not_for_bots(Algorithm))
    ;   true
    ),
    (   ( option(depth(_), Options) ; option(seconds(_), Options) )
    ->  exclude(budget, Preset, Defaults)
    ;   Defaults = Preset
    ),
    merge_options(Options, Defaults, Merged),
    narrowing(Merged, Settings).

budget(depth(_)).
budget(seconds(_)).
budget(playouts(_)).

chosen_level(Game, Options, Level) :-
    (   option(level(Named), Options)
    ->  Level = Named
    ;   option(seconds(_), Options)
    ->  findall(Any, game_level(Game, Any, _, _), Levels),
        last(Levels, Level)
    ;   Level = medium
    ).

level_settings(Game, Level, Algorithm, Settings) :-
    (   game_level(Game, Level, Algorithm, Settings)
    ->  true
    ;   findall(Any, game_level(Game, Any, _, _), Levels),
        refuse(bad_request, unknown_level(Level, Levels))
    ).

must_be_able(Game, Algorithm) :-
    (   game_algorithm(Game, Algorithm, _, _)
    ->  true
    ;   findall(Any, game_algorithm(Game, Any, _, _), Algorithms),
        (   ( generic_algorithm(Algorithm, _, _) ; path_algorithm(Algorithm, _) ),
            has_dice(Game)
        ->  refuse(bad_request, not_with_dice(Algorithm, Algorithms))
        ;   game_name(Game, Name),
            refuse(bad_request, unknown_algorithm(Algorithm, Name, Algorithms))
        )
    ).

depth_limit(64).

%!  must_be_in_range(+Option) is det.
%   @error clauseboard(bad_request, Reason) if its value makes no sense.
must_be_in_range(Option) :-
    forall(out_of_range(Option, Reason), refuse(bad_request, Reason)).

out_of_range(depth(Depth), bad_depth(Depth, Limit)) :-
    depth_limit(Limit),
    \+ is_of_type(between(1, Limit), Depth).
out_of_range(seconds(Seconds), bad_seconds(Seconds)) :-
    \+ ( number(Seconds), Seconds > 0, Seconds =< 86400 ).
out_of_range(seed(Seed), bad_seed(Seed)) :-
    \+ integer(Seed).
out_of_range(playouts(Playouts), bad_playouts(Playouts)) :-
    \+ is_of_type(between(1, 200_000), Playouts).
out_of_range(exploration(C), bad_exploration(C)) :-
    \+ ( number(C), C >= 0, C =< 100 ).

words:wording(unknown_level(Level, Levels),
              "there is no level \"{level}\"; the levels are {levels}",
              [level=[Level], levels=Levels]).
words:wording(unknown_algorithm(Algorithm, Game, Algorithms),
              "there is no algorithm \"{algorithm}\" for {game}; choose from {algorithms}",
              [algorithm=[Algorithm], game=[Game], algorithms=Algorithms]).
words:wording(not_with_dice(Algorithm, Algorithms),
              "{algorithm} cannot search a game with dice; choose from {algorithms}",
              [algorithm=[Algorithm], algorithms=Algorithms]).
words:wording(not_for_bots(Algorithm),
              "{algorithm} has its own evaluation, and cannot search with a bot's",
              [algorithm=[Algorithm]]).
words:wording(no_move_found(Algorithm),
              "{algorithm} found no move; does every position have a move or an outcome?",
              [algorithm=[Algorithm]]).
words:wording(bad_depth(Depth, Limit),
              "the depth must be a whole number from 1 to {limit}, not {depth}",
              [depth=[Depth], limit=Limit]).
words:wording(bad_seconds(Seconds),
              "the time must be above 0 and at most 86400 seconds, not {seconds}",
              [seconds=[Seconds]]).
words:wording(bad_seed(Seed), "the seed must be a whole number, not {seed}", [seed=[Seed]]).
words:wording(bad_playouts(Playouts),
              "the playouts must be a whole number from 1 to 200000, not {playouts}",
              [playouts=[Playouts]]).
words:wording(bad_exploration(C),
              "the exploration constant must be from 0 to 100, not {constant}", [constant=[C]]).
