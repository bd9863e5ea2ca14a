:- module(expert_ordering,
          [ new_history/1,              % -History
            ordered/4,                  % +Moves, +Hint, +History, -Ranked
            move_hint/2,                % +Move, -Hint
            credit/3                    % +Ranked, +Best, +History
          ]).
:- use_module(table).
:- set_prolog_flag(optimise, true).

/** <module> Which move to try first

Alpha-beta cuts most when the best move comes first. The table's hint leads.
Other captures follow by how much they take, and other steps by their
_history_: how often each has lately failed where another move succeeded.

A ranked list has Rank-Move pairs, the lowest rank first.
*/

%!  new_history(-History) is det.
%   A rank from 0 to 4096 for each step of bitboard_moves.pl.
new_history(History) :-
    length(Ranks, 128),
    maplist(=(2048), Ranks),
    History =.. [history|Ranks].

%!  ordered(+Moves, +Hint, +History, -Ranked) is det.
ordered(Moves, Hint, History, Ranked) :-
    ranked(Moves, Hint, History, Pairs),
    keysort(Pairs, Ranked).

ranked([], _, _, []).
ranked([Move|Moves], Hint, History, [Rank-Move|Pairs]) :-
    (   Move == Hint
    ->  Rank = -1
    ;   integer(Move)
    ->  arg(Move, History, Rank)
    ;   move_hint(Move, Hint)
    ->  Rank = -1
    ;   Move = take(_, Next),
        arg(1, Next, Survivors),
        Rank is popcount(Survivors)
    ),
    ranked(Moves, Hint, History, Pairs).

%!  move_hint(+Move, ?Hint) is semidet.
%   A name for Move that fits in a byte of the table. 0 names no move.
move_hint(Move, Hint) :-
    (   integer(Move)
    ->  Hint = Move
    ;   Move = take(_, Next),
        board_key(Next, Key),
        Hint is Key mod 251 + 1
    ).

%!  credit(+Ranked, +Best:integer, +History) is det.
%   The step Best moves up, and the steps tried before it move down.
credit([_-Step|Ranked], Best, History) :-
    arg(Step, History, Rank0),
    (   Step == Best
    ->  Rank is Rank0 - (Rank0 >> 5),
        nb_setarg(Step, History, Rank)
    ;   Rank is Rank0 + ((4096 - Rank0) >> 5),
        nb_setarg(Step, History, Rank),
        credit(Ranked, Best, History)
    ).
