:- module(game_adapter,
          [ make_adapter/4              % +Root, +Name, +Loaded, -Adapter
          ]).
:- use_module('../../core/hooks').
:- use_module('../../core/words').
:- use_module('../check/policy', [calls_no_goal/1]).
:- use_module('../modules').
:- use_module('../read/heads').
:- use_module(checked_protocol).
:- use_module(guard).

/** <module> What game.pl sees of a game file

The _adapter_ is a module with one clause for each predicate of the protocol and
for each hook that the game has. The clause hands the call on, under guard: to the
file's clauses, or to the rest of a variant's built-in base. Nothing else in the
file can be taken for a hook.
*/

%!  make_adapter(+Root, +Name, +Loaded:dict, -Adapter) is det.
%   Loaded is what load_program/4 has said of Root, which is the game Name.
make_adapter(Root, Name, Loaded, Adapter) :-
    _{protocol:Base, changes:Changes} :< Loaded,
    forall(( member(Needed, [start/2, move/4, to_move/3, players/3, outcome/3]),
             \+ defines(Root, Needed)
           ),
           refuse(bad_request, game_lacks(Name, Needed))),
    part_module(Root, adapter, Adapter),
    game_traits(Root, Name, Base, Changes, Traits),
    forall(hook(Goal, protocol),
           (   Goal = evaluate(_, _, _, 0),
               \+ defines(Root, evaluate/4)
           ->  assertz(Adapter:Goal),
               assertz(Adapter:no_evaluation(_))
           ;   assertz(Adapter:(Goal :- checked_protocol:answer(Goal, Traits)))
           )),
    Listed = listed_moves(_, _, _),
    assertz(Adapter:(Listed :- checked_protocol:answer(Listed, Traits))),
    forall(( hook(Goal, Form),
             Form \== protocol,
             ( Form == puzzle -> Traits = traits(_, one, _, _) ; true ),
             once(hook_body(Goal, Root, Base, Changes, Body))
           ),
           assertz(Adapter:(Goal :- Body))),
    forall(Traits = traits(_, one, _, none),
           assertz(Adapter:direct(_, Root, guard:guarded(game_goal, Root)))),
    forall(speaks_of_dice(Root, Name), assertz(Adapter:dice(_))),
    assertz(Adapter:(helper(_, Root:Helper) :- game_adapter:helper_of(Root, Helper))).

hook_body(Goal, Root, _, _, Body) :-
    (   Goal = wording(_, Reason, Template, Bindings)
    ->  Stored = 'words:wording'(Reason, Template, Bindings)
    ;   stored_hook(Goal, Stored)
    ),
    functor(Stored, Name, Arity),
    defines(Root, Name/Arity),
    guarded_call(Goal, Root, Root:Stored, Call),
    (   carries_goals(Goal, Test)
    ->  Body = ( Call, game_adapter:must_be_harmless(Test, Root, Name/Arity) )
    ;   Body = Call
    ).
hook_body(Goal, Root, Base, Changes, Body) :-
    Base \== none,
    current_predicate(_, Base:Goal),
    Goal \= title(_, _),
    \+ ( repeats(Goal, Parts), member(Part, Parts), memberchk(Part, Changes) ),
    guarded_call(Goal, Root, Base:Goal, Body).

guarded_call(Hook, Root, Goal, guard:( guarded(Limit, Root, Goal), without_waiting_goals(Goal) )) :-
    ( Hook = fast_perft(_, _, _, _) -> Limit = own_perft ; Limit = game_goal ).

% Some hooks only say again what the protocol says, and go when that changes.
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

% A search calls some of its options, and format/2 some of its arguments.
carries_goals(level(_, _, _, Options),     plain_options(Options)).
carries_goals(preset(_, _, Options),       plain_options(Options)).
carries_goals(review(_, Options, _),       plain_options(Options)).
carries_goals(says(_, _, Holds, Fails, _), plain_formats([Holds, Fails])).

must_be_harmless(Test, Root, Name/Arity) :-
    (   catch(Test, error(_, _), fail)
    ->  true
    ;   functor(Test, Flaw, _),
        format(string(Hook), "~w/~w", [Name, Arity]),
        refuse_in(Root, Name/Arity, hook_needs(Flaw, Hook))
    ).

plain_options(Options) :-
    ground(Options),
    is_list(Options),
    forall(member(Option, Options),
           ( functor(Option, Name, 1),
             memberchk(Name, [ algorithm, depth, exploration, limit, playouts, seconds, seed, shuffle,
                               unjam, widths, without
                             ])
           )).

plain_formats(Formats) :-
    ground(Formats),
    maplist(calls_no_goal, Formats).

% Bots and queries may call what the file defines, but for the names that are Prolog's.
helper_of(Root, Head) :-
    own(Root, Head),
    functor(Head, Name, Arity),
    \+ current_predicate(system:Name/Arity).

words:wording(game_lacks(File, Predicate),
              "{file} is not a game: it does not define {predicate}",
              [file=[File], predicate=Predicate]).
words:wording(hook_needs(plain_options, Hook),
              "{hook} must give a list of options such as depth(4) and seconds(1)", [hook=Hook]).
words:wording(hook_needs(plain_formats, Hook),
              "{hook} must give two texts for format/2, without ~@ and ~W", [hook=Hook]).
