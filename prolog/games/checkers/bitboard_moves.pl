:- module(checkers_bitboard_moves,
          [ moves/2,                    % +Board, -Moves
            captures/2,                 % +Board, -Captures
            steps/2,                    % +Board, -Steps
            can_step/1,                 % +Board
            threatened/1,               % +Board
            blocked_side_draws/1,       % +Board
            play/4,                     % +Board, +Move, -Next, -Kind
            referee_move/3,             % +Board, +Move, -RefereeMove
            bitboard_perft/4            % +Rules, +Position, +Depth, -Count
          ]).
:- use_module(bitboard).
:- use_module(board, [other/2]).
:- set_prolog_flag(optimise, true).

/** <module> The rules again, on bitboards

The same moves as rules.pl finds, on the boards of bitboard.pl. Only perft and
the expert use it: rules.pl referees every move that is played.

A clause is written once, as for(Cases, Clause), and compiled once for each
case: each rule set and side to move, with its directions turned into shifts.
`listing(checkers_bitboard_moves:captures)` shows the result.

A move is one of:

  - take(Route, Next): a capture, with the squares of its route from last to
    first, and the board after it.
  - A step, as a number from 1 to 128 that names its two squares and the side.
*/

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

% Under Rules, C is to move and D waits.
turn(Rules, C, D) :-
    rule_set(Rules, _, _, _),
    other(C, D).

step_numbers(b, 1).
step_numbers(w, 65).

% The pieces that may step Down the board, and those that may step Up.
movers(b, Own, Kings, Own, Own /\ Kings).
movers(w, Own, Kings, Own /\ Kings, Own).

%!  moves(+Board, -Moves:list) is det.
%   Capture is compulsory.
moves(Board, Moves) :-
    (   captures(Board, Captures)
    ->  Moves = Captures
    ;   steps(Board, Moves)
    ).

%!  captures(+Board, -Captures:list) is semidet.
%   Fails if there is none. The pieces that can jump are found all at once, by
%   jumping the other way from the empty squares.
for(turn(Rules, C, _),
    (   captures(board(Rules, C, Own, Enemy, Kings), Captures) :-
            Empty is all_squares xor Own xor Enemy,
            Ahead is Own /\ leaps_back(C, Empty, Enemy),
            Takers is back_takers(Rules, Own, Kings),
            (   Takers == 0
            ->  Jumpers = Ahead
            ;   Jumpers is Ahead \/ (Takers /\ leaps_ahead(C, Empty, Enemy))
            ),
            Jumpers \== 0,
            jumpers(Jumpers, board(Rules, C, Own, Enemy, Kings), Captures)
    )).

jumpers(Jumpers, Board, Captures) :-
    (   Jumpers == 0
    ->  Captures = []
    ;   From is Jumpers /\ -Jumpers,        % the lowest bit
        Others is Jumpers xor From,
        routes(Board, From, [From], Captures, Rest),
        jumpers(Others, Board, Rest)
    ).

% Every way for the piece on At to finish its capture. It is crowned only at
% the end. A man that may not go back stops on the far row, as no jump lies ahead.
for(turn(Rules, C, D),
    (   routes(board(Rules, C, Own, Enemy, Kings), At, Route, Captures, Rest) :-
            (   back_takers(Rules, going_on(Rules, C, At, Kings), Kings) =:= 0
            ->  Beyond is leaps_ahead(C, At, Enemy)
            ;   Beyond is leaps_ahead(C, At, Enemy) \/ leaps_back(C, At, Enemy)
            ),
            Landings is Beyond /\ (all_squares xor Own xor Enemy),
            (   Landings == 0
            ->  Crowned is Kings \/ (At /\ squares(C, [29-32])),
                Captures = [take(Route, board(Rules, D, Enemy, Own, Crowned))|Rest]
            ;   jumps(board(Rules, C, Own, Enemy, Kings), Landings, At, Route, Captures, Rest)
            )
    )).

for(turn(Rules, C, _),
    (   jumps(board(Rules, C, Own, Enemy, Kings), Landings, From, Route, Captures, Rest) :-
            To is Landings /\ -Landings,
            Over is 1 << ((msb(From) + msb(To)) >> 1),
            Own1 is Own xor From xor To,
            Enemy1 is Enemy xor Over,
            (   Kings /\ From =:= 0
            ->  Kings1 is Kings /\ \ Over
            ;   Kings1 is (Kings /\ \ Over) xor From xor To
            ),
            routes(board(Rules, C, Own1, Enemy1, Kings1), To, [To|Route], Captures, More),
            (   Landings == To
            ->  More = Rest
            ;   Others is Landings xor To,
                jumps(board(Rules, C, Own, Enemy, Kings), Others, From, Route, More, Rest)
            )
    )).

