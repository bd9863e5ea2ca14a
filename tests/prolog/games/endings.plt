:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/core/referee').
:- use_module('../../../prolog/games/checkers/bitboard').
:- use_module('../../../prolog/games/checkers/expert').
:- use_module('../../../prolog/games/checkers/endings').
:- use_module('../../../tools/expert/solve_endings').
:- use_module('../sample_size').
:- use_module(checkers_samples).

:- begin_tests(endings).

rules(english).
rules(hunting).

% From a separate solver: Rules, the mover's pieces, the enemy's, won, lost, the longest win.
counted(english, 1, 1,     716,     402,  13).
counted(english, 1, 2,    2510,   87290,  13).
counted(english, 1, 3,    7279, 1742913,  13).
counted(english, 2, 1,   97740,      15,  61).
counted(english, 2, 2,  793856,  174168, 109).
counted(english, 3, 1, 1773169,       9,  59).
counted(hunting, 1, 1,     868,     481,  13).
counted(hunting, 1, 2,    3345,   84985,  13).
counted(hunting, 1, 3,   10017, 1727556,  13).
counted(hunting, 2, 1,   97705,      16,  59).
counted(hunting, 2, 2,  852604,  113823,  71).
counted(hunting, 3, 1, 1773129,       7,  59).

kind_of(Own, Enemy, Kind) :-
    kind(_, Kind),
    (Kind >> 6) + ((Kind >> 4) /\ 3) =:= Own,
    ((Kind >> 2) /\ 3) + (Kind /\ 3) =:= Enemy.

% How often each Cell other than 0 stands in a table.
:- table tally/4.

tally(Rules, Kind, Cell, Count) :-
    load_table(Rules, Kind, Bytes),
    atom_codes(Bytes, Cells),
    msort(Cells, Sorted),
    clumped(Sorted, Counts),
    member(Cell-Count, Counts),
    Cell > 0.

% The quick suite reads only a sample of the tables of four pieces.
in_full(Pieces) :-
    sized(3, 4, Most),
    Pieces =< Most.

test(the_counts, [forall(( counted(Rules, Own, Enemy, Won, Lost, Longest), in_full(Own + Enemy) )),
                  Found == [Won, Lost, Longest]]) :-
    findall(Cell-Count, ( kind_of(Own, Enemy, Kind), tally(Rules, Kind, Cell, Count) ), Counts),
    aggregate_all(r(sum(Count), max(Cell - 1)), ( member(Cell-Count, Counts), Cell mod 2 =:= 0 ),
                  r(Wins, Plies)),
    aggregate_all(sum(Count), ( member(Cell-Count, Counts), Cell mod 2 =:= 1 ), Losses),
    Found = [Wins, Losses, Plies].

test(the_positions, [forall(( member(Own-Enemy-All, [1-1-3488, 2-1-98016, 2-2-2662932]),
                              in_full(Own + Enemy)
                            )),
                     Count == All]) :-
    aggregate_all(count, ( kind_of(Own, Enemy, Kind), placement(english, Kind, _) ), Count).

test(the_solver_gives_what_is_shipped, [forall(rules(Rules)), Differing == []]) :-
    sized(2, 3, Most),
    solved(Rules, Most, Tables),
    findall(Kind-Index,
            ( between(2, Most, Pieces),
              kind(Pieces, Kind),
              load_table(Rules, Kind, Bytes),
              arg(Kind, Tables, Cells),
              arg(Index, Cells, Cell),
              ( integer(Cell) -> Byte is max(0, Cell) ; Byte = 0 ),
              \+ string_code(Index, Bytes, Byte)
            ),
            Differing).

% What the referee's moves and the tables' values after them make of Position.
one_ply_deep(Rules, Position, Value) :-
    (   outcome(Rules, Position, Outcome)
    ->  ( Outcome = draw(_) -> Value = drawn ; Value = lost(0) )
    ;   findall(Theirs,
                ( move(Rules, Position, _, Next), optional(Rules, exact(Rules, Next, Theirs)) ),
                Values),
        (   setof(Plies, member(lost(Plies), Values), [Least|_])
        ->  Win is Least + 1,
            Value = won(Win)
        ;   memberchk(drawn, Values)
        ->  Value = drawn
        ;   aggregate_all(max(Plies + 1), member(won(Plies), Values), Most),
            Value = lost(Most)
        )
    ).

