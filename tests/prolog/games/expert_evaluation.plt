:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/games/checkers/bitboard').
:- use_module('../../../prolog/games/checkers/board').
:- use_module('../../../tools/expert/amounts').
:- use_module('../../../prolog/games/checkers/expert/term_evaluation').
:- use_module('../../../prolog/games/checkers/expert/patterns').
:- use_module('../../../prolog/games/checkers/expert/terms').
:- use_module('../../../prolog/games/checkers/expert/weights').
:- use_module('../sample_size').
:- use_module(checkers_samples).
:- use_module(plain_patterns).

:- begin_tests(expert_evaluation).

rules(english).
rules(hunting).

score(Rules, Position, Score) :-
    position_board(Rules, Position, Board),
    term_score(Board, Score).

test(each_term_has_its_weights, [forall(rules(Rules)), Weighted == Terms]) :-
    findall(Term, term(Term, _, _), Terms),
    findall(Term, weight(Rules, Term, _, _), Weighted).

test(the_score_is_the_weighted_sum, [forall(rules(Rules)), Differing == []]) :-
    sized(60, 300, Samples),
    findall(pos(C,B,W),
            ( sample(Rules, 7, Samples, pos(C,B,W)),
              append(B, W, Pieces),
              length(Pieces, Count),
              position_board(Rules, pos(C,B,W), Board),
              amounts(Board, Amounts),
              aggregate_all(sum(Amount*(Full*Count + Bare*(24 - Count))),
                            ( member(Term-Amount, Amounts), weight(Rules, Term, Full, Bare) ),
                            Sum),
              term_score(Board, Score),
              Score =\= Sum // 240
            ),
            Differing).

test(the_colours_are_judged_alike, [forall(rules(Rules)), Differing == []]) :-
    sized(60, 300, Count),
    findall(pos(C,B,W),
            ( sample(Rules, 8, Count, pos(C,B,W)),
              other(C, D),
              maplist(turned, B, W1),
              maplist(turned, W, B1),
              score(Rules, pos(C,B,W), Score),
              \+ score(Rules, pos(D,B1,W1), Score)
            ),
            Differing).

turned([K,X,Y], [K,X1,Y1]) :-
    X1 is 7 - X,
    Y1 is 7 - Y.

test(a_man_is_worth_about_100, forall(rules(Rules))) :-
    read_position(Rules, "B:W21-23,25-27,30,31:B2,3,6-8,10-12", Even),
    read_position(Rules, "B:W21,23,25-27,30,31:B2,3,6-8,10-12", Ahead),
    score(Rules, Even, Before),
    score(Rules, Ahead, After),
    assertion(abs(After - Before - 100) < 35).

test(the_fast_learnt_score_is_the_plain_one, [forall(rule_set(Rules, _, _, _)), Differing == []]) :-
    load_patterns(Rules),
    sized(12, 60, Count),
    findall(Position,
            ( sample(english, 10, Count, Position),
              position_board(Rules, Position, Board),
              learnt(Board, Score),
              \+ plain_learnt(Board, Score)
            ),
            Differing).

test(a_man_is_worth_about_100_by_the_patterns_too, forall(rules(Rules))) :-
    load_patterns(Rules),
    findall(Score,
            ( member(Text, ["B:W21-23,25-27,30,31:B2,3,6-8,10-12", "B:W21,23,25-27,30,31:B2,3,6-8,10-12"]),
              read_position(Rules, Text, Position),
              position_board(Rules, Position, Board),
              learnt(Board, Score)
            ),
            [Before, After]),
    assertion(abs(After - Before - 100) < 50).

test(amounts, [forall(example(Term, Text, Right)), Amount == Right]) :-
    read_position(english, Text, Position),
    position_board(english, Position, Board),
    amounts(Board, Amounts),
    memberchk(Term-Amount, Amounts).

example(man,          "B:WK18,30:B1,2,3",    2).
example(king,         "B:WK18,30:B1,2,3",   -1).
example(first_king,   "B:WK18,K30:B1",      -1).
example(share,        "B:W30:B1,2,3",       32).
example(turn,         "W:W30:B1",            1).
example(back_row,     "B:W29,30:B1,2,3",     2).
example(bridge,       "W:W30,32:B1,2",       1).
example(second_row,   "W:W25,28:B9",         2).
example(centre,       "W:W18,23:B1",         2).
example(outpost,      "B:W30:B18",           1).
example(edge,         "B:W22:B12,13",        2).
example(wedge,        "W:W12:B1",            1).
example(advanced,     "B:W30:B16,17",        1).
example(backed,       "B:W30:B1,6,10",       2).
example(safe_steps,   "B:W30:B1,2",          2).
example(safe_steps,   "B:W18,21:B10",       -1).
example(cramped,      "B:W32:B28",           4).
example(contact,      "B:W13,17:B6,9",       1).
example(runaway,      "B:W30,K4:B21",        0).
example(runaway,      "B:W32,K4:B21",        1).
example(crowning,     "B:W30:B27",           1).
example(king_centre,  "B:WK1:BK18",          1).
example(king_edge,    "B:WK1:BK18",         -1).
example(king_trapped, "B:WK22:BK29",         1).
example(king_behind,  "B:W23:BK31",          1).
example(lead_kings,   "B:WK1:BK18,K19",      2).
example(pursuit,      "B:WK1:BK10,K29",      4).
example(refuge,       "B:WK18,K19:BK1",      1).

test(each_term_has_an_example, Missing == []) :-
    findall(Term, ( term(Term, _, _), \+ example(Term, _, _) ), Missing).

:- end_tests(expert_evaluation).
