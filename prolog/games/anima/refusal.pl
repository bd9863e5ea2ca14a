:- module(anima_refusal,
          [ refusal/3,                  % +Position, +Cells, -Reason
            not_free/3                  % +Position, +Cell, -Reason
          ]).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words', []).
:- use_module(board).
:- use_module(position).
:- use_module(rules).
:- use_module(setup, []).

/** <module> Naming the rule that forbids a move

rules.pl decides what is legal. This file follows a player's cells for as long
as those clauses accept them, and finds words for the first that they do not.
*/

%!  refusal(+Position, +Cells, -Reason) is semidet.
%   Why Cells are not a move. A single cell asks why its piece cannot be picked
%   up, and none why the player cannot pass. Fails if there is nothing to refuse,
%   and where the reason would state a rule that a variant may have changed.
refusal(Position, Cells, Reason) :-
    once(refused(Position, Cells, First)),
    once(( unchanged([rules]) ; is_plain_fact(First) )),
    Reason = First.

is_plain_fact(no_cell(_, _)).
is_plain_fact(cell_empty(_)).

refused(Position, [], must_act) :-
    action(Position, _).
refused(star(N, _, _), Cells, no_cell(Cell, Last)) :-
    member(Cell, Cells),
    \+ cell(N, Cell, _),
    tip(N, red, Last).
refused(Position, [From|_], cell_empty(From)) :-
    empty(Position, From).
refused(Position, [From|_], rivals_piece(From, Owner, Player)) :-
    enemy(Position, From, Owner, _, _),
    mover(Position, Player).
refused(Position, [From], hemmed_in(From)) :-
    \+ acts(Position, From, _, _).
refused(Position, [From, To|Cells], Reason) :-
    (   acts(Position, From, To, First)
    ->  after(First, Position, After),
        refused_second(Position, First, After, Cells, Reason)
    ;   bad_action(Position, From, To, Reason)
    ).

acts(Position, From, To, Action) :-
    action_cells(Action, From, To),
    action(Position, Action).

refused_second(Position, First, After, [To|Cells], Reason) :-
    action_cells(First, Start, From),
    (   \+ has_trio(Position)
    ->  Reason = no_trio
    ;   \+ ( in_warzone(Position, Start), in_warzone(Position, From) )
    ->  Reason = second_outside_warzone
    ;   \+ has_trio(After)
    ->  Reason = trio_broken
    ;   winner(After, Winner)
    ->  Reason = pushed_home(Winner)
    ;   To == Start
    ->  Reason = back_to_start(Start)
    ;   acts(After, From, To, _)
    ->  Cells \== [],
        Reason = two_actions_at_most
    ;   bad_action(After, From, To, Reason)
    ).

bad_action(_, Cell, Cell, same_cell).
bad_action(Position, From, To, Reason) :-
    adjacent(Position, From, Direction, To),
    (   enemy(Position, To, _, _, _)
    ->  bad_push(Position, From, Direction, To, Reason)
    ;   not_free(Position, To, Reason)
    ).
bad_action(Position, From, To, Reason) :-
    adjacent(Position, From, Direction, Over),
    adjacent(Position, Over, Direction, To),
    stands(Position, Over, _, _, _),
    bad_jump(Position, From, Over, To, Reason).
bad_action(Position, From, _, air_too_far) :-
    stands(Position, From, _, air, _).
bad_action(_, _, _, too_far).

%!  not_free(+Position, +Cell, -Reason) is semidet.
%   Why Cell, which is on the board, is not free for the mover.
not_free(Position, Cell, Reason) :-
    mover(Position, Player),
    (   closed(Position, Cell, Player, Reason)
    ->  true
    ;   \+ empty(Position, Cell),
        Reason = cell_taken(Cell)
    ).

closed(star(N, _, _), Cell, Player, Reason) :-
    \+ open_to(N, Cell, Player),
    (   zone(N, Cell, house(House))
    ->  Reason = house_closed(Cell, House, Player)
    ;   Reason = core_closed(Cell)
    ).

