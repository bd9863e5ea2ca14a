:- module(expert_term_evaluation,
          [ term_score/2,               % +Board, -Score
            given_sets/6,               % +C, ?Own, ?Enemy, ?Kings, ?Empty, -Known
            differences//5              % +Terms, +C, -Expressions, +Known0, -Known
          ]).
:- use_module('../bitboard').
:- use_module('../board', [other/2]).
:- use_module('../rules', [switch/3]).
:- use_module(terms).
:- use_module(weights).
:- set_prolog_flag(optimise, true).

/** <module> The evaluation by named terms

term_score/2, at the end, is compiled from terms.pl and weights.pl while this file
loads. All before it turns their words into those of bitboard.pl. So a position
costs one run of plain arithmetic: see `listing(expert_term_evaluation:term_score)`.

A term has one weight for a full board and one for a bare board, and the score
slides from the first to the second as pieces leave. The two are packed into
one integer, so that one multiplication serves both.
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

% Body makes Sum out of Sum0 and all the weighted terms that count When.
weighted(When, Rules, C, Sum0, Sum, Known0, Known, Body) :-
    findall(Term, term(Term, When, _), Terms),
    phrase(differences(Terms, C, Differences, Known0, Known), Goals, [Sum is Total]),
    foldl(add_term(Rules), Terms, Differences, Sum0, Total),
    comma_list(Body, Goals).

add_term(Rules, Term, Difference, Sum, Sum + Packed*Difference) :-
    (   weight(Rules, Term, Full, Bare)
    ->  Packed is (Full << 24) + Bare
    ;   Packed = 0                          % a new term, not yet tuned
    ).

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

%!  term_score(+Board, -Score:integer) is det.
%   How much better the mover stands. A man is worth about 100.
for(( switch(Rules, first, _),
      other(C, _),
      given_sets(C, Own, Enemy, Kings, Empty, Given),
      weighted(always, Rules, C, 0, Common, Given, Known, CommonTerms),
      weighted(kings, Rules, C, Common, Crowned, Known, More, KingTerms),
      weighted(chase, Rules, C, Crowned, Sum, More, _, ChaseTerms)
    ),
    (   term_score(board(Rules, C, Own, Enemy, Kings), Score) :-
            Empty is all_squares xor Own xor Enemy,
            CommonTerms,
            (   Kings == 0
            ->  Sum = Common
            ;   KingTerms,
                (   popcount(Own) =:= popcount(Enemy)
                ->  Sum = Crowned
                ;   ChaseTerms
                )
            ),
            Full is (Sum + 0x800000) >> 24,
            Bare is Sum - (Full << 24),
            Score is (Full*24 + (Bare - Full)*(popcount(Empty) - 8)) // 240
    )).
% The other rule sets use the weights of the game whose men capture as theirs do.
for(( rule_set(Rules, Backward, _, _),
      \+ switch(Rules, first, _),
      switch(Like, men_take_backward, Backward),
      other(C, _)
    ),
    (   term_score(board(Rules, C, Own, Enemy, Kings), Score) :-
            term_score(board(Like, C, Own, Enemy, Kings), Score)
    )).
