:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/core/perft').
:- use_module('../../../prolog/games/checkers/bitboard').
:- use_module('../../../prolog/games/checkers/board').
:- use_module('../../../prolog/games/checkers/rules').
:- use_module('../../../prolog/games/checkers/bitboard_moves').
:- use_module('../sample_size').
:- use_module(checkers_samples).

:- begin_tests(bitboard_moves).

rules(english).
rules(hunting).

bitboard_turn(Rules, Position, RefereeMove, NextPosition) :-
    position_board(Rules, Position, Board),
    moves(Board, Moves),
    member(Move, Moves),
    referee_move(Board, Move, RefereeMove),
    play(Board, Move, Next, _),
    board_position(Next, NextPosition),
    position_board(Rules, NextPosition, Next).      % no stray bit is left

all_turns(Turn, Rules, Position, Sorted) :-
    findall(Move-Next, call(Turn, Rules, Position, Move, Next), Turns),
    msort(Turns, Sorted).

agree(Goal1, Goal2) :-
    (   Goal1
    ->  Goal2
    ;   \+ Goal2
    ).

test(same_moves_and_positions, [forall(rules(Rules)), Differing == []]) :-
    sized(200, 1000, Count),
    findall(Position,
            ( sample(Rules, 1, Count, Position),
              all_turns(turn, Rules, Position, Turns),
              \+ all_turns(bitboard_turn, Rules, Position, Turns)
            ),
            Differing).

test(same_threats_and_blocks, [forall(rules(Rules)), Differing == []]) :-
    sized(100, 400, Count),
    findall(pos(C,B,W),
            ( sample(Rules, 2, Count, pos(C,B,W)),
              position_board(Rules, pos(C,B,W), Board),
              other(C, D),
              \+ ( agree(threatened(Board), t(_, _, _, _, B, W, Rules, D)),
                   agree(can_step(Board), step(_, _, _, _, _, B, W, C, _))
                 )
            ),
            Differing).

test(same_clock, [forall(rules(Rules)), Differing == []]) :-
    sized(60, 200, Count),
    findall(Position-Move,
            ( sample(Rules, 3, Count, Position),
              position_board(Rules, Position, Board),
              moves(Board, Moves),
              member(Move, Moves),
              play(Board, Move, Next, Kind),
              board_position(Next, After),
              \+ agree(Kind == reversible, optional(Rules, clock(Rules, Position, After, 0, 1)))
            ),
            Differing).

test(same_perft, [forall(rules(Rules)), Differing == []]) :-
    findall(Position-Depth,
            ( sample(Rules, 4, 30, Position),
              between(0, 3, Depth),
              classic_perft(Rules, Position, Depth, Count),
              \+ bitboard_perft(Rules, Position, Depth, Count)
            ),
            Differing).

test(two_routes_are_two_moves, Moves == [take([10,17,26,19,10]), take([10,19,26,17,10])]) :-
    read_position(english, "B:W14,15,22,23:BK10", Position),
    all_turns(bitboard_turn, english, Position, Turns),
    pairs_keys(Turns, Moves).

test(no_move_once_a_side_is_gone, [forall(member(Text, ["W:W:B21", "B:W:B21"])), Count == 0]) :-
    read_position(english, Text, Position),
    perft(english, Position, 1, Count).

counted(english, 7, 179740).
counted(hunting, 7, 190146).
counted(english, 9, 3963680) :- slow.
counted(hunting, 9, 4570624) :- slow.

test(perft, [forall(counted(Rules, Depth, Right)), Count == Right]) :-
    start(Rules, Position),
    assertion(provides(Rules, fast_perft(_, _, _, _))),
    perft(Rules, Position, Depth, Count).

:- end_tests(bitboard_moves).
