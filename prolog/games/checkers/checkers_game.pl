:- module(checkers_game, []).
:- encoding(utf8).
:- use_module(board).
:- use_module(metadata).
:- use_module(diagram).
:- use_module(evaluation).
:- use_module(fen).
:- use_module(help).
:- use_module(notation).
:- use_module(refusal).
:- use_module(rules).
:- use_module('../../core/catalogue').
:- use_module('../../core/rule_unchanged').
:- use_module('../../core/words', []).

/** <module> Hunting and English checkers behind the game protocol

core/game.pl and core/hooks.pl say what each predicate means. The name of the
game is the Rules argument of rules.pl. Some hooks are imported: those for
reading moves and records, the diagram, the refusals and the help.
*/

start(Rules, Position) :-
    players(Rules, _, Players),
    start(Rules, Players, Position).

% The first of the two players starts.
start(_, [First, Second], pos(C,B,W)) :-
    once(colour(C, First)),
    other(C, Other),
    colour(Other, Second),
    fen_position("W:W21-32:B1-12", pos(_,B,W)).

move(Rules, Position, Move, Next) :-
    turn(Rules, Position, Move, Next).

to_move(_, pos(C,_,_), Player) :-
    colour(C, Player).

players(Rules, _, [First, Second]) :-
    once(switch(Rules, first, C)),
    other(C, Other),
    colour(C, First),
    colour(Other, Second).

outcome(Rules, pos(C,B,W), Outcome) :-
    (   isFinal(B, W, X)
    ->  other(X, Loser),
        colour(Loser, Player),
        result(X, all_taken(Player), Outcome)
    ;   isDrawW(B, W, X, Rules, C)
    ->  colour(C, Player),
        result(X, no_move(Player), Outcome)
    ;   \+ unchanged([rules]),             % A variant may forbid a step that isDrawW sees.
        \+ turn(Rules, pos(C,B,W), _, _)
    ->  colour(C, Player),
        ( switch(Rules, blocked_side, draws) -> X = d ; other(C, X) ),
        result(X, no_move(Player), Outcome)
    ).

result(d, Reason, draw(Reason)).
result(w, Reason, win(white, Reason)).
result(b, Reason, win(black, Reason)).

evaluate(_, pos(_,B,W), Player, Score) :-
    once(colour(C, Player)),
    worth(B, W, C, Score).

notation(_, Move, Text) :-
    move_text(Move, Text).

position_text(_, Position, Text) :-
    position_fen(Position, Text).

read_position(_, Text, Position) :-
    fen_position(Text, Position).

level(_, easy,   winB, [depth(2)]).
level(_, medium, winB, [depth(3)]).
level(_, hard,   winB, [depth(4)]).

noisy(_, _, take(_)).

algorithm(_, winB, 'games/checkers/winb',
          [two, traced, about("the search of the original Hunting program")]).
algorithm(_, expert, 'games/checkers/expert', [two, keeps_time]) :-
    suits_expert.

% The bitboards and this expert follow the four switches. Under any other change,
% the expert of search/games/ plays.
suits_bitboards :-
    unchanged([rules, outcome/3]).

suits_expert :-
    suits_bitboards,
    unchanged([evaluate/4, to_move/3, players/3, drawn/4, clock/5, start_clock/3]).

review(_, [algorithm(expert), depth(Depth)], 100) :-
    ( suits_expert -> Depth = 8 ; Depth = 4 ).

unit(_, 100, "men").

fast_perft(Rules, Position, Depth, Count) :-
    suits_bitboards,
    loaded('games/checkers/bitboard_moves', Moves),
    rule_set(Rules, Set),
    Moves:bitboard_perft(Set, Position, Depth, Count).

exact(Rules, pos(C,B,W), Value) :-
    append(B, W, Pieces),
    Pieces \= [_,_,_,_,_|_],
    suits_bitboards,
    unchanged([to_move/3, clock/5]),
    loaded('games/checkers/endings', Endings),
    rule_set(Rules, Set),
    Endings:position_ending(Set, pos(C,B,W), Value).

