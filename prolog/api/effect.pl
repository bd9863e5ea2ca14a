:- module(api_effect, []).
:- encoding(utf8).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module('../core/game').
:- use_module(terms).

/** <module> Requests that set a variant beside its base

The two games are walked in step, from their own starts. First the walk is
breadth first, so an early difference is reached by a shortest way. Then it
plays seeded random games, and last it follows the `lines` of the request, which
reach what only purposeful play does. It is bounded by the moves that it has
seen and not by time, so a seed always gives one answer.

A node is node(Old, New, Way): the position in the base and in the variant, and
the variant's moves that lead there, latest first.
*/

moves_limit(breadth, 3_000).
moves_limit(random, 15_000).
moves_limit(lines, 100_000).
plies_limit(300).

reply(choices, Request, _{count:Count}) :-
    request_position(Request, Game, Position),
    aggregate_all(count, move(Game, Position, _, _), Count).
reply(difference, Request,
      _{difference:Difference, ending:Ending, positions:Positions, complete:Complete}) :-
    request_game(Request, Variant),
    atom_string(Base, Request.base),
    set_random(seed(Request.seed)),
    start(Base, Old),
    start(Variant, New),
    Walk = walk(Base, Variant, Seen, 0, 0, null),
    setup_call_cleanup(trie_new(Seen),
                       once(walk(Walk, node(Old, New, []), Request.lines, Result)),
                       trie_destroy(Seen)),
    Walk = walk(_, _, _, _, Positions, Ending),
    ( Result = differs(Difference) -> true ; Difference = null ),
    ( Result == exhausted -> Complete = true ; Complete = false ).

% Walk is walk(Base, Variant, Seen, Moves, Positions, Ending), and its last three
% parts are changed in place. Result is differs(Dict), `exhausted` or `spent`.
walk(Walk, Start, _, Result) :-
    breadth([Start|Tail]-Tail, Walk, Result),
    Result \== spent.
walk(Walk, Start, _, Result) :-
    wander(Walk, Start, Result).
walk(Walk, Start, Lines, Result) :-
    member(Line, Lines),
    \+ is_spent(Walk, lines),
    follow(Line, Walk, Start, Result).
walk(_, _, _, spent).

wander(Walk, Start, Result) :-
    \+ is_spent(Walk, random),
    plies_limit(Plies),
    length(Line, Plies),
    (   follow(Line, Walk, Start, Found)
    ->  Result = Found
    ;   wander(Walk, Start, Result)
    ).

breadth(Queue-Tail, Walk, Result) :-
    (   Queue == Tail
    ->  Result = exhausted
    ;   is_spent(Walk, breadth)
    ->  Result = spent
    ;   Queue = [Node|Rest],
        (   is_new(Walk, Node)
        ->  visit(Walk, Node, Found)
        ;   Found = same([])
        ),
        (   Found = same(Children)
        ->  append(Children, Later, Tail),
            breadth(Rest-Later, Walk, Result)
        ;   Result = Found
        )
    ).

% Line has the text of each move, or a variable for a random one. Fails if there
% is no difference along it.
follow(Line, Walk, Node, Result) :-
    ignore(is_new(Walk, Node)),
    visit(Walk, Node, Found),
    (   Found = same(Children)
    ->  Line = [Text|Later],
        once(child(Text, Walk, Children, Child)),
        follow(Later, Walk, Child, Result)
    ;   Result = Found
    ).

child(Text, Walk, Children, Child) :-
    (   var(Text)
    ->  random_member(Child, Children)
    ;   arg(2, Walk, Variant),
        member(Child, Children),
        Child = node(_, _, [Move|_]),
        notation(Variant, Move, Text)
    ).

is_spent(Walk, Phase) :-
    moves_limit(Phase, Limit),
    arg(4, Walk, Moves),
    Moves >= Limit.

is_new(Walk, node(Old, New, _)) :-
    arg(3, Walk, Seen),
    variant_sha1(Old-New, Key),
    trie_insert(Seen, Key),
    add(5, Walk, 1).

add(Part, Walk, More) :-
    arg(Part, Walk, Before),
    After is Before + More,
    nb_setarg(Part, Walk, After).

% A variant may change how moves are held or how they are written. They differ
% only if they do so both ways.
visit(Walk, Node, Found) :-
    Walk = walk(Base, Variant, _, _, _, _),
    Node = node(Old, New, Way),
    moves(Base, Old, Olds),
    moves(Variant, New, News),
    length(News, Count),
    add(4, Walk, Count),
    (   in_step(Olds, News, Way, Children)
    ->  Found = same(Children),
        ( Children == [] -> note_ending(Walk, Node) ; true )
    ;   by_text(Base, Olds, OldTexts),
        by_text(Variant, News, NewTexts),
        (   in_step(OldTexts, NewTexts, Way, Children)
        ->  Found = same(Children)
        ;   only_in(NewTexts, OldTexts, Came),
            only_in(OldTexts, NewTexts, Went),
            place(Variant, Node, Place),
            Found = differs(Dict),
            put_dict(_{came:Came, went:Went}, Place, Dict)
        )
    ).

moves(Game, Position, Moves) :-
    findall(Move-(Move-Next), move(Game, Position, Move, Next), All),
    sort(1, @<, All, Moves).

by_text(Game, Moves, Sorted) :-
    findall(Text-(Move-Next),
            ( member(_-(Move-Next), Moves), notation(Game, Move, Text) ),
            All),
    sort(1, @<, All, Sorted).

in_step([], [], _, []).
in_step([Key-(_-Old)|Olds], [Key-(Move-New)|News], Way, [node(Old, New, [Move|Way])|Nodes]) :-
    in_step(Olds, News, Way, Nodes).

only_in(These, Those, Texts) :-
    findall(Text, ( member(Text-_, These), \+ memberchk(Text-_, Those) ), Texts).

% A variant with the same moves may still give the game to another player.
note_ending(Walk, Node) :-
    Node = node(Old, New, _),
    (   Walk = walk(Base, Variant, _, _, _, null),
        winner(Base, Old, Before),
        winner(Variant, New, After),
        Before \== After
    ->  place(Variant, Node, Place),
        put_dict(_{base_winner:Before, variant_winner:After}, Place, Ending),
        nb_setarg(6, Walk, Ending)
    ;   true
    ).

winner(Game, Position, Winner) :-
    (   outcome(Game, Position, Outcome),
        Outcome = win(Player, _)
    ->  text(Player, Winner)
    ;   Winner = null
    ).

place(Variant, node(_, New, Way), _{position:Position, moves:Texts}) :-
    position_text(Variant, New, Position),
    reverse(Way, Moves),
    maplist(notation(Variant), Moves, Texts).
