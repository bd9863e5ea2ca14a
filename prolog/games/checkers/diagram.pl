:- module(checkers_diagram,
          [ diagram/3                   % +Rules, +Position, -Text
          ]).
:- use_module(board).

/** <module> The checkers board for a terminal
*/

%!  diagram(+Rules, +Position, -Text:string) is det.
%   The pieces (w and b for men, W and B for kings) beside the square numbers.
diagram(_, Position, Text) :-
    findall(Row, row(Position, Row), Rows),
    atomic_list_concat(Rows, '\n', Atom),
    atom_string(Atom, Text).

row(Position, Row) :-
    between(0, 7, Y),
    findall(Mark, ( in(X, Y), mark(Position, X, Y, Mark) ), Marks),
    findall(Label, ( in(X, Y), label(X, Y, Label) ), Labels),
    atomic_list_concat(Marks, ' ', Left),
    atomic_list_concat(Labels, Right),
    format(atom(Row), "  ~w     ~w", [Left, Right]).

mark(pos(_,B,W), X, Y, Mark) :-
    (   sides(C, B, W, Own, _),
        elem([K,X,Y], Own)
    ->  (   K == k
        ->  upcase_atom(C, Mark)
        ;   Mark = C
        )
    ;   square(_, X, Y)
    ->  Mark = '.'
    ;   Mark = ' '
    ).

label(X, Y, Label) :-
    (   square(Number, X, Y)
    ->  format(atom(Label), "~t~d~2|", [Number])
    ;   Label = '  '
    ).
