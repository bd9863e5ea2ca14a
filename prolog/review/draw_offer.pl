:- module(draw_offer,
          [ draw_answer/6               % +Game, +Moment, +Plies, +Plan, +Player, -Answer
          ]).
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../core/words', []).
:- use_module('../search/moments').
:- use_module(analysis).

/** <module> Whether the computer takes a draw

It asks the search of a review, whatever its own level. Plan is as in review.pl.
*/

%!  draw_answer(+Game, +Moment, +Plies, +Plan, +Player, -Answer) is det.
%   Answer is `accepts` or declines(Reason), after Plies plies of the game.
%   Player accepts when clearly behind, and declines when ahead. It gives up an
%   even game only after ten moves each, or if the draw is already in sight.
draw_answer(Game, Moment, Plies, Options-Lead, Player, Answer) :-
    standing(Game, Moment, Options, Player, Score, Line),
    (   Score > Lead / 4
    ->  Answer = declines(stands_better(Player))
    ;   Score > -Lead * 3 / 4,
        early(Game, Moment, Plies),
        \+ ends_drawn(Line, Game, Moment)
    ->  Answer = declines(too_early(Player))
    ;   Answer = accepts
    ).

% Where three play, each searches as if the others were allies, and all look to
% be behind. So a player is measured against the best of the others.
standing(Game, Moment, Options, Player, Score, Line) :-
    outlook(Game, Moment, Options, Player, Own, Line),
    Moment = at(Position, _, _),
    rivals(Game, Position, Player, Rivals),
    (   Rivals = [_]
    ->  Score = Own
    ;   aggregate_all(max(Theirs),
                      ( member(Rival, Rivals), outlook(Game, Moment, Options, Rival, Theirs, _) ),
                      Best),
        Score is (Own - Best) / 2
    ).

early(Game, at(Position, _, _), Plies) :-
    players(Game, Position, Players),
    length(Players, Count),
    Plies < 10 * Count.

ends_drawn(_, Game, at(Position, _, _)) :-
    optional(Game, exact(Game, Position, drawn)).
ends_drawn([], Game, Moment) :-
    over(Game, Moment, draw(_)).
ends_drawn([Move|Line], Game, Moment) :-
    once(moment_move(Game, Moment, Move, Then)),
    ends_drawn(Line, Game, Then).

words:wording(stands_better(Player), "{player} declines the draw, and hopes to win",
              [player=Player]).
words:wording(too_early(Player), "{player} declines the draw: the game has only just begun",
              [player=Player]).
