% The meta-interpreter that explains moves, against the referee.

:- use_module(library(plunit)).
:- use_module('../../../prolog/games/checkers/board', []).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/explain/why/why').
:- use_module('../sample_size').
:- use_module(why_pairs).

:- begin_tests(why).

sampled(Game, Position) :-
    sized([hunting-1, english-1, 'anima-mini'-1],
          [hunting-4, english-4, 'anima-quick'-1, anima-1], Counts),
    member(Game-Count, Counts),
    sample(Game, Count, Position).

test(every_pair_of_cells, [forall(sampled(Game, Position)), Texts == []]) :-
    disagreements(Game, Position, _, Texts).

blamed(Outline, Reason) :-
    memberchk(point(false, true, Own, _, _, _, Below), Outline),
    (   blamed(Below, Lower)
    ->  Reason = Lower
    ;   Reason = Own
    ).

% The referee's refusal, and the goals that may stand for it.
accounts_for(no_piece(S),          why_owns(false, _, _, S)).
accounts_for(not_your_piece(S, _), why_owns(false, _, _, S)).
accounts_for(must_capture(_),      why_can(true, _)).
accounts_for(unfinished(S),        unfinished(S)).
accounts_for(man_steps_forward,    why_ahead(false, _)).
accounts_for(man_takes_forward,    why_ahead(false, _)).
accounts_for(nothing_to_jump(S),   why_enemy(false, S)).
accounts_for(not_one_diagonal,     why_diagonal(false, _, _, _)).
accounts_for(same_square,          why_diagonal(false, _, _, _)).
accounts_for(no_route(_, _),       why_diagonal(false, _, _, _)).
accounts_for(square_taken(S),      why_empty(false, S)).
% A move to a taken square may break an earlier rule too.
accounts_for(square_taken(_),      why_diagonal(false, _, _, _)).
accounts_for(square_taken(_),      why_ahead(false, _)).
accounts_for(square_taken(_),      why_enemy(false, _)).
accounts_for(square_taken(_),      why_can(true, _)).
accounts_for(man_steps_forward,    why_can(true, _)).

test(the_failed_goal_is_the_rule_that_the_referee_names,
     [ forall(( member(Game, [hunting, english]), sized(1, 2, Count), sample(Game, Count, Position) )),
       Odd == []
     ]) :-
    findall(Text-Refusal,
            ( between(1, 32, From),
              between(1, 32, To),
              abs(From - To) =< 9,
              format(string(Text), "~d-~d", [From, To]),
              catch(why(Game, Position, Text, illegal(Refusal, Outline)),
                    error(clauseboard(ambiguous_move, _), _), fail),
              \+ ( blamed(Outline, Reason), accounts_for(Refusal, Reason) )
            ),
            Odd).

% Change a word of the rules, and the verdict follows.
test(the_loaded_rules_decide,
     [ setup(wrap_predicate(checkers_board:forward(C, DY), reversed, _,
                            member(C-DY, [w-1, b-(-1)]))),
       cleanup(unwrap_predicate(checkers_board:forward/2, reversed))
     ]) :-
    read_position(hunting, "W:W18:B1", Position),
    provable(hunting, Position, "18-22"),
    \+ provable(hunting, Position, "18-14").

:- end_tests(why).
