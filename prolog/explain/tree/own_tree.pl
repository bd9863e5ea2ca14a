:- module(own_tree,
          [ visited_tree/6,             % +Search, +Position, +Calls, +Looks, -Tree, -Lost
            store_visits/5,             % +Search, +Tree, +Place, +Store, -Counts
            for_max/4                   % +Search, +Tree, -Window, -Value
          ]).
:- use_module('../../core/game').
:- use_module(trace_log).

/** <module> The tree of a student's search, from what it has visited

A Search is search(Game, Algorithm, Depth, Player). A Tree is

    visit(Move, Position, Call, Value, Children, Skipped)

where Skipped are the moves that it did not follow: its cut-off. Call and Value
are as course/visits.pl gives them, or `unseen`. Where the positions are the
file's own, Position is the key of the Call, and a move is '$to'(Text).
*/

%!  visited_tree(+Search, +Position, +Calls, +Looks, -Tree, -Lost) is det.
%   Each of Calls is a node. If the predicate does not call itself, the nodes
%   are the positions that it Looks at. Lost is `true` if it has gone to a
%   position that no move leads to.
visited_tree(Search, Position, [_-Root|Calls], Looks, Tree, Lost) :-
    Root = seen(_, Call, Value),
    (   Calls == []
    ->  phrase(looked_at(Search, 0, none, Position, visit(_, _, _, _, Children, Skipped)),
               Looks, Rest),
        Tree = visit(none, Position, Call, Value, Children, Skipped),
        arg(1, Call, Own),
        ( member(Hash-_, Rest), Hash \== Own -> Lost = true ; Lost = false )
    ;   keysort(Calls, Sorted),
        group_pairs_by_key(Sorted, Families),
        list_to_assoc(Families, Below),
        (   Call = call(own(_, _, _), _, _, _)
        ->  own_called(Below, Root, Tree)
        ;   called(Search, Below, none, Position, Root, Tree, Lost)
        ),
        ignore(Lost = false)
    ).

own_called(Below, seen(Id, Call, Value), visit('$to'(Text), Key, Call, Value, Children, Skipped)) :-
    arg(1, Call, Key),
    Key = own(Text, _, Texts),
    findall('$to'(Each), member(Each, Texts), Skipped),
    ( get_assoc(Id, Below, Seen) -> true ; Seen = [] ),
    maplist(own_called(Below), Seen, Children).

called(Search, Below, Move, Position, seen(Id, Call, Value),
       visit(Move, Position, Call, Value, Children, Skipped), Lost) :-
    (   get_assoc(Id, Below, Seen)
    ->  successors(Search, Position, All),
        called_children(Seen, Search, Below, All, All, Children, Skipped, Lost)
    ;   Children = [],
        Skipped = []
    ).

% Two moves of a typed tree can lead to equal positions, so a new one is preferred.
called_children([], _, _, _, Left, [], Skipped, _) :-
    moves(Left, Skipped).
called_children([Seen|Later], Search, Below, All, Left0, Children, Skipped, Lost) :-
    Seen = seen(_, call(Hash, _, _, _), _),
    (   (   selectchk(to(Hash, Move, Next), Left0, Left)
        ;   memberchk(to(Hash, Move, Next), All),
            Left = Left0
        )
    ->  Children = [Child|Others],
        called(Search, Below, Move, Next, Seen, Child, Lost)
    ;   Lost = true,
        Left = Left0,
        Children = Others
    ),
    called_children(Later, Search, Below, All, Left, Others, Skipped, Lost).

looked_at(Search, Ply, Move, Position, visit(Move, Position, unseen, Value, Children, Skipped)) -->
    { variant_sha1(Position, Hash) },
    opens(Hash, Opened),
    scores(Hash, [], Scores),
    (   { Opened == true, Search = search(_, _, Depth, _), Ply < Depth }
    ->  { successors(Search, Position, All), Deeper is Ply + 1 },
        looked_below(Search, Deeper, All, Children, Skipped)
    ;   { Children = [], Skipped = [] }
    ),
    { Children == [], scored(Search, Scores, Score) -> Value = Score ; Value = unseen }.

opens(Hash, Opened) -->
    (   [Hash-moves]
    ->  { Opened = true },
        opens(Hash, _)
    ;   { Opened = false }
    ).

scores(Hash, Players, Scores) -->
    (   [Hash-score(Player, Score)],
        { \+ memberchk(Player, Players) }
    ->  { Scores = [Player-Score|Others] },
        scores(Hash, [Player|Players], Others)
    ;   { Scores = [] }
    ).

scored(search(_, Algorithm, _, Max), [Player-Score|Others], Value) :-
    (   Algorithm == maxn
    ->  Value = [Player-Score|Others]
    ;   Player == Max
    ->  Value = Score
    ;   Value is -Score
    ).

looked_below(Search, Ply, Left0, Children, Skipped, Looks, Rest) :-
    (   Looks = [Hash-_|_],
        selectchk(to(Hash, Move, Next), Left0, Left)
    ->  Children = [Child|Others],
        looked_at(Search, Ply, Move, Next, Child, Looks, Later),
        looked_below(Search, Ply, Left, Others, Skipped, Later, Rest)
    ;   Children = [],
        moves(Left0, Skipped),
        Rest = Looks
    ).

