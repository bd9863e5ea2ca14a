:- module(expert_amounts,
          [ amounts/2                   % +Board, -Amounts
          ]).
:- encoding(utf8).
:- use_module('../../prolog/games/checkers/bitboard').
:- use_module('../../prolog/games/checkers/board', [other/2]).
:- use_module('../../prolog/games/checkers/rules', [switch/3]).
:- use_module('../../prolog/games/checkers/expert/term_evaluation').
:- use_module('../../prolog/games/checkers/expert/terms').
:- set_prolog_flag(optimise, true).

/** <module> The evaluation, term by term

What term_score/2 weighs and adds up, for tune.py.
*/

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

evaluated(Term, Difference, Term-Amount, Amount is Difference).

%!  amounts(+Board, -Amounts:pairs) is det.
%   Name-Amount for each term: what the mover has, less what the other side has.
for(( switch(Rules, first, _),
      other(C, _),
      given_sets(C, Own, Enemy, Kings, Empty, Given),
      findall(Term, term(Term, _, _), Terms),
      phrase(differences(Terms, C, Differences, Given, _), Goals, Last),
      maplist(evaluated, Terms, Differences, Amounts, Last),
      comma_list(Body, Goals)
    ),
    (   amounts(board(Rules, C, Own, Enemy, Kings), Amounts) :-
            Empty is all_squares xor Own xor Enemy,
            Body
    )).
