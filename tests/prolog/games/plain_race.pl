:- module(plain_race,
          [ worth/3                     % +Position, +Player, -Score
          ]).
:- use_module('../../../prolog/games/anima/board').
:- use_module('../../../prolog/games/anima/evaluation', [detour_map/3]).
:- use_module('../../../prolog/games/anima/position').
:- use_module('../../../prolog/games/anima/routes').
:- use_module('../../../prolog/games/anima/rules', [other_elements/3]).

/** <module> Anima Trio's evaluation, with no tables and nothing remembered
*/

%!  worth(+Position, +Player, -Score:integer) is det.
worth(Position, Player, Score) :-
    work(Position, Player, Work),
    detours(Position, Player, Detours),
    Own is Work + Detours,
    findall(Theirs,
            ( army(Position, Rival, _), Rival \== Player, work(Position, Rival, Theirs) ),
            Rivals),
    anima_evaluation:lead(Own, Rivals, Score).

work(Position, Player, Work) :-
    Position = star(N, _, _),
    army(Position, Player, Pieces),
    length(Pieces, Count),
    aggregate_all(t(sum(Steps), sum(InWarzone)),
                  ( member(piece(Cell, _, _), Pieces),
                    anima_evaluation:piece_steps(N, Player, Cell, Steps, InWarzone)
                  ),
                  t(AllSteps, AllInWarzone)),
    anima_evaluation:walk(N, Count, AllSteps, Walk),
    steps_to_trio(N, Pieces, Away),
    anima_evaluation:trio_saving(N, AllInWarzone, Away, Saving),
    anima_evaluation:sideways(N, Player, Pieces, Sideways),
    Work is Walk - Saving + Sideways.

steps_to_trio(N, Pieces, Away) :-
    aggregate_all(min(Steps1 + Steps2),
                  ( corner(N, Corner, Colour),
                    other_elements(Colour, Element1, Element2),
                    nearest(N, Corner, Element1, Pieces, Steps1),
                    nearest(N, Corner, Element2, Pieces, Steps2)
                  ),
                  Away).

nearest(N, Corner, Element, Pieces, Nearest) :-
    findall(Steps,
            ( member(piece(Cell, Element, _), Pieces), anima_evaluation:corner_steps(N, Corner, Cell, Steps) ),
            All),
    min_list([9|All], Nearest).

detours(Position, Player, Work) :-
    Position = star(N, _, _),
    detour_map(Position, Player, Map),
    aggregate_all(sum(5*Detour),
                  ( stands(Position, Cell, Player, _, _),
                    anima_evaluation:piece_steps(N, Player, Cell, Steps, _),
                    (   map_steps(Map, Cell, Around)
                    ->  Detour is min(4, Around - Steps)
                    ;   Detour = 4
                    )
                  ),
                  Work).
