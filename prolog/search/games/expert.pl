:- module(search_expert,
          [ expert/4,                   % +Game, +Position, +Options, -Found
            technique/1                 % ?Name
          ]).
:- use_module('../../core/dice').
:- use_module('../../core/game').
:- use_module('../levels', [in_use/3]).
:- use_module('../meter').
:- use_module('../moments').
:- use_module(game_tree, [payoff/6, every_child/6]).
:- use_module(greedy).
:- autoload(mcts, [mcts/4]).
:- set_prolog_flag(optimise, true).

/** <module> The expert: alpha-beta that learns as it goes

Read alphabeta.pl first. Here one set of clauses serves MAX and MIN: a Side is 1 or
-1, and each score is from the view of the Side that asks. When the turn passes,
the window and the score change their signs.

A Node is node(Moment, Depth, Ply): a moment of moments.pl, the plies that are left,
and those since the root. A Best is Score-Line. What all the nodes share is in
search(Game, Max, Uses, Pick, Meter, Table, History, Notes): see new_search/4.
*/

%!  technique(?Name) is nondet.
%   These four only save work. The score is still that of minimax.
technique(deepening).       % search 1 ply deep, then 2: each round tells the next what to try first
technique(table).           % remember each position's score, and try its best move first
technique(ordering).        % then try the moves that have most often been best elsewhere
technique(null_window).     % of a later move, ask only whether it beats the best
%   These three may change the score.
technique(quiescence).      % past the horizon, follow the moves that the game calls noisy
technique(reductions).      % search late moves less deep, unless they turn out well
technique(reuse).           % trust a deeper score, or one that was found after other moves

%!  expert(+Game, +Position, +Options, -Found) is semidet.
%   Fails if the game is over. Options are those of game_tree.pl and moments.pl, and:
%
%     - without(Names): each technique to switch off.
%     - analyse(true): search even a forced move, and never by Monte Carlo.
%
%   With no evaluation, alpha-beta can find only a forced end. If it soon finds
%   none, mcts.pl proposes a move, which stands unless alpha-beta refutes it.
expert(Game, Position, Options, Found) :-
    \+ outcome(Game, Position, _),
    (   provides(Game, no_evaluation(_)),
        \+ option(analyse(true), Options)
    ->  share_of_time(1/8, Options, Brief),
        deepened(Game, Position, Brief, Searched, Proof),
        ( Proof == proven -> Found = Searched ; proposed(Game, Position, Options, Found) )
    ;   deepened(Game, Position, Options, Found, _)
    ).

% Of moves with equal scores, the first is kept. With dice, no move is refuted for certain.
proposed(Game, Position, Options, Found) :-
    has_dice(Game),
    !,
    mcts(Game, Position, Options, Found).
proposed(Game, Position, Options, Found) :-
    share_of_time(2/3, Options, Most),
    mcts(Game, Position, Most, Proposed),
    Proposed = found(Move, _, _, _, _),
    deepened(Game, Position, [first(Move)|Options], Checked, _),
    ( Checked = found(Move, Score, _, _, _), abs(Score) < 31000 -> Found = Proposed ; Found = Checked ).

share_of_time(Share, Options, Shorter) :-
    (   option(deadline(End), Options)
    ->  get_time(Now),
        Sooner is Now + Share*(End - Now),
        Shorter = [deadline(Sooner)|Options]
    ;   Shorter = Options
    ).

% The root.

deepened(Game, Position, Options, Found, Proof) :-
    new_search(Game, Position, Options, Search),
    forall(option(first(Move), Options), keep(Search, 0, 0-[Move])),
    moment(Game, Position, Options, Moment),
    option(depth(Deepest), Options, 64),
    (   option(deadline(_), Options),
        \+ option(analyse(true), Options),
        all_moves(Game, Position, [_Forced])
    ->  Depths = [1],
        Proof = proven
    ;   ( uses(Search, deepening) ; option(deadline(_), Options) )
    ->  numlist(1, Deepest, Depths)
    ;   Depths = [Deepest]
    ),
    catch(deepen(Depths, Search, Moment, Options, Proof), out_of_time, true),
    ( found(Search, Some) -> Found = Some ; greedy(Game, Position, Options, Found) ).

% Proof stays unbound unless more depth could change nothing.
deepen([], _, _, _, _).
deepen([Depth|Depths], Search, Moment, Options, Proof) :-
    guesses(Search, Before),
    value(Search, node(Moment, Depth, 0), 1, -32001, 32001, Best),
    keep(Search, Depth, Best),
    forall(found(Search, Found), report(Options, Found)),
    (   ( guesses(Search, Before) ; is_shortest(Search, Depth, Best) )
    ->  Proof = proven
    ;   deepen(Depths, Search, Moment, Options, Proof)
    ).

