:- module(resign_draw,
          [ resignation/5,              % +Game, +Position, +Player, ?Winner, -Outcome
            agreement/3,                % +Game, +Position, -Outcome
            rivals/4                    % +Game, +Position, +Player, -Rivals
          ]).
:- encoding(utf8).
:- use_module(library(aggregate)).
:- use_module(library(lists)).
:- use_module(game).
:- use_module(words).

/** <module> The two ways in which the players end a game before its rules do
*/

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
    to_move(Game, Position, Player),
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
