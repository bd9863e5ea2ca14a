:- module(dice,
          [ has_dice/1,                 % +Game
            is_roll/2,                  % +Game, +Position
            viewer/3,                   % +Game, +Position, -Player
            odds/3,                     % +Game, +Position, -Odds
            roll/4                      % +Game, +Position, -Move, -Next
          ]).
:- use_module(game).
:- use_module(words).

/** <module> Positions where the dice move

Where to_move/3 gives `chance`, and that is not one of the players, the moves are
what the dice may show. Nobody chooses among them.
*/

%!  has_dice(+Game) is semidet.
%   Some position of Game may be a roll.
has_dice(Game) :-
    provides(Game, dice(_)).

%!  is_roll(+Game, +Position) is semidet.
is_roll(Game, Position) :-
    has_dice(Game),
    to_move(Game, Position, chance).

%!  viewer(+Game, +Position, -Player) is det.
%   Whose score a search gives unless it is told: the mover's, or at a roll the
%   first player's.
viewer(Game, Position, Player) :-
    (   is_roll(Game, Position)
    ->  players(Game, Position, [Player|_])
    ;   to_move(Game, Position, Player)
    ).

%!  odds(+Game, +Position, -Odds:pairs) is det.
%   Probability-(Move-Next) for each roll. The probabilities add up to 1. A roll
%   has the weight 1, unless the game gives it another.
odds(Game, Position, Odds) :-
    findall(Weight-(Move-Next),
            ( move(Game, Position, Move, Next), weight(Game, Position, Move, Weight) ),
            Weighted),
    pairs_keys(Weighted, Weights),
    sum_list(Weights, Total),
    maplist(share(Total), Weighted, Odds).

weight(Game, Position, Move, Weight) :-
    optional(Game, weight(Game, Position, Move, Weight), 1),
    (   number(Weight),
        Weight > 0,
        Weight < inf
    ->  true
    ;   position_text(Game, Position, Text),
        refuse(bad_request, bad_weight(Text))
    ).

share(Total, Weight-Child, Probability-Child) :-
    Probability is Weight / float(Total).

%!  roll(+Game, +Position, -Move, -Next) is semidet.
%   Rolls the dice. Fails if the game is over.
roll(Game, Position, Move, Next) :-
    odds(Game, Position, Odds),
    Point is random_float,
    landing(Odds, Point, Move-Next).

landing([Probability-First|Odds], Point, Child) :-
    (   ( Point < Probability ; Odds == [] )
    ->  Child = First
    ;   Rest is Point - Probability,
        landing(Odds, Rest, Child)
    ).

words:wording(bad_weight(Position),
              "game:weight/4 must give a number above 0, at {position}", [position=Position]).
