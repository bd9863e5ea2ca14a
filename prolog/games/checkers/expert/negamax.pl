:- module(expert_negamax,
          [ technique/1,                % ?Name
            new_search/4,               % +Without, +Entries, +Options, -Search
            static_value/3,             % +Board, +Search, -Score
            ending_score/4,             % +Value, +Clock, +Ply, -Score
            likely_win/1,               % -Score
            search_nodes/2,             % +Search, -Nodes
            search_tables/3,            % +Search, -Table, -Deep
            move_value/8                % +Node, +Move, +Tried, +Alpha, +Beta, +Search, -Score, -Line
          ]).
:- use_module('../../../search/meter', [must_stop/1]).
:- use_module('../endings').
:- use_module('../bitboard_moves').
:- use_module(term_evaluation).
:- use_module(ordering).
:- use_module(patterns).
:- use_module(table).
:- set_prolog_flag(optimise, true).

/** <module> The expert's alpha-beta

Every score is from the view of the side to move, so one predicate serves both
sides: a move is worth minus what the position after it is worth. A score at or
below Alpha is only an upper bound, and one at or above Beta a lower bound.

The _past_ of a position is `fresh` just after a capture or a man's move, and
otherwise past(Clock, Keys): the plies since then, and the positions that it
would be a draw to reach again.
*/

%!  technique(?Name) is nondet.
%   What the option without(Names) can switch off. The first three and null_window
%   leave the score of minimax as it is, unless reductions or pruning are on.
technique(deepening).       % search 1 ply deep, then 2, then 3
technique(table).           % remember positions: table.pl
technique(ordering).        % try the likely moves first: ordering.pl
technique(quiescence).      % play captures out before scoring
technique(threats).         % and answer a threat to capture
technique(extensions).      % a forced capture costs no depth
technique(null_window).     % ask only whether a later move beats the best
technique(reductions).      % search late steps less deep
technique(pruning).         % leave lines that are far outside the window
technique(draws).           % know repetition and the 40-move rule
technique(patterns).        % score by what was learnt, not by the named terms: patterns.pl
technique(endings).         % look up positions of up to four pieces: endings.pl

%!  new_search(+Without, +Entries, +Options, -Search) is det.
%   The state of one search, with a table for about so many Entries. Options
%   are those of meter.pl.
new_search(Without, Entries, Options, Search) :-
    new_table(Entries, Table),
    Few is min(8000, Entries/16),
    new_table(Few, Deep),
    new_history(History),
    findall(Switch,
            ( technique(Name),
              ( memberchk(Name, Without) -> Switch = off ; Switch = on )
            ),
            Switches),
    Search =.. [search, 0, Options, Table, History, 0, Deep|Switches].

%!  search_nodes(+Search, -Nodes) is det.
search_nodes(Search, Nodes) :-
    arg(1, Search, Nodes).

%!  search_tables(+Search, -Table, -Deep) is det.
%   Deep has a copy of the entries that are three plies deep or more.
search_tables(Search, Table, Deep) :-
    arg(3, Search, Table),
    arg(6, Search, Deep).

% These goals run at every node, so they are compiled in place.
goal_expansion(table_of(Search, Table), arg(3, Search, Table)).
goal_expansion(history_of(Search, History), arg(4, Search, History)).
goal_expansion(uses(Search, Name), ( arg(Place, Search, Switch), Switch == on )) :-
    findall(Any, technique(Any), Names),
    nth1(Index, Names, Name),
    Place is Index + 6.
goal_expansion(count_node(Search),
               ( arg(1, Search, Nodes0),
                 Nodes is Nodes0 + 1,
                 nb_setarg(1, Search, Nodes),
                 ( Nodes /\ 255 =:= 0 -> watch_time(Search) ; true )
               )).

watch_time(Search) :-
    arg(2, Search, Options),
    (   must_stop(Options)
    ->  throw(out_of_time)
    ;   true
    ).

