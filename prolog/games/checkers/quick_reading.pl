:- module(checkers_quick_reading,
          [ quick_reading/5,            % +Rules, +Position, +Text, -Move, -Next
            joined_jumps/4              % +Reason, +Text, +Jump, -Longer
          ]).
:- encoding(utf8).
:- use_module(board).
:- use_module(rules).

/** <module> Reading a move that is written in full

notation.pl lists every legal move and sees which ones a text fits. Most texts
in a record name each of their squares, and then it is enough to ask hodW/10
and take/10 about those squares, as a player's clicks do.
*/

%!  quick_reading(+Rules, +Position, +Text, -Move, -Next) is semidet.
%   Text has every square of the legal Move, which leads to Next. Fails for
%   any other text.
quick_reading(Rules, pos(C,B,W), Text, Move, Next) :-
    \+ isFinal(B, W, _),
    split_string(Text, "-x", "", Parts),
    maplist(square_number, Parts, Squares),
    Squares = [From, To|Later],
    square(From, X1, Y1),
    square(To, X2, Y2),
    once(hodW(C, _, X1, Y1, X2, Y2, B, W, Rules, After)),
    jumps(Later, Rules, After, Next),
    (   abs(Y2 - Y1) =:= 1
    ->  Move = step(From, To)
    ;   Move = take(Squares)
    ).

square_number(Text, Number) :-
    number_string(Number, Text),
    integer(Number).

jumps([], _, pos(C,B,W), pos(C,B,W)).
jumps([To|Later], Rules, more(K, X1, Y1, pos(C,B,W)), Next) :-
    square(To, X2, Y2),
    once(take(K, X1, Y1, X2, Y2, B, W, Rules, C, After)),
    jumps(Later, Rules, After, Next).

%!  joined_jumps(+Reason, +Text, +Jump, -Longer) is semidet.
%   Text was refused as only part of a capture, and Jump goes on with it:
%   "23x14" and "14x7" make "23x14x7".
joined_jumps(Reason, Text, Jump, Longer) :-
    memberchk(Reason, [unfinished(_), no_route(_, _)]),
    split_string(Text, "-x", "", Squares),
    last(Squares, Landing),
    split_string(Jump, "-x", "", [Landing|Further]),
    append(Squares, Further, All),
    atomic_list_concat(All, x, Atom),
    atom_string(Atom, Longer).
