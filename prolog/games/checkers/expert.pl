:- module(checkers_expert,
          [ expert/4,                   % +Game, +Position, +Options, -Found
            load_data/1,                % +Rules
            technique/1                 % ?Name
          ]).
:- use_module('../../search/levels', [in_use/3]).
:- use_module('../../search/meter').
:- use_module('../../core/game', [optional/2]).
:- use_module(bitboard).
:- use_module(endings).
:- use_module(bitboard_moves).
:- use_module(expert/book).
:- use_module(expert/deepening).
:- use_module(expert/negamax).
:- use_module(expert/patterns).
:- use_module(expert/table).

/** <module> The expert: the strongest checkers player here

Its move comes from the opening book, from the endgame tables, or else from a
search. All that it knows comes from its own searches and games, by the programs
in tools/expert/. It moves on the boards of bitboard.pl. The folder expert/ has:

  | deepening.pl, negamax.pl | the root of the search; alpha-beta and its techniques |
  | table.pl | the transposition table, and what it hands on to the next move |
  | ordering.pl, book.pl | which move to try first; the opening book |
  | patterns.pl | the learnt evaluation |
  | terms.pl, weights.pl, term_evaluation.pl | the evaluation that a person can read |
*/

% These serve only a search by time alone, so that one to a depth always repeats.
timed_technique(book).          % play a known opening at once: book.pl
timed_technique(memory).        % keep the table from move to move: table.pl

%!  expert(+Game, +Position, +Options, -Found) is semidet.
%   Fails if the game is over. Options are those of meter.pl, and:
%
%     - depth(Plies): with neither this nor a deadline, it takes one second.
%     - history(Positions), clock(Plies): the game so far, latest first.
%     - without(Names): each technique to switch off.
%     - analyse(true): search even a forced move or a known opening.
%
%   A search to a depth always gives the same answer. A timed one chooses at
%   random between equal moves, so that games vary, and so does any with the
%   option shuffle(true).
expert(Game, Position, Given, Found) :-
    findall(Switch-Setting, optional(Game, switch(Game, Switch, Setting)), Switches),
    switches_rule_set(Switches, Rules),
    with_budget(Given, Options),
    position_board(Rules, Position, Board),
    switched_off(Rules, Board, Options, Without),
    \+ arg(2, Board, 0),
    moves(Board, [_|_]),
    root_past(Rules, Board, Without, Options, Later),
    (   (   \+ memberchk(book, Without),
            book_move(Rules, Board, Options, Result)
        ;   \+ memberchk(endings, Without),
            perfect(Board, Later, Options, Result)
        )
    ->  report_result(Board, Options, Result)
    ;   searched(Rules, Board, Later, Without, Options, Result)
    ),
    found(Board, Result, Found).

%!  load_data(+Rules) is det.
%   Reads all the files of `english` or `hunting` now, so that any damage shows.
load_data(Rules) :-
    ignore(load_patterns(Rules)),
    book(Rules, _),
    forall(kind(_, Kind), load_table(Rules, Kind, _)).

with_budget(Given, Options) :-
    (   ( option(depth(_), Given) ; option(deadline(_), Given) )
    ->  Options = Given
    ;   option(seconds(Seconds), Given, 1),
        get_time(Now),
        Deadline is Now + Seconds,
        Options = [deadline(Deadline)|Given]
    ).

switched_off(Rules, Board, Options, Without) :-
    option(without(Named), Options, []),
    must_be(list, Named),
    exclude(==(obvious), Named, Real),      % There is no such shortcut, so it is off.
    in_use(any_technique, [without(Real)], _),
    findall(Name,
            (   member(Name, Named)
            ;   option(depth(_), Options),
                timed_technique(Name)
            ;   option(analyse(true), Options),
                Name = book
            ;   \+ memberchk(patterns, Named),
                ( is_chase(Board, Options) -> true ; \+ load_patterns(Rules) ),
                Name = patterns
            ;   is_last_chase(Board, Options),
                Name = reductions
            ),
            Names),
    sort(Names, Without).