% The Score of Board, and the best Line from it.
value(Board, Past, Depth, Ply, Alpha, Beta, Search, Score, Line) :-
    count_node(Search),
    (   Past \== fresh,
        drawn(Past, Board)
    ->  Score = 0,
        Line = []
    ;   captures(Board, Captures)
    ->  capture_value(Captures, Board, Depth, Ply, Alpha, Beta, Search, Score, Line)
    ;   \+ can_step(Board)
    ->  end_value(Board, Ply, Score),
        Line = []
    ;   arg(1, Board, Own),
        arg(2, Board, Enemy),
        popcount(Own \/ Enemy) =< 4,
        known_value(Board, Past, Depth, Ply, Search, Score)
    ->  Line = []
    ;   Depth > 0
    ->  choice_value(steps, Board, Past, Depth, Ply, Alpha, Beta, Search, Score, Line)
    ;   static_value(Board, Search, Static),
        (   Depth == 0,
            must_answer(Board, Static, Alpha, Beta, Search)
        ->  choice_value(steps, Board, Past, 0, Ply, Alpha, Beta, Search, Score, Line)
        ;   Score = Static,
            Line = []
        )
    ).

%!  static_value(+Board, +Search, -Score) is det.
%   What Board looks worth without any search.
static_value(Board, Search, Score) :-
    (   uses(Search, patterns)
    ->  (   learnt(Board, Value),
            nb_setarg(5, Search, Value),
            fail                            % This frees its huge integers at once.
        ;   arg(5, Search, Score)
        )
    ;   term_score(Board, Score)
    ).

% The end of the game on the board comes before the 40-move rule.
drawn(past(Clock, Keys), Board) :-
    (   Clock >= 80
    ->  moves(Board, [_|_])
    ;   board_key(Board, Key),
        memberchk(Key, Keys)
    ).

% The side to move has no move. In Hunting that is a draw while it has a piece.
end_value(Board, Ply, Score) :-
    (   blocked_side_draws(Board),
        \+ arg(1, Board, 0)
    ->  Score = 0
    ;   Score is Ply - 32000
    ).

% The endgame tables do not know the draw rules, which can spoil a win that has
% a past. The search goes on from such a win, and at the horizon calls it likely.
known_value(Board, Past, Depth, Ply, Search, Score) :-
    uses(Search, endings),
    ending(Board, watch_time(Search), Value),
    (   ( Past == fresh ; Value == drawn )
    ->  ending_score(Value, 1, Ply, Score)
    ;   Depth =< 0,
        ending_score(Value, 81, Ply, Score)
    ).

%!  ending_score(+Value, +Clock, +Ply, -Score) is det.
%   The Score of a Value in the tables. Clock is the count of the 40-move rule
%   after one more king's step. A win is sure only if that rule cannot come first.
ending_score(drawn, _, _, 0).
ending_score(won(Plies), Clock, Ply, Score) :-
    ( Clock + Plies > 81 -> likely_win(Win) ; Win = 32000 ),
    Score is Win - Ply - Plies.
ending_score(lost(Plies), Clock, Ply, Score) :-
    ending_score(won(Plies), Clock, Ply, Theirs),
    Score is -Theirs.

%!  likely_win(-Score) is det.
%   A likely win scores this less its plies, which is below every sure win.
likely_win(31000).

% At the horizon, a position with a piece under attack is searched one ply more.
must_answer(Board, Static, Alpha, Beta, Search) :-
    uses(Search, threats),
    (   uses(Search, pruning)
    ->  Static > Alpha - 20,
        Static < Beta + 180
    ;   true
    ),
    threatened(Board).

