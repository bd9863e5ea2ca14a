:- module(expert_deepening,
          [ deepened/7,                 % +Board, +Later, +Search, +Without, +Options, :Report, -Result
            shuffles/1                  % +Options
          ]).
:- use_module('../../../search/meter', [must_stop/1]).
:- use_module('../bitboard_moves').
:- use_module(negamax).

/** <module> The root of the expert's search

It deepens one ply at a time, and keeps the best move so far for when the time
is up. A Result is result(Score, Depth, Nodes, Line), with bitboard moves.
*/

:- meta_predicate deepened(+, +, +, +, +, 1, -).

%!  deepened(+Board, +Later, +Search, +Without, +Options, :Report, -Result) is det.
%   Later is the past after a king's step. Report gets the result of each depth.
deepened(Board, Later, Search, Without, Options, Report, Result) :-
    root_moves(Board, Options, Moves),
    depths(Moves, Without, Options, Depths),
    Moves = [_-First|_],
    static_value(Board, Search, Static),
    Root = root(Board, Later, Search, Options, best(Static-0-[First])),
    catch(deepen(Depths, Moves, Root, Report), out_of_time, true),
    result(Root, Result).

result(root(_, _, Search, _, best(Score-Depth-Line)), result(Score, Depth, Nodes, Line)) :-
    search_nodes(Search, Nodes).

%!  shuffles(+Options) is semidet.
%   The search chooses at random between equal moves.
shuffles(Options) :-
    (   option(deadline(_), Options)
    ->  option(shuffle(true), Options, true)
    ;   option(shuffle(true), Options)
    ).

% Moves has pairs of Favour-Move.
root_moves(Board, Options, Moves) :-
    moves(Board, InOrder),
    (   shuffles(Options)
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
    ->  Points = 4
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

% Each iteration starts with the best move of the one before. Deepening ends
% early once the depth covers a forced win or loss.
deepen([], _, _, _).
deepen([Depth|Depths], Moves, Root, Report) :-
    Root = root(_, _, _, Options, _),
    foldl(try_move(Root, Depth), Moves, 0-(-32001), _),
    result(Root, Result),
    call(Report, Result),
    Result = result(Score, _, _, [Move|_]),
    selectchk(Favour-Move, Moves, Others),
    (   ( 32000 - abs(Score) =< Depth ; must_stop(Options) )
    ->  true
    ;   deepen(Depths, [Favour-Move|Others], Root, Report)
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