% More depth is of no use once a round has made no guess, or has found a forced end
% that no other line can hasten. With reductions, a line may be only half as deep.
is_shortest(Search, Depth, Score-_) :-
    integer(Score),
    ( uses(Search, reductions) -> Sure is Depth // 2 + 1 ; Sure = Depth ),
    32000 - abs(Score) =< Sure.

% Below the root.

% The value of Node for Side if that lies between Alpha and Beta, and otherwise a bound on it.
value(Search, Node, Side, Alpha, Beta, Best) :-
    Search = search(_, _, _, _, Meter, _, _, _),
    tick(Meter),
    (   leaf(Search, Node, ForMax)
    ->  Score is Side*ForMax,
        Best = Score-[]
    ;   side(Search, Node, Own),
        (   ( Own == Side ; Own == chance, Side == 1 )
        ->  remembered(Search, Node, Own, Alpha, Beta, Best)
        ;   Low is -Beta,
            High is -Alpha,
            remembered(Search, Node, Own, Low, High, Theirs-Line),
            Score is 0 - Theirs,
            Best = Score-Line
        )
    ).

% The search goes no further: a draw rule has ended the game, or no depth is left.
leaf(Search, node(Moment, Depth, Ply), Score) :-
    Search = search(Game, _, Uses, _, _, _, _, _),
    (   Ply > 0,
        memberchk(draws, Uses),
        is_drawn(Game, Moment)
    ->  Score = 0
    ;   Depth =< 0,
        ( memberchk(quiescence, Uses) -> Depth =< -8 ; true )
    ->  static_value(Search, node(Moment, Depth, Ply), Score)
    ).

static_value(Search, node(at(Position, _, _), _, Ply), Score) :-
    Search = search(Game, Max, _, _, _, _, _, _),
    (   outcome(Game, Position, Outcome)
    ->  payoff(Outcome, Game, Position, Max, Ply, Score)
    ;   estimated(Search, Position, Score)
    ).

estimated(Search, Position, Score) :-
    Search = search(Game, Max, _, _, _, _, _, _),
    guess(Search),
    evaluate(Game, Position, Max, Score).

% The table answers if it knows enough. If not, it may still know a good move.
remembered(Search, Node, Side, Alpha, Beta, Best) :-
    recall(Search, Node, Slot, Entry),
    (   answers(Entry, Search, Node, Alpha, Beta, Known)
    ->  Best = Known
    ;   guesses(Search, Before),
        first_move(Search, Node, Entry, First),
        searched(Side, Search, Node, First, Alpha, Beta, Best),
        ( guesses(Search, Before) -> Proof = proven ; Proof = open ),
        Best = Score-_,
        bound(Side, Score, Alpha, Beta, Bound),
        store(Search, Slot, entry(Node, Proof, Bound, Best))
    ).

% The root's best move so far always comes first, or an unfinished round could lose it.
first_move(Search, node(_, _, Ply), Entry, First) :-
    (   Ply =:= 0, found(Search, found(Move, _, _, _, _)) -> First = [Move]
    ;   Entry = entry(_, _, _, _-[Move|_])                -> First = [Move]
    ;   First = []
    ).

bound(Side, Score, Alpha, Beta, Bound) :-
    (   Side == chance -> Bound = exact
    ;   Score >= Beta  -> Bound = at_least
    ;   Score =< Alpha -> Bound = at_most
    ;   Bound = exact
    ).

% A score that rests on no guess is `proven`, and holds for every greater depth.
answers(entry(node(Then, Had, PlyThen), Proof, Bound, Stored-Line), Search, node(Now, Depth, Ply),
        Alpha, Beta, Score-Line) :-
    (   uses(Search, reuse)
    ->  Then = at(_, Clock, _),
        Now = at(Position, Clock, Past),
        \+ memberchk(Position, Past),
        once(( Had >= Depth ; Proof == proven ))
    ;   Then-PlyThen == Now-Ply,
        once(( Had =:= Depth ; Had < Depth, Proof == proven ))
    ),
    (   abs(Stored) > 31000                 % A win counts its plies from the root.
    ->  Score is Stored + sign(Stored)*(PlyThen - Ply)
    ;   Score = Stored
    ),
    (   Bound == at_least -> Score >= Beta
    ;   Bound == at_most  -> Score =< Alpha
    ;   true
    ),
    ( Proof == proven -> true ; guess(Search) ).

searched(Side, Search, Node, First, Alpha, Beta, Best) :-
    Node = node(at(Position, _, _), Depth, _),
    Search = search(Game, _, _, _, _, _, _, _),
    (   Side == chance
    ->  mean(Search, Node, Best)
    ;   Depth > 0,
        First = [Move]                      % If this cuts off, no other move is even made.
    ->  once(move(Game, Position, Move, Next)),
        best([Move-Next], 0, Search, Node, Side, Alpha, Beta, -32001-[], Score-Line),
        (   Score >= Beta
        ->  Best = Score-Line
        ;   children(Search, Node, All),
            exclude(is_by(Move), All, Others),
            Raised is max(Alpha, Score),
            ordered(Search, Side, Others, Children),
            best(Children, 1, Search, Node, Side, Raised, Beta, Score-Line, Best)
        )
    ;   children(Search, Node, All),
        All \== []
    ->  (   Depth > 0
        ->  ordered(Search, Side, All, Children),
            best(Children, 0, Search, Node, Side, Alpha, Beta, -32001-[], Best)
        ;   quiet(All, Search, Node, Side, Alpha, Beta, Best)
        )
    ;   static_value(Search, Node, ForMax),
        Score is Side*ForMax,
        Best = Score-[]
    ).

is_by(Move, Move-_).

% Every roll counts, so each is searched with the whole window. A line ends at a
% roll, but a search from one must name some move.
mean(Search, Node, Score-Line) :-
    Node = node(at(Position, _, _), Depth, Ply),
    Search = search(Game, _, _, _, _, _, _, _),
    (   Depth > 0,
        odds(Game, Position, Odds),
        Odds = [_-(Move-_)|_]
    ->  foldl(add_roll(Search, Node), Odds, 0, Score),
        ( Ply =:= 0 -> Line = [Move] ; Line = [] )
    ;   static_value(Search, Node, Score),
        Line = []
    ).

add_roll(Search, Node, Probability-(_-Next), Sum0, Sum) :-
    child(Search, Node, Next, Child),
    value(Search, Child, 1, -32001, 32001, Score-_),
    Sum is Sum0 + Probability*Score.

% Past the horizon a player may make a noisy move, or be content with the
% evaluation. One who has only noisy moves, as where capture is compulsory, must make one.
quiet(All, Search, Node, Side, Alpha, Beta, Best) :-
    Node = node(at(Position, _, _), _, _),
    include(is_noisy(Search, Position), All, Noisy),
    (   Noisy == All
    ->  Content = -32001
    ;   estimated(Search, Position, ForMax),
        Content is Side*ForMax
    ),
    (   Content >= Beta
    ->  Best = Content-[]
    ;   Raised is max(Alpha, Content),
        best(Noisy, 0, Search, Node, Side, Raised, Beta, Content-[], Best)
    ).

is_noisy(search(Game, _, _, _, _, _, _, _), Position, Move-_) :-
    once(optional(Game, noisy(Game, Position, Move))).

% Tried counts the moves before these.
best([], _, _, _, _, _, _, Best, Best).
best([Move-Next|Children], Tried, Search, Node, Side, Alpha, Beta, Score0-Line0, Best) :-
    child(Search, Node, Next, Child),
    move_value(Tried, Search, Child, Side, Alpha, Beta, Score-Line),
    (   Score > Score0
    ->  Best1 = Score-[Move|Line]
    ;   Best1 = Score0-Line0
    ),
    (   Score > Alpha
    ->  credit(Search, Node, Side, Best1)
    ;   true
    ),
    (   Score >= Beta
    ->  Best = Best1                        % the cut-off
    ;   Raised is max(Alpha, Score),
        Later is Tried + 1,
        best(Children, Later, Search, Node, Side, Raised, Beta, Best1, Best)
    ).

% The first move is most often the best. So a later one gets the cheap searches
% first, and the full one only if they cannot dismiss it.
move_value(Tried, Search, Child, Side, Alpha, Beta, Best) :-
    Child = node(Moment, Depth, Ply),
    ( Tried > 0, Depth > 0, uses(Search, null_window) -> Just is min(Beta, Alpha + 1) ; Just = Beta ),
    (   Tried >= 3,
        Depth >= 2,
        uses(Search, reductions)
    ->  Less is Depth - 1,
        Trials = [node(Moment, Less, Ply)-Just, Child-Just, Child-Beta]
    ;   Trials = [Child-Just, Child-Beta]
    ),
    trials(Trials, Search, Child, Side, Alpha, Beta, Best).

trials([Node-High|Trials], Search, Child, Side, Alpha, Beta, Best) :-
    value(Search, Node, Side, Alpha, High, Score-Line),
    (   ( Score =< Alpha ; same_term(Node, Child), ( Score >= Beta ; High == Beta ) )
    ->  Best = Score-Line
    ;   trials(Trials, Search, Child, Side, Alpha, Beta, Best)
    ).

% The game.

% The dice are on MAX's side of the sign.
side(search(Game, Max, Uses, _, _, _, _, _), node(at(Position, _, _), _, _), Side) :-
    to_move(Game, Position, Mover),
    (   Mover == Max
    ->  Side = 1
    ;   Mover == chance,
        memberchk(dice, Uses)
    ->  Side = chance
    ;   Side = -1
    ).

children(search(Game, Max, _, Pick, _, _, _, _), node(at(Position, _, _), _, Ply), Children) :-
    call(Pick, Game, Max, Ply, Position, Children).

% Only a game with draw rules needs its past.
child(search(Game, _, Uses, _, _, _, _, _), node(Moment, Depth, Ply), Next, node(Then, Left, Later)) :-
    Left is Depth - 1,
    Later is Ply + 1,
    (   memberchk(draws, Uses)
    ->  after(Game, Moment, Next, Then)
    ;   Then = at(Next, none, [])
    ).

% What the search learns. Its terms are changed in place, by setarg/3 and nb_setarg/3.

% The table has a fixed number of slots, and a new entry takes the place of an old
% one. Large positions get fewer, which keeps it to about 50 MB.
new_search(Game, Position, Options,
           search(Game, Max, Uses, Pick, Meter, Table, History, notes(0, none))) :-
    viewer(Game, Position, Mover),
    option(view(Max), Options, Mover),
    in_use(technique, Options, Techniques),
    findall(Name, wanted(Game, Techniques, Name), Uses),
    option(children(Pick), Options, game_tree:every_child(Options)),
    new_meter(Options, Meter),
    term_size(Position, Cells),
    Slots is max(1, 6_000_000 // (Cells + 100)),
    functor(Table, slots, Slots),
    functor(History, slots, 4093).

wanted(Game, Techniques, Name) :-
    member(Name, Techniques),
    ( Name == quiescence -> provides(Game, noisy(_, _, _)) ; true ).
wanted(Game, _, draws) :-
    provides(Game, drawn(_, _, _, _)).
wanted(Game, _, dice) :-
    has_dice(Game).

uses(search(_, _, Uses, _, _, _, _, _), Name) :-
    memberchk(Name, Uses).

slot(Slots, Key, Slot, Content) :-
    term_hash(Key, Hash),
    functor(Slots, _, Count),
    Slot is Hash mod Count + 1,
    arg(Slot, Slots, Content).

recall(search(_, _, _, _, _, Table, _, _), node(at(Position, _, _), _, _), Slot, Entry) :-
    slot(Table, Position, Slot, Content),
    (   nonvar(Content),
        Content = entry(node(at(Position, _, _), _, _), _, _, _)
    ->  Entry = Content
    ;   Entry = none
    ).

store(Search, Slot, Entry) :-
    Search = search(_, _, _, _, _, Table, _, _),
    ( uses(Search, table) -> setarg(Slot, Table, Entry) ; true ).

% A move that was best earns a credit, and more for a deeper search. At the root it
% is kept at once, so that an unfinished round is not wasted.
credit(Search, node(_, Depth, Ply), Side, Score-[Move|Line]) :-
    Search = search(_, _, _, _, _, _, History, _),
    slot(History, Side-Move, Slot, Old),
    ( var(Old) -> New is Depth*Depth ; New is Old + Depth*Depth ),
    nb_setarg(Slot, History, New),
    (   Ply =:= 0
    ->  ForMax is Side*Score,
        keep(Search, Depth, ForMax-[Move|Line])
    ;   true
    ).

ordered(Search, Side, Children, Ordered) :-
    (   uses(Search, ordering)
    ->  Search = search(_, _, _, _, _, _, History, _),
        maplist(with_credit(History, Side), Children, Pairs),
        sort(1, @>=, Pairs, Sorted),
        pairs_values(Sorted, Ordered)
    ;   Ordered = Children
    ).

with_credit(History, Side, Move-Next, Credit-(Move-Next)) :-
    slot(History, Side-Move, _, Old),
    ( var(Old) -> Credit = 0 ; Credit = Old ).

guesses(search(_, _, _, _, _, _, _, notes(Count, _)), Count).

guess(search(_, _, _, _, _, _, _, Notes)) :-
    Notes = notes(Count0, _),
    Count is Count0 + 1,
    nb_setarg(1, Notes, Count).

keep(search(_, _, _, _, _, _, _, Notes), Depth, Best) :-
    nb_setarg(2, Notes, Best-Depth).

found(search(_, _, _, _, Meter, _, _, notes(_, Score-[Move|Line]-Depth)),
      found(Move, Score, Depth, Nodes, [Move|Line])) :-
    nodes(Meter, Nodes).
