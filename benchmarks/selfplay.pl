:- module(selfplay,
          [ selfplay/4                  % +Rules, +Seed, +Games, +Depth
          ]).
:- encoding(utf8).
:- use_module('../prolog/core/game').
:- use_module('../prolog/core/referee').
:- use_module('../prolog/games/checkers/bitboard').
:- use_module('../prolog/games/checkers/twin').
:- use_module('../prolog/games/checkers/expert').
:- use_module('../prolog/games/checkers/expert/amounts').
:- use_module('../prolog/games/checkers/expert/terms').

/** <module> Games of the expert against itself, for tune.py
*/

%!  selfplay(+Rules, +Seed, +Games, +Depth) is det.
%   Prints the names of the terms, and then a line of JSON for each game:
%   [Result, Plies]. A ply is [Side, Score, Pieces, Amounts], where Side is 1
%   for White and -1 for Black, and Amounts is null unless the position is quiet.
%   Result is 1, 0 or -1 for White.
selfplay(Rules, Seed, Games, Depth) :-
    set_random(seed(Seed)),
    findall(Name, ( term(Term, _, _), atom_string(Term, Name) ), Names),
    format("~q~n", [Names]),
    forall(between(1, Games, _),
           ( opening(Rules, Position),
             game(Rules, Depth, Position, [], 0, Result, Plies),
             format("~w~n", [[Result, Plies]])
           )).

% A few random moves, so that the games differ. Some give a piece away.
opening(Rules, Position) :-
    repeat,
    start(Rules, Start),
    random_between(3, 8, Length),
    length(Plies, Length),
    foldl(random_move(Rules), Plies, Start, Position),
    \+ outcome(Rules, Position, _),
    !.

random_move(Rules, _, Position, Next) :-
    findall(Any, move(Rules, Position, _, Any), Nexts),
    random_member(Next, Nexts).

game(Rules, Depth, Position, History, Clock, Result, Plies) :-
    include(==(Position), [Position|History], Same),
    length(Same, Times),
    (   verdict(Rules, Position, Times, Clock, Outcome)
    ->  result(Outcome, Result),
        Plies = []
    ;   adjudged(Position, Clock, Result)
    ->  Plies = []
    ;   position_board(Rules, Position, Board),
        Board =.. [_, Own, Enemy, _],
        Pieces is popcount(Own \/ Enemy),
        % Endings are cheap to search, and need the depth to be won.
        Deeper is Depth + max(0, 11 - Pieces) // 3,
        expert(Rules, Position,
               [depth(Deeper), history(History), clock(Clock), analyse(true), shuffle(true)],
               found(Move, Score, _, _, _)),
        ply(Position, Board, Score, Pieces, Ply),
        Plies = [Ply|Later],
        once(move(Rules, Position, Move, Next)),
        next_clock(Rules, Position, Next, Clock, Clock1),
        (   Clock1 =:= 0
        ->  History1 = []
        ;   History1 = [Position|History]
        ),
        game(Rules, Depth, Next, History1, Clock1, Result, Later)
    ).

% A shallow search is slow to finish a won game, and would often fail to. So a
% game goes to the side with more pieces once it is 4 ahead, or the kings have
% wandered for 12 plies.
adjudged(pos(_,B,W), Clock, Result) :-
    length(B, Black),
    length(W, White),
    (   Clock >= 12
    ->  true
    ;   abs(White - Black) >= 4
    ),
    Result is sign(White - Black).

ply(pos(C,_,_), Board, Score, Pieces, [Side, Score, Pieces, Amounts]) :-
    side(C, Side),
    (   ( captures(Board, _) ; threatened(Board) )
    ->  Amounts = null
    ;   amounts(Board, Pairs),
        pairs_values(Pairs, Amounts)
    ).

side(w,  1).
side(b, -1).

result(win(white, _),  1).
result(draw(_),        0).
result(win(black, _), -1).
