:- module(first_difference,
          [ first_difference/4          % +Search, +Tree, +Store, -Parting
          ]).
:- encoding(utf8).
:- use_module('../../core/game').
:- use_module('../../core/words', []).
:- use_module(own_tree).
:- use_module(trace_log).

/** <module> Where a student's search first parts from ours

Right answers differ, and these differences do not count: a bound that is kept
within the window, the order of moves where nothing is pruned, and the way in
which max^n breaks a tie.
*/

%!  first_difference(+Search, +Tree, +Store, -Parting) is semidet.
%   Tree, as in own_tree.pl, first differs from ours in Store at Parting, which
%   is parting(Path, OurPath, Reason). A path has the index of each child on the
%   way from the root. Nothing is said of a node that either has not finished.
first_difference(Search, Tree, Store, parting(Path, OurPath, Reason)) :-
    once(difference(Search, Store, Tree, 0, Way, What)),
    What \== unknown,
    maplist(arg(1), Way, Path),
    maplist(arg(2), Way, OurPath),
    (   Way == []
    ->  Reason = parts_at_root(What)
    ;   maplist(arg(3), Way, Moves),
        maplist(written(Search), Moves, Texts),
        atomic_list_concat(Texts, ' › ', Joined),
        atom_string(Joined, Text),
        Reason = parts_at(Text, What)
    ).

difference(Search, Store, Tree, Id, Way, What) :-
    stored_node(Store, Id, Node),
    findall(ours(Index, Move, Child),
            ( nth0(Index, Node.children, Child), stored_node(Store, Child, Below),
              get_dict(move, Below, Move) ),
            Ours),
    arg(5, Tree, Children),
    among(Children, 0, Ours, at(Search, Store, Tree, Id, Node), Way, What).

among([], _, Left, at(Search, Store, Tree, Id, Node), [], What) :-
    arg(4, Tree, Given),
    (   ( Given == unfinished ; get_dict(bound, Node, unfinished) )
    ->  What = unknown
    ;   Given == failed
    ->  What = yours_fails
    ;   Left = [ours(_, Move, _)|_]
    ->  written(Search, Move, Text),
        What = yours_skips(Text)
    ;   Given \== unseen,
        wrong_value(Search, Store, Tree, Id, Node, What)
    ).
among([Child|Children], Index, Ours, At, Way, What) :-
    At = at(Search, Store, _, _, Node),
    arg(1, Child, Move),
    (   (   arg(2, Search, alphabeta)
        ->  Ours = [ours(Our, Move, Id)|Left]
        ;   selectchk(ours(Our, Move, Id), Ours, Left)
        )
    ->  (   difference(Search, Store, Child, Id, Below, What)
        ->  Way = [way(Index, Our, Move)|Below]
        ;   Next is Index + 1,
            among(Children, Next, Left, At, Way, What)
        )
    ;   unmatched(Search, Node, Ours, Index, Move, Way, What)
    ).

unmatched(Search, Node, Ours, Index, Move, Way, What) :-
    _{bound:Bound, side:Side, children:Searched, pruned:Pruned} :< Node,
    written(Search, Move, Text),
    (   Bound == unfinished
    ->  Way = [],
        What = unknown
    ;   Side == leaf
    ->  Way = [],
        What = yours_goes_on(Text)
    ;   Ours == [],
        nth0(Later, Pruned, Move)
    ->  length(Searched, Count),
        Our is Count + Later,
        Way = [way(Index, Our, Move)],
        What = ours_prunes
    ;   Ours = [ours(_, First, _)|_],
        ( memberchk(ours(_, Move, _), Ours) ; memberchk(Move, Pruned) )
    ->  written(Search, First, OurText),
        Way = [],
        What = yours_tries(Text, OurText)
    ;   Way = [],
        What = yours_repeats(Text)
    ).

wrong_value(Search, Store, Tree, Id, Node, yours_gives(Text, OurText)) :-
    Tree = visit(_, _, _, Given, Children, _),
    for_max(Search, Tree, _, Value),
    _{value:Our, side:Side} :< Node,
    (   arg(2, Search, maxn)
    ->  best_values(Children, Side, Our, Rights),
        \+ ( member(Right, Rights), same_scores(Value, Right) ),
        Rights = [Expected|_]
    ;   stored_detail(Store, Id, _, [step(_, _, _, _, Window, _, _)|_]),
        \+ same_within(Window, Value, Our),
        Expected = Our
    ),
    (   Given = odd(Text)
    ->  true
    ;   Value == none
    ->  term_string(Given, Text)
    ;   term_string(Value, Text)
    ),
    term_string(Expected, OurText).

same_within(Window, Value, Our) :-
    number(Value),
    (   Value =:= Our
    ;   Window = Alpha-Beta,
        ( Value =< Alpha, Our =< Alpha ; Value >= Beta, Our >= Beta )
    ).

% The children are right by now, though their ties may have gone another way.
% Where their values are not seen, there is only ours to go by.
best_values(Children, Mover, Our, Values) :-
    (   ( Children == [] ; memberchk(visit(_, _, _, unseen, _, _), Children) )
    ->  Values = [Our]
    ;   maplist(own_score(Mover), Children, Pairs),
        pairs_keys(Pairs, Scores),
        max_list(Scores, Best),
        findall(Value, ( member(Score-Value, Pairs), Score =:= Best ), Values)
    ).

own_score(Mover, visit(_, _, _, Value, _, _), Score-Value) :-
    is_list(Value),
    memberchk(Mover-Score, Value).

same_scores(Value, Right) :-
    is_list(Value),
    maplist(same_score, Value, Right).

same_score(Player-Score, Player-Right) :-
    Score =:= Right.

written(search(Game, _, _, _), Move, Text) :-
    notation(Game, Move, Written),
    text_to_string(Written, Text).

words:wording(parts_at_root(What),
              "The two searches first part at the root: {what}.", [what=reason(What)]).
words:wording(parts_at(Way, What),
              "The two searches first part at {way}: {what}.", [way=Way, what=reason(What)]).
words:wording(yours_fails, "yours fails here", []).
words:wording(yours_skips(Move), "yours stops here, and ours goes on to {move}", [move=Move]).
words:wording(yours_goes_on(Move), "ours stops here, and yours goes on to {move}", [move=Move]).
words:wording(ours_prunes, "yours visits this position, and ours prunes it", []).
words:wording(yours_tries(Move, Our),
              "yours tries {move} where ours tries {ours}", [move=Move, ours=Our]).
words:wording(yours_repeats(Move), "yours searches {move} a second time", [move=Move]).
words:wording(yours_gives(Value, Our),
              "yours gives {value}, and ours {ours}", [value=Value, ours=Our]).
