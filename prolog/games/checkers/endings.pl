:- module(checkers_endings,
          [ ending/2,                   % +Board, -Value
            ending/3,                   % +Board, :BeforeLoading, -Value
            position_ending/3,          % +Rules, +Position, -Value
            perfect_move/3              % +Board, +Moves, -Move
          ]).
:- encoding(utf8).
:- use_module(library(pairs)).
:- use_module(bitboard).
:- use_module(bitboard_moves).
:- use_module(endings/places).
:- use_module(endings/store).
:- set_prolog_flag(optimise, true).

/** <module> Perfect play with up to four pieces

A Value is the mover's: won(Plies), lost(Plies) or `drawn`. It takes no account
of the two draw rules, which depend on the game so far.
*/

:- meta_predicate ending(+, 0, -).

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

%!  ending(+Board, -Value) is semidet.
%!  ending(+Board, :BeforeLoading, -Value) is semidet.
%   Fails if no table has Board. A table is read when it is first needed.
ending(Board, Value) :-
    ending(Board, true, Value).

ending(Board, BeforeLoading, Value) :-
    few_pieces(Board, Rules),
    (   arg(1, Board, 0)
    ->  Value = lost(0)
    ;   place(Board, Kind, Index),
        (   loaded_table(Rules, Kind, Bytes)
        ->  true
        ;   call(BeforeLoading),
            load_table(Rules, Kind, Bytes)
        ),
        string_code(Index, Bytes, Cell),
        Plies is Cell - 1,
        (   Cell == 0
        ->  Value = drawn
        ;   Plies /\ 1 =:= 1
        ->  Value = won(Plies)
        ;   Value = lost(Plies)
        )
    ).

for(( has_tables(Rules), member(C, [b, w]) ),
    (   few_pieces(board(Rules, C, Own, Enemy, _), Rules) :-
            Enemy \== 0,
            popcount(Own \/ Enemy) =< 4
    )).

%!  position_ending(+Rules, +Position, -Value) is semidet.
position_ending(Rules, Position, Value) :-
    position_board(Rules, Position, Board),
    ending(Board, Value).

%!  perfect_move(+Board, +Moves, -Move) is semidet.
%   The best of Moves, or the first of the best. Fails if a table is lacking.
perfect_move(Board, Moves, Move) :-
    ending(Board, Value),
    maplist(rank(Board, Value), Moves, Ranks),
    pairs_keys_values(Pairs, Ranks, Moves),
    keysort(Pairs, [_-Move|_]).

% The lowest Rank is best: the shortest win, the draw with most traps, or the
% longest loss. Between equals, the winner starts the count of 40 moves afresh,
% and the loser lets it run: `progress` sorts before `reversible`.
rank(Board, Value, Move, Rank) :-
    play(Board, Move, Next, Kind),
    ending(Next, Theirs),
    (   Theirs = lost(Plies)
    ->  Rank = rank(1, Plies, Kind)
    ;   Theirs = won(Plies)
    ->  Longest is -Plies,
        ( Kind == reversible -> Waiting = 0 ; Waiting = 1 ),
        Rank = rank(3, Longest, Waiting)
    ;   Value == drawn
    ->  traps(Next, Traps, Safe),
        Most is -Traps,
        Rank = rank(2, Most, Safe)
    ;   Rank = rank(2, 0, 0)
    ).

% Of the moves of Board, so many lose, and so many are Safe.
traps(Board, Traps, Safe) :-
    moves(Board, Replies),
    include(loses(Board), Replies, Losing),
    length(Losing, Traps),
    length(Replies, All),
    Safe is All - Traps.

loses(Board, Move) :-
    play(Board, Move, Next, _),
    ending(Next, won(_)).
