:- module(solve,
          [ solve/4,                    % +Game, +Position, +Options, -Solution
            solve_plan/5,               % +Game, +Position, +Options, -Algorithm, -Settings
            limit_reason/3,             % +What, +Settings, -Reason
            first_move/4                % +Game, +Position, +Options, -Found
          ]).
:- use_module('../../core/catalogue').
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../../core/words').
:- use_module('../meter').
:- use_module('../moments').
:- use_module('../games/game_tree', [payoff/6]).
:- use_module('../paths/puzzle').
:- use_module('../search', [must_be_in_range/1]).

/** <module> Searching to the very end: the way through a puzzle, or the value of a game
*/

%!  solve(+Game, +Position, +Options, -Solution) is det.
%   Solution is solution(Answer, Expanded), where Expanded counts the times that
%   a position's moves were listed. Answer is one of:
%
%     - way(Moves, Cost) or `no_way`, for a puzzle.
%     - value(Value, Moves, Line, Positions), for two players. Value is the
%       mover's: won(Plies), lost(Plies) or `drawn`. Moves has Move-Value for each
%       legal move, Line is best play, and so many Positions were solved.
%       With dice, each Value is odds(Chance) of winning, for the player of
%       viewer/3, and Line is only the best move.
%     - limit(What), where What is `positions`, `seconds` or `memory`.
%
%   Options are algorithm(Name), limit(Expanded), seconds(Seconds), those of
%   meter.pl, those of moments.pl for the game so far, and watch(Goal) for the
%   Watcher of puzzle.pl. The game's draw rules count: see draw_rules.pl.
solve(Game, Position, Options, solution(Answer, Expanded)) :-
    solve_plan(Game, Position, Options, Algorithm, Settings),
    option(seconds(Seconds), Settings),
    get_time(Now),
    Deadline is Now + Seconds,
    Timed = [deadline(Deadline)|Settings],
    new_meter(Timed, Meter),
    moment(Game, Position, Settings, Moment),
    catch(answer(Algorithm, Game, Moment, Meter, Timed, Found), Ball, stopped(Ball, Found)),
    Answer = Found,
    nodes(Meter, Expanded).

% solver(?Kind, ?Algorithm). A game's Kind is `dice`, or else how many play.
solver(1, Algorithm) :-
    path_algorithm(Algorithm, _).
solver(2, retrograde).
solver(2, tabling).
solver(dice, value_iteration).

usual_solver(1, astar).
usual_solver(2, retrograde).
usual_solver(dice, value_iteration).

answer(Algorithm, Game, Moment, Meter, Settings, Answer) :-
    Moment = at(Position, _, _),
    (   solver(2, Algorithm)
    ->  loaded('search/solving/solved_game', Module),
        once(Module:solved_game(Algorithm, Game, Moment, Meter, Answer))
    ;   solver(dice, Algorithm)
    ->  loaded('search/solving/value_iteration', Module),
        Module:solved_odds(Game, Position, Meter, Settings, Answer)
    ;   option(watch(Watcher), Settings, none),
        way(Algorithm, search(Game, Meter, Watcher), Position, OnBoard),
        (   OnBoard = way(Moves, _),
            provides(Game, drawn(_, _, _, _)),
            \+ foldl(played(Game), Moves, Moment, _)
        ->  loaded('search/solving/draw_rules', Module),
            Module:with_draw_rules(Game, Moment, none, View, Start),
            way(Algorithm, search(View, Meter, none), Start, Answer)
        ;   Answer = OnBoard
        )
    ).

way(Algorithm, Search, Start, Answer) :-
    path_algorithm(Algorithm, File),
    loaded(File, Module),
    (   call(Module:Algorithm, Search, Start, Goal)
    ->  notify(Search, goal(Goal)),
        node_way(Goal, Answer)
    ;   Answer = no_way
    ).

played(Game, Move, Moment, Then) :-
    \+ over(Game, Moment, _),
    once(moment_move(Game, Moment, Move, Then)).

