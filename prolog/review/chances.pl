:- module(review_chances,
          [ height/3,                   % +Lead, +Score, -Height
            by_chances/5                % +Game, +Position, +Lead, +Options, -Found
          ]).
:- use_module('../core/game').
:- use_module('../search/games/game_tree', [payoff/6]).
:- use_module('../search/search').

/** <module> Scores as chances

A lead counts for much in an even game and for little in a decided one. So
scores are compared by their _height_, tanh(Score / (2 * Lead)), where Lead is
what the game calls a clear lead. Three leads count as a won game.
*/

%!  height(+Lead, +Score, -Height) is det.
height(Lead, Score, Height) :-
    Leads is max(-3, min(3, Score / Lead)),
    Height is tanh(Leads / 2).

%!  by_chances(+Game, +Position, +Lead, +Options, -Found) is det.
%   As search/4, but a roll is worth the mean of heights. In a mean of scores, one
%   chance in a thousand of 32000 would outweigh the whole evaluation.
by_chances(Game, Position, Lead, Options, found(Move, Score, Depth, Nodes, Line)) :-
    search(view(heights_view, Game-Lead), Position, Options, found(Move, Mean, Depth, Nodes, Line)),
    Score is round(200 * Lead * atanh(Mean)) / 100.0.

heights_view:dice(_).
heights_view:players(Game-_, Position, Players) :-
    players(Game, Position, Players).
heights_view:to_move(Game-_, Position, Player) :-
    to_move(Game, Position, Player).
heights_view:move(Game-_, Position, Move, Next) :-
    move(Game, Position, Move, Next).
heights_view:weight(Game-_, Position, Move, Weight) :-
    optional(Game, weight(Game, Position, Move, Weight)).
heights_view:outcome(Game-_, Position, scored(Outcome)) :-
    outcome(Game, Position, Outcome).
heights_view:evaluate(Game-Lead, Position, Player, Height) :-
    (   outcome(Game, Position, Outcome)
    ->  payoff(Outcome, Game, Position, Player, 0, Score)
    ;   evaluate(Game, Position, Player, Score)
    ),
    height(Lead, Score, Height).
