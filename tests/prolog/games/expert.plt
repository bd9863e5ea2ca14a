:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/search/search').
:- use_module('../../../prolog/games/checkers/bitboard').
:- use_module('../../../prolog/games/checkers/expert').
:- use_module('../../../prolog/games/checkers/expert/term_evaluation').
:- use_module('../../../prolog/games/checkers/expert/book').
:- use_module('../../../prolog/games/checkers/expert/table').
:- use_module('../sample_size').
:- use_module(checkers_samples).

rules(english).
rules(hunting).

think(Rules, Text, Options, Found) :-
    read_position(Rules, Text, Position),
    search(Rules, Position, [algorithm(expert)|Options], Found).

midgame("B:W18,19,21,23,24,26,29,30,31,32:B1,2,3,4,6,7,9,10,11,12").

:- begin_tests(expert_search).

% Plain negamax on the referee's moves, with the expert's evaluation.
plain_value(Rules, Position, Depth, Ply, Score) :-
    (   outcome(Rules, Position, Outcome)
    ->  (   Outcome = draw(_)
        ->  Score = 0
        ;   Score is Ply - 32000
        )
    ;   Depth =:= 0
    ->  position_board(Rules, Position, Board),
        term_score(Board, Score)
    ;   Left is Depth - 1,
        Deeper is Ply + 1,
        aggregate_all(max(-Theirs),
                      ( move(Rules, Position, _, Next),
                        plain_value(Rules, Next, Left, Deeper, Theirs)
                      ),
                      Score)
    ).

test(exact_techniques_keep_the_minimax_score, [forall(rules(Rules)), Differing == []]) :-
    Inexact = [quiescence, threats, extensions, reductions, pruning, draws, patterns, endings],
    findall(Position-More,
            ( sample(Rules, 5, 16, Position),
              \+ outcome(Rules, Position, _),
              plain_value(Rules, Position, 4, 0, Score),
              member(More, [[], [deepening, table, ordering, null_window]]),
              append(More, Inexact, Without),
              expert(Rules, Position, [depth(4), analyse(true), without(Without)], Found),
              \+ arg(2, Found, Score)
            ),
            Differing).

test(the_line_is_legal, [forall(rules(Rules)), Faulty == []]) :-
    findall(Position,
            ( sample(Rules, 6, 30, Position),
              \+ outcome(Rules, Position, _),
              \+ ( expert(Rules, Position, [depth(5), analyse(true)], found(Move, _, _, _, Line)),
                   Line = [Move|_],
                   foldl([Each, From, To]>>move(Rules, From, Each, To), Line, Position, _)
                 )
            ),
            Faulty).

test(each_technique_changes_the_search, forall(technique(Name))) :-
    (   memberchk(Name, [draws, endings])
    ->  Text = "W:WK6,K7,K8:BK19,K27"
    ;   Text = "W:WK10,K19,21,27,30:B3,5,12,K22,K31"
    ),
    think(english, Text, [depth(6)], found(_, _, _, Nodes, _)),
    think(english, Text, [depth(6), without([Name])], found(_, _, _, Other, _)),
    assertion(Nodes =\= Other).

test(these_techniques_save_nodes, forall(member(Name, [table, ordering, reductions, pruning]))) :-
    total_nodes([], Nodes),
    total_nodes([Name], More),
    assertion(Nodes < More).

:- table total_nodes/2.

total_nodes(Without, Total) :-
    aggregate_all(sum(Nodes),
                  ( sample(english, 9, 12, Position),
                    expert(english, Position, [depth(7), without(Without)], Found),
                    arg(4, Found, Nodes)
                  ),
                  Total).

test(unknown_technique, error(clauseboard(bad_request, unknown_technique(luck, [_|_])))) :-
    midgame(Text),
    think(english, Text, [depth(1), without([luck])], _).

test(a_depth_repeats_in_any_thread, Founds == [Found, Found, Found]) :-
    midgame(Text),
    think(english, Text, [depth(6)], Found),
    concurrent_maplist([_, Each]>>think(english, Text, [depth(6)], Each), [1, 2, 3], Founds).

