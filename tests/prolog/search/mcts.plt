:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/search/search').
:- use_module('../../../prolog/search/games/mcts').

:- begin_tests(mcts).

a_game(Game) :-
    member(Game, [hunting, english, anima, 'anima-quick']).

chosen(Game, Text, Options, Notation) :-
    read_position(Game, Text, Position),
    search(Game, Position, [algorithm(mcts)|Options], found(Move, _, _, _, _)),
    notation(Game, Move, Notation).

subtree(Tree, Tree).
subtree(node(_, _, _, _, _, Children), Tree) :-
    member(Child, Children),
    subtree(Child, Tree).

test(the_tree_is_the_search, forall(a_game(Game))) :-
    start(Game, Start),
    Options = [playouts(30), seed(7)],
    search(Game, Start, [algorithm(mcts)|Options], found(Move, _, _, _, _)),
    mcts_tree(Game, Start, Options, node(none, _, _, Visits, _, Children)),
    Children = [node(Favourite, _, _, _, _, _)|_],
    aggregate_all(sum(N), member(node(_, _, _, N, _, _), Children), Sum),
    assertion(Favourite-Visits-Sum == Move-30-30).

test(every_node_adds_up, forall(member(Game, [english, 'anima-quick']))) :-
    start(Game, Start),
    mcts_tree(Game, Start, [playouts(80), seed(1)], node(_, _, _, _, _, Trees)),
    forall(( member(Tree, Trees), subtree(Tree, node(_, Position, _, Visits, Rate, Children)) ),
           ( aggregate_all(sum(N), member(node(_, _, _, N, _, _), Children), Sum),
             assertion(Visits =:= Sum + 1),
             assertion(( Rate >= 0, Rate =< 1 )),
             forall(member(node(Move, Next, Player, _, _, _), Children),
                    assertion(( move(Game, Position, Move, Next), to_move(Game, Position, Player) )))
           )).

test(a_seed_repeats) :-
    start(hunting, Start),
    findall(Tree,
            ( member(Seed, [3, 3, 4]), mcts_tree(hunting, Start, [playouts(20), seed(Seed)], Tree) ),
            [One, Again, Other]),
    assertion(One == Again),
    assertion(One \== Other).

test(it_does_not_walk_into_a_capture, [forall(between(1, 5, Seed)), Move == "21-17"]) :-
    chosen(english, "W:W21,23:B15,16", [playouts(200), seed(Seed)], Move).

test(the_third_player_takes_a_win, Rate =:= 1) :-
    read_position('anima-quick', "blue:red=F81:green=A82:blue=F90", Position),
    mcts_tree('anima-quick', Position, [playouts(100), seed(1)],
              node(_, _, _, _, _, [node(_, Next, blue, _, Rate, _)|_])),
    outcome('anima-quick', Next, win(blue, _)).

test(it_reports_and_stops_when_asked, Move == Last) :-
    start(hunting, Start),
    Seen = seen(none),
    search(hunting, Start,
           [ algorithm(mcts), seconds(600),
             report(plunit_mcts:note(Seen)), stop(plunit_mcts:noted(Seen))
           ],
           found(Move, _, _, _, [Last|_])),
    Seen = seen(found(_, _, _, Nodes, _)),
    assertion(Nodes > 0).

note(Seen, Found) :-
    nb_setarg(1, Seen, Found).

noted(seen(found(_, _, _, _, _))).

test(a_forced_move_comes_at_once, Move == "22x15") :-
    chosen(english, "W:W22:B18,1", [seconds(600)], Move).

test(a_finished_game_has_no_tree, fail) :-
    read_position(hunting, "W:W:B21", Position),
    mcts_tree(hunting, Position, [], _).

:- end_tests(mcts).
