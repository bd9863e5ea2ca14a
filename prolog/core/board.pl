:- module(board,
          [ has_board/1,                % +Game
            is_cell/2,                  % +Game, @Term
            game_look/2,                % +Game, -Look
            move_hops/4,                % +Game, +Position, +Move, -Hops
            hops_cells/2                % +Hops, -Cells
          ]).
:- use_module(game).

/** <module> A game's moves on its board

A move is clicked and shown as a list of hop(Kind, From, To, Victim, Lands). A
piece goes From one cell To another, and the piece on the cell Victim goes to
Lands, or off the board. What does not apply is `none`. A hop from `none` is a
single click, whose Kind is `place`, `drop` or `touch`. A move with no hops is
played with a button.

A game may give its hops, or just the cells to click, or neither. Then the
cells are worked out from what the move does to the pieces.
*/

%!  has_board(+Game) is semidet.
has_board(Game) :-
    provides(Game, cell(_, _, _, _, _)),
    provides(Game, piece(_, _, _)).

%!  is_cell(+Game, @Term) is semidet.
is_cell(Game, Term) :-
    ground(Term),
    optional(Game, cell(Game, Cell, _, _, _)),
    Cell == Term,
    !.

%!  game_look(+Game, -Look) is det.
game_look(Game, Look) :-
    (   has_board(Game)
    ->  optional(Game, look(Game, Own), squares),
        Look = Own
    ;   Look = diagram
    ).

%!  hops_cells(+Hops, -Cells) is semidet.
%   The cells that are clicked, in order.
hops_cells([], []).
hops_cells([First|Hops], Cells) :-
    maplist(arg(3), [First|Hops], Ends),
    arg(2, First, From),
    (   From == none
    ->  Cells = Ends
    ;   Cells = [From|Ends]
    ).

%!  move_hops(+Game, +Position, +Move, -Hops) is semidet.
%   Fails only if the game's clicks are no list.
move_hops(Game, Position, Move, Hops) :-
    (   optional(Game, hops(Game, Position, Move, Own))
    ->  Hops = Own
    ;   has_board(Game),
        move(Game, Position, Move, Next)
    ->  pieces(Game, Position, Before),
        pieces(Game, Next, After),
        ord_subtract(Before, After, Gone),
        ord_subtract(After, Before, Come),
        (   optional(Game, clicks(Game, Position, Move, Cells))
        ->  true
        ;   evident_clicks(Gone, Come, Cells)
        ),
        cells_hops(Cells, Game, Gone, Come, Hops)
    ;   Hops = []
    ).

pieces(Game, Position, Pieces) :-
    findall(on(Cell, Owner, Kind),
            optional(Game, piece(Game, Position, piece(Cell, Owner, Kind, _))),
            Unsorted),
    sort(Unsorted, Pieces).

% One piece has arrived, from a cell or from off the board, or one has left.
% Pieces that only change count as arrivals where there is no other.
evident_clicks(Gone, Come, Cells) :-
    exclude(on_a_cell_of(Gone), Come, Filled),
    exclude(on_a_cell_of(Come), Gone, Emptied),
    (   ( Filled = [on(To, Owner, _)] ; Filled == [], Come = [on(To, Owner, _)] ),
        findall(From, member(on(From, Owner, _), Emptied), Froms),
        \+ Froms = [_, _|_]
    ->  append(Froms, [To], Cells)
    ;   Come == [],
        Gone = [on(Cell, _, _)]
    ->  Cells = [Cell]
    ;   Cells = []
    ).

on_a_cell_of(Pieces, on(Cell, _, _)) :-
    memberchk(on(Cell, _, _), Pieces).

cells_hops(Cells, Game, Gone, Come, Hops) :-
    (   Cells = [Cell]
    ->  (   ( memberchk(on(Cell, _, _), Gone) ; \+ memberchk(on(Cell, _, _), Come) )
        ->  Kind = touch
        ;   game_look(Game, columns)
        ->  Kind = drop
        ;   Kind = place
        ),
        Hops = [hop(Kind, none, Cell, none, none)]
    ;   is_list(Cells),
        (   length(Gone, Lost),
            length(Come, Won),
            Lost > Won
        ->  Kind = capture
        ;   Kind = step
        ),
        findall(hop(Kind, From, To, none, none), nextto(From, To, Cells), Hops)
    ).
