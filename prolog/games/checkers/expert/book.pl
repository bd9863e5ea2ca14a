:- module(expert_book,
          [ book_move/4,                % +Rules, +Board, +Options, -Result
            book/2                      % +Rules, -Openings
          ]).
:- use_module('../bitboard').
:- use_module('../fen').
:- use_module('../bitboard_moves').
:- use_module('../data').
:- use_module('../endings', [has_tables/1]).

/** <module> The opening book

For the first two moves of each side, it has up to three that a deep search found
about equally good. tools/expert/book.pl writes it.
*/

:- dynamic loaded_book/2.

%!  book(+Rules, -Openings:list) is det.
%   Each is opening(Fen, Depth, Good), with a Move-Score for each good move.
book(Rules, Openings) :-
    (   loaded_book(Rules, Known)
    ->  Openings = Known
    ;   ( has_tables(Rules), read_data(Rules/book, _, Text) -> true ; Text = '[]' ),
        term_to_atom(Openings, Text),
        assertz(loaded_book(Rules, Openings))
    ).

%!  book_move(+Rules, +Board, +Options, -Result) is semidet.
%   One of the book's moves, at random. A search that has more than 1.5 seconds
%   sees as far as the book did, and does without it.
book_move(Rules, Board, Options, result(Score, Depth, 0, [Move])) :-
    option(deadline(Deadline), Options),
    get_time(Now),
    Deadline - Now =< 1.5,
    board_position(Board, Position),
    position_fen(Position, Text),
    book(Rules, Openings),
    memberchk(opening(Text, Depth, Good), Openings),
    random_member(Chosen-Score, Good),
    moves(Board, Moves),
    once(( member(Move, Moves), referee_move(Board, Move, Chosen) )).
