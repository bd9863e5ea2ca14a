:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/search/search').
:- use_module('../sample_size').

% A game is a list of places: on(Mover, Worth, Nexts) or end(Outcome). A move is the number
% of the place that it leads to. The modules differ in what else they have.
:- forall(member(Kind, [plain, drawing, rolling, blind, noisy]),
          forall(member(Clause,
                        [ players(_, _, [a, b]),
                          (to_move(Places, Place, Mover) :- user:mover(Places, Place, Mover)),
                          (move(Places, Place, Next, Next) :- user:leads_to(Places, Place, Next)),
                          (outcome(Places, Place, Outcome) :- nth1(Place, Places, end(Outcome))),
                          (evaluate(Places, Place, Player, Score) :- user:worth(Places, Place, Player, Score))
                        ]),
                 assertz(Kind:Clause))).

% A move to an odd place sets the clock back.
drawing:start_clock(_, _, 0).
drawing:clock(_, _, Next, Clock0, Clock) :-
    Clock is (Clock0 + 1) * (1 - Next mod 2).
drawing:drawn(_, Times, Clock, stale) :-
    once(( Times >= 2 ; Clock >= 3 )).

rolling:dice(_).

blind:no_evaluation(_).

noisy:noisy(_, _, Next) :-
    Next mod 2 =:= 0.

mover(Places, Place, Mover) :-
    ( nth1(Place, Places, on(Own, _, _)) -> Mover = Own ; Mover = a ).

leads_to(Places, Place, Next) :-
    nth1(Place, Places, on(_, _, Nexts)),
    member(Next, Nexts).

worth(Places, Place, Player, Score) :-
    ( nth1(Place, Places, on(_, Worth, _)) -> true ; Worth = 0 ),
    ( Player == a -> Score = Worth ; Score is -Worth ).

% Movers fall at random, so there are double turns. Moves lead anywhere, so there are
% transpositions and cycles; or if the game is to be `finite`, only to later places.
seeded(Seed, Kind, Shape, Places) :-
    set_random(seed(Seed)),
    random_between(4, 24, Inner),
    findall(Place, ( between(1, Inner, Number), place(Kind, Shape, Inner, Number, Place) ), Some),
    append(Some, [end(win(a, x)), end(win(b, x)), end(draw(x))], Places).

place(Kind, Shape, Inner, Number, on(Mover, Worth, Nexts)) :-
    (   Number =:= 1    -> Mover = a
    ;   Kind == rolling -> random_member(Mover, [a, b, chance])
    ;   random_member(Mover, [a, b])
    ),
    random_between(-6, 6, Halves),
    ( Kind == blind -> Worth = 0 ; Worth is Halves / 2 ),
    ( Shape == finite -> Low is Number + 1 ; Low = 1 ),
    High is Inner + 3,
    random_between(1, 5, Count),
    findall(Next, ( between(1, Count, _), random_between(Low, High, Next) ), Drawn),
    list_to_set(Drawn, Nexts).

% Minimax by its definition, for a. The Way has the places so far, the latest first.
true_score(Kind, Places, [Place|Way], Clock, Depth, Score) :-
    nth1(Place, Places, Own),
    length(Way, Ply),
    (   Own = end(win(Winner, _))
    ->  ( Winner == a -> Score is 32000 - Ply ; Score is Ply - 32000 )
    ;   ( Own = end(_) ; Kind == drawing, ( memberchk(Place, Way) ; Clock >= 3 ) )
    ->  Score = 0
    ;   Ply =:= Depth
    ->  worth(Places, Place, a, Score)
    ;   Own = on(Mover, _, Nexts),
        maplist(child_score(Kind, Places, [Place|Way], Clock, Depth), Nexts, Scores),
        (   Mover == a -> max_list(Scores, Score)
        ;   Mover == b -> min_list(Scores, Score)
        ;   sum_list(Scores, Sum), length(Scores, Count), Score is Sum / Count
        )
    ).

child_score(Kind, Places, Way, Clock0, Depth, Next, Score) :-
    drawing:clock(_, _, Next, Clock0, Clock),
    true_score(Kind, Places, [Next|Way], Clock, Depth, Score).

found(Kind, Places, Options, Move, Score) :-
    search(view(Kind, Places), 1, [algorithm(expert)|Options], found(Move, Score, _, _, _)).

