:- module(anima_evaluation,
          [ worth/3                     % +Position, +Player, -Score
          ]).
:- encoding(utf8).
:- use_module(library(aggregate)).
:- use_module(draws).
:- use_module(position).

/** <module> How the race stands
*/

%!  worth(+Position, +Player, -Score:integer) is det.
worth(Position, Player, Score) :-
    total_distance(Position, Player, Own),
    aggregate_all(min(Total),
                  ( army(Position, Rival, _),
                    Rival \== Player,
                    total_distance(Position, Rival, Total)
                  ),
                  Best),
    Score is 10*(Best - Own).
