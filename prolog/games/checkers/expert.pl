:- module(checkers_expert,
          [ expert/4,                   % +Game, +Position, +Options, -Found
            technique/1                 % ?Name
          ]).
:- encoding(utf8).
:- use_module(library(option)).
:- use_module('../../search/meter').
:- use_module('../../core/game', [optional/2]).
:- use_module('../../core/words').
:- use_module(bitboard).
:- use_module(twin).
:- use_module(expert/judge).
:- use_module(expert/table).
:- use_module(expert/negamax).

/** <module> The expert: the strongest checkers player here

This file is the root of the search: it deepens one ply at a time, and keeps
the best move so far for when the time is up. The folder expert/ has the rest,
from negamax.pl on.
*/

:- public keeps_time/0.

keeps_time.

%!  expert(+Game, +Position, +Options, -Found) is semidet.
%   Fails if the game is over. Options are those of meter.pl, and:
%
%     - depth(Plies): with neither this nor a deadline, it takes one second.
%     - history(Positions), clock(Plies): the game so far, latest first.
%     - without(Names): each technique/1 to switch off.
%     - analyse(true): search even when there is only one move.
%
%   A search to a depth always gives the same answer. A timed one chooses at
%   random between equal moves, so that games vary, and so does any with the
%   option shuffle(true).
expert(Game, Position, Given, Found) :-
    findall(Switch-Setting, optional(Game, switch(Game, Switch, Setting)), Switches),
    switches_rule_set(Switches, Rules),
    with_budget(Given, Options),
    option(without(Without), Options, []),
    must_be(list, Without),
    maplist(must_be_technique, Without),
    position_board(Rules, Position, Board),
    \+ arg(2, Board, 0),
    root_moves(Board, Options, Moves),
    depths(Moves, Without, Options, Depths),
    entries(Depths, Options, Entries),
    new_search(Without, Entries, Options, Search),
    root_past(Rules, Board, Without, Options, Later),
    Moves = [_-First|_],
    judge(Board, Static),
    Best = best(Static-0-[First]),
    Root = root(Board, Later, Search, Options, Best),
    catch(deepen(Depths, Moves, Root), out_of_time, true),
    found(Root, Found).

with_budget(Given, Options) :-
    (   ( option(depth(_), Given) ; option(deadline(_), Given) )
    ->  Options = Given
    ;   option(seconds(Seconds), Given, 1),
        get_time(Now),
        Deadline is Now + Seconds,
        Options = [deadline(Deadline)|Given]
    ).

must_be_technique(Name) :-
    (   atom(Name),
        technique(Name)
    ->  true
    ;   findall(Any, technique(Any), Names),
        refuse(bad_request, unknown_technique(Name, Names))
    ).

% Moves has pairs of Favour-Move.
root_moves(Board, Options, Moves) :-
    moves(Board, InOrder),
    (   option(deadline(_), Options)
    ->  Usual = true
    ;   Usual = false
    ),
    (   option(shuffle(true), Options, Usual)
    ->  random_permutation(InOrder, Shuffled),
        leeway(Board, Options, Points),
        maplist(favoured(Points), Shuffled, Moves)
    ;   findall(0-Move, member(Move, InOrder), Moves)
    ).

% Exact ties are rare, so in the opening a few points count as no difference.
leeway(Board, Options, Points) :-
    Board =.. [_, Own, Enemy, _],
    (   popcount(Own \/ Enemy) >= 22,
        \+ option(analyse(true), Options)
    ->  Points = 8
    ;   Points = 0
    ).

favoured(Points, Move, Favour-Move) :-
    random_between(0, Points, Favour).

% A timed search must deepen, as it cannot know how deep it will get.
depths(Moves, Without, Options, Depths) :-
    option(depth(Deepest), Options, 64),
    (   Moves = [_],
        \+ option(analyse(true), Options)
    ->  Depths = [1]
    ;   memberchk(deepening, Without),
        \+ option(deadline(_), Options)
    ->  Depths = [Deepest]
    ;   numlist(1, Deepest, Depths)
    ).

% A short search gets a small table, which is quicker to make.
entries(Depths, Options, Entries) :-
    last(Depths, Deepest),
    ForDepth is 1 << (Deepest + 5),
    (   option(deadline(Deadline), Options)
    ->  get_time(Now),
        Entries is min(ForDepth, (Deadline - Now)*100_000)
    ;   Entries = ForDepth
    ).

% A position that has stood twice is a draw if it comes again. One on the line
% being searched counts at once: what was best the first time will be again.
root_past(Rules, Board, Without, Options, Later) :-
    (   memberchk(draws, Without)
    ->  Later = fresh
    ;   option(clock(Clock0), Options, 0),
        option(history(History), Options, []),
        msort(History, Sorted),
        findall(Key,
                ( nextto(Twice, Twice, Sorted),
                  position_board(Rules, Twice, Earlier),
                  board_key(Earlier, Key)
                ),
                Keys),
        board_key(Board, Own),
        Clock is Clock0 + 1,
        Later = past(Clock, [Own|Keys])
    ).

% Each iteration starts with the best move of the one before. Deepening ends
% early once the depth covers a forced win or loss.
deepen([], _, _).
deepen([Depth|Depths], Moves, Root) :-
    Root = root(_, _, _, Options, Best),
    foldl(try_move(Root, Depth), Moves, 0-(-32001), _),
    found(Root, Found),
    report(Options, Found),
    Best = best(Score-_-[Move|_]),
    (   ( 32000 - abs(Score) =< Depth ; must_stop(Options) )
    ->  true
    ;   selectchk(Favour-Move, Moves, Others),
        deepen(Depths, [Favour-Move|Others], Root)
    ).

% A better move is noted at once, so an unfinished iteration is not wasted.
try_move(Root, Depth, Favour-Move, Tried0-Top0, Tried-Top) :-
    Root = root(Board, Later, Search, _, Best),
    Left is Depth - 1,
    Alpha is Top0 - Favour,
    move_value(node(Board, Later, Left, 0), Move, Tried0, Alpha, 32001, Search, Score, Line),
    (   Score > Alpha
    ->  nb_setarg(1, Best, Score-Depth-[Move|Line]),
        Top is Score + Favour
    ;   Top = Top0
    ),
    Tried is Tried0 + 1.

found(root(Board, _, Search, _, best(Score-Depth-Moves)),
      found(Move, Score, Depth, Nodes, [Move|Line])) :-
    search_nodes(Search, Nodes),
    foldl(line_move, Moves, [Move|Line], Board, _).

line_move(Move, RefereeMove, Board, Next) :-
    referee_move(Board, Move, RefereeMove),
    play(Board, Move, Next, _).

words:wording(unknown_technique(Name, Names),
              "the expert has no technique \"{technique}\"; the techniques are {techniques}",
              [technique=[Name], techniques=Names]).