% Both its score and the score of its move are the true one.
is_right(Kind, Places, Depth, Options) :-
    true_score(Kind, Places, [1], 0, Depth, True),
    found(Kind, Places, [analyse(true), depth(Depth)|Options], Move, Score),
    child_score(Kind, Places, [1], 0, Depth, Move, Own),
    abs(Score - True) + abs(Own - True) < 1.0e-6.

spent(Left) :-
    Left = left(Nodes),
    ( succ(Fewer, Nodes) -> nb_setarg(1, Left, Fewer), fail ; true ).

:- begin_tests(any_expert).

test(with_nothing_unsound_the_score_is_minimaxs,
     [forall(member(Kind, [plain, drawing, rolling])), Wrong == []]) :-
    sized(150, 1500, Count),
    findall(Seed-Depth-Off,
            ( between(1, Count, Seed),
              seeded(Seed, Kind, cyclic, Places),
              random_between(1, 7, Depth),
              include([_]>>maybe, [deepening, table, ordering, null_window], Some),
              member(Off, [[], Some]),
              \+ is_right(Kind, Places, Depth, [without([quiescence, reductions, reuse|Off])])
            ),
            Wrong).

test(with_everything_on_an_ending_is_played_exactly,
     [forall(member(Kind, [plain, noisy, blind])), Wrong == []]) :-
    sized(150, 1500, Count),
    findall(Seed,
            ( between(1, Count, Seed),
              seeded(Seed, Kind, finite, Places),
              true_score(Kind, Places, [1], 0, 64, True),
              \+ ( found(Kind, Places, [seconds(600)], Move, _),
                   child_score(Kind, Places, [1], 0, 64, Move, True)
                 )
            ),
            Wrong).

% The move to 2 looks best, until the noisy answer 4.
test(quiescence_sees_past_the_horizon, Moves == [3, 2]) :-
    Places = [on(a, 0, [2, 3]), on(b, 5, [4, 5]), on(b, 1, [5]), on(a, -9, [5]), on(a, 9, [1])],
    findall(Move,
            ( member(Off, [[], [quiescence]]), found(noisy, Places, [depth(1), without(Off)], Move, _) ),
            Moves).

test(a_position_of_the_game_so_far_is_a_draw, Moves == [3, 2]) :-
    Places = [on(a, 0, [2, 3]), on(b, 5, [1]), on(b, 1, [1])],
    findall(Move,
            ( member(Past, [[2], []]), found(drawing, Places, [depth(1), history(Past)], Move, _) ),
            Moves).

% Stopped at any node, it plays the best move of the last round or a better one.
test(an_unfinished_round_loses_nothing, [forall(member(Off, [[], [table, ordering]])), Moves == [3]]) :-
    Places = [on(a, 0, [2, 3]), on(b, -5, [2]), on(b, 5, [3])],
    setof(Move,
          Nodes^( between(5, 30, Nodes),
                  found(plain, Places,
                        [without(Off), depth(9), check_every(1), stop(user:spent(left(Nodes)))],
                        Move, _)
                ),
          Moves).

% After 2, b loses by every move but one, so a few random games like that move.
test(monte_carlo_is_overruled_where_it_walks_into_a_loss, Move == 3) :-
    numlist(6, 205, Many),
    findall(end(win(a, x)), member(_, Many), Ends),
    Places = [ on(a, 0, [2, 3]), on(b, 0, [4|Many]), on(b, 0, [5]), end(win(b, x)), on(a, 0, [3])
             | Ends
             ],
    search(view(blind, Places), 1, [algorithm(mcts), playouts(20), seed(1)], found(2, _, _, _, _)),
    found(blind, Places, [depth(2), playouts(20), seed(1)], Move, _).

test(it_needs_fewer_nodes_than_alphabeta, [forall(member(Game-Depth, [reversi-5, kalah-7]))]) :-
    start(Game, Start),
    Unsound = [quiescence, reductions, reuse],
    findall(Score-Nodes,
            ( member(Options, [[algorithm(expert), without(Unsound)], [algorithm(alphabeta)]]),
              search(Game, Start, [depth(Depth)|Options], found(_, Score, _, Nodes, _))
            ),
            [Same-Few, Same-Many]),
    Few < Many.

:- end_tests(any_expert).
