:- module(anima_rules,
          [ step/3,                     % +Position, ?From, ?To
            push/4,                     % +Position, ?From, ?To, ?Lands
            jump/4,                     % +Position, ?From, ?Over, ?To
            push_distance/3,            % +Pusher, +Target, -Cells
            empowered/3,                % +Position, +Cell, +Element
            trio/4,                     % +Position, ?Player, ?Corner, -Cells
            other_elements/3,           % ?Colour, ?Element1, ?Element2
            has_trio/1,                 % +Position
            action/2,                   % +Position, ?Action
            after/3,                    % +Action, +Position, -After
            may_act_again/3,            % +Position, +First, +After
            second_action/3,            % +After, +First, ?Second
            turn/3,                     % +Position, ?Move, -Next
            end_turn/2,                 % +Position, -Next
            winner/2,                   % +Position, ?Player
            action_cells/3,             % ?Action, ?From, ?To
            adjacent/4,                 % +Position, ?Cell, ?Direction, ?Neighbour
            enemy/5,                    % +Position, +Cell, -Owner, ?Element, ?State
            free/3,                     % +Position, +Cell, +Player
            in_warzone/2,               % +Position, +Cell
            in_goal/3,                  % +Position, +Cell, +Player
            strength/4                  % +Position, +Cell, +Element, -Strength
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(board).
:- use_module(position).

/** <module> The rules of Anima Trio

These clauses referee every move that is played. An action is step(From, To),
push(From, To) or jump(From, To), where To is the cell that the acting piece
ends on. A move is one action, twice(First, Second), or `pass`.

Nothing here has a side effect, so the cells may be left unbound: step/3 then
finds every step, and push/4 every push. The two draws, which depend on the
past, are in draws.pl.
*/

%!  step(+Position, ?From, ?To) is nondet.
%   Any piece steps to an adjacent free cell.
step(Position, From, To) :-
    mover(Position, Player),
    stands(Position, From, Player, _, _),
    adjacent(Position, From, _, To),
    free(Position, To, Player).

%!  push(+Position, ?From, ?To, ?Lands) is nondet.
%   Fire that is not resting pushes an adjacent enemy piece straight away from
%   itself, to Lands, and takes its cell, which must be open to the pusher.
push(Position, From, To, Lands) :-
    mover(Position, Player),
    stands(Position, From, Player, fire, State),
    may_push(State),
    adjacent(Position, From, Direction, To),
    enemy(Position, To, Owner, Element, _),
    is_open(Position, To, Player),
    strength(Position, From, fire, Pusher),
    strength(Position, To, Element, Target),
    push_distance(fire-Pusher, Element-Target, Cells),
    driven(Cells, Position, Owner, To, Direction, Lands).

may_push(ready).

%!  push_distance(+Pusher, +Target, -Cells) is semidet.
%   How far fire pushes an enemy piece. Fails where it cannot.
push_distance(_,              fire-_,        1).
push_distance(_,              air-plain,     2).
push_distance(_,              air-empowered, 1).
push_distance(fire-empowered, earth-_,       1).

% Every cell that the pushed piece crosses or reaches must be free for it.
driven(0, _, _, Cell, _, Cell).
driven(Cells, Position, Owner, Cell, Direction, Lands) :-
    Cells > 0,
    adjacent(Position, Cell, Direction, Behind),
    free(Position, Behind, Owner),
    Left is Cells - 1,
    driven(Left, Position, Owner, Behind, Direction, Lands).

%!  jump(+Position, ?From, ?Over, ?To) is nondet.
%   Air jumps over one adjacent enemy piece, to the free cell straight behind it.
jump(Position, From, Over, To) :-
    mover(Position, Player),
    stands(Position, From, Player, air, _),
    adjacent(Position, From, Direction, Over),
    enemy(Position, Over, _, Element, _),
    adjacent(Position, Over, Direction, To),
    \+ bars_air(Position, Over, Element),
    free(Position, To, Player).

% Empowered earth cannot be jumped.
bars_air(Position, Cell, earth) :-
    empowered(Position, Cell, earth).

%!  empowered(+Position, +Cell, +Element) is semidet.
%   A piece is empowered while it stands on a warzone cell of its own colour.
empowered(star(N, _, _), Cell, Element) :-
    zone(N, Cell, warzone(Element)).

%!  trio(+Position, ?Player, ?Corner, -Cells) is nondet.
%   Player's pieces on the two Cells are adjacent to a corner of the core, and
%   of the two elements other than the corner's.
trio(Position, Player, Corner, [Cell1, Cell2]) :-
    core_corner(Position, Corner, Colour),
    other_elements(Colour, Element1, Element2),
    beside(Position, Corner, Player, Element1, Cell1),
    beside(Position, Corner, Player, Element2, Cell2).

%!  other_elements(?Colour, ?Element1, ?Element2) is nondet.
other_elements(fire,  earth, air).
other_elements(earth, fire,  air).
other_elements(air,   fire,  earth).

beside(Position, Corner, Player, Element, Cell) :-
    adjacent(Position, Corner, _, Cell),
    in_warzone(Position, Cell),
    stands(Position, Cell, Player, Element, _).

%!  has_trio(+Position) is semidet.
%   The player to move has a Trio.
has_trio(Position) :-
    mover(Position, Player),
    once(trio(Position, Player, _, _)).

%!  action(+Position, ?Action) is nondet.
action(Position, push(From, To)) :-
    push(Position, From, To, _).
action(Position, jump(From, To)) :-
    jump(Position, From, _, To).
action(Position, step(From, To)) :-
    step(Position, From, To).

%!  after(+Action, +Position, -After) is det.
%   The board after a legal Action, with the same player still to move.
after(step(From, To), Position, After) :-
    carried(From, To, Position, After).
after(jump(From, To), Position, After) :-
    carried(From, To, Position, After).
after(push(From, To), Position, After) :-
    once(push(Position, From, To, Lands)),
    (   tires(Position, To)
    ->  State = tired
    ;   State = ready
    ),
    carried(To, Lands, Position, Pushed),
    mover(Position, Player),
    moved(Player, From, To, State, Pushed, After).

% A resting fire stays resting when it steps, and when it is pushed.
carried(From, To, Position, After) :-
    stands(Position, From, Owner, _, State),
    moved(Owner, From, To, State, Position, After).

% A fire that pushes an enemy fire must rest, unless that fire is resting: then
% the push is an answer.
tires(Position, Pushed) :-
    stands(Position, Pushed, _, fire, ready).

%!  turn(+Position, ?Move, -Next) is nondet.
%   A whole turn: one action, two with a Trio, or a pass when there is no action.
turn(Position, Move, Next) :-
    \+ winner(Position, _),
    actions(Position, Move, After),
    end_turn(After, Next).

actions(Position, Action, After) :-
    action(Position, Action),
    after(Action, Position, After).
actions(Position, twice(First, Second), After) :-
    has_trio(Position),
    action(Position, First),
    after(First, Position, Between),
    may_act_again(Position, First, Between),
    second_action(Between, First, Second),
    after(Second, Between, After).
actions(Position, pass, Position) :-
    \+ action(Position, _).

%!  may_act_again(+Position, +First, +After) is semidet.
%   In a turn that began with a Trio: the First action began and ended in the
%   warzone, a Trio still stands, and nobody has been pushed to a win.
may_act_again(Position, First, After) :-
    action_cells(First, From, To),
    in_warzone(Position, From),
    in_warzone(Position, To),
    has_trio(After),
    \+ winner(After, _).

%!  second_action(+After, +First, ?Second) is nondet.
%   It is by the same piece, and may not end on the cell where the turn began.
second_action(After, First, Second) :-
    action_cells(First, Start, From),
    action_cells(Second, From, To),
    action(After, Second),
    To \== Start.

%!  end_turn(+Position, -Next) is det.
%   A rest lasts until the end of the owner's next turn.
end_turn(Position, Next) :-
    mover(Position, Player),
    army(Position, Player, Pieces0),
    (   ( memberchk(piece(_, _, tired), Pieces0)
        ; memberchk(piece(_, _, resting), Pieces0)
        )
    ->  maplist(rested, Pieces0, Pieces),
        with_army(Player, Pieces, Position, Rested)
    ;   Rested = Position
    ),
    next_player(Rested, Next).

rested(piece(Cell, Element, State0), piece(Cell, Element, State)) :-
    recovers(State0, State).

recovers(tired,   resting).
recovers(resting, ready).
recovers(ready,   ready).

%!  winner(+Position, ?Player) is nondet.
%   All of Player's pieces are in the opposite house, however they came there.
winner(Position, Player) :-
    army(Position, Player, Pieces),
    all_in_goal(Pieces, Position, Player).

all_in_goal([], _, _).
all_in_goal([piece(Cell, _, _)|Pieces], Position, Player) :-
    in_goal(Position, Cell, Player),
    all_in_goal(Pieces, Position, Player).

% The words that the rules above are made of.

%!  action_cells(?Action, ?From, ?To) is nondet.
action_cells(push(From, To), From, To).
action_cells(jump(From, To), From, To).
action_cells(step(From, To), From, To).

%!  adjacent(+Position, ?Cell, ?Direction, ?Neighbour) is nondet.
adjacent(star(N, _, _), Cell, Direction, Neighbour) :-
    neighbour(N, Cell, Direction, Neighbour).

%!  enemy(+Position, +Cell, -Owner, ?Element, ?State) is semidet.
%   The piece on Cell is not the mover's.
enemy(Position, Cell, Owner, Element, State) :-
    stands(Position, Cell, Owner, Element, State),
    \+ mover(Position, Owner).

%!  free(+Position, +Cell, +Player) is semidet.
%   A cell is free for a piece if it is empty, and open to its owner.
free(Position, Cell, Player) :-
    empty(Position, Cell),
    is_open(Position, Cell, Player).

is_open(star(N, _, _), Cell, Player) :-
    open_to(N, Cell, Player).

%!  in_warzone(+Position, +Cell) is semidet.
in_warzone(star(N, _, _), Cell) :-
    zone(N, Cell, warzone(_)).

%!  in_goal(+Position, +Cell, +Player) is semidet.
in_goal(star(N, _, _), Cell, Player) :-
    goal(Player, House),
    zone(N, Cell, house(House)).

core_corner(star(N, _, _), Corner, Colour) :-
    corner(N, Corner, Colour).

%!  strength(+Position, +Cell, +Element, -Strength) is det.
%   Strength is `empowered` or `plain`.
strength(Position, Cell, Element, Strength) :-
    (   empowered(Position, Cell, Element)
    ->  Strength = empowered
    ;   Strength = plain
    ).
