:- module(checkers_fen,
          [ fen_position/2,             % +Text, -Position
            mended/4,                   % +Rules, +Text, -Mended, -Reasons
            position_fen/2,             % +Position, -Text
            kind/2,                     % ?K, ?Kind
            pieces_text/4               % +Rules, +Player, +Pieces, -Text
          ]).
:- use_module(library(dcg/basics), [digits//1]).
:- use_module(board).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words').

/** <module> Checkers positions as text

A PDN FEN is the side to move, White's squares and Black's squares, with K
before a king: `W:W21,22,K30:B1,2,K9`. On input, letter case, spaces, order,
ranges (`1-12`) and a final dot make no difference.
*/

%!  position_fen(+Position, -Text:string) is det.
position_fen(pos(C,B,W), Text) :-
    maplist(numbered, B, Black),
    maplist(numbered, W, White),
    squares_fen(C, Black, White, Text).

numbered([K,X,Y], Number-K) :-
    square(Number, X, Y).

%!  pieces_text(+Rules, +Player, +Pieces, -Text:string) is det.
%   The same from a list of piece/4, whether the position is possible or not.
pieces_text(_, Player, Pieces, Text) :-
    once(colour(C, Player)),
    findall(Square-K, ( member(piece(Square, black, Kind, _), Pieces), kind(K, Kind) ), Black),
    findall(Square-K, ( member(piece(Square, white, Kind, _), Pieces), kind(K, Kind) ), White),
    squares_fen(C, Black, White, Text).

%!  kind(?K, ?Kind) is nondet.
%   What the window calls a piece.
kind(m, man).
kind(k, king).

squares_fen(C, Black, White, Text) :-
    upcase_atom(C, Side),
    side_text(White, WhiteText),
    side_text(Black, BlackText),
    format(string(Text), "~w:W~w:B~w", [Side, WhiteText, BlackText]).

side_text(Pieces, Text) :-
    msort(Pieces, Sorted),
    maplist(piece_text, Sorted, Texts),
    atomic_list_concat(Texts, ',', Text).

piece_text(Number-K, Text) :-
    (   K == k
    ->  atom_concat('K', Number, Text)
    ;   Text = Number
    ).

%!  fen_position(+Text, -Position) is det.
%   @error clauseboard(invalid_position, Reason)
fen_position(Text, pos(C,B,W)) :-
    fen_squares(Text, C, Black, White),
    forall(impossible(Black, White, Reason), refuse(invalid_position, Reason)),
    maplist(numbered, B, Black),
    maplist(numbered, W, White).

%!  mended(+Rules, +Text, -Mended, -Reasons) is det.
%   Records often leave out the K of a king that stands on its far row.
mended(_, Text, Mended, Reasons) :-
    fen_squares(Text, C, Black0, White0),
    findall(taken_for_king(Player, Number),
            impossible(Black0, White0, uncrowned(Player, Number)),
            Reasons),
    maplist(crowned(Reasons), Black0, Black),
    maplist(crowned(Reasons), White0, White),
    squares_fen(C, Black, White, Mended).

crowned(Reasons, Number-K0, Number-K) :-
    (   memberchk(taken_for_king(_, Number), Reasons)
    ->  K = k
    ;   K = K0
    ).

fen_squares(Text, C, Black, White) :-
    (   string_length(Text, Length),
        Length =< 1000,
        string_lower(Text, Lower),
        split_string(Lower, "", " \t\r\n\"'.", [Bare]),
        string_codes(Bare, Codes),
        phrase(fen(C, BlackRanges, WhiteRanges), Codes)
    ->  true
    ;   refuse(invalid_position, unreadable_fen)
    ),
    ranges_squares(BlackRanges, Black),
    ranges_squares(WhiteRanges, White).

fen(C, Black, White) -->
    side(C), mark(0':), side(First), ranges(Firsts),
    mark(0':), side(Second), ranges(Seconds),
    { other(First, Second),
      sides(First, Black, White, Firsts, Seconds)
    }.

side(w) --> mark(0'w).
side(b) --> mark(0'b).

ranges([range(K,Low,High)|Ranges]) -->
    crown(K),
    numeral(Low),
    (   mark(0'-)
    ->  numeral(High)
    ;   { High = Low }
    ),
    (   mark(0',)
    ->  ranges(Ranges)
    ;   { Ranges = [] }
    ).
ranges([]) --> [].

crown(k) --> mark(0'k).
crown(m) --> [].

numeral(Number) -->
    spaces,
    digits([D|Ds]),
    { number_codes(Number, [D|Ds]) }.

mark(Code) --> spaces, [Code].

spaces --> [Code], { memberchk(Code, ` \t\r\n\xA0\`) }, !, spaces.
spaces --> [].

ranges_squares(Ranges, Squares) :-
    maplist(must_be_on_board, Ranges),
    findall(Number-K,
            ( member(range(K,Low,High), Ranges), between(Low, High, Number) ),
            Unsorted),
    msort(Unsorted, Squares).

must_be_on_board(range(_,Low,High)) :-
    (   member(Number, [Low, High]),
        \+ square(Number, _, _)
    ->  refuse(invalid_position, no_square(Number))
    ;   Low > High
    ->  refuse(invalid_position, backward_range(Low, High))
    ;   true
    ).

impossible([], [], no_pieces).
impossible(Black, White, two_pieces(Number)) :-
    append(Black, White, All),
    msort(All, Sorted),
    nextto(Number-_, Number-_, Sorted).
impossible(Black, White, too_many_pieces(Player, Count)) :-
    unchanged([rules, start/2, start/3]),
    sides(C, Black, White, Own, _),
    length(Own, Count),
    Count > 12,
    colour(C, Player).
impossible(Black, White, uncrowned(Player, Number)) :-
    unchanged([end_turn/5, far_row/2, replace/7, step/9, take/10, turn/4, move/4]),
    sides(C, Black, White, Own, _),
    far_row(C, Y),
    member(Number-m, Own),
    square(Number, _, Y),
    colour(C, Player).

words:wording(unreadable_fen,
              "cannot read the position: write the side to move, White's squares and Black's, like W:W21,22,K30:B1,2,K9",
              []).
words:wording(no_square(Number),
              "there is no square {square}: they run from 1 to 32",
              [square=Number]).
words:wording(backward_range(Low, High),
              "the range {low}-{high} runs backward", [low=Low, high=High]).
words:wording(no_pieces, "the board has no pieces", []).
words:wording(two_pieces(Number),
              "square {square} has two pieces", [square=Number]).
words:wording(too_many_pieces(Player, Count),
              "{player} has {count} pieces, but a side has at most 12",
              [player=Player, count=Count]).
words:wording(uncrowned(Player, Number),
              "the {player} man on {square} stands on its far row, where it would be a king",
              [player=Player, square=Number]).
words:wording(taken_for_king(Player, Number),
              "the {player} man on {square} stands on its far row, and is taken for a king",
              [player=Player, square=Number]).