successors(search(Game, _, _, _), Position, All) :-
    findall(to(Hash, Move, Next),
            ( move(Game, Position, Move, Next), variant_sha1(Next, Hash) ),
            All).

moves(Successors, Moves) :-
    maplist(arg(2), Successors, Moves).

%!  store_visits(+Search, +Tree, +Place, +Store, -Counts) is det.
%   Puts Tree in Store, with Place for each step. Counts is
%   counts(Nodes, Steps, Cuts).
store_visits(Search, Tree, Place, Store, counts(Nodes, Steps, Cuts)) :-
    new_log(Store, inf, integer, Log),
    replay(Search, Place, outside(Log), Tree, _),
    log_counts(Log, Nodes, Steps, Cuts).

replay(Search, Place, Above, Tree, Shown) :-
    Tree = visit(_, Position, Call, Given, Children, Skipped),
    for_max(Search, Tree, Window, Shown),
    shown_goal(Search, Call, '$VAR'('Value'), Asked),
    shown_goal(Search, Call, Given, Answered),
    Done = at(Answered, Answered, Place),
    open_node(Above, Position, Window, Visit),
    (   Children == []
    ->  notice(leaf(Shown), Visit, Done)
    ;   maplist(arg(1), Children, Tried),
        append(Tried, Skipped, Moves),
        pairs_keys(Pairs, Moves),
        notice(children(Pairs), Visit, at(Asked, Asked, Place)),
        side(Search, Position, Side),
        notice(side(Side), Visit, Done),
        maplist(replay_child(Search, Place, Visit, at(Asked, Asked, Place)), Children, Values),
        (   Shown \== none,
            nth0(Choice, Values, Value),
            Value == Shown
        ->  notice(chosen(Choice), Visit, Done)
        ;   true
        ),
        (   memberchk(Given, [failed, unfinished])
        ->  true
        ;   notice(cut, Visit, Done)
        )
    ),
    close_node(Visit, Shown, Done).

% Backtracking frees what the child has used; the log keeps what it was told.
replay_child(Search, Place, Visit, At, Child, Value) :-
    findall(Shown, once(replay(Search, Place, Visit, Child, Shown)), [Value]),
    notice(answer, Visit, At).

side(search(Game, Algorithm, _, Max), Position, Side) :-
    (   Position = own(_, Own, _)
    ->  Side = Own
    ;   Algorithm == maxn
    ->  to_move(Game, Position, Side)
    ;   to_move(Game, Position, Mover),
        ( Mover == Max -> Side = max ; Side = min )
    ).

%!  for_max(+Search, +Tree, -Window, -Value) is det.
%   The Window that the root of Tree was called with, and the Value that it gave,
%   each from MAX's view or `none`. A negamax asks for the other player's.
for_max(Search, visit(_, Position, Call, Given, _, _), Window, Value) :-
    Search = search(_, Algorithm, _, Max),
    (   Call = call(_, _, Player, Asked)
    ->  (   (   memberchk(Player, [Max, view(max)])
            ;   Player == view(mover),
                side(Search, Position, max)
            )
        ->  Sign = 1
        ;   Sign = -1
        )
    ;   Asked = none,
        Sign = 1
    ),
    (   Asked = Alpha-Beta
    ->  maplist(open_end(Sign), [Alpha, Beta], [One, Other]),
        ( Sign =:= 1 -> Window = One-Other ; Window = Other-One )
    ;   Window = none
    ),
    (   Algorithm == maxn
    ->  ( is_list(Given) -> Value = Given ; Value = none )
    ;   number(Given)
    ->  signed(Sign, Given, Value)
    ;   Value = none
    ).

open_end(Sign, Given, End) :-
    (   Given >= 100000
    ->  signed(Sign, 1.0Inf, End)
    ;   Given =< -100000
    ->  signed(Sign, -1.0Inf, End)
    ;   signed(Sign, Given, End)
    ).

signed(Sign, Number, Signed) :-
    ( Sign =:= 1 -> Signed = Number ; Signed is -Number ).

shown_goal(search(_, Algorithm, _, _), Call, Given, Goal) :-
    (   Given = odd(Text)
    ->  Value = '$VAR'(Text)
    ;   atom(Given)
    ->  Value = '$VAR'('Value')
    ;   Value = Given
    ),
    (   Call = call(_, Depth, Player, Window)
    ->  ( Window = Alpha-Beta -> true ; Alpha = '$VAR'('Alpha'), Beta = '$VAR'('Beta') ),
        (   Depth == none
        ->  Forms = [minimax-['$VAR'('Best')], alphabeta-[Alpha, Beta, '$VAR'('Best')]]
        ;   Forms = [maxn-[Depth], minimax-[Depth, Player], alphabeta-[Depth, Player, Alpha, Beta]]
        ),
        memberchk(Algorithm-Middle, Forms),
        append(['$VAR'('Position')|Middle], [Value], Arguments),
        Goal =.. [Algorithm|Arguments]
    ;   Goal = '$VAR'('')
    ).