% Self-play stops where the tables begin, or the kings start to wander. So it
% cannot teach how to corner a beaten enemy, and the named terms do that better.
is_chase(Board, Options) :-
    Board =.. [_, Own, Enemy, _],
    (   popcount(Own \/ Enemy) =< 4
    ->  true
    ;   popcount(Own) > popcount(Enemy),
        option(clock(Clock), Options),
        Clock >= 4
    ).

% Two kings are driven from their corners by quiet moves and by the offer of an
% exchange. These look no better than the rest, so reductions would hide them.
is_last_chase(Board, Options) :-
    is_chase(Board, Options),
    arg(2, Board, Enemy),
    popcount(Enemy) =:= 2.

any_technique(Name) :-
    ( technique(Name) ; timed_technique(Name) ).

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
                  same_stage(Board, Earlier),
                  board_key(Earlier, Key)
                ),
                Keys),
        board_key(Board, Own),
        Clock is Clock0 + 1,
        Later = past(Clock, [Own|Keys])
    ).

% Only the kings have moved between the two boards.
same_stage(Board, Earlier) :-
    Board =.. [_, Own, Enemy, Kings],
    Earlier =.. [_, Own0, Enemy0, Kings0],
    (Own \/ Enemy) xor Kings =:= (Own0 \/ Enemy0) xor Kings0,
    popcount(Kings) =:= popcount(Kings0).

% The tables answer, unless a draw rule may come between a win and its end.
perfect(Board, Later, Options, result(Score, Depth, Nodes, Line)) :-
    ending(Board, Value),
    moves(Board, Moves),
    (   shuffles(Options)
    ->  random_permutation(Moves, Choices)
    ;   Choices = Moves
    ),
    perfect_move(Board, Choices, Move),
    (   Value == drawn
    ->  Score = 0,
        Line = [Move]
    ;   Later \= past(_, [_, _|_]),
        ( Later = past(Clock, _) -> true ; Clock = 1 ),
        perfect_line(Board, Move, Clock, Options, Line),
        ending_score(Value, Clock, 0, Score)
    ),
    length(Line, Depth),
    length(Moves, Nodes).

% Fails if the 40-move rule ends the line. Clock is its count after a king's step.
perfect_line(Board, Move, Clock0, Options, [Move|Line]) :-
    play(Board, Move, Next, Kind),
    moves(Next, Replies),
    (   Replies == []
    ->  Line = []
    ;   ( Kind == reversible -> Clock0 < 80, Clock is Clock0 + 1 ; Clock = 1 ),
        (   \+ must_stop(Options),
            perfect_move(Next, Replies, Reply)
        ->  perfect_line(Next, Reply, Clock, Options, Line)
        ;   Line = []
        )
    ).

searched(Rules, Board, Later, Without, Options, Result) :-
    entries(Options, Entries),
    new_search(Without, Entries, Options, Search),
    Report = report_result(Board, Options),
    (   memberchk(memory, Without)
    ->  deepened(Board, Later, Search, Without, Options, Report, Result)
    ;   option(history(History), Options, []),
        search_tables(Search, Table, Deep),
        restore_entries(Rules, History, Without, Table),
        deepened(Board, Later, Search, Without, Options, Report, Result),
        keep_entries(Board, Without, Deep)
    ).

% A short search gets a small table, which is quicker to make.
entries(Options, Entries) :-
    option(depth(Deepest), Options, 64),
    ForDepth is 1 << (Deepest + 5),
    (   option(deadline(Deadline), Options)
    ->  get_time(Now),
        Entries is min(ForDepth, (Deadline - Now)*100_000)
    ;   Entries = ForDepth
    ).

report_result(Board, Options, Result) :-
    found(Board, Result, Found),
    report(Options, Found).

% A win that is only likely is told as a lead of ten men.
found(Board, result(Value, Depth, Nodes, Moves), found(Move, Score, Depth, Nodes, [Move|Line])) :-
    likely_win(Likely),
    (   abs(Value) > 30000,
        abs(Value) =< Likely
    ->  Score is 1000*sign(Value)
    ;   Score = Value
    ),
    foldl(line_move, Moves, [Move|Line], Board, _).

line_move(Move, RefereeMove, Board, Next) :-
    referee_move(Board, Move, RefereeMove),
    play(Board, Move, Next, _).
