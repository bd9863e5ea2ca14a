:- module(anima_diagram,
          [ diagram/3                   % +Game, +Position, -Text
          ]).
:- use_module(board).
:- use_module(position).
:- use_module(rules).
:- use_module(setup).

/** <module> The star for a terminal
*/

%!  diagram(+Game, +Position, -Text:string) is det.
%   An empty cell shows its number, and a piece its owner's initial and its
%   element. Each player's cells are listed below the star.
diagram(_, Position, Text) :-
    with_output_to(string(Text),
                   ( forall(row(Position, Row), format("~w~n", [Row])),
                     nl,
                     forall(army(Position, Player, Pieces),
                            print_army(Position, Player, Pieces)),
                     format("F fire, E earth, A air; + empowered, * resting; (F) a corner of the core.~n"),
                     format("Each sixth of the warzone has the colour of the corner that it begins at.")
                   )).

row(Position, Row) :-
    Position = star(N, _, _),
    Last is 2*N,
    First is -Last,
    between(First, Last, R),
    findall(Q-Label, ( cell(N, Cell, hex(Q,R,_)), label(Position, Cell, Label) ), Labels),
    cell_width(N, Width),
    foldl(add_label(N, R, Width), Labels, "", Row).

% The quick board has space for a piece's cell number beside it.
cell_width(N, Width) :-
    (   N =< 4
    ->  Width = 6
    ;   Width = 4
    ).

add_label(N, R, Width, Q-Label, Row0, Row) :-
    atom_length(Label, Length),
    Column is (2*Q + R + 3*N) * Width // 2 + max(0, (Width - Length) // 2),
    format(string(Row), "~w~t~*|~w", [Row0, Column, Label]).

label(Position, Cell, Label) :-
    Position = star(N, _, _),
    (   stands(Position, Cell, Owner, Element, State)
    ->  sub_atom(Owner, 0, 1, _, Initial),
        letter(Element, Letter),
        (   cell_width(N, 6)
        ->  Number = Cell
        ;   Number = ''
        ),
        badge(Position, Cell, Element, State, Badge),
        atomic_list_concat([Initial, Letter, Number, Badge], Label)
    ;   corner(N, Cell, Colour)
    ->  letter(Colour, Letter),
        format(atom(Label), "(~w)", [Letter])
    ;   zone(N, Cell, centre)
    ->  Label = '###'
    ;   Label = Cell
    ).

badge(Position, Cell, Element, State, Badge) :-
    (   State == resting
    ->  Badge = (*)
    ;   empowered(Position, Cell, Element)
    ->  Badge = (+)
    ;   Badge = ''
    ).

print_army(Position, Player, Pieces) :-
    goal(Player, Goal),
    aggregate_all(count, ( member(piece(Cell, _, _), Pieces), in_goal(Position, Cell, Player) ), Home),
    length(Pieces, Count),
    format("~w: ~d of ~d in ~w", [Player, Home, Count, Goal]),
    (   trio(Position, Player, _, [Cell1, Cell2])
    ->  format(", a Trio on ~d and ~d", [Cell1, Cell2])
    ;   true
    ),
    nl,
    print_pieces(Pieces).

print_pieces(Pieces) :-
    (   length(Line, 14),
        append(Line, [Piece|Rest], Pieces)
    ->  print_pieces(Line),
        print_pieces([Piece|Rest])
    ;   army_text(Pieces, Text),
        format("  ~w~n", [Text])
    ).
