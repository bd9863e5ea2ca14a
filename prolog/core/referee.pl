:- module(referee,
          [ first_clock/3,              % +Game, +Position, -Clock
            next_clock/5,               % +Game, +Position, +Next, +Clock0, -Clock
            verdict/5,                  % +Game, +Position, +Times, +Clock, -Outcome
            read_move/5,                % +Game, +Position, +Text, -Move, -Next
            resignation/5,              % +Game, +Position, +Player, ?Winner, -Outcome
            agreement/3,                % +Game, +Position, -Outcome
            rivals/4                    % +Game, +Position, +Player, -Rivals
          ]).
:- use_module(game).
:- use_module(words).

/** <module> A game as it is played

Some draws cannot be seen on the board. They depend on how many times the
position has stood, and on a _clock_: a small term in which a game counts
what it likes, such as the moves since the last capture.

The players may also end a game before its rules do: by resigning, or by agreeing on a draw.
*/

%!  first_clock(+Game, +Position, -Clock) is det.
first_clock(Game, Position, Clock) :-
    optional(Game, start_clock(Game, Position, Clock), none).

%!  next_clock(+Game, +Position, +Next, +Clock0, -Clock) is det.
next_clock(Game, Position, Next, Clock0, Clock) :-
    optional(Game, clock(Game, Position, Next, Clock0, Clock), Clock0).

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

%!  resignation(+Game, +Position, +Player, ?Winner, -Outcome) is det.
%   Player resigns. Of several rivals, the one who stands best is the Winner,
%   unless a record has named one already.
resignation(Game, Position, Player, Winner, win(Winner, resigned(Player))) :-
    rivals(Game, Position, Player, Rivals),
    (   var(Winner)
    ->  aggregate_all(max(Score, Rival),
                      ( member(Rival, Rivals), evaluate(Game, Position, Rival, Score) ),
                      max(_, Winner))
    ;   memberchk(Winner, Rivals)
    ->  true
    ;   refuse(bad_request, not_playing(Winner, Rivals))
    ).

%!  agreement(+Game, +Position, -Outcome) is det.
%   The players agree on a draw.
agreement(Game, Position, draw(agreed)) :-
    players(Game, Position, [Player|_]),
    rivals(Game, Position, Player, _).

%!  rivals(+Game, +Position, +Player, -Rivals:list) is det.
%   The other players.
%
%   @error clauseboard(bad_request, _) if Player is not playing, or plays alone.
rivals(Game, Position, Player, Rivals) :-
    players(Game, Position, Players),
    (   \+ memberchk(Player, Players)
    ->  refuse(bad_request, not_playing(Player, Players))
    ;   Players = [_]
    ->  refuse(bad_request, no_rival)
    ;   once(select(Player, Players, Rivals))
    ).

words:wording(resigned(Player), "{player} has resigned", [player=Player]).
words:wording(agreed, "the players have agreed on a draw", []).
words:wording(no_rival, "there is no other player in this game", []).
words:wording(not_playing(Player, Players), "{player} is not one of: {players}",
              [player=[Player], players=Players]).
words:wording(game_over, "the game is over", []).
words:wording(not_among(Moves), "the legal moves are {moves}", [moves=Moves]).
words:wording(repetition, "the same position has stood three times", []).
