:- module(plain_guide,
          [ plainly/2                   % +Game, ?Question
          ]).
:- use_module('../../core/board').
:- use_module('../../core/game').
:- use_module('../../core/limits').
:- use_module('../../core/words', []).
:- use_module('../../load/games/versions', [game_version/2]).

/** <module> The guide of why.pl, for any game file

It asks the file's own move/4. The file may give words for any goal:

    game:says(_, room_in(_, Column), "column ~w has room", "column ~w is full", [Column]).

The two texts are for format/2, when the goal holds and when it fails. Those of
the items that are cells are lit on the board.
*/

%!  plainly(+Game, ?Question) is nondet.
plainly(Game, rules(Root)) :-
    game_version(Game, About),
    get_dict(root, About, Root).
plainly(_, question(Name, Position, Move,
                    move(Name, Position, Move, _)-
                    move('$VAR'('Game'), '$VAR'('Position'), Move, '$VAR'('Next')))).
plainly(Game, says(Goal, Truth, Reason, Cells)) :-
    (   Goal = move(_, _, Move, _),
        ground(Move)
    ->  written(Game, Move, Text),
        Reason = own_move(Truth, Text),
        Cells = []
    ;   copy_term(Goal, Copy),
        optional(Game, says(Game, Copy, Holds, Fails, Items)),
        ground(Items),
        memberchk(Truth-Format, [true-Holds, false-Fails]),
        catch(format(string(Text), Format, Items), error(_, _), fail)
    ->  Reason = worded(own_words, "{text}", [text=Text]),
        include(is_cell(Game), Items, Cells)
    ).
plainly(Game, meant(Position, Text, Move)) :-
    normalize_space(string(Wanted), Text),
    (   read_term_safely(Wanted, Move),
        written(Game, Move, Wanted)
    ;   seen_move(Game, Position, is_written(Game, Wanted), Move)
    ;   read_term_safely(Wanted, Move)
    ).
plainly(Game, clicked(Position, Cells, Text)) :-
    (   Cells = [Move],                 % a game whose moves are its cells
        once(move(Game, Position, Legal, _)),
        is_clicked(Game, [Legal], Position, Legal),
        \+ game_look(Game, columns)
    ;   seen_move(Game, Position, is_clicked(Game, Cells), Move)
    ),
    written(Game, Move, Text).

read_term_safely(Text, Term) :-
    string_length(Text, Length),
    Length =< 200,
    catch(term_string(Term, Text), error(syntax_error(_), _), fail),
    ground(Term).

% The file's notation/3 need not know what to do with an illegal move.
written(Game, Move, Text) :-
    (   catch(notation(Game, Move, Own), error(clauseboard(_, _), _), fail)
    ->  Text = Own
    ;   format(string(Text), "~w", [Move])
    ).

:- meta_predicate seen_move(+, +, 2, -).

% Nothing lists the moves that are not legal now. But one that is legal in some
% other position will do, so games are played at random until it turns up.
seen_move(Game, Position, Test, Move) :-
    start(Game, Start),
    set_random(seed(1)),
    bounded(finding_move,
            once(( between(1, 200, _),
                   member(From, [Position, Start]),
                   on_random_line(Game, From, 200, Here),
                   move(Game, Here, Move, _),
                   call(Test, Here, Move)
                 )),
            Result),
    Result \== inference_limit_exceeded.

on_random_line(_, Position, _, Position).
on_random_line(Game, Position, Plies, Later) :-
    Plies > 0,
    findall(Any, move(Game, Position, _, Any), Nexts),
    random_member(Next, Nexts),
    Left is Plies - 1,
    on_random_line(Game, Next, Left, Later).

is_written(Game, Text, _, Move) :-
    notation(Game, Move, Text).

% A click anywhere in a column drops a piece into it.
is_clicked(Game, Cells, Position, Move) :-
    move_hops(Game, Position, Move, Hops),
    (   Hops = [hop(drop, _, Lands, _, _)],
        Cells = [Cell]
    ->  optional(Game, cell(Game, Lands, X, _, _)),
        optional(Game, cell(Game, Cell, X, _, _))
    ;   hops_cells(Hops, Clicks),
        append(Cells, _, Clicks)
    ).

words:wording(own_move(true, Move), "{move} is a move", [move=Move]).
words:wording(own_move(false, Move), "{move} is not a move", [move=Move]).
