:- module(anima_distances,
          [ goal_steps/4,               % ?N, ?Player, ?Cell, ?Steps
            goal_cells/3,               % ?N, ?Player, ?Cells
            goal_tip/3                  % +N, +Player, -Tip
          ]).
:- encoding(utf8).
:- use_module(board).
:- use_module(routes).

/** <module> Distances on the empty board

These go round the core. Like those of board.pl, the facts are worked out while
the file loads.
*/

%!  goal_tip(+N, +Player, -Tip) is det.
goal_tip(N, Player, Tip) :-
    goal(Player, Goal),
    once(tip(N, Goal, Tip)).

term_expansion(derived(Fact, Goal), Facts) :-
    findall(Fact, Goal, Facts).

%!  goal_steps(?N, ?Player, ?Cell, ?Steps) is nondet.
%   Cell is open to Player, and Steps from the tip of their goal.
derived(goal_steps(N, Player, Cell, Steps),
        ( size(_, N),
          goal(Player, _),
          goal_tip(N, Player, Tip),
          step_map(N, Player, Tip, [], Map),
          cell(N, Cell, _),
          map_steps(Map, Cell, Steps)
        )).

%!  goal_cells(?N, ?Player, ?Cells) is nondet.
derived(goal_cells(N, Player, Cells),
        ( goal(Player, Goal),
          setof(Cell, zone(N, Cell, house(Goal)), Cells)
        )).
