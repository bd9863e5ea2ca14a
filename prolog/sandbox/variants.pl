:- module(sandbox_variants,
          [ with_base/5                 % +Base, +Where, +File, +Changes, -Items
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module('../core/catalogue').
:- use_module('../core/game', [optional/2]).
:- use_module('../load/program').
:- use_module('../load/source_text').
:- use_module(faults, [term_text/2]).
:- use_module(vocabulary, [current_game/1, offer/2]).

/** <module> A stranger's variant of a built-in game

load/variant.pl trusts its file. Here the base's rules and its move/4 join the
stranger's program instead, and go through the gate with it. So the program's
move/4 has the changed rules, while the vocabulary keeps the base's.
*/

%!  with_base(+Base, +Where, +File, +Changes, -Items) is det.
%   Changes are the items of File, which says at Where that it is a variant of
%   Base. Items also have the base's clauses, under inherited/1 if replaced.
with_base(Base, Where, File, Changes, Items) :-
    current_game(Game),
    (   Base == Game,
        built_in(Game, _, _),
        base_clauses(Game, Clauses)
    ->  exclude(is_words, Changes, Own),
        findall(Head, ( member(clause(_, _, Clause), Own), term_head(Clause, Head) ), Heads),
        findall(clause(Where, File, Added), added(Clauses, Heads, Added), More),
        append(Own, More, Items)
    ;   term_text(Game, Text),
        throw(fault(Where, other_base(Text)))
    ).

% A title or a help is for the window.
is_words(clause(_, _, Clause)) :-
    ( Clause = (Head :- _) -> true ; Head = Clause ),
    nonvar(Head),
    Head = Prefix:_,
    ( Prefix == game ; Prefix == words ).

base_clauses(Game, Clauses) :-
    once(optional(Game, files(Game, Rules, _))),
    loaded(Rules, Module),
    offer_imports(Module),
    module_property(Module, file(Path)),
    source_text(Path, Text),
    text_chunks(Text, [], Chunks),
    once(built_in(Game, _, Main)),
    loaded(Main, Protocol),
    findall(Clause,
            (   member(chunk(Term, _), Chunks),
                term_head(Term, _),
                \+ is_words(clause(_, _, Term)),
                rule(Term, Clause)
            ;   Clause = (move(_, _, _, _) :- _),
                Clause = (Head :- Body),
                clause(Protocol:Head, Body)
            ;   Clause = (to_move(_, Position, Player) :- to_move(Position, Player))
            ;   Clause = (players(_, Position, Players) :- players(Position, Players))
            ),
            Clauses).

rule(Term, Clause) :-
    (   Term = (_ --> _)
    ->  dcg_translate_rule(Term, Clause)
    ;   Term = (_ :- _)
    ->  Clause = Term
    ;   Clause = (Term :- true)
    ).

offer_imports(Module) :-
    forall(( current_predicate(_, Module:Word),
             predicate_property(Module:Word, imported_from(Home)),
             module_property(Home, class(user)),
             \+ current_predicate(_, guest_words:Word)
           ),
           offer(Home, Word)).

added(Clauses, Heads, Added) :-
    member((Head :- Body), Clauses),
    (   replaced(Head, Heads)
    ->  Added = (inherited(Head) :- Body)
    ;   Added = (Head :- Body)
    ).
added(Clauses, Heads, (inherited(Goal) :- Goal)) :-
    distinct(Name/Arity, ( member((Head :- _), Clauses), functor(Head, Name, Arity) )),
    functor(Goal, Name, Arity),
    \+ memberchk(Goal, Heads).

% A switch replaces only that switch.
replaced(Head, Heads) :-
    (   Head = switch(Game, Switch, _)
    ->  \+ \+ memberchk(switch(Game, Switch, _), Heads)
    ;   functor(Head, Name, Arity),
        functor(Any, Name, Arity),
        \+ \+ memberchk(Any, Heads)
    ).
