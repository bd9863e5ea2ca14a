:- module(analysis,
          [ analysis/5,                 % +Game, +Moment, +Options, :Report, -Analysis
            outlook/6                   % +Game, +Moment, +Options, +Player, -Score, -Line
          ]).
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../search/meter').
:- use_module('../search/games/game_tree', [payoff/6]).
:- use_module('../search/moments').
:- use_module('../search/solving/draw_rules').
:- use_module(review, [searched/6]).

/** <module> The moves of a position, best first

One alpha-beta search proves only that the other moves are no better than its
choice. To score them too, the position after each move gets a search of its
own, and this is done again and again, deeper each time.
*/

:- meta_predicate analysis(+, +, +, 1, -).

% Only so many moves go on to the next depth, as a game may have hundreds.
followed(16).

% A narrow search follows one guess at each reply, so it goes astray sooner.
deepest(Options, Plies) :-
    (   option(widths(_), Options)
    ->  Plies = 10
    ;   Plies = 40
    ).

% Where three play, the score swings with whoever moved last. So add whole rounds.
stride(Game, at(Position, _, _), Plies) :-
    players(Game, Position, Players),
    (   Players = [_, _]
    ->  Plies = 1
    ;   length(Players, Plies)
    ).

%!  analysis(+Game, +Moment, +Options, :Report, -Analysis) is det.
%   Analysis is analysis(Depth, Lines), with a Score-Moves for each line, best
%   first and as viewer/3 sees it. Options are those of search/4, and it goes
%   on until their deadline, or until more depth could change nothing. Report is
%   called with each depth's result. Where the game knows what every move is
%   worth, Depth is `exact`, and no move is left out.
analysis(Game, Moment, Options, Report, Analysis) :-
    Moment = at(Position, _, _),
    viewer(Game, Position, Mover),
    findall(Move-Then, moment_move(Game, Moment, Move, Then), Choices),
    Task = task(Game, Mover, Options),
    (   maplist(known_choice(Task), Choices, Known)
    ->  ranked(Known, Lines, _),
        Analysis = analysis(exact, Lines)
    ;   maplist(first_look(Task), Choices, Seen),
        stride(Game, Moment, Stride),
        deepen(Task, Report, Stride, 1, Seen, Analysis)
    ).

deepen(Task, Report, Stride, Depth, Seen, Analysis) :-
    Task = task(_, _, Options),
    ranked(Seen, Lines, Choices),
    call(Report, analysis(Depth, Lines)),
    (   deepest(Options, Deepest),
        Next is Depth + Stride,
        Next =< Deepest,
        \+ forall(member(Score-_, Lines), decided(Score)),
        followed(Most),
        findall(Choice, limit(Most, member(Choice, Choices)), Best),
        Below is Next - 1,
        maplist(searched_choice(Task, Below), Best, Deeper),
        \+ must_stop(Options)
    ->  deepen(Task, Report, Stride, Next, Deeper, Analysis)
    ;   Analysis = analysis(Depth, Lines)
    ).

% Each of these three gives seen(Score, Line, Choice).

known_choice(task(Game, Mover, _), Move-Then, seen(Score, [Move], Move-Then)) :-
    known(Game, Then, Mover, Later),
    one_ply_earlier(Later, Score).

first_look(Task, Move-Then, Seen) :-
    (   known_choice(Task, Move-Then, Known)
    ->  Seen = Known
    ;   Task = task(Game, Mover, _),
        Then = at(Next, _, _),
        evaluate(Game, Next, Mover, Score),
        Seen = seen(Score, [Move], Move-Then)
    ).

searched_choice(task(Game, Mover, Options), Depth, Move-Then,
                seen(Score, [Move|Line], Move-Then)) :-
    \+ must_stop(Options),
    merge_options([depth(Depth)], Options, Deeper),
    outlook(Game, Then, Deeper, Mover, Later, Line),
    one_ply_earlier(Later, Score).

ranked(Seen, Lines, Choices) :-
    sort(1, @>=, Seen, Sorted),
    findall(Score-Line, member(seen(Score, Line, _), Sorted), Lines),
    findall(Choice, member(seen(_, _, Choice), Sorted), Choices).

%!  outlook(+Game, +Moment, +Options, +Player, -Score, -Line) is det.
%   What Moment is worth to Player, who need not be the one to move.
outlook(Game, Moment, Options, Player, Score, Line) :-
    Moment = at(Position, _, _),
    (   known(Game, Moment, Player, Known)
    ->  Score = Known,
        Line = []
    ;   players(Game, Position, [_, _]),    % One's gain is the other's loss.
        viewer(Game, Position, Rival),
        Rival \== Player
    ->  searched(Game, Moment, Options, Rival, Theirs, Line),
        Score is 0 - Theirs
    ;   searched(Game, Moment, Options, Player, Score, Line)
    ).

known(Game, Moment, Player, Score) :-
    Moment = at(Position, _, _),
    (   over(Game, Moment, Outcome)
    ->  payoff(Outcome, Game, Position, Player, 0, Score)
    ;   table_value(Game, Moment, Value),
        (   Value = win(Winner, Plies)
        ->  payoff(win(Winner, tables), Game, Position, Player, Plies, Score)
        ;   Score = 0
        )
    ).

one_ply_earlier(Later, Score) :-
    (   decided(Later)
    ->  Score is Later - sign(Later)
    ;   Score = Later
    ).

decided(Score) :-
    abs(Score) >= 31000.
