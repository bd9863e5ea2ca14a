:- module(variant,
          [ built_in_items/5,           % +Root, +Game, +Layers, -Items, -Protocol
            with_variants/5             % +Root, +Base, +Layers, -Items, -Changes
          ]).
:- use_module('../../core/hooks').
:- use_module('../../core/rule_unchanged').
:- use_module('../check/goal_filter', [allow/2, make_own/2]).
:- use_module('../install', [note/3]).
:- use_module('../modules').
:- use_module('../read/heads').
:- use_module('../read/program').
:- use_module(reload_base).

/** <module> A game with some of its clauses changed

A variant does not touch its base. The base's rules are read once more, and the
variant's clauses join them. Where the variant defines a predicate, the base's
clause

    step(...) :- Body.      becomes      inherited(step(...)) :- Body.

So every call of step/9 finds the new clauses, and inherited/1 the old ones. A
variant of a variant works alike. Each is a _layer_, which is a list of the items
of install.pl, and has a name of its own for inherited/1.
*/

%!  built_in_items(+Root, +Game, +Layers, -Items, -Protocol) is det.
%   Items are the rules of Game, with a clause for each goal of the protocol and for
%   each hook that Layers define. That hands the goal to the rest of the game, in
%   the module Protocol, which hands it to Root if Layers define it.
built_in_items(Root, Game, Layers, Items, Protocol) :-
    rules_text(Game, Path, Text),
    read_program(Root, our_file, Path, Text, Rules),
    forall(( defines(Root, Rules, Name/Arity), functor(Rule, Name, Arity) ),
           ( make_own(Root, Rule), export(Root:Name/Arity) )),      % for the copies to import
    append(Layers, Own),
    predicates(Root, Own, Defined),
    findall(Goal-Stored, ( stored_hook(Goal, Stored), is_one_of(Defined, Stored) ), Replaced),
    load_copies(Root, Game, Replaced, Protocol),
    findall(clause(Root, (Stored :- Protocol:Call), [], none),
            (   (   member(Goal-Stored, Replaced),
                    (   \+ \+ clause(Protocol:inherited(Goal), _)
                    ->  Call = inherited(Goal)
                    ;   current_predicate(_, Protocol:Goal),    % which it only imports
                        Call = Goal
                    )
                ;   hook(Goal, protocol),
                    \+ memberchk(Goal-_, Replaced),
                    Stored-Call = Goal-Goal
                ),
                allow(Root, Protocol:Call)
            ),
            Handing),
    findall(clause(Root, (Head :- Home:Head), [], none),
            ( member(Indicator, Defined), imported_by(Rules, Root, Indicator, Home:Head) ),
            Imported),
    append([Rules, Handing, Imported], Items).

our_file(Asker, Spec, compiled(Path)) :-
    absolute_file_name(Spec, Path, [relative_to(Asker), file_type(prolog), access(read)]).

% A variant may also replace what the rules only import.
imported_by(Rules, Root, Name/Arity, Home:Head) :-
    \+ defines(Root, Rules, Name/Arity),
    once(( member(clause(_, Clause, _, _), Rules), mentions(Clause, Name/Arity) )),
    functor(Head, Name, Arity),
    part(Root, shared, Shared),
    predicate_property(Shared:Head, defined),
    predicate_property(Shared:Head, implementation_module(Home)),
    Home \== system.

%!  with_variants(+Root, +Base, +Layers, -Items, -Changes) is det.
%   Items are those of Base as the Layers change them, from the lowest up. Changes
%   are for rule_unchanged.pl.
with_variants(Root, Base, Layers, Items, Changes) :-
    forall(member(Layer, Layers), must_have_switches(Layer, Base, Layers)),
    findall(Change, ( member(Layer, Layers), change(Root, Base, Layer, Change) ), All),
    list_to_set(All, Changes),
    forall(part(Root, _, Module), note_changes(Module, Changes)),
    layered(Layers, Root, Base, Items).

layered([], _, Items, Items).
layered([Layer|Above], Root, Below, Items) :-
    length(Above, Count),
    ( Count =:= 0 -> Inherited = inherited ; atom_concat(inherited_, Count, Inherited) ),
    predicates(Root, Layer, Defined),
    maplist(under(Root, Layer, Defined, Inherited), Below, Old),
    maplist(naming(Inherited), Layer, New),
    findall(clause(Root, Clause, [], none), added_clause(Layer, Defined, Inherited, Clause), Added),
    append([Old, New, Added], Merged),
    layered(Above, Root, Merged, Items).

