:- module(solved_game,
          [ by_retrograde/4,            % +Game, +Position, +Meter, -Answer
            by_tabling/4                % +Game, +Position, +Meter, -Answer
          ]).
:- encoding(utf8).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../core/game').
:- use_module('../meter').
:- use_module(retrograde).
:- use_module(tabling).

/** <module> From the values of positions to what solve/4 says of a game for two

Both ways give value(Value, Moves, Line, Positions): see solve.pl.
*/

%!  by_retrograde(+Game, +Position, +Meter, -Answer) is det.
by_retrograde(Game, Position, Meter, Answer) :-
    setup_call_cleanup(trie_new(Solved),
                       answer(solver(Game, Meter, Solved), Position, Answer),
                       trie_destroy(Solved)).

answer(Solver, Position, value(Own, Moves, Line, Count)) :-
    Solver = solver(Game, _, Solved),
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
    best_line(Solver, Position, Value, [], Line),
    trie_property(Solved, value_count(Kept)),
    Count is max(1, Kept).

as_seen_by(Mover, Value, Own) :-
    (   Value = win(Winner, Plies)
    ->  ( Winner == Mover -> Own = won(Plies) ; Own = lost(Plies) )
    ;   Own = drawn
    ).

% The value of the move that leads to Next. Where the game knew the first
% position but not Next, a search must fill the gap, and may not be able to.
value_before(solver(Game, Meter, Solved), Next, Value) :-
    (   evident_value(Game, Next, After)
    ->  true
    ;   trie_lookup(Solved, Next, After)
    ->  true
    ;   catch(game_value(solver(Game, Meter, Solved), Next, After), limit(_), fail)
    ),
    (   After = win(Winner, Plies0)
    ->  Plies is Plies0 + 1,
        Value = win(Winner, Plies)
    ;   Value = draw
    ).

% A drawn line stops where a position comes again, or after 40 plies.
best_line(Solver, Position, Value, Before, Line) :-
    Solver = solver(Game, _, _),
    (   \+ ( Value == draw, ( memberchk(Position, Before) ; length(Before, 40) ) ),
        move(Game, Position, Move, Next),
        value_before(Solver, Next, Same),
        Same == Value
    ->  (   Value = win(Winner, Plies0)
        ->  Plies is Plies0 - 1,
            After = win(Winner, Plies)
        ;   After = draw
        ),
        Line = [Move|Rest],
        best_line(Solver, Next, After, [Position|Before], Rest)
    ;   Line = []
    ).

%!  by_tabling(+Game, +Position, +Meter, -Answer) is det.
%   Tabling counts no plies, and so cannot tell which line makes progress.
by_tabling(Game, Position, Meter, Answer) :-
    setup_call_cleanup(maplist(trie_new, [Numbers, Positions]),
                       ( b_setval(solved_game, numbered(Game, Meter, Numbers, Positions)),
                         tabled_answer(Game, Position, Answer)
                       ),
                       ( abolish_module_tables(search_tabling),
                         maplist(trie_destroy, [Numbers, Positions])
                       )).

tabled_answer(Game, Position, value(Value, Moves, [], Count)) :-
    tabled(Position, Plain),
    without_plies(Plain, Value),
    findall(Move-Own, tabled_move(Game, Position, Move, Own), Moves),
    aggregate_all(count, ( current_table(search_tabling:Goal, _), Goal = wins(_, _) ), Count).

tabled(Position, Value) :-
    position_number(Position, Number),
    tabled_value(view(solved_game_view, numbered), Number, Value).

tabled_move(Game, Position, Move, Own) :-
    to_move(Game, Position, Mover),
    move(Game, Position, Move, Next),
    catch(tabled(Next, Theirs), limit(_), Theirs = unknown),
    (   \+ to_move(Game, Next, Mover),
        memberchk(Theirs-Ours, [won-lost, lost-won])
    ->  Plain = Ours
    ;   Plain = Theirs
    ),
    without_plies(Plain, Own).

without_plies(won,     won(unknown)).
without_plies(lost,    lost(unknown)).
without_plies(drawn,   drawn).
without_plies(unknown, unknown).

% The game as tabling sees it. Its positions are numbers, which keeps the tables
% small. It ends where the value is evident, and its expansions are counted.

:- public
    solved_game_view:outcome/3,
    solved_game_view:to_move/3,
    solved_game_view:move/4.

solved_game_view:outcome(_, Number, Outcome) :-
    number_position(Number, Game, Position),
    evident_value(Game, Position, Value),
    (   Value = win(Winner, _)
    ->  Outcome = win(Winner, evident)
    ;   Outcome = draw(evident)
    ).

solved_game_view:to_move(_, Number, Player) :-
    number_position(Number, Game, Position),
    to_move(Game, Position, Player).

solved_game_view:move(_, Number, Next, Next) :-
    number_position(Number, Game, Position),
    \+ evident_value(Game, Position, _),
    b_getval(solved_game, numbered(_, Meter, Numbers, _)),
    spend(Meter),
    must_have_room(Numbers),
    findall(Own, ( move(Game, Position, _, After), position_number(After, Own) ), Nexts),
    member(Next, Nexts).

position_number(Position, Number) :-
    b_getval(solved_game, numbered(_, _, Numbers, Positions)),
    (   trie_lookup(Numbers, Position, Known)
    ->  Number = Known
    ;   trie_property(Numbers, value_count(Number)),
        trie_insert(Numbers, Position, Number),
        trie_insert(Positions, Number, Position)
    ).

number_position(Number, Game, Position) :-
    b_getval(solved_game, numbered(Game, _, _, Positions)),
    trie_lookup(Positions, Number, Position).