bad_push(Position, From, Direction, To, Reason) :-
    stands(Position, From, Player, Own, State),
    stands(Position, To, Owner, Element, _),
    strength(Position, From, Own, Pusher),
    strength(Position, To, Element, Target),
    (   Own \== fire
    ->  Reason = only_fire_pushes(To)
    ;   State \== ready
    ->  Reason = fire_rests
    ;   closed(Position, To, Player, Closed)
    ->  Reason = Closed
    ;   push_distance(fire-Pusher, Element-Target, _)
    ->  push_blocked(Position, Owner, To, Direction, Reason)
    ;   Reason = earth_stands_firm
    ).

% The first cell in line behind Cell that is not free for Owner's piece.
push_blocked(Position, Owner, Cell, Direction, Reason) :-
    (   adjacent(Position, Cell, Direction, Behind)
    ->  (   free(Position, Behind, Owner)
        ->  push_blocked(Position, Owner, Behind, Direction, Reason)
        ;   closed(Position, Behind, Owner, _)
        ->  Reason = pushed_to_closed(Behind, Owner)
        ;   Reason = pushed_to_taken(Behind)
        )
    ;   Reason = pushed_off_board
    ).

bad_jump(Position, From, Over, To, Reason) :-
    (   \+ stands(Position, From, _, air, _)
    ->  Reason = only_air_jumps
    ;   \+ enemy(Position, Over, _, _, _)
    ->  Reason = jumps_own_side
    ;   not_free(Position, To, NotFree)
    ->  Reason = NotFree
    ;   Reason = earth_bars_air(Over)
    ).

words:wording(must_act, "a player may pass only when there is no action", []).
words:wording(cell_empty(Cell), "there is no piece on cell {cell}", [cell=Cell]).
words:wording(rivals_piece(Cell, Owner, Player),
              "it is {player}'s turn, and the piece on {cell} belongs to {owner}",
              [player=Player, cell=Cell, owner=Owner]).
words:wording(hemmed_in(Cell), "the piece on {cell} is hemmed in", [cell=Cell]).
words:wording(same_cell, "the piece must leave its cell", []).
words:wording(too_far, "a piece steps one cell at a time", []).
words:wording(air_too_far,
              "air steps one cell, or jumps straight over one adjacent enemy piece", []).
words:wording(cell_taken(Cell), "cell {cell} is taken", [cell=Cell]).
words:wording(core_closed(Cell),
              "cell {cell} is on the black core, where no piece may stand", [cell=Cell]).
words:wording(house_closed(Cell, House, Player),
              "cell {cell} is in the house of {house}, which {player} may not enter",
              [cell=Cell, house=House, player=Player]).
words:wording(only_fire_pushes(Cell), "cell {cell} is taken, and only fire pushes", [cell=Cell]).
words:wording(fire_rests, "this fire has pushed a fire and is resting: it may only step", []).
words:wording(earth_stands_firm,
              "earth can be pushed only by empowered fire, which stands on a pink cell", []).
words:wording(pushed_to_taken(Cell),
              "the pushed piece needs cell {cell}, which is taken", [cell=Cell]).
words:wording(pushed_to_closed(Cell, Owner),
              "the pushed piece needs cell {cell}, which {owner} may not enter",
              [cell=Cell, owner=Owner]).
words:wording(pushed_off_board, "a piece cannot be pushed off the board", []).
words:wording(only_air_jumps, "only air jumps", []).
words:wording(jumps_own_side, "air does not jump over its own side", []).
words:wording(earth_bars_air(Cell),
              "the earth on {cell} is empowered, and cannot be jumped", [cell=Cell]).
words:wording(no_trio, "a second action needs a Trio at the start of the turn", []).
words:wording(second_outside_warzone,
              "a piece acts again only if its first action began and ended in the warzone", []).
words:wording(trio_broken, "the first action breaks the Trio, so there is no second", []).
words:wording(pushed_home(Player),
              "the first action pushes {player} to a win, and ends the game", [player=Player]).
words:wording(back_to_start(Cell),
              "the second action may not end on {cell}, where the turn began", [cell=Cell]).
words:wording(two_actions_at_most, "a turn has two actions at most", []).
