:- module(plain_patterns,
          [ plain_learnt/2              % +Board, -Score
          ]).
:- use_module('../../../prolog/games/checkers/bitboard').
:- use_module('../../../prolog/games/checkers/expert/patterns', []).

/** <module> The learnt evaluation, just as the header of expert/patterns.pl describes it
*/

%!  plain_learnt(+Board, -Score) is det.
%   As learnt/2, and some hundred times as slow.
plain_learnt(Board, Score) :-
    Board =.. [Name, Own, Enemy, Kings],
    atomic_list_concat([Rules, C], '_', Name),
    once(( expert_patterns:learnt_for(Rules, Like), expert_patterns:numbers(Like, Bytes) )),
    findall(piece(Square, Side, Crown),
            ( nth0(Side, [Own, Enemy], Set),
              square_bit(Actual, Bit),
              Set /\ Bit =\= 0,
              seen_by(C, Square, Actual),
              Crown is sign(Kings /\ Bit)
            ),
            Pieces),
    aggregate_all(sum((1 - 2*Side)*(100 + 30*Crown)), member(piece(_, Side, Crown), Pieces),
                  Material),
    Crowned is sign(Kings),
    aggregate_all(sum(Points),
                  ( expert_patterns:window(Window, Squares),
                    aggregate_all(sum((Side + 1)*3^Place),
                                  ( nth0(Place, Squares, Square),
                                    memberchk(piece(Square, Side, _), Pieces)
                                  ),
                                  Number),
                    pattern(Bytes, Crowned, Window, Number, Points)
                  ),
                  Patterns),
    findall(Input,
            ( member(piece(Square, Side, Crown), Pieces), Input is 64*Crown + 32*Side + Square - 1 ),
            Inputs),
    aggregate_all(sum((-1)^Unit * max(0, Sum)),
                  ( between(0, 511, Unit),
                    aggregate_all(sum(Weight),
                                  ( member(Input, [128|Inputs]), expert_patterns:weight(Bytes, Input, Unit, Weight) ),
                                  Sum)
                  ),
                  Units),
    Score is Material + Patterns + (Units >> 4).

pattern(Bytes, Crowned, Window, Number, Points) :-
    At is (Crowned*9 + Window)*6561 + Number + 1,
    string_code(At, Bytes, Byte),
    Points is Byte - 128.