test(a_sample_agrees_with_the_referee, [forall(rules(Rules)), Differing == []]) :-
    sized(2000, 5000, Count),
    findall(Position,
            ( ending_sample(Rules, 1, Count, Position),
              one_ply_deep(Rules, Position, Value),
              \+ optional(Rules, exact(Rules, Position, Value))
            ),
            Differing).

longest_win(Rules, Kind, Position, Plies) :-
    aggregate_all(max(Any), ( tally(Rules, Kind, Any, _), Any mod 2 =:= 0 ), Cell),
    Plies is Cell - 1,
    load_table(Rules, Kind, Bytes),
    char_code(Char, Cell),
    once(sub_atom(Bytes, Before, 1, _, Char)),
    Index is Before + 1,
    once(( placement(Rules, Kind, Board), place(Board, _, Index) )),
    board_position(Board, Position).

test(the_longest_win_of_each_kind_takes_just_so_long,
     [forall(( rules(Rules), kind(Pieces, Kind), in_full(Pieces) )), Winner-Length == black-Plies]) :-
    longest_win(Rules, Kind, Position, Plies),
    played_out(Rules, Position, [depth(1)], win(Winner, _), Length).

think(Text, Options, Move, Score) :-
    read_position(english, Text, Position),
    expert(english, Position, Options, found(Move, Score, _, _, _)).

test(first_position, Move-Score == step(23,18)-31945) :-
    think("W:WK23,K32:B12,K24", [depth(1)], Move, Score).

test(which_is_beyond_the_search_alone, true(Score < 1000)) :-
    think("W:WK23,K32:B12,K24", [depth(8), without([endings])], _, Score).

test(it_gives_a_man_for_a_win_in_79_plies, Move-Score == step(19,15)-31921) :-
    think("W:WK5,K19,28:B8,K24", [depth(6)], Move, Score).

traps(Rules, Position, Count) :-
    aggregate_all(count,
                  ( move(Rules, Position, _, Next), optional(Rules, exact(Rules, Next, won(_))) ),
                  Count).

test(a_drawn_position_sets_the_most_traps, [forall(rules(Rules)), Short == []]) :-
    findall(Set-Most,
            ( ending_sample(Rules, 2, 600, Position),
              optional(Rules, exact(Rules, Position, drawn)),
              expert(Rules, Position, [depth(1)], found(Chosen, 0, _, _, _)),
              findall(Move-Count,
                      ( move(Rules, Position, Move, Next),
                        optional(Rules, exact(Rules, Next, drawn)),
                        traps(Rules, Next, Count)
                      ),
                      Drawing),
              ( memberchk(Chosen-Count, Drawing) -> Set = Count ; Set = loses ),
              aggregate_all(max(Any), member(_-Any, Drawing), Most)
            ),
            Pairs),
    assertion(( member(_-Some, Pairs), Some > 1 )),
    exclude([Same-Same]>>true, Pairs, Short).

% The shortest win starts with a king's step, which would now be the last.
test(the_winner_goes_round_the_40_move_rule) :-
    assertion(think("W:WK1,21:B9", [depth(4)], step(1,6), 31967)),
    assertion(think("W:WK1,21:B9", [depth(4), clock(79)], step(21,17), 31957)).

test(a_win_that_the_clock_spoils_is_not_promised, Scores == [0, 1000]) :-
    findall(Score,
            ( member(Clock, [77, 60]), think("W:WK29,K32:BK1", [depth(6), clock(Clock)], _, Score) ),
            Scores).

% Its best line has a man's move in time, but the loser has other lines.
test(nor_one_that_is_longer_than_the_clock, Move-Score == step(1,6)-1000) :-
    think("B:W30,32:B1,23", [depth(4)], Move, Score).

test(the_winner_goes_round_a_third_repetition) :-
    Text = "W:WK29,K32:BK1",
    think(Text, [depth(4)], Shortest, _),
    read_position(english, Text, Position),
    once(move(english, Position, Shortest, Twice)),
    think(Text, [depth(4), history([Twice, Twice])], Move, Score),
    assertion(( Move \== Shortest, Score > 0 )).

:- end_tests(endings).
