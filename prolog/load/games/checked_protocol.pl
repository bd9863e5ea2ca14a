:- module(checked_protocol,
          [ game_traits/5,              % +Root, +Name, +Base, +Changes, -Traits
            speaks_of_dice/2,           % +Root, +Name
            defines/2,                  % +Root, +Indicator
            written_move/4,             % +Root, +Name, +Move, -Text
            flaw/4                      % +Root, +Indicator, +Flaw, +Position
          ]).
:- use_module('../../core/messages').
:- use_module('../../core/words').
:- use_module('../modules').
:- use_module(guard).
:- set_prolog_flag(optimise, true).

/** <module> The protocol of game.pl, for a game file

A file needs only five predicates, and these clauses supply the other four. They
also check the protocol's promises, whenever they are asked about a position.
So a faulty game gives a message, and never a wrong answer.

Traits is traits(Root, Players, Ends, Chance):

  - Root is the module with the file's clauses.
  - Players is `one` or `many`.
  - Ends is `by_itself` if move/4 is a built-in game's, which looks for an outcome.
  - Chance is `possible` if the text speaks of random numbers.
*/

%!  game_traits(+Root, +Name, +Base, +Changes, -Traits) is det.
%   Base and Changes are as load_program/4 gives them.
game_traits(Root, Name, Base, Changes, traits(Root, Count, Ends, Chance)) :-
    guarded(game_goal, Root, ( answered(Root, start(Name, Start)),
                               answered(Root, players(Name, Start, Players))
                             )),
    ( is_of_type(list(atom), Players) -> true ; flaw(Root, players/3, players, Start) ),
    ( Players = [_] -> Count = one ; Count = many ),
    (   Base \== none,
        intersection([move/4, outcome/3], Changes, [])
    ->  Ends = by_itself
    ;   Ends = by_outcome
    ),
    (   module_text(Root, _, _, Text),
        member(Word, ["random", "maybe"]),
        sub_string(Text, _, _, _, Word)
    ->  Chance = possible
    ;   Chance = none
    ).

%!  speaks_of_dice(+Root, +Name) is semidet.
%   A clause of the file names `chance`, who is not one of the players.
speaks_of_dice(Root, Name) :-
    once(( part(Root, _, Module),
           source_clause(_, Module, _, _, Clause, _),
           sub_term(Term, Clause),
           Term == chance
         )),
    asked(Root, start(Name, Start)),
    asked(Root, players(Name, Start, Players)),
    \+ memberchk(chance, Players).

%!  defines(+Root, +Indicator) is semidet.
%   The file defines this predicate, or imports it on purpose.
defines(Root, Name/Arity) :-
    functor(Head, Name, Arity),
    (   sandboxed(Root, _, _)
    ->  own(Root, Head)
    ;   current_predicate(Root:Name/Arity),
        \+ predicate_property(Root:Head, system)
    ).

% For the stepper: Plain is what the file's own clauses do of an answer.
unchecked(answer(Goal, traits(Root, _, Ends, _)), Root, Plain) :-
    (   Goal = move(Game, Position, _, _)
    ->  ( Ends == by_itself -> Plain = Goal ; Plain = ( \+ outcome(Game, Position, _), Goal ) )
    ;   member(Goal, [to_move(_, _, _), players(_, _, _), outcome(_, _, _), evaluate(_, _, _, _)]),
        own(Root, Goal),
        Plain = ( Goal -> true )
    ).

answer(move(Game, Position, Move, Next), Traits) :-
    arg(1, Traits, Root),
    (   ground(Move)
    ->  guarded(game_goal, Root, given_move(Traits, Game, Position, Move, Next))
    ;   answer(listed_moves(Game, Position, Children), Traits),
        member(Move-Next, Children)
    ).
answer(listed_moves(Game, Position, Children), Traits) :-
    arg(1, Traits, Root),
    guarded(game_goal, Root, children(Traits, Game, Position, Found)),
    Children = Found.
answer(outcome(Game, Position, Outcome), Traits) :-
    arg(1, Traits, Root),
    guarded(game_goal, Root, ending(Traits, Game, Position, Found)),
    Outcome = Found.
answer(start(Game, Position), traits(Root, _, _, _)) :-
    asked(Root, start(Game, Own)),
    Position = Own.
answer(to_move(Game, Position, Player), traits(Root, _, _, _)) :-
    guarded(game_goal, Root, mover(Root, Game, Position, Own, _)),
    Player = Own.
