% Anima Trio's clauses as a student would ask them, and its fast code beside its clear code.

:- use_module(library(plunit)).
:- use_module('../../../prolog/core/upstream').
:- json_library(Json), use_module(Json).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/search/search').
:- use_module('../../../prolog/games/anima/promising').
:- use_module('../../../prolog/games/anima/refusal').
:- use_module('../../../prolog/games/anima/rules').
:- use_module(plain_race).

quick(Text, Position) :-
    read_position('anima-quick', Text, Position).

% The crowded positions of the vectors.
crowded(Game, Position) :-
    member(Game, ['anima-quick', anima]),
    source_file(crowded(_, _), Here),
    format(atom(Name), "../../vectors/~w.jsonl", [Game]),
    absolute_file_name(Name, File, [relative_to(Here)]),
    read_file_to_string(File, Text, []),
    split_string(Text, "\n", "\n\r", Lines),
    member(Line, Lines),
    atom_json_dict(Line, Vector, []),
    get_dict(position, Vector, PositionText),
    read_position(Game, PositionText, Position).

played(Game, Position, Position) :-
    \+ outcome(Game, Position, _).
played(Game, Position, Later) :-
    \+ outcome(Game, Position, _),
    search(Game, Position, [level(easy), seed(1)], found(Move, _, _, _, _)),
    move(Game, Position, Move, Next),
    played(Game, Next, Later).

sample(Game, Position) :-
    crowded(Game, Position).
sample('anima-quick', Position) :-
    optional('anima-quick', start('anima-quick', [purple, cyan, yellow], Start)),
    limit(400, played('anima-quick', Start, Position)).

:- begin_tests(anima).

test(pushes_with_the_cells_unbound, set(From-To-Lands == [92-91-90, 92-93-94])) :-
    quick("red:red=F92:green=A91,E93,F104", Position),
    push(Position, From, To, Lands).

test(a_jump_backward_from_its_landing_cell, all(From-Over == [91-92])) :-
    quick("red:red=A91,A95:green=F92", Position),
    jump(Position, From, Over, 93).

test(whose_trio, all(Player-Corner-Cells == [green-71-[81, 82]])) :-
    quick("red:red=F92:green=E81,A82", Position),
    trio(Position, Player, Corner, Cells).

test(the_protocol_leaves_no_choice_point) :-
    start(anima, Start),
    to_move(anima, Start, Player),
    players(anima, Start, _),
    move(anima, Start, step(310, 296), Next),
    evaluate(anima, Next, Player, _),
    notation(anima, twice(step(1, 2), push(2, 3)), "1-2>3"),
    position_text(anima, Next, Text),
    read_position(anima, Text, Next).

test(the_fast_evaluation_agrees, all(Position == [])) :-
    sample(Game, Position),
    players(Game, Position, Players),
    member(Player, Players),
    evaluate(Game, Position, Player, Fast),
    \+ worth(Position, Player, Fast).

% This is the order in which the fast one uses what it remembers.
test(and_agrees_from_child_to_child, all(Next == [])) :-
    limit(25, crowded(Game, Position)),
    to_move(Game, Position, Player),
    move(Game, Position, _, Next),
    evaluate(Game, Next, Player, Fast),
    \+ worth(Next, Player, Fast).

test(promising_turns_are_legal, all(Move == [])) :-
    crowded(Game, Position),
    promising(Game, Position, Move, Next),
    \+ move(Game, Position, Move, Next).

test(a_click_is_refused_exactly_when_it_is_no_action, all(From-To == [])) :-
    limit(30, crowded(_, Position)),
    optional('anima-quick', piece('anima-quick', Position, piece(From, _, _, _))),
    between(1, 121, To),
    (   action_cells(Action, From, To),
        action(Position, Action)
    ->  refusal(Position, [From, To], _)
    ;   \+ refusal(Position, [From, To], _)
    ).

test(there_are_samples, true(Count > 350)) :-
    aggregate_all(count, sample(_, _), Count).

:- end_tests(anima).
