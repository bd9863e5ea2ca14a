:- module(program,
          [ read_program/5              % +Root, :Find, +File, +Text, -Items
          ]).
:- use_module('../../core/hooks').
:- use_module('../../core/messages').
:- use_module('../check/goal_filter', [make_own/2, user_module/3]).
:- use_module('../check/libraries').
:- use_module('../faults').
:- use_module('../install').
:- use_module('../modules').
:- use_module(beginner_mistakes).
:- use_module(declarations).
:- use_module(heads).
:- use_module(reader).

/** <module> Reading a user's file, and the files that it loads

The file is never consulted. Its terms become the _items_ of install.pl, which
can be rewritten before any of them is stored or run. Only declarations take
effect at once. As in swipl, a faulty term is noted, and the rest is read.

While a file is read, In is in(Module, Find, File, Text).
*/

:- meta_predicate read_program(+, 3, +, +, -).

:- thread_local
    item/1,
    tried/1,                            % an item that is installed for the time being
    file_read/3,                        % file_read(File, Module, Owner)
    branch/1,
    open_unit/1,
    singletons_allowed/0.

%!  read_program(+Root, :Find, +File, +Text, -Items) is det.
%   Items are those of Text, in its order. For each file that it asks for,
%   call(Find, Asker, Spec, Found) gives text(File, Text), or compiled(Path) for a
%   module that Prolog itself may load, or fails.
read_program(Root, Find, File, Text, Items) :-
    call_cleanup(( assertz(file_read(File, Root, File)),
                   take_text(in(Root, Find, File, Text)),
                   findall(Item, ( tried(Item) ; item(Item) ), All),
                   ( tried(_) -> uninstall(Root) ; true ),
                   once(without_redefined(All, Items))
                 ),
                 maplist(retractall,
                         [ item(_), tried(_), file_read(_, _, _), branch(_), open_unit(_),
                           singletons_allowed
                         ])).

take_text(In) :-
    In = in(Module, _, _, Text),
    forall(text_term(Text, Module, Read), take(Read, In)).

take(unreadable(Error, Line, Span), in(_, _, File, Text)) :-
    (   skipping
    ->  true
    ;   span_text(Text, Span, Source),
        syntax_fault(Error, Source, What),
        note(lost, File:Line, What)
    ).
take(term(Term, Names, Line, Span), In) :-
    In = in(Module, _, File, _),
    (   subsumes_term((:- _), Term),
        Term = (:- Directive),
        nonvar(Directive),
        noting(lost, File:Line, conditional(Directive, Module))
    ->  true
    ;   ( skipping ; Term == end_of_file )
    ->  true
    ;   forall(( warning(Term, Names, What), \+ ( What = singleton(_), singletons_allowed ) ),
               note(warning, File:Line, What)),
        noting(lost, File:Line, take_expanded(Term, Names, place(File, Line, Span), In))
    ).

% Conditional compilation. A branch is `taken`, `waiting` for its turn, or `over`.

conditional(if(Goal), Module) :-
    ( skipping -> asserta(branch(over)) ; asserta(branch(waiting)), next_branch(Goal, Module) ).
conditional(elif(Goal), Module) :-
    next_branch(Goal, Module).
conditional(else, Module) :-
    next_branch(true, Module).
conditional(endif, _) :-
    once(retract(branch(_))).

next_branch(Goal, Module) :-
    once(branch(Before)),
    (   Before \== waiting
    ->  Now = over
    ;   called_now(Module, Goal)
    ->  Now = taken
    ;   Now = waiting
    ),
    once(retract(branch(Before))),
    asserta(branch(Now)).

skipping :-
    once(branch(Innermost)),
    Innermost \== taken.

% Goal runs while the file is read, so it needs the clauses above it.
called_now(Module, Goal) :-
    findall(Item, ( retract(item(Item)), assertz(tried(Item)) ), Items),
    install_for_now(Items),
    call_directive(Module, Goal).

take_expanded(Term, Names, Place, In) :-
    In = in(Module, _, _, _),
    (   expanded(Module, Term, Expanded),
        Expanded \== Term
    ->  Place = place(File, Line, _),
        forall(( is_list(Expanded) -> member(Each, Expanded) ; Each = Expanded ),
               take_term(Each, [], place(File, Line, none), In))
    ;   take_term(Term, Names, Place, In)
    ).