% Any one position may have a clear best move, so this plays a whole opening.
seeded_opening(Seed, Moves) :-
    start(english, Start),
    length(Moves, 6),
    foldl(seeded_move(Seed), Moves, Start, _).

seeded_move(Seed, Move, Position, Next) :-
    search(english, Position, [level(expert), seconds(60), depth(4), seed(Seed)],
           found(Move, _, _, _, _)),
    once(move(english, Position, Move, Next)).

test(a_timed_search_varies_with_the_seed) :-
    findall(Moves, ( between(1, 20, Seed), seeded_opening(Seed, Moves) ), Openings),
    sort(Openings, Distinct),
    assertion(Distinct = [_,_,_|_]),
    seeded_opening(1, Again),
    assertion(Openings = [Again|_]).

% A timed search, which is told to stop once it has finished this Depth.
timed(Position, Depth, Options, Found) :-
    Last = last(none),
    expert(english, Position,
           [ seconds(600),
             shuffle(false),
             report(plunit_expert_search:keep(Last)),
             stop(plunit_expert_search:reached(Last, Depth))
           | Options
           ],
           Found).

test(a_timed_search_hands_its_table_on) :-
    midgame(Text),
    read_position(english, Text, Position),
    timed(Position, 9, [], found(_, _, _, _, [Move, Reply|_])),
    once(( move(english, Position, Move, Next), move(english, Next, Reply, Later) )),
    Options = [history([Next, Position]), analyse(true)],
    expert(english, Later, [depth(7)|Options], ByDepth),
    timed(Later, 7, [without([memory])|Options], found(_, _, _, Afresh, _)),
    timed(Position, 9, [analyse(true)], _),
    assertion(expert(english, Later, [depth(7)|Options], ByDepth)),
    timed(Later, 7, Options, found(_, _, _, Nodes, _)),
    assertion(Nodes < Afresh).

test(the_book_is_legal_and_varies, forall(rules(Rules))) :-
    book(Rules, Openings),
    assertion(( length(Openings, Count), Count > 50 )),
    forall(( member(opening(Text, _, Good), Openings), member(Move-_, Good) ),
           assertion(( read_position(Rules, Text, Position), move(Rules, Position, Move, _) ))),
    start(Rules, Start),
    findall(Move-Nodes,
            ( between(1, 20, Seed),
              search(Rules, Start, [level(expert), seed(Seed)], found(Move, _, _, Nodes, _))
            ),
            Answers),
    sort(Answers, Distinct),
    assertion(Distinct = [_-0, _-0|_]),
    search(Rules, Start, [level(expert), seconds(0.05), without([book])], Searched),
    assertion(\+ arg(4, Searched, 0)).

test(a_forced_move_is_not_searched, Move-Depth == take([9,18,27])-1) :-
    think(english, "B:W14,23,30:B4,9", [seconds(600)], found(Move, _, Depth, _, _)).

test(unless_it_is_to_be_analysed, Depth == 6) :-
    think(english, "B:W14,23,30:B4,9", [depth(6), analyse(true)], found(_, _, Depth, _, _)).

test(a_sure_win_ends_the_search, Score == 31993) :-
    think(english, "W:W27,28,32:B12,20", [seconds(600)], found(_, Score, _, _, _)).

test(move_now_gives_the_best_so_far) :-
    midgame(Text),
    Last = last(none),
    think(english, Text,
          [ seconds(600),
            report(plunit_expert_search:keep(Last)),
            stop(plunit_expert_search:reached(Last, 5))
          ],
          Found),
    assertion(Last == last(Found)),
    assertion(arg(3, Found, 5)).

keep(Last, Found) :-
    nb_setarg(1, Last, Found).

reached(last(found(_, _, Depth, _, _)), Depth).

test(there_is_a_move_with_no_time_at_all) :-
    midgame(Text),
    read_position(english, Text, Position),
    expert(english, Position, [deadline(0)], found(Move, _, _, _, _)),
    assertion(move(english, Position, Move, _)).

