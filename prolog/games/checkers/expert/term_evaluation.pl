:- module(expert_term_evaluation,
          [ judge/2                     % +Board, -Score
          ]).
:- encoding(utf8).
:- use_module('../bitboard').
:- use_module('../board', [other/2]).
:- use_module('../rules', [switch/3]).
:- use_module(formula).
:- use_module(terms).
:- use_module(weights).
:- set_prolog_flag(optimise, true).

/** <module> The expert's evaluation

judge/2 is compiled from terms.pl and weights.pl while this file loads, so that
a position costs one run of plain arithmetic: see `listing(expert_term_evaluation:judge)`.

A term has one weight for a full board and one for a bare board, and the score
slides from the first to the second as pieces leave. The two are packed into
one integer, so that one multiplication serves both.
*/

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

%!  judge(+Board, -Score:integer) is det.
%   How much better the mover stands. A man is worth about 100.
for(( switch(Rules, first, _),
      other(C, _),
      given_sets(C, Own, Enemy, Kings, Empty, Given),
      weighted(always, Rules, C, 0, Common, Given, Known, CommonTerms),
      weighted(kings, Rules, C, Common, Crowned, Known, More, KingTerms),
      weighted(chase, Rules, C, Crowned, Sum, More, _, ChaseTerms)
    ),
    (   judge(board(Rules, C, Own, Enemy, Kings), Score) :-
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
% The other rule sets borrow the weights of the game whose men capture as theirs do.
for(( rule_set(Rules, Backward, _, _),
      \+ switch(Rules, first, _),
      switch(Like, men_take_backward, Backward),
      other(C, _)
    ),
    (   judge(board(Rules, C, Own, Enemy, Kings), Score) :-
            judge(board(Like, C, Own, Enemy, Kings), Score)
    )).
