:- module(solved_game,
          [ solved_game/5               % +Algorithm, +Game, +Moment, +Meter, -Answer
          ]).
:- use_module('../../core/game').
:- use_module('../meter').
:- use_module(draw_rules).
:- use_module(retrograde).
:- use_module(tabling).

/** <module> From the values of positions to what solve/4 says of a game for two
*/

%!  solved_game(+Algorithm, +Game, +Moment, +Meter, -Answer) is det.
%   Answer is value(Value, Moves, Line, Positions): see solve.pl.
solved_game(Algorithm, Game, Moment, Meter, value(Value, Moves, Line, Count)) :-
    Tries = [Solved, OnBoard, Checked],
    (   provides(Game, drawn(_, _, _, _))
    ->  with_draw_rules(Game, Moment, values(solver(Game, Meter, OnBoard), Checked), View, Start)
    ;   View = Game,
        Moment = at(Start, _, _)
    ),
    setup_call_cleanup(maplist(trie_new, Tries),
                       ( answer(Algorithm, solver(View, Meter, Solved), Start, Value, Moves, Line),
                         aggregate_all(max(Size), size([Solved, OnBoard], Size), Count)
                       ),
                       maplist(trie_destroy, Tries)).

size(_, 1).
size(Tries, Size) :-
    member(Trie, Tries),
    trie_property(Trie, value_count(Size)).

% Tabling counts no plies, and so cannot tell which line makes progress.
answer(retrograde, Solver, Position, Own, Moves, Line) :-
    Solver = solver(Game, _, _),
    game_value(Solver, Position, Value),
    to_move(Game, Position, Mover),
    as_seen_by(Mover, Value, Own),
    findall(Move-Seen,
            (   move(Game, Position, Move, Next),
                (   value_before(Solver, Next, Before)
                ->  as_seen_by(Mover, Before, Seen)
                ;   Seen = unknown
                )
            ),
            Moves),
    best_line(Solver, Position, Value, [], Line).
answer(tabling, solver(Game, Meter, Seen), Position, Own, Moves, []) :-
    to_move(Game, Position, Mover),
    setup_call_cleanup(maplist(trie_new, [Numbers, Positions]),
                       ( b_setval(solved_game, numbered(Game, Meter, Numbers, Positions, Seen)),
                         tabled(Game, Mover, Position, Own),
                         findall(Move-Its,
                                 ( move(Game, Position, Move, Next),
                                   ( in_reach(tabled(Game, Mover, Next, Its)) -> true ; Its = unknown )
                                 ),
                                 Moves)
                       ),
                       ( abolish_module_tables(search_tabling),
                         maplist(trie_destroy, [Numbers, Positions])
                       )).

% Where the first position's value came by a shortcut, that of a move may take
% a search, which may not get to its end.
in_reach(Goal) :-
    catch(Goal, Ball, ( memberchk(Ball, [limit(_), out_of_time]) -> fail ; throw(Ball) )).

% The value of the move that leads to Next.
value_before(Solver, Next, Value) :-
    in_reach(game_value(Solver, Next, After)),
    (   After = win(Winner, Plies0)
    ->  Plies is Plies0 + 1,
        Value = win(Winner, Plies)
    ;   Value = draw
    ).

% A drawn line stops where a position comes again, or after 40 plies.
best_line(Solver, Position, Value, Before, Line) :-
    Solver = solver(Game, _, _),
    ( Game = view(draw_rules_view, _) -> Position = at(Board, _, _) ; Board = Position ),
    (   \+ ( Value == draw, ( memberchk(Board, Before) ; length(Before, 40) ) ),
        move(Game, Position, Move, Next),
        value_before(Solver, Next, Same),
        Same == Value
    ->  (   Value = win(Winner, Plies0)
        ->  Plies is Plies0 - 1,
            After = win(Winner, Plies)
        ;   After = draw
        ),
        Line = [Move|Rest],
        best_line(Solver, Next, After, [Board|Before], Rest)
    ;   Line = []
    ).

tabled(Game, Player, Position, Own) :-
    position_number(Position, Number),
    players(Game, Position, Players),
    (   member(Winner, Players),
        forces(view(solved_game_view, numbered), Winner, Number)
    ->  as_seen_by(Player, win(Winner, unknown), Own)
    ;   Own = drawn
    ).

% The game as tabling sees it. Its positions are numbers, which keeps the tables
% small. It ends where the value is evident, and its expansions are counted.

solved_game_view:outcome(_, Number, win(Winner, evident)) :-
    seen(Number, end(win(Winner, _))).

solved_game_view:to_move(_, Number, Player) :-
    seen(Number, choice(Player, _)).

solved_game_view:move(_, Number, Next, Next) :-
    seen(Number, choice(_, Nexts)),
    member(Next, Nexts).

% The position with this Number is an end(Value), or a choice(Mover, Nexts).
seen(Number, What) :-
    b_getval(solved_game, numbered(Game, Meter, Numbers, Positions, Seen)),
    (   trie_lookup(Seen, Number, Known)
    ->  true
    ;   trie_lookup(Positions, Number, Position),
        (   evident_value(Game, Position, Value)
        ->  Known = end(Value)
        ;   spend(Meter),
            must_fit_memory(Numbers),
            to_move(Game, Position, Mover),
            findall(Own, ( move(Game, Position, _, Next), position_number(Next, Own) ), Nexts),
            Known = choice(Mover, Nexts)
        ),
        trie_insert(Seen, Number, Known)
    ),
    What = Known.

position_number(Position, Number) :-
    b_getval(solved_game, numbered(_, _, Numbers, Positions, _)),
    (   trie_lookup(Numbers, Position, Known)
    ->  Number = Known
    ;   trie_property(Numbers, value_count(Number)),
        trie_insert(Numbers, Position, Number),
        trie_insert(Positions, Number, Position)
    ).
