:- module(walk,
          [ walk/3,                     % +Plan, +Sides, -Node
            nth_seed/3,                 % +Seed, +Number, -Own
            node_line/2,                % +Node, -Texts
            seen/2,                     % +Side, -Seen
            differs/4                   % ?Aspect, +Seen, +Model, -How
          ]).
:- use_module(dice).
:- use_module(game).

/** <module> Playing games in step, to see where their rules differ

A _side_ is Game-Position. A walk makes the same moves in one side or several, so
each game may store its positions as it likes. It stands at a

    node(Sides, Way, Children)

Way has the first side's moves that lead there, latest first. Children is a list
of Sides-Way, or `different` if the sides do not have the same moves. The
odds of a roll count as part of the move.
*/

%!  walk(+Plan, +Sides, -Node) is nondet.
%   Each Node that a Plan reaches, from the first on:
%
%     - breadth(Plies): every one within so many plies, by a shortest way.
%     - random(Seed, Plies): one game of arbitrary moves and fair rolls, the same on every machine.
%     - line(Texts): these moves, for as long as they are legal.
walk(Plan, Sides, Node) :-
    (   Plan = breadth(Plies)
    ->  trie_new(Met),
        breadth([Sides-[]|Tail]-Tail, Plies, Met, Node)
    ;   follow(Plan, Sides-[], Node)
    ).

breadth(Queue-Tail, Plies, Met, Node) :-
    Queue \== Tail,
    Queue = [Sides-Way|Rest],
    variant_sha1(Sides, Key),
    (   trie_insert(Met, Key)
    ->  visit(Sides-Way, Here),
        (   Node = Here
        ;   Here = node(_, _, Children),
            length(Way, Ply),
            ( is_list(Children), Ply < Plies -> append(Children, Later, Tail) ; Later = Tail ),
            breadth(Rest-Later, Plies, Met, Node)
        )
    ;   breadth(Rest-Tail, Plies, Met, Node)
    ).

follow(Plan, Place, Node) :-
    visit(Place, Here),
    (   Node = Here
    ;   Here = node([Side|_], _, [First|Others]),
        once(chosen(Plan, Side, [First|Others], Child, Later)),
        follow(Later, Child, Node)
    ).

% Prolog's own random numbers differ from one build to another.
chosen(random(Seed0, Plies0), Game-Position, Children, Child, random(Seed, Plies)) :-
    succ(Plies, Plies0),
    Seed is (Seed0 * 48271) mod 2147483647,
    (   is_roll(Game, Position)
    ->  seeded_roll(Game, Position, Seed, Move, _),
        Child = _-[Move|_],
        memberchk(Child, Children)
    ;   length(Children, Count),
        Index is Seed mod Count,
        nth0(Index, Children, Child)
    ).
chosen(line([Text|Texts]), Game-_, Children, Sides-[Move|Way], line(Texts)) :-
    member(Sides-[Move|Way], Children),
    notation(Game, Move, Text).

%!  nth_seed(+Seed, +Number, -Own) is det.
%   Seeds for a series of random games that have little in common.
nth_seed(Seed, Number, Own) :-
    Own is powm(16807, (Seed * 10_007 + Number) mod 2147483646, 2147483647).

% A variant may change how moves are held or how they are written. They differ
% only if they do so both ways.
visit(Sides-Way, node(Sides, Way, Children)) :-
    (   member(Key, [term, text]),
        maplist(moves(Key), Sides, Lists),
        in_step(Lists, Way, Found)
    ->  Children = Found
    ;   Children = different
    ).

moves(By, Game-Position, Sorted) :-
    findall(Key-to(Move, Game-Next),
            (   child(Game, Position, Move, Next, Odds),
                ( By == term -> Key = Move-Odds ; label(Game, Move, Odds, Key) )
            ),
            Moves),
    sort(1, @<, Moves, Sorted).

% The Odds of a roll are a text like " (16.67%)", rounded first to hide the errors of floats.
child(Game, Position, Move, Next, Odds) :-
    (   is_roll(Game, Position)
    ->  odds(Game, Position, Rolls),
        member(Probability-(Move-Next), Rolls),
        format(string(Odds), " (~4g%)", [round(Probability * 1.0e10) / 1.0e8])
    ;   move(Game, Position, Move, Next),
        Odds = ""
    ).

label(Game, Move, Odds, Label) :-
    notation(Game, Move, Text),
    string_concat(Text, Odds, Label).

in_step(Lists, Way, Children) :-
    (   Lists = [[Key-to(Move, _)|_]|_]
    ->  maplist(first_move(Key), Lists, Sides, Rests),
        Children = [Sides-[Move|Way]|More],
        in_step(Rests, Way, More)
    ;   maplist(==([]), Lists),
        Children = []
    ).

first_move(Key, [Key-to(_, Side)|Rest], Side, Rest).

%!  node_line(+Node, -Texts) is det.
%   The moves that lead to Node, as its first side writes them.
node_line(node([Game-_|_], Way, _), Texts) :-
    reverse(Way, Moves),
    maplist(notation(Game), Moves, Texts).

%!  seen(+Side, -Seen) is det.
%   All that a player can tell of the rules there: over(win(Player)), over(draw),
%   or turn(Player, Moves) with the moves as sorted texts, and rolls with their odds.
seen(Game-Position, Seen) :-
    (   outcome(Game, Position, Outcome)
    ->  ( Outcome = win(Player, _) -> Seen = over(win(Player)) ; Seen = over(draw) )
    ;   to_move(Game, Position, Player),
        moves(text, Game-Position, Pairs),
        pairs_keys(Pairs, Moves),
        Seen = turn(Player, Moves)
    ).

%!  differs(?Aspect, +Seen, +Model, -How) is nondet.
%   How what is Seen differs from the Model in its `result`, `mover` or `moves`.
differs(result, Seen, Model, result(Is, Should)) :-
    maplist(result, [Seen, Model], [Is, Should]),
    Is \== Should.
differs(mover, turn(Is, _), turn(Should, _), mover(Is, Should)) :-
    Is \== Should.
differs(moves, Seen, Model, moves(Extra, Missing)) :-
    maplist(legal, [Seen, Model], [Is, Should]),
    Is \== Should,
    ord_subtract(Is, Should, Extra),
    ord_subtract(Should, Is, Missing).

result(over(Result), Result).
result(turn(_, _), goes_on).

legal(over(_), []).
legal(turn(_, Moves), Moves).