answer(players(Game, Position, Players), traits(Root, _, _, _)) :-
    asked(Root, players(Game, Position, Own)),
    Players = Own.
answer(evaluate(Game, Position, Player, Score), traits(Root, _, _, _)) :-
    asked(Root, evaluate(Game, Position, Player, Own)),
    ( number(Own) -> Score = Own ; flaw(Root, evaluate/4, score, Position) ).
answer(notation(Game, Move, Text), traits(Root, _, _, _)) :-
    written_move(Root, Game, Move, Written),
    normalize_space(string(Tidy), Written),
    Text = Tidy.
answer(position_text(Game, Position, Text), traits(Root, _, _, _)) :-
    (   defines(Root, position_text/3)
    ->  asked(Root, position_text(Game, Position, Own)),
        format(string(Written), "~w", [Own])
    ;   format(string(Written), "~q", [Position])
    ),
    Text = Written.
answer(read_position(Game, Text, Position), Traits) :-
    arg(1, Traits, Root),
    text_to_string(Text, String),
    (   guarded(game_goal, Root, once(read_as(Root, Game, String, Read))),
        ground(Read)
    ->  catch(guarded(game_goal, Root, mover(Root, Game, Read, _, _)),
              error(clauseboard(_, fault(_, flaw(Flaw, Shown))), _),
              refuse(invalid_position, flaw(Flaw, Shown))),
        Position = Read
    ;   answer(start(Game, Start), Traits),
        answer(position_text(Game, Start, Example), Traits),
        refuse(invalid_position, unreadable_own_position(Example))
    ).

asked(Root, Goal) :-
    guarded(game_goal, Root, answered(Root, Goal)),
    ( ground(Goal) -> true ; without_waiting_goals(Goal) ).

answered(Root, Goal) :-
    (   call(Root:Goal)
    ->  true
    ;   functor(Goal, Name, Arity),
        term_text(Goal, Text),
        refuse_in(Root, Name/Arity, game_goal_failed(Text))
    ).

%!  written_move(+Root, +Name, +Move, -Text) is det.
%   Move as the file writes it, before its spaces are tidied.
written_move(Root, Name, Move, Text) :-
    ( defines(Root, notation/3) -> asked(Root, notation(Name, Move, Own)) ; Own = Move ),
    format(string(Text), "~w", [Own]).

% Any text may come here, so an error only says that it is no position.
read_as(Root, Game, Text, Position) :-
    catch((   defines(Root, read_position/3)
          ->  Root:read_position(Game, Text, Position)
          ;   term_string(Position, Text, [quasi_quotations(_)]),
              ground(Position),
              Root:to_move(Game, Position, _)
          ),
          error(Formal, _),
          ( subsumes_term(clauseboard(_, _), Formal), throw(error(Formal, _)) )).

% Moves and outcomes.

given_move(Traits, Game, Position, Move, Next) :-
    Traits = traits(Root, _, Ends, _),
    \+ is_over(Ends, Root, Game, Position),
    Root:move(Game, Position, Move, Next),
    !,
    ( ground(Next) -> true ; flaw(Root, move/4, unbound, Position) ).

is_over(by_outcome, Root, Game, Position) :-
    Root:outcome(Game, Position, _).

children(Traits, Game, Position, Children) :-
    Traits = traits(Root, Players, Ends, Chance),
    (   is_over(Ends, Root, Game, Position)
    ->  Children = []
    ;   without_chance(Chance, findall(Move-Next, Root:move(Game, Position, Move, Next), Found),
                       Root, move/4, Position),
        each_once(Found, Root, Position, Children),
        (   ( Children \== [] ; Players == one ; Root:outcome(Game, Position, _) )
        ->  true
        ;   flaw(Root, move/4, stuck, Position)
        )
    ).

% A move that is found in two ways counts once.
each_once(Found, Root, Position, Children) :-
    (   \+ ground(Found)
    ->  flaw(Root, move/4, unbound, Position)
    ;   has_each_move_once(Found)
    ->  Children = Found
    ;   list_to_set(Found, Children),
        ( has_each_move_once(Children) -> true ; flaw(Root, move/4, move_twice, Position) )
    ).

has_each_move_once(Children) :-
    sort(1, @<, Children, Sorted),
    length(Children, Count),
    length(Sorted, Count).

