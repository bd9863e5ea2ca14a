:- module(draw_rules,
          [ with_draw_rules/5,          % +Game, +Moment, +Values, -View, -Start
            table_value/3               % +Game, +Moment, -Value
          ]).
:- use_module('../../core/game').
:- use_module('../meter').
:- use_module('../moments').
:- use_module(retrograde).

/** <module> Solving a game whose draws depend on the past

A clock or a repetition may draw a game that is won on the board. So such a game
is solved through a view, whose positions are at(Position, Clock, Line), with
the positions since the start in Line. There are far too many of those to list,
and two shortcuts give most of them an exact value:

  - A draw on the board is a draw, for these rules only ever take wins away.
  - A win on the board stands if it _holds_: the winner can keep to the shortest
    way, whatever the loser does, and meet no draw rule.

Only where neither applies does the search go on.
*/

%!  with_draw_rules(+Game, +Moment, +Values, -View, -Start) is det.
%   View is Game under its draw rules, and Start stands for Moment there. Values
%   is `none` for a puzzle, or else values(Solver, Checked), with the Solver of
%   retrograde.pl for the board, and an empty trie.
%
%   With no clock, a best line never repeats a position. So the Line is kept only
%   for a game that has both a clock and a rule against repetition.
with_draw_rules(Game, at(Position, Clock, Past), Values,
                view(draw_rules_view, rules(Game, Past, Kept, Values)), at(Position, Clock, [])) :-
    (   provides(Game, clock(_, _, _, _, _)),
        between(2, 100, Times),
        optional(Game, drawn(Game, Times, Clock, _))
    ->  Kept = line
    ;   Kept = nothing
    ).

draw_rules_view:players(rules(Game, _, _, _), at(Position, _, _), Players) :-
    players(Game, Position, Players).
draw_rules_view:to_move(rules(Game, _, _, _), at(Position, _, _), Player) :-
    to_move(Game, Position, Player).
draw_rules_view:evaluate(rules(Game, _, _, _), at(Position, _, _), Player, Score) :-
    evaluate(Game, Position, Player, Score).
draw_rules_view:cost(rules(Game, _, _, _), at(Position, _, _), Move, Cost) :-
    cost(Game, Position, Move, Cost).
draw_rules_view:estimate(rules(Game, _, _, _), at(Position, _, _), Cost) :-
    estimate(Game, Position, Cost).

draw_rules_view:outcome(rules(Game, Past, _, _), State, Outcome) :-
    with_past(Past, State, Moment),
    over(Game, Moment, Outcome).

draw_rules_view:move(Rules, State, Move, at(Next, Clock, Line)) :-
    \+ draw_rules_view:outcome(Rules, State, _),
    Rules = rules(Game, _, Kept, _),
    moment_move(Game, State, Move, at(Next, Clock, Longer)),
    (   Kept == line
    ->  msort(Longer, Line)
    ;   Line = []
    ).

draw_rules_view:exact(rules(Game, Past, _, values(Solver, Checked)), State, Exact) :-
    State = at(Position, _, _),
    game_value(Solver, Position, Value),
    with_past(Past, State, Moment),
    once(( Value == draw ; holds(Solver, Checked, Moment, Value) )),
    to_move(Game, Position, Mover),
    as_seen_by(Mover, Value, Exact).

with_past(Past, at(Position, Clock, Line), at(Position, Clock, History)) :-
    append(Line, Past, History).

holds(Solver, Checked, Whole, win(Winner, Plies)) :-
    trimmed(known_value(Solver), Plies, Whole, Moment),
    (   trie_lookup(Checked, Moment, Holds)
    ->  true
    ;   ( check(Solver, Checked, Moment, Winner, Plies) -> Holds = true ; Holds = false ),
        trie_insert(Checked, Moment, Holds)
    ),
    Holds == true.

check(Solver, Checked, Moment, Winner, Plies) :-
    Solver = solver(Game, Meter, _),
    Moment = at(Position, _, _),
    (   over(Game, Moment, _)
    ->  Plies =:= 0
    ;   once(( \+ provides(Game, clock(_, _, _, _, _)) ; looked_up(Game, Position, _) )),
        in_time(Game, Moment, Plies)
    ->  true
    ;   spend(Meter),
        must_fit_memory(Checked),
        to_move(Game, Position, Mover),
        (   Mover == Winner
        ->  Left is Plies - 1,
            once(( reply(Solver, Moment, Then, Value),
                   Value == win(Winner, Left),
                   holds(Solver, Checked, Then, Value)
                 ))
        ;   forall(reply(Solver, Moment, Then, Value), holds(Solver, Checked, Then, Value))
        )
    ).

reply(Solver, Moment, Then, Value) :-
    Solver = solver(Game, _, _),
    moment_move(Game, Moment, _, Then),
    Then = at(Next, _, _),
    game_value(Solver, Next, Value).

% On the shortest way, only a position that is no further from the end can come again.
trimmed(Known, Plies, at(Position, Clock, History), at(Position, Clock, Near)) :-
    include(ends_within(Known, Plies), History, Some),
    msort(Some, Near).

ends_within(Known, Plies, Position) :-
    call(Known, Position, win(_, Fewer)),
    Fewer =< Plies.

% No draw rule can come before the last of the Plies. A game that has tables
% promises that its clock runs fastest on a board that stands still.
in_time(Game, Moment, Plies) :-
    Moment = at(_, _, Near),
    clumped(Near, Counts),
    aggregate_all(max(Count + 1), member(_-Count, [_-0|Counts]), Most),
    Before is Plies - 1,
    \+ ( between(1, Most, Times), runs_out(Game, Moment, Times, Before) ).

%!  table_value(+Game, +Moment, -Value) is semidet.
%   The game's tables have this Value of retrograde.pl, and it takes no search
%   to see that no draw rule can spoil it.
table_value(Game, Whole, Value) :-
    Whole = at(Position, _, _),
    looked_up(Game, Position, Value),
    (   Value = win(_, Plies)
    ->  trimmed(looked_up(Game), Plies, Whole, Moment),
        in_time(Game, Moment, Plies)
    ;   true
    ).