% Prolog's own expansions may run anything, so they are for a trusted file.
expanded(Module, Term, Expanded) :-
    (   sandboxed(Module, _, _)
    ->  own(Module, 'own expansion'(_, _)),
        called_now(Module, 'own expansion'(Term, Expanded))
    ;   \+ ( Term = (:- Directive), ( is_declaration(Directive) ; loads(Directive, _) ) ),
        Term \= (_ --> _),
        forall(( expansion(Head, _), own(Module, Head) ), called_now(Module, true)),
        setup_call_cleanup('$set_source_module'(Before, Module),
                           expand_term(Term, Expanded),
                           '$set_source_module'(Before))
    ).

% In the sandbox it has another name, or table/1 would call it and run what it gives.
expansion(term_expansion(Term, Expanded), 'own expansion'(Term, Expanded)).
expansion(goal_expansion(Goal, Expanded), goal_expansion(Goal, Expanded)).

take_term(Term, Names, Place, In) :-
    must_be(callable, Term),
    In = in(Module, _, _, _),
    (   ( Term = (:- Goal) ; Term = (?- Goal) )
    ->  directive(Goal, Place, In)
    ;   open_unit(Unit),
        unit_test(Term, Unit, Test)
    ->  take_clause(Test, [], Place, Module)
    ;   Term = (_ --> _)
    ->  dcg_translate_rule(Term, Clause),
        take_clause(Clause, Names, Place, Module)
    ;   take_clause(Term, Names, Place, Module)
    ).

% sandbox/unit_tests.pl runs these.
unit_test(Term, Unit, 'unit test'(Unit, Name, Options, Body)) :-
    ( Term = (Head :- Body) -> nonvar(Head) ; Head-Body = Term-true ),
    (   Head = test(Name)
    ->  Options = []
    ;   Head = test(Name, Given),
        ( is_list(Given) -> Options = Given ; Options = [Given] )
    ),
    must_be(list(callable), Options).

take_clause(Written, Names, Place, Module) :-
    clause_head(Written, Head),
    must_be(callable, Head),
    (   Head = Prefix:Plain,
        sandboxed(Module, _, _),
        user_module(Module, Prefix, Other)
    ->  with_head(Written, Plain, Clause),
        take_clause(Clause, Names, Place, Other)
    ;   Head = game:Hook,
        callable(Hook),
        \+ ( stored_head(Head, Stored), stored_hook(_, Stored) )
    ->  Place = place(File, Line, _),
        hook_fault(Hook, What),
        note(lost, File:Line, What)
    ;   (   expansion(Head, Renamed)
        ->  ( sandboxed(Module, _, _) -> Stored = Renamed ; Stored = Head ),
            make_own(Module, Stored)
        ;   stored_head(Head, Stored)
        ),
        with_head(Written, Stored, Clause),
        assertz(item(clause(Module, Clause, Names, Place)))
    ).

with_head(Clause, Head, New) :-
    (   Clause = (Left => Body)
    ->  ( subsumes_term((_, _), Left) -> Left = (_, Guard), New = (Head, Guard => Body)
        ; New = (Head => Body)
        )
    ;   Clause = (_ :- Body)
    ->  New = (Head :- Body)
    ;   New = Head
    ).

hook_fault(Hook, What) :-
    functor(Hook, Name, Arity),
    functor(Any, Name, Arity),
    term_text(Name/Arity, Text),
    ( stored_hook(Any, Any) -> What = needs_no_prefix(Text) ; What = no_such_hook(Text) ).

