:- module(dice,
          [ has_dice/1,                 % +Game
            is_roll/2,                  % +Game, +Position
            viewer/3,                   % +Game, +Position, -Player
            odds/3,                     % +Game, +Position, -Odds
            odds/4,                     % +Game, +Position, ?Move, -Probability
            roll/4,                     % +Game, +Position, -Move, -Next
            seeded_roll/5,              % +Game, +Position, +Seed, -Move, -Next
            whose_turn/3                % +Game, +Position, -Player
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
    once(optional(Game, dice(Game))).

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

%!  odds(+Game, +Position, ?Move, -Probability) is nondet.
%   The dice show Move with this Probability. Fails where a player is to move.
odds(Game, Position, Move, Probability) :-
    is_roll(Game, Position),
    odds(Game, Position, Odds),
    member(Probability-(Move-_), Odds).

%!  roll(+Game, +Position, -Move, -Next) is semidet.
%   Rolls the dice. Fails if the game is over.
roll(Game, Position, Move, Next) :-
    odds(Game, Position, Odds),
    Point is random_float,
    landing(Odds, Point, Move-Next).

%!  seeded_roll(+Game, +Position, +Seed, -Move, -Next) is semidet.
%   The roll of a game that is played. It depends only on Seed, any term, so each
%   roll needs a Seed of its own. Prolog's random numbers are not used: a search
%   or a bot may have seeded them.
seeded_roll(Game, Position, Seed, Move, Next) :-
    odds(Game, Position, Odds),
    format(string(Text), "~w", [Seed]),
    term_hash(Text, Hash),
    Point is Hash mod 2^24 / 2.0^24,    % the bits that every version agrees on
    landing(Odds, Point, Move-Next).

landing([Probability-First|Odds], Point, Child) :-
    (   ( Point < Probability ; Odds == [] )
    ->  Child = First
    ;   Rest is Point - Probability,
        landing(Odds, Rest, Child)
    ).

%!  whose_turn(+Game, +Position, -Player) is det.
%   The player to move. Unless the game says otherwise, a roll belongs to the turn
%   of the player who is likeliest to make the next choice, within three rolls.
whose_turn(Game, Position, Player) :-
    (   is_roll(Game, Position),
        players(Game, Position, Players),
        member(Roller, Players),
        optional(Game, roller(Game, Position, Roller))
    ->  Player = Roller
    ;   between(0, 3, Rolls),
        aggregate_all(max(Sum, Any),
                      aggregate(sum(Share), chooser(Rolls, Game, Position, Any, Share), Sum),
                      max(_, Likeliest))
    ->  Player = Likeliest
    ;   players(Game, Position, [Player|_])
    ).

chooser(0, Game, Position, Player, 1) :-
    \+ is_roll(Game, Position),
    to_move(Game, Position, Player).
chooser(Rolls, Game, Position, Player, Share) :-
    succ(Fewer, Rolls),
    odds(Game, Position, Odds),
    member(Probability-(_-Next), Odds),
    chooser(Fewer, Game, Next, Player, Later),
    Share is Probability * Later.

words:wording(bad_weight(Position),
              "game:weight/4 must give a number above 0, at {position}", [position=Position]).
