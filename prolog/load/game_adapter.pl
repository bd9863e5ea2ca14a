:- module(game_adapter,
          [ make_face/5,                % +Face, +Recipe, +Source, +Protocol, +Changes
            make_puzzle/2               % +Face, +Source
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module(guard, []).
:- use_module('../core/hooks').
:- use_module(game_source).
:- use_module(protocol_defaults).
:- use_module(variant, [stored_hook/2]).
:- use_module('../core/words').

/** <module> What game.pl sees of a game file

The face is a module with one clause for each predicate of the protocol and for
each hook that the game has. The clause hands the call on, under guard: to the
file's clauses in Source, or to the Protocol module of a variant's built-in
base. Nothing else in the file can be taken for a hook.
*/

%!  make_face(+Face, +Recipe, +Source, +Protocol, +Changes) is det.
make_face(Face, Recipe, Source, Protocol, Changes) :-
    forall(( required(Goal), \+ defines(Source, Goal) ),
           ( functor(Goal, Missing, Arity),
             recipe_name(Recipe, Name),
             refuse(bad_request, game_lacks(Name, Missing/Arity))
           )),
    forall(protocol(Goal),
           ( once(protocol_body(Goal, Source, Protocol, Changes, Body)),
             assertz(Face:(Goal :- Body))
           )),
    forall(( hook(Goal, _), once(hook_body(Goal, Source, Protocol, Changes, Body)) ),
           assertz(Face:(Goal :- Body))),
    assertz(Face:(helper(_, Source:Helper) :- protocol_defaults:defines(Source, Helper))),
    forall(member(Fact, [source(_, Source), face(_, Face), recipe(_, Recipe), changes(_, Changes)]),
           assertz(Face:Fact)).

%!  make_puzzle(+Face, +Source) is det.
%   Adds what holds only for a game of one player: its hooks need no prefix, and
%   a position with no move is a dead end, which the file need not mention. Its own
%   predicates are also named, for unguarded/3 of game.pl.
make_puzzle(Face, Source) :-
    forall(( hook(Goal, puzzle), defines(Source, Goal), \+ defines(Face, Goal) ),
           assertz(Face:(Goal :- guard:guarded(Source, Goal)))),
    forall(( ( member(Goal, [move(_, _, _, _), outcome(_, _, _)]) ; hook(Goal, puzzle) ),
             once(( ( stored_hook(Goal, Own) ; Own = Goal ), defines(Source, Own) ))
           ),
           assertz(Face:unguarded(_, Goal, Source:Own))),
    once(retract(Face:(outcome(Game, Position, Given) :- Body))),
    assertz(Face:(outcome(Game, Position, Outcome) :-
                      (   Body
                      ->  Outcome = Given
                      ;   \+ guard:guarded(Source, move(Game, Position, _, _)),
                          Outcome = draw(dead_end)
                      ))).

% A built-in move/4 stops by itself where the built-in outcome/3 says.
protocol_body(Goal, Source, Protocol, Changes, guard:guarded(Source, Protocol:Goal)) :-
    Protocol \== none,
    \+ is_changed(Goal, Changes),
    \+ ( Goal = move(_, _, _, _), memberchk(outcome/3, Changes) ).
protocol_body(Goal, Source, _, _, Body) :-
    stand_in(Source, Goal, Body).

hook_body(Goal, Source, Protocol, Changes, Body) :-
    (   (   Goal = wording(_, Reason, Template, Bindings),
            Own = 'words:wording'(Reason, Template, Bindings)
        ;   stored_hook(Goal, Stored),
            Own = Stored
        ),
        defines(Source, Own),
        % The built-in rules may have a helper with the name of a hook.
        ( Protocol == none ; Own \== Goal ; is_changed(Goal, Changes) )
    ->  Call = Own
    ;   Protocol \== none,
        current_predicate(_, Protocol:Goal),
        is_inherited(Goal, Changes),
        Call = Protocol:Goal
    ),
    (   Goal = fast_perft(_, _, _, _)   % It is meant to take long.
    ->  Body = Source:Call
    ;   Body = guard:guarded(Source, Call)
    ).

is_changed(Goal, Changes) :-
    functor(Goal, Name, Arity),
    memberchk(Name/Arity, Changes).

% Some hooks only say again what the protocol says, and go when that changes.
is_inherited(Goal, Changes) :-
    Goal \= title(_, _),
    \+ ( repeats(Goal, Parts), member(Part, Parts), memberchk(Part, Changes) ).

repeats(start(_, _, _),               [start/2]).
repeats(either_starts(_),             [start/2]).
repeats(seats(_, _),                  [start/2]).
repeats(read_move(_, _, _, _),        [move/4, notation/3]).
repeats(guide(_, _),                  [move/4, notation/3]).
repeats(refusal(_, _, _, _),          [move/4]).
repeats(compulsory(_, _, _),          [move/4]).
repeats(pieces_text(_, _, _, _),      [position_text/3, read_position/3]).
repeats(mended(_, _, _, _),           [position_text/3, read_position/3]).
repeats(pdn(_, _),                    [position_text/3, read_position/3, notation/3]).
repeats(joined(_, _, _, _, _),        [notation/3]).

words:wording(game_lacks(File, Predicate),
              "{file} is not a game: it does not define {predicate}",
              [file=[File], predicate=Predicate]).
words:wording(dead_end, "a dead end", []).