directive(Goal, Place, In) :-
    must_be(callable, Goal),
    In = in(Module, _, _, _),
    Place = place(File, Line, _),
    (   loads(Goal, Specs)
    ->  flatten([Specs], List),
        forall(member(Spec, List), load(Spec, Goal, File:Line, In))
    ;   Goal = (First, Second),
        ( loads(First, _) ; is_declaration(First) )
    ->  directive(First, Place, In),
        directive(Second, Place, In)
    ;   Goal =.. [begin_tests, Unit|_]
    ->  asserta(open_unit(Unit))
    ;   Goal = end_tests(_)
    ->  retractall(open_unit(_))
    ;   Goal == style_check(-singleton)
    ->  assertz(singletons_allowed)
    ;   is_declaration(Goal)
    ->  noting(fault, File:Line, forall(declaration_item(Goal, Module, Item), assertz(item(Item))))
    ;   ( Goal = initialization(Inner) ; Goal = initialization(Inner, _) )
    ->  directive(Inner, Place, In)
    ;   assertz(item(directive(Module, Goal, Place)))
    ).

% Other files.

loads(Goal, Specs) :-
    nonvar(Goal),
    (   Goal = [_|_]
    ->  Specs = Goal
    ;   memberchk(Goal, [ consult(Specs), ensure_loaded(Specs), include(Specs), use_module(Specs),
                          use_module(Specs, _), autoload(Specs), autoload(Specs, _)
                        ])
    ).

load(Spec, Goal, Where, in(Module, Find, Asker, _)) :-
    must_be(ground, Spec),
    (   Spec = library(Name)
    ->  (   \+ library_exists(Name)
        ->  term_text(Spec, Text),
            note(fault, Where, no_library(Text))
        ;   sandboxed(Module, _, _),
            \+ loadable_library(Name)
        ->  true
        ;   use_compiled(Spec, Goal, Module)
        )
    ;   call(Find, Asker, Spec, Found)
    ->  (   Found = compiled(Path)
        ->  use_compiled(Path, Goal, Module)
        ;   Found = text(File, Text),
            ( Goal = include(_) -> file_read(Asker, _, Owner) ; Owner = File ),
            load_text(in(Module, Find, File, Text), Owner, Goal)
        )
    ;   term_text(Spec, Text),
        note(lost, Where, no_file(Text))
    ).

% What is shared comes below the file's own predicates, and above a bot's vocabulary.
use_compiled(Spec, Goal, Module) :-
    (   sandboxed(Module, _, Shared)
    ->  imports_module(Spec, Imports),
        add_import_module(Shared, Imports, start)
    ;   Goal = use_module(_, List)
    ->  use_module(Module:Spec, List)
    ;   use_module(Module:Spec)
    ).

load_text(in(Asking, Find, File, Text), Owner, Goal) :-
    (   Goal \= include(_),
        first_directive(Text, module(Name, Exports)),
        atom(Name),
        is_list(Exports)
    ->  once(part(Root, _, Asking)),
        ( file_read(File, Module, _) -> true ; part_module(Root, module(Name), Module) ),
        ( Goal = use_module(_, Wanted) -> true ; Wanted = except([]) ),
        forall(import_item(Exports, Wanted, Module, Asking, Item), assertz(item(Item)))
    ;   Module = Asking
    ),
    (   file_read(File, _, _)
    ->  true
    ;   assertz(file_read(File, Module, Owner)),
        take_text(in(Module, Find, File, Text))
    ).

% As in swipl, a predicate that two files define is the later one's, unless it has
% been declared. The clauses of an included file count as its includer's.
without_redefined(Items, Items) :-
    \+ ( file_read(_, Module, Owner), file_read(_, Module, Other), Owner \== Other ).
without_redefined(All, Items) :-
    findall(Predicate-(Owner-Where), ( member(Item, All), owned(Item, Predicate, Owner, Where) ), Pairs),
    sort(1, @=<, Pairs, Sorted),
    findall(Predicate-Earlier,
            ( nextto(Predicate-(Earlier-_), Predicate-(Later-Where), Sorted),
              Earlier \== Later,
              \+ memberchk(declared(Predicate), All),
              Predicate = _:Indicator,
              term_text(Indicator, Text),
              note(lost, Where, defined_twice(Text, Earlier))
            ),
            Replaced),
    exclude(is_replaced(Replaced), All, Items).

is_replaced(Replaced, Item) :-
    owned(Item, Predicate, Owner, _),
    memberchk(Predicate-Owner, Replaced).

owned(clause(Module, Clause, _, place(File, Line, _)), Module:Indicator, Owner, File:Line) :-
    term_predicate(Clause, Indicator),
    once(file_read(File, _, Owner)).