test(no_answer_when_the_game_is_over, [forall(member(Text, ["B:W:B21", "B:WK32:B28"])), fail]) :-
    read_position(english, Text, Position),
    expert(english, Position, [depth(2)], _).

:- end_tests(expert_search).

:- begin_tests(expert_draws).

% Stepping to 32 leaves Black without a move.
test(blocking_wins_in_english, Move-Score == step(27,32)-31999) :-
    think(english, "W:WK27,K1:B28", [depth(4)], found(Move, Score, _, _, _)).

test(but_is_avoided_in_hunting, forall(between(1, 6, Depth))) :-
    think(hunting, "W:WK27,K1:B28", [depth(Depth)], found(Move, Score, _, _, _)),
    assertion(Move \== step(27,32)),
    assertion(Score > 0).

lost("W:WK1:BK27,K28,K32").

test(the_loser_takes_a_third_repetition, Move-Score == step(1,5)-0) :-
    lost(Text),
    read_position(english, "B:WK5:BK27,K28,K32", Earlier),
    think(english, Text, [depth(4), history([Earlier, Earlier])], found(Move, Score, _, _, _)).

test(but_a_second_is_no_draw, true(Score < -100)) :-
    lost(Text),
    read_position(english, "B:WK5:BK27,K28,K32", Earlier),
    think(english, Text, [depth(4), history([Earlier])], found(_, Score, _, _, _)).

test(forty_moves_save_the_loser, Score == 0) :-
    lost(Text),
    think(english, Text, [depth(4), clock(76)], found(_, Score, _, _, _)).

test(but_not_a_ply_sooner, true(Score < -100)) :-
    lost(Text),
    think(english, Text, [depth(4), clock(75), without([threats])], found(_, Score, _, _, _)).

test(the_winner_moves_a_man_in_time, From == 29) :-
    think(english, "W:WK18,K19,29:BK1", [depth(4), clock(79)], found(step(From, _), _, _, _, _)).

test(a_win_on_the_last_ply_is_a_win, Score == 31999) :-
    think(english, "W:WK27,K1:B28", [depth(2), clock(79)], found(_, Score, _, _, _)).

test(two_kings_beat_one_even_without_the_tables, [forall(rules(Rules)), Winner == white]) :-
    read_position(Rules, "W:WK29,K32:BK1", Position),
    played_out(Rules, Position, [depth(10), without([endings])], win(Winner, _), _).

test(three_kings_beat_two_in_their_double_corners,
     [forall(( rules(Rules), sized(7, 9, Deepest), between(7, Deepest, Depth) )), Winner == white]) :-
    read_position(Rules, "W:WK4,K21,K29:BK1,K32", Position),
    played_out(Rules, Position, [depth(Depth)], win(Winner, _), _).

:- end_tests(expert_draws).

:- begin_tests(expert_table).

test(an_entry_comes_back, forall(member(Score, [-29999, -1, 0, 250]))) :-
    new_table(1, Table),
    remember(Table, 12345, 3, 64, 2, Score, 251),
    recall(Table, 12345, 9, 64, 2, Score, 251).

test(a_win_is_counted_from_the_root, [forall(member(Sign, [1, -1])), Score =:= Sign*31986]) :-
    new_table(1, Table),
    Win is Sign*31990,
    remember(Table, 12345, 3, 5, 1, Win, 0),
    recall(Table, 12345, 7, _, _, Score, _).

test(a_new_entry_takes_the_slot, fail) :-
    new_table(1, Table),
    Table = table(Size, _),
    remember(Table, 0, 0, 1, 1, 0, 0),
    remember(Table, Size, 0, 1, 1, 0, 0),
    recall(Table, 0, 0, _, _, _, _).

test(its_size_is_bounded, true(Cells < 1_100_000)) :-
    new_table(1.0e12, Table),
    term_size(Table, Cells).

:- end_tests(expert_table).
