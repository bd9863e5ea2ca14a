:- module(course_playing,
          [ match_points/6              % +Game, +Setting, :Trying, +Starts, +Games, -Points
          ]).
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../core/referee').
:- use_module('../core/walk').
:- use_module('../search/search').
:- use_module('../sandbox/bot_play').

/** <module> A student's bot against a level or an algorithm, inside the sandbox

No clock is read, and every search and roll has a seed. So a game goes the same way each time.
*/

:- meta_predicate match_points(+, +, 2, +, +, -).

most_plies(1000).

%!  match_points(+Game, +Setting, :Trying, +Starts, +Games, -Points) is nondet.
%   The bot's Points in each game. Setting is Options-Depth: the opponent's options for
%   search/4, and how deep the bot's evaluation is searched. Trying is told of each position.
match_points(Game, Setting, Trying, Starts, Games, Points) :-
    limit(Games, ( between(1, inf, Number),
                   member(Start, Starts),
                   game_points(Game, Setting, Trying, Start, Number, Points)
                 )).

% One opening of two random rounds is played from every side.
game_points(Game, Setting, Trying, Start, Number, Points) :-
    players(Game, Start, Players),
    length(Players, Count),
    Plies is 2 * Count,
    position_text(Game, Start, Text),
    term_hash(Text, Hash),
    Own is Hash mod 2^24,               % the bits that every version agrees on
    nth_seed(Own, Number, Seed),
    findall(Open, walk(random(Seed, Plies), [Game-Start], node([_-Open], _, [_|_])), Opening),
    last(Opening, Position),
    first_clock(Game, Position, Clock),
    member(Side, Players),
    played(play(Game, Setting, Trying, Side, Seed), [Position], Clock, Outcome),
    (   Outcome = win(Winner, _)
    ->  ( Winner == Side -> Points = 1 ; Points = 0 )
    ;   Points is 1 rdiv Count
    ).

played(Play, [Position|Earlier], Clock0, Outcome) :-
    Play = play(Game, Options-Depth, Trying, Side, Seed),
    aggregate_all(count, member(Position, [Position|Earlier]), Times),
    length(Earlier, Ply),
    (   verdict(Game, Position, Times, Clock0, Ended)
    ->  Outcome = Ended
    ;   most_plies(Ply)
    ->  Outcome = draw(too_long)
    ;   call(Trying, [Position], _),
        Own is Seed + Ply,
        (   is_roll(Game, Position)
        ->  seeded_roll(Game, Position, dice(Seed, Side, Ply), Move, _)
        ;   to_move(Game, Position, Side)
        ->  bot_move(Position, [depth(Depth), seed(Own)], found(Move, _, _, _, _))
        ;   search(Game, Position, [seed(Own)|Options], found(Move, _, _, _, _))
        ),
        once(move(Game, Position, Move, Next)),
        next_clock(Game, Position, Next, Clock0, Clock),
        played(Play, [Next, Position|Earlier], Clock, Outcome)
    ).