%!  steps(+Board, -Steps:list(integer)) is det.
%   The steps, whether or not a capture forbids them.
steps(Board, Steps) :-
    step_sets(Board, Fours, Fives, First),
    numbered(Fours, First, Steps, Rest),
    Second is First + 1,
    numbered(Fives, Second, Rest, []).

% A step joins two squares that are 4 or 5 bits apart. Fours and Fives have the
% lower square of each. First is where the numbers of this side's steps begin.
for(( turn(Rules, C, _), step_numbers(C, First), movers(C, Own, Kings, Down, Up) ),
    (   step_sets(board(Rules, C, Own, Enemy, Kings), Fours, Fives, First) :-
            Empty is all_squares xor Own xor Enemy,
            Fours is (Down /\ (Empty >> 4)) \/ (Empty /\ (Up >> 4)),
            Fives is (Down /\ (Empty >> 5)) \/ (Empty /\ (Up >> 5))
    )).

numbered(Set, First, Steps, Rest) :-
    (   Set == 0
    ->  Steps = Rest
    ;   Step is First + 2*lsb(Set),
        Others is Set /\ (Set - 1),
        Steps = [Step|More],
        numbered(Others, First, More, Rest)
    ).

% The two squares of each step.
for(( step_numbers(_, First), between(0, 30, Low), between(4, 5, Apart),
      Step is First + 2*Low + Apart - 4,
      Squares is (1 + (1 << Apart)) << Low
    ),
    step_squares(Step, Squares)).

%!  can_step(+Board) is semidet.
can_step(Board) :-
    step_sets(Board, Fours, Fives, _),
    Fours \/ Fives =\= 0.

%!  threatened(+Board) is semidet.
%   The other side could capture, if it were to move.
for(turn(Rules, C, D),
    (   threatened(board(Rules, C, Own, Enemy, Kings)) :-
            Empty is all_squares xor Own xor Enemy,
            (   leaps_ahead(D, Enemy, Own) /\ Empty =\= 0
            ->  true
            ;   Takers is back_takers(Rules, Enemy, Kings),
                Takers \== 0,
                leaps_back(D, Takers, Own) /\ Empty =\= 0
            )
    )).

%!  blocked_side_draws(+Board) is semidet.
%   Under the rules of Board, a side that has pieces but no move has drawn.
for(( turn(Rules, C, _), rule_set(Rules, _, _, draws) ),
    blocked_side_draws(board(Rules, C, _, _, _))).

%!  play(+Board, +Move, -Next, -Kind) is det.
%   Kind is `reversible` for a king's step, and otherwise `progress`.
for(turn(Rules, C, D),
    (   play(board(Rules, C, Own, Enemy, Kings), Move, Next, Kind) :-
            (   integer(Move)
            ->  step_squares(Move, Squares),
                Own1 is Own xor Squares,
                (   Kings /\ Squares =:= 0
                ->  Kings1 is Kings \/ (Squares /\ squares(C, [29-32])),
                    Kind = progress
                ;   Kings1 is Kings xor Squares,
                    Kind = reversible
                ),
                Next = board(Rules, D, Enemy, Own1, Kings1)
            ;   Move = take(_, Next),
                Kind = progress
            )
    )).

%!  referee_move(+Board, +Move, -RefereeMove) is det.
%   The term that turn/4 of rules.pl has for Move.
referee_move(Board, Move, RefereeMove) :-
    (   Move = take(Route, _)
    ->  reverse(Route, Bits),
        maplist(square_bit, Squares, Bits),
        RefereeMove = take(Squares)
    ;   step_squares(Move, Both),
        arg(1, Board, Own),
        FromBit is Both /\ Own,
        ToBit is Both xor FromBit,
        square_bit(From, FromBit),
        square_bit(To, ToBit),
        RefereeMove = step(From, To)
    ).

%!  bitboard_perft(+Rules, +Position, +Depth, -Count) is det.
bitboard_perft(Rules, Position, Depth, Count) :-
    position_board(Rules, Position, Board),
    (   Depth =:= 0
    ->  Count = 1
    ;   arg(2, Board, 0)                    % the other side has no pieces
    ->  Count = 0
    ;   count(Board, Depth, 0, Count)
    ).

% The steps of the last ply are counted without being played.
count(Board, Depth, Count0, Count) :-
    (   Depth > 1
    ->  moves(Board, Moves),
        Left is Depth - 1,
        count_each(Moves, Board, Left, Count0, Count)
    ;   captures(Board, Captures)
    ->  length(Captures, Length),
        Count is Count0 + Length
    ;   step_sets(Board, Fours, Fives, _),
        Count is Count0 + popcount(Fours) + popcount(Fives)
    ).

count_each([], _, _, Count, Count).
count_each([Move|Moves], Board, Depth, Count0, Count) :-
    play(Board, Move, Next, _),
    count(Next, Depth, Count0, Count1),
    count_each(Moves, Board, Depth, Count1, Count).
