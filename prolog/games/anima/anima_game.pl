:- module(anima_game, []).
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words', []).
:- use_module(about_cell).
:- use_module(board, [size/2]).
:- use_module(metadata).
:- use_module(diagram).
:- use_module(drawing).
:- use_module(draws).
:- use_module(evaluation, [worth/3]).
:- use_module(geometry, [house/3]).
:- use_module(help).
:- use_module(march).
:- use_module(notation).
:- use_module(position).
:- use_module(promising).
:- use_module(refusal).
:- use_module(rules).
:- use_module(setup).
:- use_module(tutorial).

/** <module> Anima Trio behind the game protocol

core/game.pl and core/hooks.pl say what each predicate means. The name of the
game gives the size of the star, which a position then carries with it. Some
hooks are imported: from the files for the window, the draws and the help, say.
*/

start(Game, Position) :-
    start(Game, [red, green, blue], Position).

start(Game, Players, Position) :-
    size(Game, N),
    first_position(N, Players, Position).

move(_, Position, Move, Next) :-
    (   ground(Move)
    ->  once(turn(Position, Move, Next))
    ;   turn(Position, Move, Next)
    ).

to_move(_, Position, Player) :-
    mover(Position, Player).

players(_, star(_, _, Armies), Players) :-
    pairs_keys(Armies, Players).

outcome(_, Position, Outcome) :-
    once(winner(Position, Player)),
    Outcome = win(Player, all_in_goal(Player)).

evaluate(_, Position, Player, Score) :-
    worth(Position, Player, Score).

notation(_, Move, Text) :-
    move_text(Move, Text).

position_text(_, Position, Text) :-
    star_text(Position, Text).

read_position(Game, Text, Position) :-
    size(Game, N),
    text_position(N, Text, Position).

level(_, easy,   greedy,   [unjam(true)]).
level(_, medium, paranoid, [depth(4), widths([3, 1, 1]), shuffle(true), unjam(true)]).
level(_, hard,   paranoid, [depth(7), widths([5, 2, 1]), shuffle(true), unjam(true)]).
level(_, expert, expert,   [seconds(1), shuffle(true), unjam(true)]).

% This expert knows how the race is scored. Otherwise that of search/games/ plays.
algorithm(_, expert, 'games/anima/expert',
          [ two, many, keeps_time, narrows,
            about("a beam search: plans many turns ahead, and keeps only the best lines")
          ]) :-
    unchanged([evaluate/4]).

% A position has up to some hundreds of moves, too many to try them all. These
% depths reach the second move of the player at the root, where three play. A
% rival gets two moves: with one, max^n and paranoid would be the same player.
preset(_, Algorithm, Options) :-
    (   memberchk(Algorithm-Depth, [minimax-4, alphabeta-4, maxn-4, paranoid-4, brs-3])
    ->  Options = [depth(Depth), widths([3, 1, 2]), shuffle(true), unjam(true)]
    ;   Algorithm == expectimax         % A random rival has no best moves to follow.
    ->  Options = [depth(2), shuffle(true), unjam(true)]
    ;   Options = [unjam(true)]
    ).

% A longer race has more positions to review, and needs a longer lead to be clear.
review(Game, [algorithm(expert), depth(Depth), beam(Width), widths([all, 1, 1])], Lead) :-
    size(Game, N),
    review_of(N, Depth, Width, Turns),
    Lead is 20*Turns.

% Seven plies are whole rounds and one move, for two players and for three, so
% the loss of a single step shows.
review_of(3, 7, 3, 3).
review_of(4, 3, 4, 6).
review_of(7, 3, 2, 20).

unit(_, 20, "turns").

% Two rounds, in which search/games/avoid_draws.pl looks for rivals who go to and fro.
recall(_, 6).

% For searches that skip turns.
with_turn(_, star(N, _, Armies), Player, star(N, Player, Armies)).

% For variants.

files(_, 'games/anima/rules',
      [ 'games/anima/setup', 'games/anima/refusal', 'games/anima/notation', 'games/anima/diagram',
        'games/anima/drawing', 'games/anima/march', 'games/anima/promising', 'games/anima/help',
        'games/anima/about_cell', 'games/anima/why'
      ]).

% For the lab.

guide(_, 'games/anima/why').

helper(_, Module:Goal) :-
    member(Module, [anima_board, anima_rules]),
    predicate_property(Module:Goal, exported).

% For the window.

look(_, star).

% One player from each axis: fire's, earth's and air's.
seats(_, Axes) :-
    findall([House, Opposite],
            ( member(House, [red, green, blue]), house(House, _, Opposite) ),
            Axes).

kinds(_, [fire, earth, air]).

settable(_, resting, fire, "Fires are resting").

prompt(_, must_pass, "{player} has no action, and must pass.").
prompt(_, may_go_on, "Trio! This piece may act again. Click it, or End turn, to decline.") :-
    unchanged([rules]).

refusal(_, Position, Cells, Reason) :-
    refusal(Position, Cells, Reason).

tutorial(_, Lesson) :-
    unchanged([rules, outcome/3]),
    lesson(Lesson).

words:wording(all_in_goal(Player), "{player} has every piece in the goal", [player=Player]).
