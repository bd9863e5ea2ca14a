:- module(referee,
          [ first_clock/3,              % +Game, +Position, -Clock
            next_clock/5,               % +Game, +Position, +Next, +Clock0, -Clock
            verdict/5,                  % +Game, +Position, +Times, +Clock, -Outcome
            read_move/5                 % +Game, +Position, +Text, -Move, -Next
          ]).
:- encoding(utf8).
:- use_module(game).
:- use_module(words).

/** <module> A game as it is played

Some draws cannot be seen on the board. They depend on how many times the
position has stood, and on a _clock_: a small term in which a game counts
what it likes, such as the moves since the last capture.
*/

%!  first_clock(+Game, +Position, -Clock) is det.
first_clock(Game, Position, Clock) :-
    (   optional(Game, start_clock(Game, Position, Own))
    ->  Clock = Own
    ;   Clock = none
    ).

%!  next_clock(+Game, +Position, +Next, +Clock0, -Clock) is det.
next_clock(Game, Position, Next, Clock0, Clock) :-
    (   optional(Game, clock(Game, Position, Next, Clock0, Own))
    ->  Clock = Own
    ;   Clock = Clock0
    ).

%!  verdict(+Game, +Position, +Times, +Clock, -Outcome) is semidet.
%   The game is over at Position, which stands for the Times-th time.
verdict(Game, Position, Times, Clock, Outcome) :-
    (   outcome(Game, Position, OnBoard)
    ->  Outcome = OnBoard
    ;   optional(Game, drawn(Game, Times, Clock, Reason))
    ->  Outcome = draw(Reason)
    ).

%!  read_move(+Game, +Position, +Text, -Move, -Next) is det.
%   Text is the legal Move, which leads to Next.
%
%   @error clauseboard(Kind, Reason) if it is unreadable, illegal or ambiguous.
read_move(Game, Position, Text, Move, Next) :-
    (   outcome(Game, Position, _)
    ->  refuse(illegal_move, game_over)
    ;   optional(Game, read_move(Game, Position, Text, Move))
    ->  once(move(Game, Position, Move, Next))
    ;   normalize_space(string(Wanted), Text),
        move(Game, Position, Move, Next),
        notation(Game, Move, Wanted)
    ->  true
    ;   findall(Legal,
                ( move(Game, Position, Any, _), notation(Game, Any, Legal) ),
                Legals),
        refuse(illegal_move, not_among(Legals))
    ).

words:wording(game_over, "the game is over", []).
words:wording(not_among(Moves), "the legal moves are {moves}", [moves=Moves]).
words:wording(repetition, "the same position has stood three times", []).
