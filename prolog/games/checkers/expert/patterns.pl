:- module(expert_patterns,
          [ load_patterns/1,            % +Rules
            learnt/2                    % +Board, -Score
          ]).
:- use_module('../bitboard').
:- use_module('../board', [square/3]).
:- use_module('../data').
:- use_module('../rules', [switch/3]).
:- set_prolog_flag(optimise, true).

/** <module> The evaluation that was learnt from self-play

A score is the sum of three parts, with the board as the mover sees it:

  - Material: 100 for a man and 130 for a king.
  - Patterns. Each of nine overlapping _windows_ has eight squares. They are
    empty, the mover's or the enemy's, which makes a number in base 3. A table
    has the worth of each number, and a second table serves once there is a king.
  - 512 _units_, which see the whole board. A unit adds up a weight for each
    piece on its square, and counts if that is above 0: every other unit for the
    mover, and the rest against. This is a neural network with one hidden layer.

tools/expert/learn.py fits the numbers, and network.py there writes their file.
tests/prolog/games/plain_patterns.pl has the same sum without the shortcuts below.
*/

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

%!  window(?Number, ?Squares) is nondet.
%   Each window is 4 by 4. They start on every other row and column.
window(Number, Squares) :-
    between(0, 8, Number),
    findall(Square,
            ( between(1, 32, Square),
              square(Square, X, Y),
              (X - Number mod 3 * 2) div 4 =:= 0,
              (Y - Number // 3 * 2) div 4 =:= 0
            ),
            Squares).

%!  learnt_for(?Rules, ?Like) is nondet.
%   Rules uses what was learnt in the game Like, whose men capture as its own do.
learnt_for(Rules, Like) :-
    rule_set(Rules, Backward, _, _),
    switch(Like, men_take_backward, Backward).

:- dynamic
    numbers/2.                              % Like, Bytes: '' if they cannot be read

% In sixteenths of a point. Inputs 0 to 127 are the squares of the mover's men,
% the enemy's men, the mover's kings and the enemy's kings. 128 is always there.
weight(Bytes, Input, Unit, Weight) :-
    At is 18*6561 + 2*(Input*512 + Unit) + 1,
    Next is At + 1,
    string_code(At, Bytes, High),
    string_code(Next, Bytes, Low),
    Weight is (High - 128)*256 + Low.

/* The shortcuts

All 512 sums of the units lie side by side in one huge integer, 16 bits each, so
that one addition adds to them all. The nine numbers of the windows are sums over
the pieces too, and lie in three small integers, 16 bits each. The board is cut
into four _bands_ of two rows, and what a band adds to these sums is worked out
once and remembered.
*/

:- dynamic
    input_adds/3,                           % Like, Input, [Units, Top, Middle, Bottom]
    band_adds/5.                            % Key, Units, Top, Middle, Bottom

%!  load_patterns(+Rules) is semidet.
%   Fails if the file of Rules cannot be read.
load_patterns(Rules) :-
    once(learnt_for(Rules, Like)),
    sig_atomic(with_mutex(expert_patterns, ( numbers(Like, _) -> true ; load(Like) ))),
    \+ numbers(Like, '').

load(Like) :-
    Size is 18*6561 + 2*129*512,
    (   read_data(Like/patterns, Size, Bytes)
    ->  findall(Number-Squares, window(Number, Squares), Windows),
        forall(between(0, 128, Input),
               ( adds(Bytes, Windows, Input, Adds), assertz(input_adds(Like, Input, Adds)) ))
    ;   Bytes = ''
    ),
    assertz(numbers(Like, Bytes)).

% With 0x8000 added, a unit's sum is never negative, and its top bit tells
% whether it counts.
adds(Bytes, Windows, Input, [Units, Top, Middle, Bottom]) :-
    aggregate_all(sum((Weight + Input//128*0x8000) << (16*Unit)),
                  ( between(0, 511, Unit), weight(Bytes, Input, Unit, Weight) ),
                  Units),
    Square is Input mod 32 + 1,
    aggregate_all(sum(((Input//32 mod 2 + 1)*3^Place) << (16*Window)),
                  ( Input < 128, member(Window-Squares, Windows), nth0(Place, Squares, Square) ),
                  Numbers),
    Top is Numbers /\ 0xffffffffffff,
    Middle is (Numbers >> 48) /\ 0xffffffffffff,
    Bottom is Numbers >> 96.

% A Key has a byte each for the mover's pieces, the enemy's and the kings, and
% above them a Tag that tells which band this is.
band(Like, C, Shift, Tag) :-
    nth0(Game, [english, hunting], Like),
    nth0(Mover, [b, w], C),
    nth0(Rows, [0, 9, 18, 27], Shift),
    Tag is (Game*2 + Mover)*4 + Rows.

% A band adds what it would without one of its pieces, and what that piece adds.
% The first band also brings the input that is always there.
new_band(Like, C, Shift, Key, Units, Top, Middle, Bottom) :-
    (   Key /\ 0xffff =\= 0
    ->  Place is lsb(Key),
        Bit is Shift + Place mod 8,
        Actual is Bit - Bit//9 + 1,
        seen_by(C, Square, Actual),
        Crown is Key /\ (0x10000 << (Place mod 8)),
        Input is 64*sign(Crown) + 32*(Place // 8) + Square - 1,
        once(input_adds(Like, Input, [U1, T1, M1, B1])),
        Rest is Key - Crown - (1 << Place),
        (   band_adds(Rest, U0, T0, M0, B0)
        ->  true
        ;   new_band(Like, C, Shift, Rest, U0, T0, M0, B0)
        ),
        Units is U0 + U1,
        Top is T0 + T1,
        Middle is M0 + M1,
        Bottom is B0 + B1
    ;   Shift == 0
    ->  once(input_adds(Like, 128, [Units, Top, Middle, Bottom]))
    ;   maplist(=(0), [Units, Top, Middle, Bottom])
    ),
    limit_cache,
    assertz(band_adds(Key, Units, Top, Middle, Bottom)).

% So many bands take about 25 MB. With three times as many, a search is only 0.2% faster.
limit_cache :-
    flag(expert_bands, Count, (Count + 1) mod 20_000),
    (   Count == 0
    ->  retractall(band_adds(_, _, _, _, _))
    ;   true
    ).

% The next two make the goals of learnt/2, while this file loads.
band_goals(Like, C, Own, Enemy, Kings, Shift-Tag, Goals, Sums0, Sums) :-
    Adds = [Units, Top, Middle, Bottom],
    High is Tag << 24,
    Goals = (   Key is ((Own >> Shift) /\ 255) + ((Enemy >> Shift) /\ 255)*0x100
                       + ((Kings >> Shift) /\ 255)*0x10000 + High,
                (   band_adds(Key, Units, Top, Middle, Bottom)
                ->  true
                ;   new_band(Like, C, Shift, Key, Units, Top, Middle, Bottom)
                )
            ),
    (   Sums0 == none
    ->  Sums = Adds
    ;   maplist([X, Sum, Sum + X]>>true, Adds, Sums0, Sums)
    ).

pattern_goals(Bytes, Base, Rows, Window, Goals, Sum, Sum + Byte) :-
    Row is Window // 3,
    nth0(Row, Rows, Numbers),
    Shift is Window mod 3 * 16,
    Start is Window*6561 + 1,
    Goals = (At is ((Numbers >> Shift) /\ 0xffff) + Base + Start, string_code(At, Bytes, Byte)).

%!  learnt(+Board, -Score:integer) is det.
%   How much better the mover stands. load_patterns/1 must have succeeded.
%
%   As 2^16 is -1 modulo 65537, the remainder is the sum of the units with
%   every other one subtracted.
for(( learnt_for(Rules, Like),
      member(C, [b, w]),
      findall(Shift-Tag, band(Like, C, Shift, Tag), Bands),
      foldl(band_goals(Like, C, Own, Enemy, Kings), Bands, ForBands,
            none, [Units, Tops, Middles, Bottoms]),
      comma_list(LookUpBands, ForBands),
      numlist(0, 8, Windows),
      foldl(pattern_goals(Bytes, Base, [Top, Middle, Bottom]), Windows, ForWindows, -1152, Points),
      comma_list(LookUpPatterns, ForWindows),
      LowBits is (1 << (16*512)) // 0xffff
    ),
    (   learnt(board(Rules, C, Own, Enemy, Kings), Score) :-
            LookUpBands,
            Sums is Units,
            Top is Tops,
            Middle is Middles,
            Bottom is Bottoms,
            (   Kings == 0
            ->  Base = 0,
                ForKings = 0
            ;   Base = 59049,
                ForKings is 30*(popcount(Own /\ Kings) - popcount(Enemy /\ Kings))
            ),
            numbers(Like, Bytes),
            LookUpPatterns,
            Counted is (Sums /\ (((Sums >> 15) /\ LowBits)*0x7fff)) mod 65537,
            Score is 100*(popcount(Own) - popcount(Enemy)) + ForKings + Points
                     + (((Counted + 32768) mod 65537 - 32768) >> 4)
    )).
