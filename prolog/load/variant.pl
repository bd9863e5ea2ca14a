:- module(variant,
          [ load_layers/5,              % +Version, +Ground, +Layers, -Protocol, -Changes
            stored_hook/2               % ?Goal, ?Stored
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(solution_sequences)).
:- use_module(library(terms)).
:- use_module(reload_base).
:- use_module(guard).
:- use_module('../core/hooks').
:- use_module('../core/rule_unchanged').
:- use_module(program).
:- use_module(rewriting).
:- use_module(protocol_defaults, [protocol/1]).
:- use_module(versions).
:- use_module('../core/words').

/** <module> A game with some of its clauses changed

A variant does not touch its base. The base's rules are loaded once more, into
the variant's own module, and the variant's file after them. Where the variant
defines a predicate, the base's clause

    step(...) :- Body.      is loaded as      inherited(step(...)) :- Body.

So every call of step/9 finds the new clauses, and inherited/1 the old ones. A
variant of a variant works alike: each _layer_ has a name of its own for
inherited/1. A layer is layer(Inherited, Path, Text, Terms, Predicates).
*/

%!  load_layers(+Version, +Ground, +Texts:pairs, -Protocol, -Changes) is det.
%   Loads the game of the recipe Ground and the variants on it into the source
%   module of Version. Protocol is the module with the rest of a built-in game,
%   or `none`. Changes are for intact/1.
load_layers(Version, Ground, Texts, Protocol, Changes) :-
    version_module(Version, source, Source),
    ground_chunks(Ground, Texts, Chunks),
    chunks_operators(Chunks, Operators),
    layers(Texts, Operators, Layers),
    findall(Term, member(chunk(Term, _), Chunks), Terms),
    forall(member(Layer, Layers), must_have_switches(Layer, Terms, Layers)),
    load_ground(Ground, Version, Source, Layers, Protocol),
    changes(Source, Protocol, Terms, Layers, Changes),
    forall(version_part(Version, Module), note_changes(Module, Changes)),
    forall(append(Below, [Layer|Above], Layers),
           load_layer(Version, Source, Protocol, Below, Layer, Above)),
    join_protocol(Source, Protocol, Layers).

ground_chunks(built_in(Game), _, Chunks) :-
    rules_text(Game, _, Text),
    text_chunks(Text, [], Chunks).
ground_chunks(file(_, _, Text), Variants, Chunks) :-
    (   Variants == []
    ->  Chunks = []
    ;   text_chunks(Text, [], Chunks)
    ).

layers([], _, []).
layers([Path-Text|Texts], Operators0, [layer(Inherited, Path, Text, Terms, Predicates)|Layers]) :-
    length(Texts, Above),
    (   Above =:= 0
    ->  Inherited = inherited
    ;   atom_concat(inherited_, Above, Inherited)
    ),
    text_chunks(Text, Operators0, Chunks),
    findall(Term, member(chunk(Term, _), Chunks), Terms),
    convlist(term_predicate, Terms, All),
    list_to_set(All, Predicates),
    chunks_operators(Chunks, More),
    append(Operators0, More, Operators),
    layers(Texts, Operators, Layers).

load_ground(file(_, Path, Text), Version, Source, Layers, none) :-
    load_users(Version, Source, Path, Text, replaced(Layers)).
load_ground(built_in(Game), Version, Source, Layers, Protocol) :-
    load_copies(Version, Game, Source, replaced(Layers), replaced_hook(Layers), Protocol).

load_users(Version, Source, Path, Text, Rewrite) :-
    keep_text(Source, Path, Text),
    with_rewriting(Source, Rewrite,
                   loading_guarded(Source, load_version(Version, Source, Path, Text))).

load_layer(Version, Source, Protocol, Below, Layer, Above) :-
    Layer = layer(_, Path, Text, _, _),
    findall(Clause, added_clause(Source, Protocol, Below, Layer, Clause), Added),
    load_users(Version, Source, Path, Text, in_layer(Layer, Added, Above)).

% Replacing.

:- public replaced/3, replaced_hook/3, in_layer/5.

replaced(Above, Term, Terms) :-
    term_head(Term, Head),
    (   member(Layer, Above),
        replaces(Layer, Head)
    ->  arg(1, Layer, Inherited),
        wrapped(Inherited, Term, Terms)
    ;   Head = switch(_, _, _)
    ->  Terms = [(:- multifile(switch/3)), Term]
    ).

% A switch replaces only that switch. A variant never has its base's title, and
% gets its words only through added_clause/5.
replaces(layer(_, _, _, Terms, Predicates), Head) :-
    (   Head = switch(Game, Switch, _)
    ->  \+ \+ ( member(Term, Terms), term_head(Term, switch(Game, Switch, _)) )
    ;   functor(Head, Name, Arity),
        memberchk(Name/Arity, ['game:title'/2, 'game:says'/5|Predicates])
    ).

replaced_hook(Layers, Term, Terms) :-
    term_head(Term, Head),
    is_replaced_hook(Layers, Head, _),
    wrapped(inherited, Term, Terms).

is_replaced_hook(Layers, Goal, Stored) :-
    stored_hook(Goal, Stored),
    functor(Stored, Name, Arity),
    member(layer(_, _, _, _, Predicates), Layers),
    memberchk(Name/Arity, Predicates),
    !.

%!  stored_hook(?Goal, ?Stored) is nondet.
%   A file gives Goal, of the protocol or a hook, by defining Stored.
stored_hook(Goal, Stored) :-
    (   protocol(Goal),
        Stored = Goal
    ;   hook(Goal, Form),
        (   Form \== internal,
            prefixed(game:Goal, Stored)
        ;   Form == plain,
            Stored = Goal
        )
    ).

wrapped(Inherited, Term, [(:- multifile(Inherited/1)), (Wrapped :- Body)]) :-
    (   Term = (_ --> _)
    ->  dcg_translate_rule(Term, (Head :- Body))
    ;   Term = ((Head, Guard) => Rest)
    ->  Body = (Guard, !, Rest)
    ;   Term = (Head => Rest)
    ->  Body = (!, Rest)
    ;   Term = (Head :- Body)
    ->  true
    ;   Head = Term,
        Body = true
    ),
    Wrapped =.. [Inherited, Head].

% So that such a clause is shown as its file has it.
:- multifile prolog_clause:unify_clause_hook/5.

prolog_clause:unify_clause_hook(Read, (Stored :- Body), Module, Layout0, Layout) :-
    strip_module(Stored, _, Wrapped),
    subsumes_term(inherited(_), Wrapped),
    Wrapped = inherited(Head),
    prolog_clause:unify_clause(Read, (Head :- Body), Module, Layout0, Layout).

in_layer(Layer, Added, Above, Term, Terms) :-
    arg(1, Layer, Inherited),
    (   Term == end_of_file
    ->  foldl(also_replaced(Above), [(:- multifile(Inherited/1))|Added], Terms, [end_of_file])
    ;   mapsubterms(renamed(Inherited), Term, Renamed),
        also_replaced(Above, Renamed, Terms, [])
    ).

renamed(Inherited, inherited(Written), Goal) :-
    (   nonvar(Written)
    ->  stored_head(Written, Stored)
    ;   Stored = Written
    ),
    Goal =.. [Inherited, Stored].

also_replaced(Above, Term, Terms, Rest) :-
    (   replaced(Above, Term, Own)
    ->  append(Own, Rest, Terms)
    ;   Terms = [Term|Rest]
    ).

% inherited/1 also reaches what the rules only import, the protocol, and what
% the layer has not replaced at all.
added_clause(Source, Protocol, Below, Layer, (Wrapped :- Body)) :-
    Layer = layer(Inherited, _, _, Terms, Predicates),
    (   member(Name/Arity, Predicates),
        \+ ( member(layer(_, _, _, _, Lower), Below), memberchk(Name/Arity, Lower) ),
        functor(Head, Name, Arity),
        elsewhere(Source, Protocol, Head, Body)
    ;   distinct(Name/Arity,
                 ( sub_term(Part, Terms),
                   subsumes_term(inherited(_), Part),
                   Part = inherited(Asked),
                   term_predicate(Asked, Name/Arity)
                 )),
        \+ memberchk(Name/Arity, Predicates),
        functor(Head, Name, Arity),
        Body = Head
    ),
    Wrapped =.. [Inherited, Head].
% Words are added to the base's, except to those for a goal that has changed.
added_clause(_, _, _, layer(Inherited, _, _, _, Predicates), (Head :- Still, Wrapped)) :-
    member(Head-Still,
           [ 'game:help'(_, _, _)-true, 'game:query'(_, _, _)-true, 'game:prompt'(_, _, _)-true,
             'words:wording'(_, _, _)-true,
             'game:says'(_, Goal, _, _, _)-(functor(Goal, N, A), \+ memberchk(N/A, Predicates))
           ]),
    functor(Head, Name, Arity),
    once(( Name == 'game:says' ; memberchk(Name/Arity, Predicates) )),
    Wrapped =.. [Inherited, Head].

elsewhere(Source, Protocol, Head, Body) :-
    (   Protocol \== none,
        stored_hook(Goal, Head)
    ->  (   current_predicate(Protocol:inherited/1),
            \+ \+ clause(Protocol:inherited(Goal), _)
        ->  Body = Protocol:inherited(Goal)
        ;   current_predicate(_, Protocol:Goal),
            Body = Protocol:Goal
        )
    ;   current_predicate(_, Source:Head),
        predicate_property(Source:Head, imported_from(Home)),
        Body = Home:Head
    ).

% The rest of a built-in game calls what the variant gives of the protocol, and
% the variant can call the rest.
join_protocol(Source, Protocol, Layers) :-
    forall(( Protocol \== none,
             current_predicate(Protocol:inherited/1),
             distinct(Name/Arity, ( clause(Protocol:inherited(Old), _), functor(Old, Name, Arity) )),
             functor(Goal, Name, Arity),
             is_replaced_hook(Layers, Goal, Stored)
           ),
           assertz(Protocol:(Goal :- Source:Stored))),
    forall(( Protocol \== none, protocol(Goal), \+ is_replaced_hook(Layers, Goal, _) ),
           assertz(Source:(Goal :- Protocol:Goal))).

% What has changed.

changes(Source, Protocol, Terms, Layers, Changes) :-
    convlist(term_predicate, Terms, Own),
    findall(Change,
            ( member(Layer, Layers), change(Source, Protocol, Own, Layer, Change) ),
            All),
    list_to_set(All, Changes).

change(Source, Protocol, Own, layer(_, _, _, _, Predicates), Change) :-
    member(Name/Arity, Predicates),
    Name/Arity \== switch/3,
    functor(Head, Name, Arity),
    (   stored_hook(Goal, Head)
    ->  functor(Goal, Hook, Arity),
        (   Change = Hook/Arity
        ;   Goal = move(_, _, _, _),
            Change = rules
        )
    ;   once(( memberchk(Name/Arity, Own) ; elsewhere(Source, Protocol, Head, _) )),
        Name \== 'words:wording',
        member(Change, [Name/Arity, rules])
    ).
change(_, _, _, layer(_, _, _, Terms, _), Change) :-
    member(Term, Terms),
    term_head(Term, switch(_, Switch, _)),
    (   Term = switch(_, _, _),
        atom(Switch)
    ->  Change = switch(Switch)
    ;   member(Change, [switch/3, rules])   % It may depend on anything.
    ).

% A switch that is misspelt would do nothing, in silence.
must_have_switches(layer(_, Path, Text, Terms, _), Ground, Layers) :-
    forall(( member(Fact, Terms),
             subsumes_term(switch(_, _, _), Fact),
             Fact = switch(_, Switch, Setting),
             atom(Switch),
             findall(Known, member(switch(_, Switch, Known), Ground), All),
             sort(All, Settings),
             bad_switch(Switch, Setting, Settings, Ground, Layers, Reason)
           ),
           ( fact_line(Text, Fact, Line),
             refuse(bad_request, game_fault(Path, Line, Reason))
           )).

bad_switch(Switch, _, [], Ground, Layers, no_switch(Switch, Switches)) :-
    \+ ( member(layer(_, _, _, Terms, _), Layers),
         member((_ :- Body), Terms),
         contains_var(Switch, Body)
       ),
    findall(Known, member(switch(_, Known, _), Ground), All),
    list_to_set(All, Switches).
bad_switch(Switch, Setting, [First, Second|More], _, _, no_setting(Switch, [First, Second|More])) :-
    \+ ( atom(Setting), memberchk(Setting, [First, Second|More]) ),
    atom(First).

fact_line(Text, Fact, Line) :-
    text_chunks(Text, [], Chunks),
    once(( append(Before, [chunk(Term, Own)|_], Chunks), Term =@= Fact )),
    findall(Part, member(chunk(_, Part), Before), Parts),
    atomics_to_string([Own|Parts], Read),
    split_string(Read, "\n", "", Lines),
    length(Lines, Line).

words:wording(no_switch(Switch, Switches),
              "there is no switch \"{switch}\"; the switches are {switches}",
              [switch=[Switch], switches=Switches]).
words:wording(no_setting(Switch, Settings),
              "the switch {switch} must be one of {settings}", [switch=[Switch], settings=Settings]).
