:- use_module(library(plunit)).
:- use_module(library(clpq)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/search/search').
:- use_module('../../../prolog/search/games/mcts').
:- use_module('../../../prolog/search/solving/solve').
:- use_module('../sample_size').

% A game is a list of places: on(Mover, Nexts), roll(Weight-Next pairs) or end(Outcome).
% A move is the number of the place that it leads to.
dicey:dice(_).
dicey:players(_, _, [a, b]).
dicey:to_move(Places, Place, Mover) :-
    nth1(Place, Places, Own),
    ( Own = on(Player, _) -> Mover = Player ; Mover = chance ).
dicey:move(Places, Place, Next, Next) :-
    nth1(Place, Places, Own),
    leads_to(Own, Next).
dicey:weight(Places, Place, Next, Weight) :-
    nth1(Place, Places, roll(Rolls)),
    memberchk(Weight-Next, Rolls).
dicey:outcome(Places, Place, Outcome) :-
    nth1(Place, Places, end(Outcome)).
dicey:evaluate(_, Place, Player, Score) :-
    memberchk(Player-Sign, [a-1, b-(-1)]),
    Score is Sign * (Place * 7 mod 5 - 2).

leads_to(on(_, Nexts), Next) :-
    member(Next, Nexts).
leads_to(roll(Rolls), Next) :-
    member(_-Next, Rolls).

% With cycles, double turns, and rolls that follow rolls. The last three places are the ends.
seeded(Seed, Places) :-
    set_random(seed(Seed)),
    random_between(2, 7, Inner),
    Size is Inner + 3,
    findall(Place, ( between(1, Inner, _), place(Size, Place) ), Some),
    append(Some, [end(win(a, x)), end(win(b, x)), end(draw(x))], Places).

place(Size, Place) :-
    random_member(Mover, [a, b, chance]),
    random_between(1, 3, Count),
    randseq(Count, Size, Nexts),
    (   Mover == chance
    ->  findall(Weight-Next, ( member(Next, Nexts), random_between(1, 4, Weight) ), Rolls),
        Place = roll(Rolls)
    ;   Place = on(Mover, Nexts)
    ).

% The definition itself: every plan of a's against every plan of b's, in exact fractions.
true_value(Places, Start, Value) :-
    aggregate_all(max(Least),
                  ( maplist(planned(a), Places, Half), against_best(min, b, Half, Start, Least) ),
                  Value).

against_best(Aim, Rival, Half, Start, Value) :-
    Best =.. [Aim, Each],
    aggregate_all(Best, ( maplist(planned(Rival), Half, Chain), chain_value(Chain, Start, Each) ),
                  Value).

planned(Player, Place, Fixed) :-
    (   Place = on(Player, Nexts)
    ->  member(Next, Nexts),
        Fixed = roll([1-Next])
    ;   Fixed = Place
    ).

chain_value(Chain, Start, Value) :-
    same_length(Chain, Values),
    foldl(equation(Chain, Values), Chain, Values, 1, _),
    nth1(Start, Values, Value).

equation(Chain, Values, Place, Value, Number, Following) :-
    Following is Number + 1,
    (   Place = end(win(Winner, _))
    ->  ( Winner == a -> Value = 1 ; Value = 0 )
    ;   Place = roll(Rolls),
        can_end(Chain, [], Number)
    ->  foldl(gain(Values, Value), Rolls, 0, Sum),
        { Sum = 0 }
    ;   { 2 * Value = 1 }
    ).

gain(Values, Value, Weight-Next, Sum, Sum + Weight * (Its - Value)) :-
    nth1(Next, Values, Its).

can_end(Chain, Way, Number) :-
    nth1(Number, Chain, Place),
    (   Place = end(_)
    ;   leads_to(Place, Next),
        \+ memberchk(Next, [Number|Way]),
        can_end(Chain, [Number|Way], Next)
    ).

solved(Places, Start, Value, Moves, Line) :-
    solve(view(dicey, Places), Start, [], solution(value(odds(Value), Moves, Line, _), _)).

near(A, B) :-
    abs(A - B) < 1.0e-8.

is_right(Places) :-
    solved(Places, 1, Value, Moves, _),
    forall(member(Place-odds(Own), [1-odds(Value)|Moves]),
           (   true_value(Places, Place, True),
               ( Places = [on(b, _)|_] -> near(1 - Own, True) ; near(Own, True) )
           )).

% Player asks solve/4 afresh at each turn, and gets the value whatever the rival does.
advice_works(Places, Player, Rival, Aim) :-
    findall(Fixed,
            (   nth1(Number, Places, Place),
                (   Place = on(Player, _)
                ->  solved(Places, Number, _, _, [Next]),
                    Fixed = roll([1-Next])
                ;   Fixed = Place
                )
            ),
            Half),
    same_length(Places, Half),
    against_best(Aim, Rival, Half, 1, Value),
    true_value(Places, 1, True),
    Value =:= True.

% Expectiminimax as a textbook defines it, for a.
expected(Places, Place, Ply, Depth, Score) :-
    nth1(Place, Places, Own),
    Later is Ply + 1,
    (   Own = end(win(Winner, _))
    ->  ( Winner == a -> Score is 32000 - Ply ; Score is Ply - 32000 )
    ;   Own = end(_)
    ->  Score = 0
    ;   Ply =:= Depth
    ->  dicey:evaluate(Places, Place, a, Score)
    ;   Own = roll(Rolls)
    ->  aggregate_all(sum(W * S) / sum(W),
                      ( member(W-Next, Rolls), expected(Places, Next, Later, Depth, S) ),
                      Mean),
        Score is Mean
    ;   findall(S, ( leads_to(Own, Next), expected(Places, Next, Later, Depth, S) ), Scores),
        ( Own = on(a, _) -> max_list(Scores, Score) ; min_list(Scores, Score) )
    ).

% The first gamble wins with one of its two faces, which shows one time in five.
% The second wins with one of its three, which shows three times in five.
gambles([ on(a, [2, 3]), roll([1-4, 4-5]), roll([3-4, 1-5, 1-6]),
          end(win(a, x)), end(win(b, x)), end(win(b, y))
        ]).

:- begin_tests(dice).

test(solve_agrees_with_brute_force, Wrong == []) :-
    sized(80, 800, Count),
    findall(Seed, ( between(1, Count, Seed), seeded(Seed, Places), \+ is_right(Places) ), Wrong).

test(the_best_moves_get_the_value, Wrong == []) :-
    sized(80, 800, Count),
    findall(Seed,
            ( between(1, Count, Seed),
              seeded(Seed, Places),
              \+ ( advice_works(Places, a, b, min), advice_works(Places, b, a, max) )
            ),
            Wrong).

% At first the gamble seems to be worth 3/4, which the loop at 1 could keep up for ever.
test(waiting_keeps_up_no_false_hope, Value == 0.5) :-
    solved([ on(a, [1, 2]), roll([1-5, 1-3]), on(b, [4]), roll([9-6, 1-7]),
             end(win(a, x)), end(win(b, x)), on(b, [1, 6])
           ], 1, Value, _, _).

test(a_won_game_is_not_waited_out, Value-Line == 1.0-[3]) :-
    solved([on(a, [2, 3]), on(a, [1, 3]), roll([1-1, 1-4]), end(win(a, x))], 1, Value, _, Line).

test(an_end_has_its_value, Value-Moves-Line == 0.0-[]-[]) :-
    solved([end(win(b, x))], 1, Value, Moves, Line).

test(slow_iteration_can_be_stopped, Answer == limit(seconds)) :-
    solve(view(dicey, [roll([1000000000-1, 1-2]), end(win(a, x))]), 1, [stop(true)],
          solution(Answer, _)).

test(expectiminimax_is_the_textbooks, Wrong == []) :-
    findall(Seed-Depth,
            ( between(1, 150, Seed),
              seeded(Seed, Places),
              between(1, 4, Depth),
              expected(Places, 1, 0, Depth, True),
              \+ ( search(view(dicey, Places), 1,
                          [algorithm(expectiminimax), depth(Depth), view(a), analyse(true)],
                          found(_, Score, _, _, _)),
                   near(Score, True)
                 )
            ),
            Wrong).

test(the_odds_decide, [forall(member(Algorithm, [expectiminimax, expectimax, mcts])), Move == 3]) :-
    gambles(Places),
    search(view(dicey, Places), 1, [algorithm(Algorithm), depth(3), seed(1)], found(Move, _, _, _, _)).

test(mcts_rolls_by_the_odds, [forall(member(Player-Rate, [a-0.2, b-0.8]))]) :-
    gambles(Places),
    mcts_tree(view(dicey, Places), 2, [playouts(2000), seed(1), view(Player)],
              node(_, _, Player, 2000, Won, [node(5, _, Player, Often, _, _), _])),
    abs(Won - Rate) < 0.04,
    abs(Often - 1600) < 80.

:- end_tests(dice).
