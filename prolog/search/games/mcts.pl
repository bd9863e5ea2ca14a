:- module(search_mcts,
          [ mcts/4,                     % +Game, +Position, +Options, -Found
            mcts_tree/4                 % +Game, +Position, +Options, -Tree
          ]).
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../meter').
:- use_module(playout).

/** <module> Monte Carlo tree search, by UCT

Grows a tree one node at a time. Each round _selects_ a path down the tree,
_expands_ it by one untried move, plays on from there at random (playout.pl),
and _backs up_ the result along the path. Every node counts the wins of the
player who moved into it, so any number of players can take part. At a roll
nothing is selected: the dice fall by their odds. They win nothing, so the nodes
below a roll go on counting for the last player who chose.

A node is n(Move, Position, Visits, Wins, Untried, Children). Untried is
`unseen` until the node's moves are first needed. A round changes nothing: it
makes a new tree, which shares all but one path with the old.
*/

%!  mcts(+Game, +Position, +Options, -Found) is semidet.
%   The most visited move. Its score is its win rate, in percentage points
%   above an even share. Fails if the game is over. Options:
%
%     - playouts(N): stop after N rounds. With a deadline, the default is
%       200000. Without, it is 100 for each ply of depth(Plies), or 300.
%     - exploration(C): the constant of UCB1, by default 0.7.
%     - view(Player): the score is this player's, whoever is to move.
%     - those of meter.pl.
mcts(Game, Position, Options, Found) :-
    grown(Game, Position, Options, Search, Root),
    found(Search, Root, Found).

%!  mcts_tree(+Game, +Position, +Options, -Tree) is semidet.
%   The tree that mcts/4 grows with these Options, which may have seed(Seed).
%   Tree is node(Move, Position, Player, Visits, WinRate, Children), with the
%   most visited child first. Player made the Move, and WinRate, from 0 to 1,
%   is theirs. The root has the Move `none`, and the Player who is to move.
mcts_tree(Game, Position, Options, Tree) :-
    forall(option(seed(Seed), Options), set_random(seed(Seed))),
    grown(Game, Position, Options, search(_, Player, _, _, _), Root),
    shown(Game, Player, Root, Tree).

shown(Game, Player, Node, node(Move, Position, Player, Visits, Rate, Trees)) :-
    Node = n(Move, Position, Visits, Wins, _, _),
    Rate is Wins / float(Visits),
    chooser(Game, Position, Player, Mover),
    favourites(Node, Children),
    maplist(shown(Game, Mover), Children, Trees).

% Whose wins the children of Position count, if Position counts Player's.
chooser(Game, Position, Player, Mover) :-
    (   is_roll(Game, Position)
    ->  Mover = Player
    ;   to_move(Game, Position, Mover)
    ).

grown(Game, Position, Options, Search, Root) :-
    \+ outcome(Game, Position, _),
    option(exploration(C), Options, 0.7),
    rounds(Game, Position, Options, Rounds),
    new_meter([], Meter),
    new_scoring(Game, Position, Scoring),
    viewer(Game, Position, Mover),
    option(view(Player), Options, Mover),
    Search = search(Game, Player, Scoring, C, Meter),
    get_time(Now),
    grow(Rounds, Search, Options, Now, n(none, Position, 0, 0, unseen, []), Root).

rounds(Game, Position, Options, Rounds) :-
    (   option(playouts(Given), Options)
    ->  Rounds = Given
    ;   \+ option(deadline(_), Options)
    ->  option(depth(Depth), Options, 3),
        Rounds is 100 * Depth
    ;   findall(Move, move(Game, Position, Move, _), [_Forced])
    ->  Rounds = 1
    ;   Rounds = 200_000
    ).

% One round is played whatever the time, so that there is always a move.
grow(Rounds, Search, Options, Reported0, Root0, Root) :-
    Search = search(_, Player, _, _, _),
    descend(Search, Player, Root0, Root1, _),
    (   Rounds > 1,
        \+ must_stop(Options)
    ->  now_and_then(Search, Options, Root1, Reported0, Reported),
        Left is Rounds - 1,
        grow(Left, Search, Options, Reported, Root1, Root)
    ;   Root = Root1
    ).

