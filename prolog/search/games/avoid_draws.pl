:- module(search_avoid_draws,
          [ play_on/7                   % :Search, +Algorithm, +Game, +Position, +Options, +Found0, -Found
          ]).
:- encoding(utf8).
:- use_module(library(aggregate)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../../core/catalogue').
:- use_module('../../core/game').
:- use_module('../../core/referee').

/** <module> Not drifting into a draw while ahead

A textbook search sees only the board, so it cannot know that a position is
about to stand a third time, or that a clock is running out. A level has its
move checked here against the game so far, which is in these options:

  - history(Positions): the latest positions, the last one first.
  - repeated(Pairs): Position-Times for all that have stood more than once.
  - clock(Clock): as in referee.pl.
*/

:- meta_predicate play_on(4, +, +, +, +, +, -).

%!  play_on(:Search, +Algorithm, +Game, +Position, +Options, +Found0, -Found) is det.
%   Algorithm has Found0. That stands, unless a level's move lets the game be
%   drawn before its next turn, and a move that does not is scored above 0.
%   Search is search/4, and is run once more among those other moves.
play_on(Search, Algorithm, Game, Position, Options, Found0, Found) :-
    Found0 = found(Chosen, _, _, Nodes0, _),
    (   asks_for_level(Options),
        provides(Game, drawn(_, _, _, _)),
        second_search(Algorithm, Game, Settings),
        once(move(Game, Position, Chosen, Next)),
        lets_draw(Game, Position, Next, Options),
        findall(Any,
                ( move(Game, Position, Any, Other), \+ lets_draw(Game, Position, Other, Options) ),
                Moves),
        Moves \== [],
        merge_options([only(Moves)|Settings], Options, Again),
        call(Search, Game, Position, Again, found(Move, Score, Depth, Nodes1, Line)),
        Score > 0
    ->  Nodes is Nodes0 + Nodes1,
        Found = found(Move, Score, Depth, Nodes, Line)
    ;   Found = Found0
    ).

asks_for_level(Options) :-
    \+ option(only(_), Options),
    \+ option(analyse(true), Options),
    (   option(level(_), Options)
    ->  true
    ;   \+ option(algorithm(_), Options),
        \+ option(depth(_), Options)
    ).

% Only a search that is built on game_tree.pl can be held to some of the moves,
% so alpha-beta stands in for the others. A game's own engine minds draws itself.
second_search(Algorithm, Game, Settings) :-
    (   generic_algorithm(Algorithm, _, Traits)
    ->  (   ( memberchk(traced, Traits) ; Algorithm == greedy )
        ->  Settings = []
        ;   Settings = [algorithm(alphabeta), depth(2)]
        )
    ;   once(optional(Game, algorithm(Game, Algorithm, _, Traits))),
        memberchk(traced, Traits),
        Settings = []
    ).

% Each player makes one more move at most, and the first of those leads to Next.
lets_draw(Game, Position, Next, Options) :-
    option(history(History), Options, []),
    option(repeated(Repeated), Options, []),
    (   option(clock(Clock), Options)
    ->  true
    ;   first_clock(Game, Position, Clock)
    ),
    players(Game, Position, Players),
    length(Players, Plies),
    to_move(Game, Position, Player),
    once(draws(Plies, Game, Player, past([Position|History], Repeated), Clock, Position, Next)).

draws(Plies, Game, Player, Past, Clock0, Position, Next) :-
    next_clock(Game, Position, Next, Clock0, Clock),
    stood(Past, Next, Before),
    Times is Before + 1,
    (   verdict(Game, Next, Times, Clock, Outcome)
    ->  Outcome = draw(_),
        \+ outcome(Game, Next, _)       % The search has seen such an end for itself.
    ;   Plies > 1,
        to_move(Game, Next, Mover),
        Mover \== Player,
        Left is Plies - 1,
        rivals_reply(Game, Past, Clock, Left, Next, Later),
        draws(Left, Game, Player, Past, Clock, Next, Later)
    ).

% Only a reply that goes back to an old position can repeat it. Any other is
% worth a look only if the clock would run out on a board that stood still.
rivals_reply(Game, Past, Clock, Plies, Position, Next) :-
    (   runs_out(Plies, Game, Position, Clock)
    ->  move(Game, Position, _, Next)
    ;   once(( Past = past(_, [_|_]) ; has_repeats(Past) )),
        move(Game, Position, _, Next),
        \+ stood(Past, Next, 0)
    ).

runs_out(Plies, Game, Position, Clock0) :-
    Plies > 0,
    next_clock(Game, Position, Position, Clock0, Clock),
    (   optional(Game, drawn(Game, 1, Clock, _))
    ->  true
    ;   Left is Plies - 1,
        runs_out(Left, Game, Position, Clock)
    ).

has_repeats(past(Latest, _)) :-
    \+ is_set(Latest).

stood(past(Latest, Repeated), Position, Times) :-
    (   memberchk(Position-Known, Repeated)
    ->  Times = Known
    ;   aggregate_all(count, member(Position, Latest), Times)
    ).
