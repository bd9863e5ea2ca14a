:- module(book,
          [ write_book/1                % +Depth
          ]).
:- encoding(utf8).
:- use_module('../../prolog/core/game').
:- use_module('../../prolog/games/checkers/bitboard').
:- use_module('../../prolog/games/checkers/bitboard_moves').
:- use_module('../../prolog/games/checkers/expert/deepening').
:- use_module('../../prolog/games/checkers/expert/negamax').
:- use_module('../../prolog/games/checkers/expert/patterns').
:- use_module(write_data).

/** <module> Writes the expert's opening book, from its own searches

    swipl -g "write_book(12)" -t halt tools/expert/book.pl

The book answers every move of the other side, for the first four plies. A move
is good if it is within 8 points of the best, and the best three of those are kept.
The very first move gets 20 points, or every game would start alike.
*/

%!  write_book(+Depth) is det.
write_book(Depth) :-
    forall(member(Rules, [english, hunting]),
           (   findall(Entry, entry(Rules, Depth, Entry), Entries),
               write_data(Rules/book, put_entries(Entries))
           )).

put_entries(Entries, Out) :-
    format(Out, "~q~n", [Entries]).

entry(Rules, Depth, opening(Text, Depth, Good)) :-
    load_patterns(Rules),
    start(Rules, Start),
    distinct(Position,
             (   reached(Rules, Depth, Start, Position)
             ;   move(Rules, Start, _, Next),
                 reached(Rules, Depth, Next, Position)
             )),
    position_text(Rules, Position, Text),
    good_moves(Rules, Depth, Position, Good).

% The mover's position now, or after one of its good moves and any reply.
reached(_, _, Position, Position).
reached(Rules, Depth, Position, Later) :-
    good_moves(Rules, Depth, Position, Good),
    member(Move-_, Good),
    move(Rules, Position, Move, Next),
    move(Rules, Next, _, Later),
    aggregate_all(count, move(Rules, Later, _, _), Choices),
    Choices > 1.

:- table good_moves/4.

good_moves(Rules, Depth, Position, Good) :-
    position_board(Rules, Position, Board),
    new_search([], 100_000, [], Search),
    deepened(Board, fresh, Search, [], [depth(Depth), analyse(true)], [_]>>true,
             result(Best, _, _, [First|_])),
    moves(Board, Moves),
    Left is Depth - 1,
    ( start(Rules, Position) -> Margin = 20 ; Margin = 8 ),
    Alpha is Best - Margin - 1,
    findall(RefereeMove-Score,
            ( member(Move, Moves),
              (   Move == First
              ->  Score = Best
              ;   move_value(node(Board, fresh, Left, 0), Move, 1, Alpha, 32001, Search, Score, _),
                  Score > Alpha
              ),
              referee_move(Board, Move, RefereeMove)
            ),
            Scored),
    sort(2, @>=, Scored, Sorted),
    findall(Pair, limit(3, member(Pair, Sorted)), Good).
