:- module(selfplay,
          [ selfplay/5,                 % +Rules, +Seed, +Games, +Effort, +Evaluation
            term_names/0
          ]).
:- encoding(utf8).
:- use_module('../../prolog/core/game').
:- use_module('../../prolog/games/checkers/bitboard').
:- use_module('../../prolog/games/checkers/endings').
:- use_module('../../prolog/games/checkers/bitboard_moves').
:- use_module('../../prolog/games/checkers/expert/negamax').
:- use_module('../../prolog/games/checkers/expert/patterns').
:- use_module('../../prolog/games/checkers/expert/table').
:- use_module('../../prolog/games/checkers/expert/terms').
:- use_module(amounts).
:- set_prolog_flag(optimise, true).

/** <module> Quick games of the expert's evaluation against itself, to learn from

The search is best-first minimax: it keeps its tree, and grows it at the end of
the best line. Unlike alpha-beta, that gives every position in the tree a score,
so that all the work is something to learn from. A tree is Score-Node, with the
Score of the mover, and a Node is one of:

  - leaf(Board, Past), with a past as in negamax.pl;
  - fork(Board, Trees), with the tree after the best move first;
  - end(Board), where the game is over or adjudged.

Each fork with no capture is printed as a row of numbers:

    Own Enemy Kings Side Role Score

Side is 1 for Black and -1 for White. Role is 0 where the best move was played,
1 where a random one was, and 2 off the line of the game. A row with Role 3
ends the game.
*/

%!  term_names is det.
%   Prints the names of the amounts, in their order.
term_names :-
    forall(term(Name, _, _), writeln(Name)).

%!  selfplay(+Rules, +Seed, +Games, +Effort, +Evaluation) is det.
%   The tree grows Effort times for each move. Evaluation is `patterns`, `terms`, or
%   `amounts`, which scores by the terms and adds their amounts to each row.
selfplay(Rules, Seed, Games, Effort, Evaluation) :-
    set_random(seed(Seed)),
    start(Rules, Position),
    position_board(Rules, Position, Start),
    (   Evaluation == patterns
    ->  load_patterns(Rules),
        Without = [threats]
    ;   Without = [threats, patterns]
    ),
    new_search(Without, 1000, [], Search),
    forall(between(1, Games, _),
           (   random_between(2, 9, Plies),
               opening(Plies, Start, Board),
               decisive(Board, Lead),
               play_on(0-leaf(Board, fresh), player(Effort, Lead, Search, Evaluation))
           )).

opening(Plies, Board0, Board) :-
    moves(Board0, Moves),
    (   Plies > 0,
        random_member(Move, Moves)
    ->  play(Board0, Move, Next, _),
        Fewer is Plies - 1,
        opening(Fewer, Next, Board)
    ;   Board = Board0
    ).

% Close games teach most, so most games end at a small Lead. The rest show what
% a lead is worth. Where a blocked side draws, none is safe: the loser may give
% all away but one man, and let that be blocked.
decisive(Board, Lead) :-
    (   blocked_side_draws(Board)
    ->  random_member(Lead, [150, 30000])
    ;   random_member(Lead, [130, 130, 130, 330])
    ).

play_on(Tree0, Player) :-
    Player = player(Effort, Lead, Search, Evaluation),
    grown(Effort, Tree0, Search, Tree),
    (   Tree = Score-fork(Board, Trees),
        abs(Score) =< Lead
    ->  (   random(100) < 3
        ->  random_select(Next, Trees, Others),
            Role = 1
        ;   Trees = [Next|Others],
            Role = 0
        ),
        fork_row(Evaluation, Board, Role, Score),
        maplist(aside(Evaluation), Others),
        play_on(Next, Player)
    ;   Tree = Score-Node,
        arg(1, Node, Board),
        aside(Evaluation, Tree),
        row(Evaluation, Board, 3, Score)
    ).

grown(Effort, Tree0, Search, Tree) :-
    (   Effort > 0,
        Tree0 = _-Node,
        grow(Node, Search, Tree1)
    ->  Less is Effort - 1,
        grown(Less, Tree1, Search, Tree)
    ;   Tree = Tree0
    ).

% Fails if the best line has reached an end of the game.
grow(fork(Board, [_-Best|Others]), Search, Tree) :-
    grow(Best, Search, Grown),
    fork(Board, [Grown|Others], Tree).
grow(leaf(Board, Past), Search, Tree) :-
    moves(Board, Moves),
    later(Board, Past, Later),
    leaves(Moves, node(Board, Later, 0, 0), Search, Leaves),
    fork(Board, Leaves, Score-Fork),
    (   Moves = [take(_, _)|_],             % the leaf's score had seen these already
        grow(Fork, Search, Deeper)
    ->  Tree = Deeper
    ;   Tree = Score-Fork
    ).

fork(Board, Trees, Score-fork(Board, Sorted)) :-
    keysort(Trees, Sorted),
    Sorted = [Theirs-_|_],
    Score is -Theirs.

leaves([], _, _, []).
leaves([Move|Moves], Parent, Search, [Score-Node|Leaves]) :-
    Parent = node(Board, Later, _, _),
    play(Board, Move, Next, Kind),
    ( Kind == reversible -> Past = Later ; Past = fresh ),
    (   final(Next, Past, Score)
    ->  Node = end(Next)
    ;   move_value(Parent, Move, 0, -32001, 32001, Search, Ours, _),
        Score is -Ours,
        Node = leaf(Next, Past)
    ),
    leaves(Moves, Parent, Search, Leaves).

later(Board, Past, past(Clock, [Key|Keys])) :-
    board_key(Board, Key),
    (   Past = past(Clock0, Keys)
    ->  Clock is Clock0 + 1
    ;   Clock = 1,
        Keys = []
    ).

% A small search would often fail to finish a won game. So once the kings have
% wandered for 16 plies, the game is scored by each side's share of the pieces.
final(Board, Past, Score) :-
    arg(1, Board, Own),
    arg(2, Board, Enemy),
    (   popcount(Own \/ Enemy) =< 4
    ->  ending(Board, Value),
        ending_score(Value, 1, 0, Score)
    ;   Past = past(Clock, Keys),
        (   Clock >= 16
        ->  true
        ;   board_key(Board, Key),
            memberchk(Key, Keys)
        ),
        \+ captures(Board, _),
        Score is 1000*(popcount(Own) - popcount(Enemy)) // popcount(Own \/ Enemy)
    ).

aside(Evaluation, Score-Node) :-
    (   Node = fork(Board, Trees)
    ->  fork_row(Evaluation, Board, 2, Score),
        maplist(aside(Evaluation), Trees)
    ;   true
    ).

fork_row(Evaluation, Board, Role, Score) :-
    (   captures(Board, _)
    ->  true
    ;   row(Evaluation, Board, Role, Score)
    ).

row(Evaluation, Board, Role, Score) :-
    Board =.. [Name, Own, Enemy, Kings],
    ( sub_atom(Name, _, 1, 0, b) -> Side = 1 ; Side = -1 ),
    format("~d ~d ~d ~d ~d ~d", [Own, Enemy, Kings, Side, Role, Score]),
    forall(( Evaluation == amounts, amounts(Board, Amounts), member(_-Amount, Amounts) ),
           format(" ~d", [Amount])),
    nl.
