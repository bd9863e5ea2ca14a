:- module(solve_endings,
          [ make_tables/0,
            solved/3,                   % +Rules, +Pieces, -Tables
            placement/3                 % +Rules, +Kind, -Board
          ]).
:- encoding(utf8).
:- use_module(library(pairs)).
:- use_module('../../prolog/games/checkers/bitboard').
:- use_module('../../prolog/games/checkers/bitboard_moves').
:- use_module('../../prolog/games/checkers/board', [other/2]).
:- use_module('../../prolog/games/checkers/endings').
:- use_module(write_data).
:- set_prolog_flag(optimise, true).

/** <module> Solving the endings, backward from their ends

    swipl -g make_tables -t halt tools/expert/solve_endings.pl     # 3 minutes

A position is won in N+1 plies if some move leads to one that is lost in N. It
is lost in N+1 if every move leads to one that is won, and the slowest in N. So
from all the positions that end in N plies, taking one step back finds all that
end in N+1. What is never found is drawn. This is _retrograde analysis_.

A cell of a table holds 0 for a draw, or 1 more than the plies to the end: an
odd number of plies is a win. While a position is open, its cell holds minus the
number of its moves that are not yet known to lose.
*/

term_expansion(for(Cases, Template), Clauses) :-
    unrolled(Cases, Template, Clauses).

%!  make_tables is det.
%   Computes all the tables, and writes their files.
make_tables :-
    set_prolog_flag(stack_limit, 2_000_000_000),
    forall(has_tables(Rules),
           (   solved(Rules, 4, Tables),
               forall(( kind(_, Kind), arg(Kind, Tables, Cells) ), write_table(Rules, Kind, Cells))
           )).

write_table(Rules, Kind, Cells) :-
    kind_file(Rules, Kind, File, _),
    write_data(File, put_cells(Cells)).

put_cells(Cells, Out) :-
    forall(arg(_, Cells, Cell),
           (   integer(Cell),
               Cell > 0
           ->  put_byte(Out, Cell)
           ;   put_byte(Out, 0)
           )).

%!  placement(+Rules, +Kind, -Board) is nondet.
%   Each Board of this Kind with Black to move, and no man on its far row.
for(rule_set(Rules, _, _, _),
    (   placement(Rules, Kind, board(Rules, b, Own, Enemy, Kings)) :-
            kind_counts(Kind, [A, B, C, D]),
            some(A, squares(b, [1-28]), Men),
            Free is all_squares xor Men,
            some(B, Free, OwnKings),
            Own is Men \/ OwnKings,
            ForMen is squares(w, [1-28]) /\ \ Own,
            some(C, ForMen, TheirMen),
            Left is all_squares xor Own xor TheirMen,
            some(D, Left, TheirKings),
            Enemy is TheirMen \/ TheirKings,
            Kings is OwnKings \/ TheirKings
    )).

% Subset has Count of the squares in Set.
some(Count, Set, Subset) :-
    (   Count == 0
    ->  Subset = 0
    ;   Set \== 0,
        Others is Set /\ (Set - 1),
        (   Fewer is Count - 1,
            some(Fewer, Others, Rest),
            Subset is Rest \/ (Set xor Others)
        ;   some(Count, Others, Subset)
        )
    ).

%!  solved(+Rules, +Pieces, -Tables) is det.
%   Tables has, as its argument Kind, the cells of each kind of up to so many
%   Pieces. A cell that is unbound or negative counts as 0.
solved(Rules, Pieces, Tables) :-
    functor(Tables, tables, 255),
    numlist(2, Pieces, Counts),
    maplist(solve(Rules, Tables), Counts).

solve(Rules, Tables, Pieces) :-
    findall(Kind, kind(Pieces, Kind), Kinds),
    maplist(new_cells(Tables), Kinds),
    findall(Plies-Board,
            ( member(Kind, Kinds),
              placement(Rules, Kind, Board),
              first_look(Tables, Board, Plies)
            ),
            Decided),
    keysort(Decided, Sorted),
    group_pairs_by_key(Sorted, Waiting),
    work_back(0, [], Waiting, Tables).