% An item of the base, with the Layer on it.
under(Root, Layer, Defined, Inherited, Item, Kept) :-
    (   Item = clause(Root, Clause, Names, Place),
        clause_head(Clause, Head),
        replaces(Layer, Defined, Head)
    ->  clause_rule(Clause, (Head :- Body)),
        Wrapped =.. [Inherited, Head],
        Kept = clause(Root, (Wrapped :- Body), Names, Place)
    ;   Kept = Item
    ).

% A switch replaces only that switch. A variant never has its base's title, and
% gets its words only through added_clause/4.
replaces(Layer, Defined, Head) :-
    (   Head = switch(Game, Switch, _)
    ->  \+ \+ layer_head(Layer, switch(Game, Switch, _), _, _)
    ;   is_one_of(['game:title'/2, 'game:says'/5|Defined], Head)
    ).

naming(Inherited, Item, Named) :-
    mapsubterms(inherited_as(Inherited), Item, Named).

inherited_as(Inherited, Term, Goal) :-
    subsumes_term(inherited(_), Term),
    Term = inherited(Written),
    stored_head(Written, Stored),
    Goal =.. [Inherited, Stored].

% inherited/1 also reaches what the layer has not replaced at all.
added_clause(Layer, Defined, Inherited, (Wrapped :- Head)) :-
    distinct(Name/Arity,
             ( sub_term(Part, Layer),
               subsumes_term(inherited(_), Part),
               Part = inherited(Asked),
               term_predicate(Asked, Name/Arity)
             )),
    \+ memberchk(Name/Arity, Defined),
    functor(Head, Name, Arity),
    Wrapped =.. [Inherited, Head].
added_clause(_, _, Inherited, (Wrapped :- fail)) :-      % so that it is always defined
    Wrapped =.. [Inherited, []].
% Words are added to the base's, except to those for a goal that has changed.
added_clause(_, Defined, Inherited, (Head :- Still, Wrapped)) :-
    member(Head-Still,
           [ 'game:help'(_, _, _)-true, 'game:query'(_, _, _)-true, 'game:prompt'(_, _, _)-true,
             'words:wording'(_, _, _)-true,
             'game:says'(_, Goal, _, _, _)-(functor(Goal, N, A), \+ memberchk(N/A, Defined))
           ]),
    is_one_of(['game:says'/5|Defined], Head),
    Wrapped =.. [Inherited, Head].

predicates(Root, Items, Indicators) :-
    findall(Indicator, defines(Root, Items, Indicator), All),
    list_to_set(All, Indicators).

defines(Root, Items, Indicator) :-
    member(clause(Root, Clause, _, _), Items),
    term_predicate(Clause, Indicator).

is_one_of(Indicators, Head) :-
    functor(Head, Name, Arity),
    memberchk(Name/Arity, Indicators).

layer_head(Layer, Head, Clause, Place) :-
    member(clause(_, Clause, _, Place), Layer),
    clause_head(Clause, Head).

% What has changed.

change(Root, Base, Layer, Change) :-
    defines(Root, Layer, Name/Arity),
    Name/Arity \== switch/3,
    functor(Head, Name, Arity),
    (   stored_hook(Goal, Head)
    ->  functor(Goal, Hook, Arity),
        ( Change = Hook/Arity ; Goal = move(_, _, _, _), Change = rules )
    ;   Name \== 'words:wording',
        once(defines(Root, Base, Name/Arity)),
        member(Change, [Name/Arity, rules])
    ).
change(_, _, Layer, Change) :-
    layer_head(Layer, switch(_, Switch, _), Clause, _),
    (   Clause = switch(_, _, _),
        atom(Switch)
    ->  Change = switch(Switch)
    ;   member(Change, [switch/3, rules])   % It may depend on anything.
    ).

% A switch that is misspelt would do nothing, in silence.
must_have_switches(Layer, Base, Layers) :-
    forall(( member(clause(_, switch(_, Switch, Setting), _, place(File, Line, _)), Layer),
             atom(Switch),
             findall(Known, member(clause(_, switch(_, Switch, Known), _, _), Base), All),
             sort(All, Settings),
             bad_switch(Switch, Setting, Settings, Base, Layers, What)
           ),
           note(lost, File:Line, What)).

bad_switch(Switch, _, [], Base, Layers, no_switch(Switch, Switches)) :-
    \+ ( member(Layer, Layers),
         member(clause(_, (_ :- Body), _, _), Layer),
         contains_var(Switch, Body)
       ),
    findall(Known, member(clause(_, switch(_, Known, _), _, _), Base), All),
    list_to_set(All, Switches).
bad_switch(Switch, Setting, [First, Second|More], _, _, no_setting(Switch, [First, Second|More])) :-
    \+ ( atom(Setting), memberchk(Setting, [First, Second|More]) ),
    atom(First).
