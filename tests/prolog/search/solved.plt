:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/search/solving/solve').
:- use_module('../sample_size').

% A game is web(Places, Known). A place is on(Mover, Nexts) or end(Mover, Outcome), and
% Known has Place-Value for the hook exact/3.
web:players(_, _, [a, b]).
web:to_move(web(Places, _), Place, Mover) :-
    nth1(Place, Places, Own),
    arg(1, Own, Mover).
web:move(web(Places, _), Place, Next, Next) :-
    nth1(Place, Places, on(_, Nexts)),
    member(Next, Nexts).
web:outcome(web(Places, _), Place, Outcome) :-
    nth1(Place, Places, end(_, Outcome)).
web:exact(web(_, Known), Place, Value) :-
    memberchk(Place-Value, Known).

% Take one or two, with no end to the sticks. The table has all but the multiples of 7.
sticks:players(_, _, [a, b]).
sticks:to_move(_, _-Mover, Mover).
sticks:move(_, Count-Mover, Take, Left-Other) :-
    between(1, 2, Take),
    Left is Count - Take,
    Left >= 0,
    selectchk(Mover, [a, b], [Other]).
sticks:outcome(_, 0-Mover, win(Other, last)) :-
    selectchk(Mover, [a, b], [Other]).
sticks:exact(Table, Count-_, Value) :-
    ( Table = only(Only) -> Count =:= Only ; Table == gaps -> Count mod 7 =\= 0 ; true ),
    Plies is 2 * (Count // 3) + sign(Count mod 3),
    ( Count mod 3 =:= 0 -> Value = lost(Plies) ; Value = won(Plies) ).

% With cycles, and with players who move twice in a row.
seeded(Seed, Places) :-
    set_random(seed(Seed)),
    random_between(3, 14, Size),
    findall(Place, ( between(1, Size, Number), place(Number, Size, Place) ), Places).

place(Number, Size, Place) :-
    random_member(Mover, [a, b]),
    (   Number > 1,
        maybe(0.25)
    ->  random_member(Outcome, [win(a, x), win(a, x), win(b, x), win(b, x), draw(x)]),
        Place = end(Mover, Outcome)
    ;   random_between(1, 3, Count),
        randseq(Count, Size, Nexts),
        Place = on(Mover, Nexts)
    ).

% The definition itself: Player can force a win within so many Plies.
:- table forces/4.

forces(Places, Player, Plies, Place) :-
    nth1(Place, Places, Own),
    (   Own = on(Mover, Nexts)
    ->  Plies > 0,
        Left is Plies - 1,
        (   Mover == Player
        ->  once(( member(Next, Nexts), forces(Places, Player, Left, Next) ))
        ;   forall(member(Next, Nexts), forces(Places, Player, Left, Next))
        )
    ;   Own = end(_, win(Player, _))
    ).

true_value(Places, Place, Value) :-
    web:to_move(web(Places, []), Place, Mover),
    length(Places, Size),
    (   between(0, Size, Plies),
        member(Player, [a, b]),
        forces(Places, Player, Plies, Place)
    ->  ( Player == Mover -> Value = won(Plies) ; Value = lost(Plies) )
    ;   Value = drawn
    ).

value(Web, Algorithm, Value, Moves, Line) :-
    solve(view(web, Web), 1, [algorithm(Algorithm)], solution(value(Value, Moves, Line, _), _)).

alike(Value, Tabled) :-
    functor(Value, Name, _),
    functor(Tabled, Name, _).

is_right(Places, Known) :-
    true_value(Places, 1, Value),
    value(web(Places, Known), retrograde, Value, Moves, Line),
    memberchk(_-Value, Moves),
    foldl([Move, From, To]>>(web:move(web(Places, []), From, Move, To)), Line, 1, End),
    (   Value =.. [_, Plies]
    ->  length(Line, Plies),
        nth1(End, Places, end(_, win(_, _)))
    ;   true_value(Places, End, drawn)
    ),
    value(web(Places, Known), tabling, Tabled, TabledMoves, []),
    alike(Value, Tabled),
    maplist([Move-A, Move-B]>>alike(A, B), Moves, TabledMoves).

:- begin_tests(solved).

test(both_ways_give_the_true_value, Wrong == []) :-
    findall(Seed, ( between(1, 300, Seed), seeded(Seed, Places), \+ is_right(Places, []) ), Wrong).

test(also_when_some_values_are_known, Wrong == []) :-
    findall(Seed,
            ( between(301, 450, Seed),
              seeded(Seed, Places),
              findall(Place-Value,
                      ( nth1(Place, Places, on(_, _)), maybe(0.4), true_value(Places, Place, Value) ),
                      Known),
              \+ is_right(Places, Known)
            ),
            Wrong).

test(the_games_have_every_value, set(Name == [drawn, lost, won])) :-
    between(1, 30, Seed),
    seeded(Seed, Places),
    true_value(Places, 1, Value),
    functor(Value, Name, _).

test(endless_play_is_a_draw, forall(member(Algorithm, [retrograde, tabling]))) :-
    value(web([on(a, [2, 3]), on(b, [1]), end(b, win(b, x))], []), Algorithm, drawn, _, _).

test(a_known_root_is_answered_with_no_expansion, Moves-Length == [1-won(201), 2-lost(200)]-201) :-
    solve(view(sticks, all), 301-a, [], solution(value(won(201), Moves, Line, _), 0)),
    length(Line, Length).

test(only_the_gaps_in_a_table_are_expanded, true(Expanded =< 43)) :-
    solve(view(sticks, gaps), 301-a, [], solution(value(won(201), _, Line, _), Expanded)),
    length(Line, 201).

test(a_known_root_waits_for_no_long_search, forall(member(Algorithm, [retrograde, tabling]))) :-
    solve(view(sticks, only(1_000_000)), 1_000_000-a, [algorithm(Algorithm)],
          solution(value(won(_), [1-unknown, 2-unknown], [], _), 5000)).

test(the_limit_holds, forall(member(Algorithm, [retrograde, tabling]))) :-
    solve(view(sticks, only(0)), 1_000_000-a, [algorithm(Algorithm), limit(50)],
          solution(limit(positions), 50)).

:- end_tests(solved).

% A web with draw rules is ruled(Places, Most, Times). The clock counts the plies since
% a place with an even number, and draws at Most. So does a place that stands so many Times.
ruled:players(_, _, [a, b]).
ruled:to_move(ruled(Places, _, _), Place, Mover) :-
    web:to_move(web(Places, []), Place, Mover).
ruled:move(ruled(Places, _, _), Place, Move, Next) :-
    web:move(web(Places, []), Place, Move, Next).
ruled:outcome(ruled(Places, _, _), Place, Outcome) :-
    web:outcome(web(Places, []), Place, Outcome).
ruled:start_clock(_, _, 0).
ruled:clock(_, _, Next, Clock0, Clock) :-
    Clock is (Clock0 + 1) * (Next mod 2).
ruled:drawn(ruled(_, Most, _), _, Clock, clock) :-
    Clock >= Most.
ruled:drawn(ruled(_, _, Most), Times, _, repetition) :-
    Times >= Most.

% The definition again, on whole histories.
:- table forces_in_play/6.

forces_in_play(Rules, Player, Plies, Place, Clock, History) :-
    include(==(Place), [Place|History], Same),
    length(Same, Times),
    (   ruled:outcome(Rules, Place, Outcome)
    ->  Outcome = win(Player, _)
    ;   \+ ruled:drawn(Rules, Times, Clock, _),
        Plies > 0,
        Left is Plies - 1,
        msort([Place|History], Longer),
        Move = ( ruled:move(Rules, Place, _, Next), ruled:clock(_, _, Next, Clock, Later) ),
        Wins = forces_in_play(Rules, Player, Left, Next, Later, Longer),
        ( ruled:to_move(Rules, Place, Player) -> once(( Move, Wins )) ; forall(Move, Wins) )
    ).

value_in_play(Rules, Clock, History, Value) :-
    ruled:to_move(Rules, 1, Mover),
    (   between(0, 10, Plies),
        member(Player, [a, b]),
        forces_in_play(Rules, Player, Plies, 1, Clock, History)
    ->  ( Player == Mover -> Value = won(Plies) ; Value = lost(Plies) )
    ;   Value = drawn
    ).

seeded_play(Seed, ruled(Places, Most, Times), Clock, History) :-
    seeded(Seed, Places),
    length(Places, Size),
    Size =< 9,
    random_between(1, 3, Most),
    random_member(Times, [2, 3, 1000]),
    Clock is random(Most),
    findall(Place, ( between(1, 2, _), between(2, Size, Place), maybe(0.25) ), History).

% A win that the rules only slow down is rare. The first two seeds have one.
seed(Seed) :-
    sized(300, 2000, Count),
    ( member(Seed, [1858, 2094]) ; between(1, Count, Seed) ).

:- begin_tests(draw_rules).

test(both_ways_give_the_value_in_play, Wrong == []) :-
    findall(Seed,
            ( seed(Seed),
              seeded_play(Seed, Rules, Clock, History),
              value_in_play(Rules, Clock, History, Value),
              Past = [clock(Clock), history(History)],
              \+ ( solve(view(ruled, Rules), 1, Past, solution(value(Value, _, _, _), _)),
                   solve(view(ruled, Rules), 1, [algorithm(tabling)|Past],
                         solution(value(Tabled, _, _, _), _)),
                   functor(Value, Name, _),
                   functor(Tabled, Name, _)
                 )
            ),
            Wrong).

test(the_rules_spoil_some_wins_and_slow_others, set(Change == [slowed, spoilt])) :-
    seed(Seed),
    seeded_play(Seed, Rules, Clock, History),
    Rules = ruled(Places, _, _),
    true_value(Places, 1, OnBoard),
    value_in_play(Rules, Clock, History, Value),
    Value \== OnBoard,
    ( Value == drawn -> Change = spoilt ; Change = slowed ).

ending(Text, Options, Answer) :-
    read_position(english, Text, Position),
    solve(english, Position, Options, solution(Answer, _)).

test(a_win_that_is_longer_than_the_clock_is_proved) :-
    ending("B:W30,32:B1,23", [], value(won(109), _, _, _)).

test(the_winner_goes_round_the_40_move_rule, Values == [won(33), won(43)]) :-
    findall(Value,
            ( member(Clock, [0, 79]), ending("W:WK1,21:B9", [clock(Clock)], value(Value, _, _, _)) ),
            Values).

test(a_win_that_the_clock_spoils_is_a_draw) :-
    ending("W:WK29,K32:BK1", [clock(77)], value(drawn, _, _, _)).

test(or_has_no_answer_if_that_is_too_much_to_solve) :-
    ending("W:WK29,K32:BK1", [clock(60), limit(300)], limit(positions)).

:- end_tests(draw_rules).
