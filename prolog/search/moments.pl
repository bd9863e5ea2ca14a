:- module(moments,
          [ moment/4,                   % +Game, +Position, +Options, -Moment
            after/4,                    % +Game, +Moment, +Next, -Then
            moment_move/4,              % +Game, +Moment, ?Move, -Then
            over/3,                     % +Game, +Moment, -Outcome
            is_drawn/2,                 % +Game, +Moment
            runs_out/4                  % +Game, +Moment, +Times, +Plies
          ]).
:- use_module('../core/game').
:- use_module('../core/referee').

/** <module> A position together with its past

A Moment is at(Position, Clock, History): all that the draw rules of referee.pl
ask about. History has the earlier positions, the latest first.
*/

%!  moment(+Game, +Position, +Options, -Moment) is det.
%   The game so far is in these Options. Without them, it begins at Position.
%
%     - clock(Clock)
%     - history(Positions): the latest positions, the last one first.
%     - repeated(Pairs): Position-Times for all that have stood more than once.
moment(Game, Position, Options, at(Position, Clock, History)) :-
    (   option(clock(Given), Options)
    ->  Clock = Given
    ;   first_clock(Game, Position, Clock)
    ),
    option(history(Latest), Options, []),
    option(repeated(Repeated), Options, []),
    findall(Old,
            ( member(Old-Times, Repeated),
              aggregate_all(count, member(Old, [Position|Latest]), Listed),
              Missing is Times - Listed,
              between(1, Missing, _)
            ),
            Earlier),
    append(Latest, Earlier, History).

%!  after(+Game, +Moment, +Next, -Then) is det.
%   Then follows Moment, by a move to the position Next.
after(Game, at(Position, Clock0, History), Next, at(Next, Clock, [Position|History])) :-
    next_clock(Game, Position, Next, Clock0, Clock).

%!  moment_move(+Game, +Moment, ?Move, -Then) is nondet.
%   As move/4, between moments. It does not ask whether a draw rule has ended the game.
moment_move(Game, Moment, Move, Then) :-
    Moment = at(Position, _, _),
    move(Game, Position, Move, Next),
    after(Game, Moment, Next, Then).

%!  over(+Game, +Moment, -Outcome) is semidet.
%   The game has ended, on the board or by a draw rule.
over(Game, at(Position, Clock, History), Outcome) :-
    times(Position, History, Times),
    verdict(Game, Position, Times, Clock, Outcome).

%!  is_drawn(+Game, +Moment) is semidet.
%   A draw rule has ended the game. That is rare, so the board is asked last.
is_drawn(Game, at(Position, Clock, History)) :-
    times(Position, History, Times),
    once(optional(Game, drawn(Game, Times, Clock, _))),
    \+ outcome(Game, Position, _).

times(Position, History, Times) :-
    aggregate_all(count, member(Position, [Position|History]), Times).

%!  runs_out(+Game, +Moment, +Times, +Plies) is semidet.
%   If the board stood still for up to so many Plies, a position that stands for
%   the Times-th time would be a draw.
runs_out(Game, at(Position, Clock0, _), Times, Plies) :-
    Plies > 0,
    next_clock(Game, Position, Position, Clock0, Clock),
    (   optional(Game, drawn(Game, Times, Clock, _))
    ->  true
    ;   Left is Plies - 1,
        runs_out(Game, at(Position, Clock, []), Times, Left)
    ).
