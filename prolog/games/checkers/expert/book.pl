:- module(expert_book,
          [ book_move/4                 % +Rules, +Board, +Options, -Result
          ]).
:- encoding(utf8).
:- use_module(library(option)).
:- use_module('../bitboard').
:- use_module('../fen').
:- use_module('../bitboard_moves').
:- use_module(openings).

/** <module> The opening book

openings.pl has, for the first two moves of each side, those that a deep search
found about equally good. benchmarks/book.pl writes it.
*/

%!  book_move(+Rules, +Board, +Options, -Result) is semidet.
%   One of the book's moves, at random. A search that has more than 1.5 seconds
%   sees as far as the book did, and does without it.
book_move(Rules, Board, Options, result(Score, Depth, 0, [Move])) :-
    option(deadline(Deadline), Options),
    get_time(Now),
    Deadline - Now =< 1.5,
    board_position(Board, Position),
    position_fen(Position, Text),
    once(opening(Rules, Text, Depth, Good)),
    random_member(Chosen-Score, Good),
    moves(Board, Moves),
    once(( member(Move, Moves), referee_move(Board, Move, Chosen) )).
