:- module(textbook_game,
          [ textbook_height/2           % +Text, -Plies
          ]).
:- encoding(utf8).
:- use_module(library(dcg/basics), [blanks//0, digits//1, integer//1]).
:- use_module(library(dcg/high_order), [optional//2]).
:- use_module('../../core/game', [register_game/3]).
:- use_module('../../core/words').

/** <module> A textbook's tree as a game

`[[3,12,8],[2,4,6],[14,5,2]]` is a game between MAX and MIN, whose leaves are
worth what they say to MAX. A leaf like `(1,2,6)` has a score for each of the
players A, B and C. The moves are a1, a2, ... at the root, then b1, b2, ...

A position is at(Ply, Tree). A Tree is a list of trees, or leaf(Scores).
Below the root, its text begins with the ply, as in `1:[3,12,8]`.
*/

:- register_game(textbook, textbook_game, textbook).

%!  textbook_height(+Text, -Plies) is det.
%   The longest game in the tree that Text describes.
textbook_height(Text, Plies) :-
    read_position(textbook, Text, at(_, Tree)),
    height(Tree, Plies).

height(Tree, Plies) :-
    (   Tree = leaf(_)
    ->  Plies = 0
    ;   maplist(height, Tree, Heights),
        max_list(Heights, Below),
        Plies is Below + 1
    ).

start(Game, Position) :-
    read_position(Game, "[[3,12,8],[2,4,6],[14,5,2]]", Position).

move(_, at(Ply, Trees), branch(Ply, Number), at(Next, Tree)) :-
    is_list(Trees),
    Next is Ply + 1,
    nth1(Number, Trees, Tree).

to_move(Game, at(Ply, Tree), Player) :-
    players(Game, at(Ply, Tree), Players),
    length(Players, Count),
    Index is Ply mod Count,
    nth0(Index, Players, Player).

players(_, at(_, Tree), Players) :-
    once(leaf_scores(Tree, Scores)),
    (   Scores = [_]
    ->  Players = [max, min]
    ;   same_length(Scores, Players),
        once(append(Players, _, ['A', 'B', 'C', 'D', 'E', 'F']))
    ).

leaf_scores(leaf(Scores), Scores).
leaf_scores([First|Trees], Scores) :-
    member(Tree, [First|Trees]),
    leaf_scores(Tree, Scores).

outcome(_, at(_, leaf(_)), scored(textbook_leaf)).

% Only leaves have scores. A search that stops above them sees 0.
evaluate(Game, at(Ply, Tree), Player, Score) :-
    (   Tree = leaf([ForMax])
    ->  (   Player == max
        ->  Score = ForMax
        ;   Score is -ForMax
        )
    ;   Tree = leaf(Scores)
    ->  players(Game, at(Ply, Tree), Players),
        once(nth1(Index, Players, Player)),
        nth1(Index, Scores, Score)
    ;   Score = 0
    ).

notation(_, branch(Ply, Number), Text) :-
    Letter is 0'a + Ply mod 26,
    format(string(Text), "~c~d", [Letter, Number]).

position_text(_, at(Ply, Tree), Text) :-
    tree_text(Tree, Bare),
    (   Ply =:= 0
    ->  Text = Bare
    ;   format(string(Text), "~d:~w", [Ply, Bare])
    ).

tree_text(Tree, Text) :-
    (   Tree = leaf([Score])
    ->  number_string(Score, Text)
    ;   Tree = leaf(Scores)
    ->  atomic_list_concat(Scores, ',', Inner),
        format(string(Text), "(~w)", [Inner])
    ;   maplist(tree_text, Tree, Texts),
        atomic_list_concat(Texts, ',', Inner),
        format(string(Text), "[~w]", [Inner])
    ).

read_position(_, Text, at(Ply, Tree)) :-
    string_length(Text, Length),
    (   Length > 100_000
    ->  refuse(invalid_position, textbook_too_long(100_000))
    ;   string_codes(Text, Codes),
        phrase(( blanks, optional(ply(Ply), {Ply = 0}), tree(0, Tree) ), Codes, Rest)
    ->  must_be_sound(Rest, Tree)
    ;   refuse(invalid_position, textbook_unreadable)
    ).

must_be_sound(Rest, Tree) :-
    setof(Count, Scores^( leaf_scores(Tree, Scores), length(Scores, Count) ), Counts),
    (   Rest \== []
    ->  refuse(invalid_position, textbook_unreadable)
    ;   \+ ( Counts = [Only], Only =< 6 )
    ->  refuse(invalid_position, textbook_mixed)
    ;   leaf_scores(Tree, Leaf),
        member(Score, Leaf),
        abs(Score) > 30000
    ->  refuse(invalid_position, textbook_range)
    ;   true
    ).

ply(Ply) -->
    integer(Ply),
    ":",
    { Ply >= 0 }.

tree(Level, Tree) -->
    blanks,
    (   "["
    ->  { Deeper is Level + 1,
          (   Deeper > 64
          ->  refuse(invalid_position, textbook_too_deep(64))
          ;   true
          )
        },
        several(tree(Deeper), Tree),
        "]"
    ;   "("
    ->  several(score, Scores),
        ")",
        { Tree = leaf(Scores) }
    ;   score(Score),
        { Tree = leaf([Score]) }
    ),
    blanks.

% Commas may be left out between the items, and one may follow the last.
several(Item, [First|Rest]) -->
    call(Item, First),
    !,
    optional(",", []),
    blanks,
    (   several(Item, Rest)
    ->  []
    ;   { Rest = [] }
    ).

score(Score) -->
    blanks,
    (   ( "-" ; "−" )
    ->  { Sign = `-` }
    ;   optional("+", []),
        { Sign = [] }
    ),
    digits([D|Ds]),
    (   ".",
        digits([F|Fs])
    ->  { append([Sign, [D|Ds], `.`, [F|Fs]], Codes) }
    ;   { append(Sign, [D|Ds], Codes) }
    ),
    blanks,
    { catch(number_codes(Score, Codes), error(syntax_error(_), _), fail) }.

words:wording(textbook_leaf, "this is a leaf of the tree", []).
words:wording(textbook_unreadable,
              "a tree is a nested list of numbers, like [[3,12,8],[2,4,6],[14,5,2]]", []).
words:wording(textbook_mixed,
              "every leaf must have the same number of scores, and at most 6", []).
words:wording(textbook_range, "a leaf must be between -30000 and 30000", []).
words:wording(textbook_too_long(Limit),
              "a typed tree has at most {limit} characters", [limit=Limit]).
words:wording(textbook_too_deep(Limit),
              "a typed tree is at most {limit} plies deep", [limit=Limit]).