stopped(Ball, limit(What)) :-
    (   Ball = limit(What)
    ->  true
    ;   Ball == out_of_time
    ->  What = seconds
    ;   Ball = error(resource_error(_), _)
    ->  What = memory
    ;   throw(Ball)
    ).

%!  solve_plan(+Game, +Position, +Options, -Algorithm, -Settings) is det.
%   What solve/4 will run. Settings are the Options, with both limits.
solve_plan(Game, Position, Options, Algorithm, Settings) :-
    players(Game, Position, Players),
    length(Players, Count),
    (   Count > 2
    ->  refuse(bad_request, too_many_to_solve(Count))
    ;   \+ has_dice(Game)
    ->  Kind = Count
    ;   provides(Game, drawn(_, _, _, _))
    ->  refuse(bad_request, dice_and_draw_rules)
    ;   Kind = dice
    ),
    usual_solver(Kind, Usual),
    option(algorithm(Algorithm), Options, Usual),
    (   optional(Game, exact(Game, Position, _))
    ->  Most = 5_000                    % The tables know the board, so nobody should wait.
    ;   Most = 500_000
    ),
    merge_options(Options, [limit(Most), seconds(60)], Settings),
    option(limit(Limit), Settings),
    option(seconds(Seconds), Settings),
    (   \+ solver(Kind, Algorithm)
    ->  findall(Any, solver(Kind, Any), Algorithms),
        refuse(bad_request, no_solver(Algorithm, Algorithms))
    ;   \+ is_of_type(between(1, 1_000_000_000), Limit)
    ->  refuse(bad_request, bad_limit(Limit))
    ;   must_be_in_range(seconds(Seconds))
    ).

%!  limit_reason(+What, +Settings, -Reason) is det.
%   Reason says that a search with these Settings has answered limit(What).
limit_reason(positions, Settings, limit_of_positions(Limit)) :-
    option(limit(Limit), Settings).
limit_reason(seconds, Settings, limit_of_seconds(Seconds)) :-
    option(seconds(Seconds), Settings).
limit_reason(memory, _, limit_of_memory).
limit_reason(nodes, _, limit_of_recording).

%!  first_move(+Game, +Position, +Options, -Found) is det.
%   The way through a puzzle, as search/4 gives a move: a win in so many plies.
first_move(Game, Position, Options, found(Move, Score, Depth, Expanded, [Move|Moves])) :-
    solve_plan(Game, Position, Options, _, Settings),
    solve(Game, Position, Settings, solution(Answer, Expanded)),
    (   Answer = way([Move|Moves], _)
    ->  length([Move|Moves], Depth),
        payoff(win(solver, _), Game, Position, solver, Depth, Score)
    ;   Answer = limit(What)
    ->  (   must_stop(Options)
        ->  refuse(bad_request, no_way_yet)
        ;   limit_reason(What, Settings, Reason),
            refuse(bad_request, Reason)
        )
    ;   refuse(bad_request, no_way)
    ).

words:wording(limit_of_positions(Limit),
              "the search stopped without an answer, at its limit of {limit} positions",
              [limit=Text]) :-
    format(string(Text), "~D", [Limit]).
words:wording(limit_of_seconds(Seconds),
              "the search stopped without an answer, at its limit of {limit} seconds",
              [limit=Text]) :-
    format(string(Text), "~15g", [Seconds]).
words:wording(limit_of_memory, "the search stopped without an answer, as its memory is full", []).
words:wording(limit_of_recording, "the recording is full", []).
words:wording(no_way_yet, "the search has not found a way yet", []).
words:wording(no_way, "there is no way to the goal from here", []).
words:wording(too_many_to_solve(Count),
              "only a game for one or two players can be solved, and this has {count}",
              [count=Count]).
words:wording(dice_and_draw_rules,
              "a game with dice can be solved only if it has no draw by repetition or by a clock",
              []).
words:wording(no_solver(Algorithm, Algorithms),
              "{algorithm} cannot solve this game; choose from {algorithms}",
              [algorithm=[Algorithm], algorithms=Algorithms]).
words:wording(bad_limit(Limit),
              "the limit must be a whole number from 1 to 1000000000, not {limit}",
              [limit=[Limit]]).
