:- module(search_avoid_draws,
          [ avoid_draws/7               % :Search, +Algorithm, +Game, +Position, +Options, +Found0, -Found
          ]).
:- use_module('../../core/catalogue').
:- use_module('../../core/game').
:- use_module('../levels').
:- use_module('../moments').

/** <module> Not drifting into a draw while ahead

A textbook search sees only the board, so it cannot know that a position is
about to stand a third time, or that a clock is running out. A level has its
move checked here against the game so far.
*/

:- meta_predicate avoid_draws(4, +, +, +, +, +, -).

%!  avoid_draws(:Search, +Algorithm, +Game, +Position, +Options, +Found0, -Found) is det.
%   Algorithm has Found0. That stands, unless a level's move lets the game be
%   drawn before its next turn, and a move that does not is scored above 0.
%   Search is search/4, and is run once more among those other moves.
avoid_draws(Search, Algorithm, Game, Position, Options, Found0, Found) :-
    Found0 = found(Chosen, _, _, Nodes0, _),
    (   asks_for_level(Options),
        provides(Game, drawn(_, _, _, _)),
        second_search(Algorithm, Game, Settings),
        moment(Game, Position, Options, Moment),
        once(move(Game, Position, Chosen, Next)),
        lets_draw(Game, Moment, Next),
        findall(Any, ( move(Game, Position, Any, Other), \+ lets_draw(Game, Moment, Other) ), Moves),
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

% Not every search can be held to some of the moves, so alpha-beta stands in for
% the others. The expert of this folder avoids draws itself.
second_search(Algorithm, Game, Settings) :-
    once(game_algorithm(Game, Algorithm, _, Traits)),
    (   ( memberchk(traced, Traits) ; memberchk(narrows, Traits) )
    ->  Settings = []
    ;   Algorithm \== expert,
        generic_algorithm(Algorithm, _, _),
        Settings = [algorithm(alphabeta), depth(2)]
    ).

% Each player makes one more move at most, and the first of those leads to Next.
lets_draw(Game, Moment, Next) :-
    Moment = at(Position, _, _),
    players(Game, Position, Players),
    length(Players, Plies),
    to_move(Game, Position, Player),
    once(draws(Plies, Game, Player, Moment, Next)).

draws(Plies, Game, Player, Moment, Next) :-
    after(Game, Moment, Next, Then),
    (   over(Game, Then, Outcome)
    ->  Outcome = draw(_),
        \+ outcome(Game, Next, _)       % The search has seen such an end for itself.
    ;   Plies > 1,
        to_move(Game, Next, Mover),
        Mover \== Player,
        Left is Plies - 1,
        rivals_reply(Game, Then, Left, Later),
        draws(Left, Game, Player, Then, Later)
    ).

% Only a reply that goes back to an old position can repeat it. Any other is
% worth a look only if the clock would run out on a board that stood still.
rivals_reply(Game, Moment, Plies, Next) :-
    Moment = at(Position, _, History),
    (   runs_out(Game, Moment, 1, Plies)
    ->  move(Game, Position, _, Next)
    ;   \+ is_set(History),
        move(Game, Position, _, Next),
        memberchk(Next, History)
    ).