new_cells(Tables, Kind) :-
    kind_file(_, Kind, _, Size),
    functor(Cells, cells, Size),
    arg(Kind, Tables, Cells).

% Fills the cell of Board, and succeeds if it is already seen to end in so many Plies.
first_look(Tables, Board, Plies) :-
    (   captures(Board, Captures)
    ->  foldl(better_capture(Tables), Captures, -32000, Best),
        Cell is (1001 - abs(Best)) * abs(sign(Best))
    ;   steps(Board, Steps),
        Steps \== []
    ->  length(Steps, Open),
        Cell is -Open
    ;   blocked_side_draws(Board)
    ->  Cell = 0
    ;   Cell = 1
    ),
    place(Board, Kind, Index),
    arg(Kind, Tables, Cells),
    nb_setarg(Index, Cells, Cell),
    Cell > 0,
    Plies is Cell - 1.

% A capture leads to fewer pieces, which are solved already. A win in N plies
% ranks as 1000 - N, and a loss as N - 1000.
better_capture(Tables, take(_, Next), Best0, Best) :-
    (   arg(1, Next, 0)
    ->  Plies = 1
    ;   place(Next, Kind, Index),
        arg(Kind, Tables, Cells),
        arg(Index, Cells, Plies)
    ),
    (   Plies =< 0
    ->  Best is max(Best0, 0)
    ;   Plies /\ 1 =:= 1
    ->  Best is max(Best0, 1000 - Plies)
    ;   Best is max(Best0, Plies - 1000)
    ).

% Stepped has the boards that end in so many Plies by a step. Waiting has those
% that first_look/3 decided, by their plies.
work_back(Plies, Stepped, Waiting, Tables) :-
    (   Stepped == [],
        Waiting == []
    ->  true
    ;   (   Waiting = [Plies-Seen|Later]
        ->  append(Seen, Stepped, Boards)
        ;   Later = Waiting,
            Boards = Stepped
        ),
        More is Plies + 1,
        findall(Before,
                ( member(Board, Boards),
                  step_back(Board, Before),
                  decides(Tables, Before, More)
                ),
                Earlier),
        work_back(More, Earlier, Later, Tables)
    ).

% One move of Board is now known to end the game in so many Plies. That decides
% an open position if the move wins, or if it was the last hope.
decides(Tables, Board, Plies) :-
    place(Board, Kind, Index),
    arg(Kind, Tables, Cells),
    arg(Index, Cells, Open),
    Open < 0,
    (   ( Plies /\ 1 =:= 1 ; Open == -1 )
    ->  Cell is Plies + 1,
        nb_setarg(Index, Cells, Cell)
    ;   Fewer is Open + 1,
        nb_setarg(Index, Cells, Fewer),
        fail
    ).

% The other side has just stepped, from the board Before. If it had a capture
% there, the step was not legal; but such a position is never open.
for(( has_tables(Rules), other(C, D) ),
    (   step_back(board(Rules, C, Own, Enemy, Kings), board(Rules, D, Enemy0, Own, Kings0)) :-
            Empty is all_squares xor Own xor Enemy,
            square_of(Enemy, To),
            (   Kings /\ To =\= 0,
                AsKing is around(To) /\ Empty,
                square_of(AsKing, From),
                Kings0 is Kings xor To xor From
            ;   To /\ (\ Kings \/ squares(D, [29-32])) =\= 0,
                AsMan is behind(D, To) /\ Empty,
                square_of(AsMan, From),
                Kings0 is Kings /\ \ To
            ),
            Enemy0 is Enemy xor To xor From
    )).

square_of(Set, Square) :-
    Others is Set /\ (Set - 1),
    (   Others == 0
    ->  Set \== 0,
        Square = Set
    ;   (   Square is Set xor Others
        ;   square_of(Others, Square)
        )
    ).