now_and_then(Search, Options, Root, Reported0, Reported) :-
    get_time(Now),
    (   Now > Reported0 + 0.1
    ->  found(Search, Root, Found),
        once(report(Options, Found)),
        Reported = Now
    ;   Reported = Reported0
    ).

% One round, from a node that Player moved into. Shares is the result, as a
% list of Player-Share.
descend(Search, Player, n(Move, Position, Visits0, Wins0, Untried0, Children0),
        n(Move, Position, Visits, Wins, Untried, Children), Shares) :-
    Search = search(Game, _, Scoring, C, Meter),
    tick(Meter),
    chooser(Game, Position, Player, Mover),
    untried(Untried0, Game, Position, Moves),
    (   is_roll(Game, Position),
        roll(Game, Position, Roll, _)
    ->  (   selectchk(n(Roll, Next, V, W, U, Cs), Children0, Others)
        ->  descend(Search, Mover, n(Roll, Next, V, W, U, Cs), Child, Shares)
        ;   expand(Search, Position, Mover, Roll, Child, Shares),
            Others = Children0
        ),
        Untried = [],
        Children = [Child|Others]
    ;   Moves = [New|Untried]
    ->  expand(Search, Position, Mover, New, Child, Shares),
        Children = [Child|Children0]
    ;   Children0 = [_|_]
    ->  highest_first(ucb1(Visits0, C), Children0, [Child0|Others]),
        descend(Search, Mover, Child0, Child, Shares),
        Untried = [],
        Children = [Child|Others]
    ;   playout(Scoring, Meter, Position, Shares),    % the game is over here
        Untried = [],
        Children = []
    ),
    memberchk(Player-Share, Shares),
    Visits is Visits0 + 1,
    Wins is Wins0 + Share.

untried(Untried, Game, Position, Moves) :-
    (   Untried == unseen
    ->  findall(Move, move(Game, Position, Move, _), InOrder),
        random_permutation(InOrder, Moves)
    ;   Moves = Untried
    ).

expand(search(Game, _, Scoring, _, Meter), Position, Mover, Move,
       n(Move, Next, 1, Share, unseen, []), Shares) :-
    once(move(Game, Position, Move, Next)),
    playout(Scoring, Meter, Next, Shares),
    memberchk(Mover-Share, Shares).

highest_first(Measure, Nodes, Ranked) :-
    map_list_to_pairs(Measure, Nodes, Pairs),
    sort(1, @>=, Pairs, Sorted),
    pairs_values(Sorted, Ranked).

% The win rate, and a bonus for having been tried so little.
ucb1(ParentVisits, C, n(_, _, Visits, Wins, _, _), Bound) :-
    Bound is Wins / Visits + C * sqrt(log(ParentVisits) / Visits).

% Where the move is not Player's, it is the root that has counted their wins.
found(search(Game, Player, _, _, Meter), Root, found(Move, Score, Depth, Nodes, Line)) :-
    Root = n(_, Position, _, _, _, _),
    favourites(Root, [Favourite|_]),
    Favourite = n(Move, Next, _, _, _, _),
    to_move(Game, Position, Mover),
    ( Mover == Player -> tally(Favourite, Visits-Wins) ; tally(Root, Visits-Wins) ),
    players(Game, Next, Players),
    length(Players, Count),
    Score is round(100 * (Wins / Visits - 1 / max(2, Count))),
    line(Root, Line),
    length(Line, Depth),
    nodes(Meter, Nodes).

line(Node, Line) :-
    (   favourites(Node, [Child|_])
    ->  arg(1, Child, Move),
        Line = [Move|Rest],
        line(Child, Rest)
    ;   Line = []
    ).

favourites(n(_, _, _, _, _, Children), Favourites) :-
    highest_first(tally, Children, Favourites).

tally(n(_, _, Visits, Wins, _, _), Visits-Wins).