% Capture is compulsory, so unlike in chess the mover cannot settle for the
% static score. Past the horizon, the search goes on until captures run out.
capture_value(Captures, Board, Depth, Ply, Alpha, Beta, Search, Score, Line) :-
    (   Depth =< 0,
        \+ uses(Search, quiescence)
    ->  static_value(Board, Search, Score),
        Line = []
    ;   Captures = [Only]
    ->  (   ( Depth =< 0 ; uses(Search, extensions) )
        ->  Left = Depth
        ;   Left is Depth - 1
        ),
        Only = take(_, Next),
        reply_value(Next, fresh, Left, Ply, Alpha, Beta, Search, Score, Rest),
        Line = [Only|Rest]
    ;   Depth > 0
    ->  choice_value(Captures, Board, fresh, Depth, Ply, Alpha, Beta, Search, Score, Line)
    ;   rank(Captures, 0, Search, Ranked),
        best(Ranked, node(Board, fresh, Depth, Ply), 0, Alpha, Beta, Search,
             -32001, [], Score, Line)
    ).

% The mover has a choice of Captures, or of `steps`, which are not listed until
% they are needed. The table may know the answer, or at least a good move.
choice_value(Choice, Board, Past, Depth, Ply, Alpha, Beta, Search, Score, Line) :-
    board_key(Board, Key),
    table_of(Search, Table),
    (   recall(Table, Key, Ply, KnownDepth, Bound, Known, Hint)
    ->  true
    ;   KnownDepth = -1,
        Hint = 0
    ),
    (   KnownDepth >= Depth,
        settles(Bound, Known, Alpha, Beta),
        far_from_draw(Past, Depth)
    ->  Score = Known,
        Line = []
    ;   Choice == steps,
        pruned(Board, Past, Depth, Ply, Alpha, Beta, Search, Guess)
    ->  Score = Guess,
        Line = []
    ;   (   Choice == steps
        ->  steps(Board, Moves)
        ;   Moves = Choice
        ),
        rank(Moves, Hint, Search, Ranked),
        later_past(Past, Key, Search, Later),
        Left is Depth - 1,
        best(Ranked, node(Board, Later, Left, Ply), 0, Alpha, Beta, Search,
             -32001, [], Score, Line),
        learn(Key, Depth, Ply, Alpha, Beta, Search, Ranked, Hint, Score, Line)
    ).

% Only a bound outside the window is used, so the best line is never cut short.
settles(Bound, Score, Alpha, Beta) :-
    (   Score >= Beta
    ->  Bound /\ 1 =\= 0
    ;   Score =< Alpha,
        Bound /\ 2 =\= 0
    ).

% The table does not know the clock.
far_from_draw(fresh, _).
far_from_draw(past(Clock, _), Depth) :-
    Clock + Depth < 80.

% The past of the position after a king's step.
later_past(fresh, Key, Search, Later) :-
    (   uses(Search, draws)
    ->  Later = past(1, [Key])
    ;   Later = fresh
    ).
later_past(past(Clock0, Keys), Key, _, past(Clock, [Key|Keys])) :-
    Clock is Clock0 + 1.

% The mover stands so far above Beta that a full search would hardly change the
% verdict. Near the horizon the static score tells, elsewhere a shallow search.
pruned(Board, Past, Depth, Ply, Alpha, Beta, Search, Score) :-
    Depth > 0,
    Beta - Alpha =:= 1,
    uses(Search, pruning),
    abs(Beta) < 30000,
    (   Depth < 3
    ->  \+ threatened(Board),
        static_value(Board, Search, Static),
        Score is Static - 20*Depth
    ;   Margin is 10 + 6*Depth,
        High is Beta + Margin,
        Low is High - 1,
        Shallow is Depth*2 // 5,
        choice_value(steps, Board, Past, Shallow, Ply, Low, High, Search, Probe, _),
        Probe >= High,
        (   Probe < 30000
        ->  Score is Probe - Margin
        ;   Score = Probe
        )
    ),
    Score >= Beta.

rank(Moves, Hint, Search, Ranked) :-
    (   uses(Search, ordering)
    ->  history_of(Search, History),
        ordered(Moves, Hint, History, Ranked)
    ;   pairs_values(Ranked, Moves)
    ).

