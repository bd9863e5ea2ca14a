:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/core/replay').
:- use_module('../../../prolog/games/checkers/notation').

replayed(Fen, Texts, Moves, End) :-
    read_position(english, Fen, Position),
    replay(english, Position, Texts, Steps, End),
    findall(Move-Count, member(step(Move, _, Count, _), Steps), Moves).

% Every fifth position of a seeded random game.
met(Rules, Position) :-
    member(Rules, [hunting, english]),
    between(1, 2, Seed),
    set_random(seed(Seed)),
    start(Rules, Start),
    walk(Rules, Start, 80, Positions),
    nth0(Ply, Positions, Position),
    Ply mod 5 =:= 0.

walk(Rules, Position, Plies, [Position|Positions]) :-
    findall(Next, move(Rules, Position, _, Next), Nexts),
    (   Plies > 0,
        random_member(Chosen, Nexts)
    ->  Fewer is Plies - 1,
        walk(Rules, Chosen, Fewer, Positions)
    ;   Positions = []
    ).

% Each pair of squares, and each legal move as it is, cut short and drawn out.
candidate(_, _, Text) :-
    between(1, 32, From),
    between(1, 32, To),
    format(string(Text), "~d-~d", [From, To]).
candidate(Rules, Position, Text) :-
    move(Rules, Position, take(Squares), _),
    (   append(Named, _, Squares)
    ;   append(Squares, [14], Named)
    ),
    atomic_list_concat(Named, x, Atom),
    atom_string(Atom, Text).

:- begin_tests(replay).

test(quick_reading_accepts_exactly_the_legal_moves,
     [forall(met(Rules, Position)), Quick == Legal]) :-
    findall(Move-Next, move(Rules, Position, Move, Next), Moves),
    sort(Moves, Legal),
    findall(Move-Next,
            ( candidate(Rules, Position, Text),
              quick_move(Rules, Position, Text, Move, Next)
            ),
            Read),
    sort(Read, Quick).

test(a_later_move_settles_a_route,
     Moves-End == [take([10,17,26])-1, step(15,11)-1]-done) :-
    replayed("B:W14,15,22,23:B10", ["10x26", "15-11"], Moves, End).

test(an_open_route_is_stuck,
     End == stuck(ambiguous_move, several_routes(["10x17x26", "10x19x26"]))) :-
    replayed("B:W14,15,22,23:B10", ["10x26"], [], End).

test(jumps_are_joined, Moves == [take([10,17,26,19,10])-4]) :-
    replayed("B:W14,15,22,23:BK10", ["10x17", "17x26", "26x19", "19x10"], Moves, done).

test(an_unfinished_capture_is_stuck, End == stuck(illegal_move, unfinished(18))) :-
    replayed("B:W14,23,32:B4,9", ["9x18", "32-28"], [], End).

:- end_tests(replay).
