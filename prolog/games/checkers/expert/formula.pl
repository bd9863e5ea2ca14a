:- module(expert_formula,
          [ given_sets/6,               % +C, ?Own, ?Enemy, ?Kings, ?Empty, -Known
            differences//5              % +Terms, +C, -Expressions, +Known0, -Known
          ]).
:- encoding(utf8).
:- use_module('../board', [other/2]).
:- use_module(terms).

/** <module> From the words of terms.pl to arithmetic

This runs only while judge.pl and amounts.pl load. What it makes still has the
words of bitboard.pl in it, for unrolled/3 to finish.
*/

%!  given_sets(+C, ?Own, ?Enemy, ?Kings, ?Empty, -Known) is det.
%   The sets that the board itself gives, as Side-Name=Value.
given_sets(C, Own, Enemy, Kings, Empty,
           [ C-own=Own,   C-crowned=Kings, C-empty=Empty, C-to_move=1,
             D-own=Enemy, D-crowned=Kings, D-empty=Empty, D-to_move=0
           ]) :-
    other(C, D).

%!  differences(+Terms, +C, -Expressions, +Known0, -Known)// is det.
%   For each of the Terms, an expression for C's amount less the other side's.
%   The list described has the goals that must run first: one for each set that
%   is not yet Known.
differences([], _, [], Known, Known) --> [].
differences([Term|Terms], C, [Ours - Theirs|Expressions], Known0, Known) -->
    { term(Term, _, Amount),
      other(C, D)
    },
    expression(Amount, C, Ours, Known0, Known1),
    expression(Amount, D, Theirs, Known1, Known2),
    differences(Terms, C, Expressions, Known2, Known).

expression(Words, C, Expression, Known0, Known) -->
    (   { integer(Words) }
    ->  { Expression = Words, Known = Known0 }
    ;   { atom(Words) }
    ->  named_set(Words, C, Expression, Known0, Known)
    ;   { Words = their(Name) }
    ->  { other(C, D) },
        named_set(Name, D, Expression, Known0, Known)
    ;   { phrasing(Words, C, Expression, Parts, Values) }
    ->  expressions(Parts, C, Values, Known0, Known)
    ;   { Words =.. [Function|Parts] },
        expressions(Parts, C, Values, Known0, Known),
        { Expression =.. [Function|Values] }
    ).

expressions([], _, [], Known, Known) --> [].
expressions([Part|Parts], C, [Value|Values], Known0, Known) -->
    expression(Part, C, Value, Known0, Known1),
    expressions(Parts, C, Values, Known1, Known).

named_set(Name, C, Value, Known0, Known) -->
    (   { memberchk(C-Name=Value, Known0) }
    ->  { Known = Known0 }
    ;   { set(Name, Words) },
        expression(Words, C, Expression, Known0, Known1),
        [Value is Expression],
        { Known = [C-Name=Value|Known1] }
    ).

phrasing(on(Ranges),        C, squares(C, Ranges),     [],    []).
phrasing(count(Set),        _, popcount(X),            [Set], [X]).
phrasing(any(Set),          _, sign(X),                [Set], [X]).
phrasing(all(Set, Squares), C, (X /\ On) // On,        [Set], [X]) :-
    On = squares(C, Squares).
phrasing(shifted(Way, Set), C, shifted(C, Way, X),     [Set], [X]).
phrasing(ahead(Set),        C, ahead(C, X),            [Set], [X]).
phrasing(behind(Set),       C, behind(C, X),           [Set], [X]).
phrasing(around(Set),       _, around(X),              [Set], [X]).
