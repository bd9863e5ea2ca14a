:- module(selfplay,
          [ selfplay/5,                 % +Rules, +Seed, +Games, +Depth, +Judge
            term_names/0
          ]).
:- encoding(utf8).
:- use_module('../prolog/core/game').
:- use_module('../prolog/search/payoff', [value_score/3]).
:- use_module('../prolog/games/checkers/bitboard').
:- use_module('../prolog/games/checkers/endings').
:- use_module('../prolog/games/checkers/twin').
:- use_module('../prolog/games/checkers/expert/amounts').
:- use_module('../prolog/games/checkers/expert/negamax').
:- use_module('../prolog/games/checkers/expert/patterns').
:- use_module('../prolog/games/checkers/expert/table').
:- use_module('../prolog/games/checkers/expert/terms').
:- set_prolog_flag(optimise, true).

/** <module> Quick games of the expert against itself, to learn from

Each position with a choice of moves is printed as a row of numbers:

    Own Enemy Kings Side Role Score

Side is 1 for Black and -1 for White, and Score is the search's, for the mover.
Role has 1 added if the move is a capture, and 2 if a random move was played in
place of the best. A row with Role 4 ends the game, and has its final score.
*/

%!  term_names is det.
%   Prints the names of the amounts, in their order.
term_names :-
    forall(term(Name, _, _), writeln(Name)).

%!  selfplay(+Rules, +Seed, +Games, +Depth, +Judge) is det.
%   Judge is `patterns`, `terms`, or `amounts`, which judges by the terms and
%   adds their amounts to each row.
selfplay(Rules, Seed, Games, Depth, Judge) :-
    set_random(seed(Seed)),
    start(Rules, Position),
    position_board(Rules, Position, Start),
    (   Judge == patterns
    ->  load_patterns(Rules),
        Without = []
    ;   Without = [patterns]
    ),
    new_search(Without, 30000, [], Search),
    forall(between(1, Games, _),
           (   random_between(2, 9, Random),
               play_on(Start, fresh, Random, player(Depth, Search, Judge))
           )).

% The next so many moves are Random, so that the games differ.
play_on(Board, Past, Random, Player) :-
    moves(Board, Moves),
    (   final(Board, Moves, Past, Score)
    ->  row(Player, Board, 4, Score)
    ;   Random > 0
    ->  random_member(Move, Moves),
        Fewer is Random - 1,
        play(Board, Move, Next, _),
        play_on(Next, fresh, Fewer, Player)
    ;   Moves = [take(_, Next)]
    ->  play_on(Next, fresh, 0, Player)
    ;   choose(Board, Past, Moves, Player)
    ).

% Endings are cheap to search, and get a little more depth.
choose(Board, Past, Moves, Player) :-
    Player = player(Depth, Search, _),
    later(Board, Past, Later),
    Board =.. [_, Own, Enemy, _],
    Left is Depth - 1 + max(0, 11 - popcount(Own \/ Enemy)) // 4,
    random_permutation(Moves, Shuffled),
    foldl(better(node(Board, Later, Left, 0), Search), Shuffled, -32001-none, Score-Best),
    ( integer(Best) -> Capture = 0 ; Capture = 1 ),
    (   decided(Board, Score)
    ->  row(Player, Board, Capture, Score),
        row(Player, Board, 4, Score)
    ;   (   random(100) < 3
        ->  Shuffled = [Move|_],
            Role is Capture + 2
        ;   Move = Best,
            Role = Capture
        ),
        row(Player, Board, Role, Score),
        play(Board, Move, Next, Kind),
        ( Kind == reversible -> Then = Later ; Then = fresh ),
        play_on(Next, Then, 0, Player)
    ).

% Where a blocked side draws, no lead is safe: the loser may give all away but
% one man, and let that be blocked.
decided(Board, Score) :-
    (   blocked_side_draws(Board)
    ->  abs(Score) > 30000
    ;   abs(Score) > 330
    ).

later(Board, Past, past(Clock, [Key|Keys])) :-
    board_key(Board, Key),
    (   Past = past(Clock0, Keys)
    ->  Clock is Clock0 + 1
    ;   Clock = 1,
        Keys = []
    ).

better(Node, Search, Move, Top-Best0, Best) :-
    ( Best0 == none -> Tried = 0 ; Tried = 1 ),
    move_value(Node, Move, Tried, Top, 32001, Search, Score, _),
    (   Score > Top
    ->  Best = Score-Move
    ;   Best = Top-Best0
    ).

% A shallow search would often fail to finish a won game. So once the kings have
% wandered for 12 plies, the game is scored by each side's share of the pieces.
final(Board, Moves, Past, Score) :-
    (   ending(Board, Value)
    ->  value_score(Value, 32000, Score)
    ;   Moves == []
    ->  ( blocked_side_draws(Board), \+ arg(1, Board, 0) -> Score = 0 ; Score = -32000 )
    ;   Past = past(Clock, _),
        Clock >= 12,
        Moves = [Step|_],
        integer(Step),
        Board =.. [_, Own, Enemy, _],
        Score is 1000*(popcount(Own) - popcount(Enemy)) // popcount(Own \/ Enemy)
    ).

row(player(_, _, Judge), Board, Role, Score) :-
    Board =.. [Name, Own, Enemy, Kings],
    ( sub_atom(Name, _, 1, 0, b) -> Side = 1 ; Side = -1 ),
    format("~d ~d ~d ~d ~d ~d", [Own, Enemy, Kings, Side, Role, Score]),
    forall(( Judge == amounts, amounts(Board, Amounts), member(_-Amount, Amounts) ),
           format(" ~d", [Amount])),
    nl.