% In a puzzle, a position with no move is a dead end, which the file need not mention.
ending(traits(Root, Count, _, Chance), Game, Position, Outcome) :-
    (   without_chance(Chance, Root:outcome(Game, Position, Own), Root, outcome/3, Position)
    ->  answered(Root, players(Game, Position, Players)),
        must_be_outcome(Own, Players, Root, Position),
        Outcome = Own
    ;   Count == one,
        \+ Root:move(Game, Position, _, _),
        Outcome = draw(dead_end)
    ).

must_be_outcome(Outcome, Players, Root, Position) :-
    (   \+ ( ground(Outcome), memberchk(Outcome, [win(_, _), draw(_), scored(_)]) )
    ->  flaw(Root, outcome/3, outcome, Position)
    ;   Outcome = win(Winner, _)
    ->  must_be_player(Winner, Players, Root, outcome/3, Position)
    ;   true
    ).

mover(Root, Game, Position, Mover, Players) :-
    findall(Player, Root:to_move(Game, Position, Player), Movers),
    answered(Root, players(Game, Position, Players)),
    (   ( Movers = [Mover] ; sort(Movers, [Mover]) )
    ->  ( Mover == chance -> true ; must_be_player(Mover, Players, Root, to_move/3, Position) )
    ;   Movers == []
    ->  answered(Root, to_move(Game, Position, Mover))
    ;   flaw(Root, to_move/3, two_movers, Position)
    ).

must_be_player(Player, Players, Root, Indicator, Position) :-
    (   atom(Player),
        is_list(Players),
        memberchk(Player, Players)
    ->  true
    ;   \+ is_of_type(list(atom), Players)
    ->  flaw(Root, players/3, players, Position)
    ;   term_text(Player, Text),
        flaw(Root, Indicator, no_player(Text, Players), Position)
    ).

:- meta_predicate without_chance(+, 0, +, +, +).

without_chance(none, Goal, _, _, _) :-
    call(Goal).
without_chance(possible, Goal, Root, Indicator, Position) :-
    random_state(Before),
    ( call(Goal) -> Holds = true ; Holds = false ),
    ( random_state(After), After == Before -> Holds == true ; flaw(Root, Indicator, random, Position) ).

% A Prolog that was built without GMP cannot tell it.
random_state(State) :-
    ( catch(random_property(state(Known)), error(_, _), fail) -> State = Known ; State = unknown ).

%!  flaw(+Root, +Indicator, +Flaw, +Position) is det.
%   Throws the fault of a promise that this predicate breaks in Position.
flaw(Root, Indicator, Flaw, Position) :-
    (   ground(Position),
        defines(Root, position_text/3),
        catch(guarded(game_goal, Root, once(Root:position_text(_, Position, Own))), error(_, _), fail)
    ->  format(string(Text), "~w", [Own])
    ;   format(string(Text), "~W", [Position, [quoted(true), max_depth(30)]])
    ),
    refuse_in(Root, Indicator, flaw(Flaw, Text)).

words:wording(game_goal_failed(Goal), "the game has no answer to {goal}", [goal=Goal]).
words:wording(dead_end, "a dead end", []).
words:wording(unreadable_own_position(Example),
              "that is not a position of this game, which starts from {example}",
              [example=Example]).
words:wording(flaw(unbound, Position),
              "a position or a move has a variable in it, at {position}", [position=Position]).
words:wording(flaw(players, Position),
              "players/3 must give a list of atoms, at {position}", [position=Position]).
words:wording(flaw(no_player(Player, Players), Position),
              "{player} is no player, at {position}; players/3 gives {players}",
              [player=Player, players=Players, position=Position]).
words:wording(flaw(two_movers, Position),
              "to_move/3 gives more than one player at {position}", [position=Position]).
words:wording(flaw(outcome, Position),
              "outcome/3 must give win(Player, Reason) or draw(Reason), at {position}",
              [position=Position]).
words:wording(flaw(stuck, Position),
              "there is no move and no outcome at {position}", [position=Position]).
words:wording(flaw(move_twice, Position),
              "one move leads to two different positions, at {position}", [position=Position]).
words:wording(flaw(random, Position),
              "the rules use random numbers at {position}, so a game would not replay; let to_move/3 give chance there, with a move for each roll",
              [position=Position]).
words:wording(flaw(score, Position),
              "evaluate/4 must give a number from -30000 to 30000, at {position}",
              [position=Position]).