flaw(Rules, Look, Reason) :-
    (   Look == thorough
    ->  loaded('games/checkers/expert', Expert),
        Expert:load_data(Rules)
    ;   current_module(checkers_data)
    ),
    loaded('games/checkers/data', Data),
    rule_set(Rules, Set),
    Data:data_fault(Set, Reason).

rule_set(Rules, Set) :-
    loaded('games/checkers/bitboard', Bitboard),
    findall(Switch-Setting, switch(Rules, Switch, Setting), Switches),
    Bitboard:switches_rule_set(Switches, Set).

% The clock counts the plies since a piece was captured or a man moved.

start_clock(_, _, 0).

clock(_, Position, Next, Plies0, Plies) :-
    (   progress(Position, Same),
        progress(Next, Same)
    ->  Plies is Plies0 + 1
    ;   Plies = 0
    ).

progress(pos(_,B,W), Count-Men) :-
    append(B, W, Pieces),
    length(Pieces, Count),
    findall(X-Y, elem([m,X,Y], Pieces), Men).

drawn(_, Times, _, repetition) :-
    Times >= 3.
drawn(_, _, Plies, forty_moves) :-
    Plies >= 80.

recall(_, 80).

% For variants.

files(_, 'games/checkers/rules',
      [ 'games/checkers/fen', 'games/checkers/refusal', 'games/checkers/notation',
        'games/checkers/help', 'games/checkers/why'
      ]).

% For the lab.

guide(_, 'games/checkers/why').

helper(_, Module:Goal) :-
    member(Module, [checkers_board, checkers_rules]),
    predicate_property(Module:Goal, exported).

% Bots do not get winB, or it would play for them. Its Rules must be ours: a
% path there would load a file.
query_helper(_, 'games/checkers/winb', winB(_, _, _, _, Rules, _, _)) :-
    title(Rules, _).

% For the window.

look(hunting, faces).
look(english, discs).

either_starts(hunting).

kinds(_, [man, king]).

% In a variant, a capture is compulsory only where it is seen to forbid a step.
compulsory(Rules, pos(C,B,W), Squares) :-
    \+ turn(Rules, pos(C,B,W), step(_, _), _),
    once(( unchanged([rules]) ; step(_, _, _, _, _, B, W, C, _) )),
    setof(From, Later^Next^turn(Rules, pos(C,B,W), take([From|Later]), Next), Squares).

prompt(_, must_move,  "You must capture.").
prompt(_, must_go_on, "Jump again with the same piece.").
prompt(hunting, your_turn, "Your turn.").
prompt(hunting, thinking,  "The computer is thinking…").
prompt(hunting, won,       "You won!").
prompt(hunting, lost,      "You lost.").
prompt(hunting, new_game,  "New game, hunter starts") :-
    unchanged([start/2, switch(first)]).

called(hunting, white, "hunter")   :- unchanged([players/3, switch(first)]).
called(hunting, black, "computer") :- unchanged([players/3, switch(first)]).

cell(_, Square, X, Y, square) :-
    square(Square, X, Y).

piece(_, pos(_,B,W), piece(Square, Player, Kind, [])) :-
    sides(C, B, W, Own, _),
    colour(C, Player),
    elem([K,X,Y], Own),
    square(Square, X, Y),
    kind(K, Kind).

hops(_, _, step(From, To), [hop(step, From, To, none, none)]).
hops(_, Position, take(Squares), Hops) :-
    findall(hop(capture, From, To, Victim, none),
            ( nextto(From, To, Squares),
              ( jumped(Position, From, To, Over) -> Victim = Over ; Victim = none )
            ),
            Hops).

words:wording(all_taken(Player), "{player} has no pieces left", [player=Player]).
words:wording(no_move(Player), "{player} has no move", [player=Player]).
words:wording(forty_moves,
              "each side has made 40 moves with no capture and no man moved", []).
