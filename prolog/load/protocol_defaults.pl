:- module(protocol_defaults,
          [ required/1,                 % ?Goal
            protocol/1,                 % ?Goal
            stand_in/3,                 % +Source, ?Goal, -Body
            as_written/4,               % +Source, +Name, +Move, -Text
            defines/2                   % +Source, ?Goal
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module(guard).
:- use_module('../core/words').

/** <module> The protocol of game.pl, for a game file

A file needs only five predicates. These clauses supply the other four, and
forgive what a first game usually gets slightly wrong. Source is the module
that holds the file's clauses.
*/

%!  required(?Goal) is nondet.
required(start(_, _)).
required(move(_, _, _, _)).
required(to_move(_, _, _)).
required(players(_, _, _)).
required(outcome(_, _, _)).

%!  protocol(?Goal) is nondet.
protocol(Goal) :-
    (   required(Goal)
    ;   member(Goal, [ evaluate(_, _, _, _), notation(_, _, _),
                       position_text(_, _, _), read_position(_, _, _)
                     ])
    ).

%!  defines(+Source, ?Goal) is nondet.
%   The file defines the predicate of Goal, or imports it on purpose.
defines(Source, Goal) :-
    current_predicate(_, Source:Goal),
    functor(Goal, Name, Arity),
    current_predicate(Source:Name/Arity),
    \+ predicate_property(Source:Goal, system).

%!  stand_in(+Source, ?Goal, -Body) is nondet.
%   Body answers Goal, for each Goal of the protocol.
stand_in(Source, Goal, protocol_defaults:Body) :-
    protocol(Goal),
    (   defines(Source, Goal)
    ->  Body = own(Goal, Source)
    ;   Body = usual(Goal, Source)
    ).

:- public own/2, usual/2.

own(start(Game, Position), Source) :-
    answered(Source, start(Game, Position)).
own(move(Game, Position, Move, Next), Source) :-
    \+ guarded(Source, outcome(Game, Position, _)),
    guarded(Source, move(Game, Position, Move, Next)).
own(to_move(Game, Position, Player), Source) :-
    answered(Source, to_move(Game, Position, Player)).
own(players(Game, Position, Players), Source) :-
    answered(Source, players(Game, Position, Players)).
own(outcome(Game, Position, Outcome), Source) :-
    once(guarded(Source, outcome(Game, Position, Outcome))).
own(evaluate(Game, Position, Player, Score), Source) :-
    answered(Source, evaluate(Game, Position, Player, Score)).
own(notation(Game, Move, Text), Source) :-
    as_written(Source, Game, Move, Written),
    on_one_line(Written, Text).
own(position_text(Game, Position, Text), Source) :-
    answered(Source, position_text(Game, Position, Own)),
    written("~w", Own, Text).
own(read_position(Game, Text, Position), Source) :-
    text_to_string(Text, String),
    readable(Source, Game, read_position(Game, String, Position)).

usual(evaluate(_, _, _, 0), _).
usual(notation(Game, Move, Text), Source) :-
    own(notation(Game, Move, Text), Source).
usual(position_text(_, Position, Text), _) :-
    written("~q", Position, Text).
usual(read_position(Game, Text, Position), Source) :-
    readable(Source, Game,
             ( term_string(Position, Text), ground(Position), to_move(Game, Position, _) )).

%!  as_written(+Source, +Name, +Move, -Text) is det.
%   Move as the file writes it, before its spaces are tidied.
as_written(Source, Name, Move, Text) :-
    (   current_predicate(Source:notation/3)
    ->  answered(Source, notation(Name, Move, Own))
    ;   Own = Move
    ),
    written("~w", Own, Text).

on_one_line(Written, Text) :-
    normalize_space(string(Tidy), Written),
    Text = Tidy.

% The last argument is the answer, which the caller may have bound to test it.
answered(Source, Asked) :-
    functor(Asked, _, Last),
    arg(Last, Asked, Wanted),
    (   var(Wanted)
    ->  Goal = Asked,
        Answer = Wanted
    ;   Asked =.. Parts,
        once(append(Given, [_], Parts)),
        append(Given, [Answer], Open),
        Goal =.. Open
    ),
    (   guarded(Source, Goal)
    ->  Wanted = Answer
    ;   format(string(Text), "~q", [Goal]),
        refuse_at(Source, Goal, game_goal_failed(Text))
    ).

% Any text may come here, so an error only says that it is no position.
readable(Source, Game, Goal) :-
    (   guarded(Source, catch(Goal, error(Formal, Context), protocol_defaults:ours(Formal, Context)))
    ->  true
    ;   own(start(Game, Start), Source),
        once(stand_in(Source, position_text(Game, Start, Example), Body)),
        call(Body),
        refuse(invalid_position, unreadable_own_position(Example))
    ).

:- public ours/2.

ours(clauseboard(Kind, Reason), Context) :-
    throw(error(clauseboard(Kind, Reason), Context)).

written(Format, Term, Text) :-
    format(string(Written), Format, [Term]),
    Text = Written.

words:wording(game_goal_failed(Goal), "the game has no answer to {goal}", [goal=Goal]).
words:wording(unreadable_own_position(Example),
              "that is not a position of this game, which starts from {example}",
              [example=Example]).
