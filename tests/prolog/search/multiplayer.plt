% Max^n, paranoid and best-reply search, on trees small enough to do by hand.

:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game', [register_game/3]).
:- use_module('../../../prolog/search/search').

% Players a, b and c each say l or r. A position is Mover-Said, latest first.
three:players(_, _, [a, b, c]).
three:to_move(_, Mover-_, Mover).
three:move(_, Mover-Said, Mover/Word, Next-[Mover/Word|Said]) :-
    nextto(Mover, Next, [a, b, c, a]),
    member(Word, [l, r]).
three:outcome(_, _, _) :-
    fail.
three:with_turn(_, _-Said, Mover, Mover-Said).
three:evaluate(_, _-Said, Player, Score) :-
    reverse(Said, Line),
    once(scores(Line, A, B, C)),
    memberchk(Player-Score, [a-A, b-B, c-C]).

scores([a/l],           1, 0, 0).
scores([a/r],           2, 0, 0).
scores([a/l, b/l],      4, 1, 0).
scores([a/l, b/r],      5, 0, 0).
scores([a/l, c/l],      6, 0, 0).
scores([a/l, c/r],      3, 0, 0).
scores([a/r, b/_],      7, 0, 0).
scores([a/r, c/l],      2, 0, 0).
scores([a/r, c/r],      9, 0, 0).
scores([a/l, b/l, c/l], 9, 5, 6).
scores([a/l, b/l, c/r], 1, 9, 2).
scores([a/l, b/r, c/l], 2, 7, 1).
scores([a/l, b/r, c/r], 6, 4, 8).
scores([a/r, b/l, c/l], 4, 3, 3).
scores([a/r, b/l, c/r], 5, 2, 7).
scores([a/r, b/r, c/l], 3, 6, 5).
scores([a/r, b/r, c/r], 8, 1, 4).

:- register_game(three, three, three).

:- begin_tests(multiplayer).

test(maxn_lets_each_serve_themselves, Found == found(a/l, 9, 3, 15, [a/l, b/l, c/l])) :-
    search(three, a-[], [algorithm(maxn), depth(3)], Found).

test(paranoid_fears_the_worst, Found == found(a/r, 3, 3, 15, [a/r, b/r, c/l])) :-
    search(three, a-[], [algorithm(paranoid), depth(3)], Found).

test(paranoid_hears_only_the_next_player_in_two_plies, Score-Line == 7-[a/r, b/l]) :-
    search(three, a-[], [algorithm(paranoid), depth(2)], found(_, Score, _, _, Line)).

% After a/r and c/l, a cannot reach 3 any more, so c/r is cut off: 10 nodes of 11.
test(brs_hears_the_best_reply_of_anyone, Found == found(a/l, 3, 2, 10, [a/l, c/r])) :-
    search(three, a-[], [algorithm(brs), depth(2)], Found).

test(width_one_follows_what_looks_best, Found == found(a/r, 5, 3, 4, [a/r, b/l, c/r])) :-
    search(three, a-[], [algorithm(paranoid), depth(3), widths([1, 1, 1])], Found).

test(a_wider_root, Found == found(a/l, 9, 3, 7, [a/l, b/l, c/l])) :-
    search(three, a-[], [algorithm(paranoid), depth(3), widths([2, 1, 1])], Found).

:- end_tests(multiplayer).