learn(Key, Depth, Ply, Alpha, Beta, Search, Ranked, OldHint, Score, [Best|_]) :-
    (   Score =< Alpha
    ->  Bound = 2,
        Hint = OldHint
    ;   (   Score >= Beta
        ->  Bound = 1
        ;   Bound = 3
        ),
        move_hint(Best, Hint),
        (   integer(Best)
        ->  history_of(Search, History),
            credit(Ranked, Best, History)
        ;   true
        )
    ),
    (   uses(Search, table)
    ->  table_of(Search, Table),
        remember(Table, Key, Ply, Depth, Bound, Score, Hint),
        (   Depth >= 3
        ->  search_tables(Search, _, Deep),
            remember(Deep, Key, Ply, Depth, Bound, Score, Hint)
        ;   true
        )
    ;   true
    ).

best([], _, _, _, _, _, Score, Line, Score, Line).
best([_-Move|Ranked], Node, Tried0, Alpha0, Beta, Search, Best0, Line0, Best, Line) :-
    move_value(Node, Move, Tried0, Alpha0, Beta, Search, Score, Rest),
    (   Score >= Beta
    ->  Best = Score,                       % the cut-off
        Line = [Move|Rest]
    ;   Tried is Tried0 + 1,
        (   Score > Best0
        ->  Alpha is max(Alpha0, Score),
            best(Ranked, Node, Tried, Alpha, Beta, Search, Score, [Move|Rest], Best, Line)
        ;   best(Ranked, Node, Tried, Alpha0, Beta, Search, Best0, Line0, Best, Line)
        )
    ).

%!  move_value(+Node, +Move, +Tried, +Alpha, +Beta, +Search, -Score, -Line) is det.
%   The Score of Move, after Tried others, and the Line that follows it. Node is
%   node(Board, Later, Depth, Ply), with the past after a king's step and the
%   depth left after the move. A later move first gets a cheap search, and the
%   full one only if that finds it better than Alpha.
%
%   @throws out_of_time when the search must stop.
move_value(node(Board, Later, Depth, Ply), Move, Tried, Alpha, Beta, Search, Score, Line) :-
    play(Board, Move, Next, Kind),
    (   Kind == reversible
    ->  Past = Later
    ;   Past = fresh
    ),
    (   Tried > 0,
        Depth > 0,
        cheaper(Move, Tried, Depth, Alpha, Beta, Search, Shallow, Narrow)
    ->  reply_value(Next, Past, Shallow, Ply, Alpha, Narrow, Search, Probe, ProbeLine),
        (   ( Probe =< Alpha ; Probe >= Beta, Shallow == Depth )
        ->  Score = Probe,
            Line = ProbeLine
        ;   reply_value(Next, Past, Depth, Ply, Alpha, Beta, Search, Score, Line)
        )
    ;   reply_value(Next, Past, Depth, Ply, Alpha, Beta, Search, Score, Line)
    ).

% A Shallow depth or a Narrow window for the first look. Fails if neither applies.
cheaper(Move, Tried, Depth, Alpha, Beta, Search, Shallow, Narrow) :-
    (   uses(Search, null_window)
    ->  Narrow is Alpha + 1
    ;   Narrow = Beta
    ),
    (   Tried >= 2,
        Depth >= 2,
        integer(Move),
        uses(Search, reductions)
    ->  (   Tried >= 4,
            Depth >= 4
        ->  Shallow is Depth - 2
        ;   Shallow is Depth - 1
        )
    ;   Narrow < Beta,
        Shallow = Depth
    ).

% What Next is worth to the side that has just moved.
reply_value(Next, Past, Depth, Ply0, Alpha, Beta, Search, Score, Line) :-
    Ply is Ply0 + 1,
    Low is -Beta,
    High is -Alpha,
    value(Next, Past, Depth, Ply, Low, High, Search, Theirs, Line),
    Score is -Theirs.
