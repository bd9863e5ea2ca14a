:- module(declarations,
          [ is_declaration/1,           % @Directive
            declaration_item/3,         % +Directive, +Module, -Item
            import_item/5               % +Exports, +Wanted, +From, +Into, -Item
          ]).
:- use_module('../check/goal_filter', [make_own/2]).
:- use_module('../check/substitutes', [indicated/2]).
:- use_module('../modules').

/** <module> The directives that take effect while a file is read

Each is carried out by a clause below, which keeps it to the user's own module.
*/

%!  is_declaration(@Directive) is semidet.
is_declaration(Directive) :-
    callable(Directive),
    (   Directive = set_prolog_flag(Flag, _)
    ->  Flag == double_quotes
    ;   functor(Directive, Name, Arity),
        memberchk(Name/Arity,
                  [ module/2, op/3, (dynamic)/1, (multifile)/1, (table)/1, (meta_predicate)/1,
                    % These change nothing, in decoded text whose clauses may stand anywhere.
                    encoding/1, (discontiguous)/1, style_check/1, variant_of/1
                  ])
    ).

%!  declaration_item(+Directive, +Module, -Item) is nondet.
%   Carries out Directive. An Item is declared(Module:Indicator), for a predicate
%   to which any file may add clauses.
declaration_item(module(_, Exports), Module, _) :-
    must_be(list(nonvar), Exports),
    member(Export, Exports),
    Export = op(_, _, _),
    declaration_item(Export, Module, _).
declaration_item(op(Priority, Type, Names), Module, _) :-
    flatten([Names], List),
    must_be(list(atom), List),
    op(Priority, Type, Module:List),
    fail.
declaration_item(set_prolog_flag(Flag, Value), Module, _) :-
    set_prolog_flag(Module:Flag, Value),
    fail.
declaration_item(Directive, Module, declared(Module:Name/Arity)) :-
    ( Directive = dynamic(Indicators) ; Directive = multifile(Indicators) ),
    listed(Indicators, Indicator),
    \+ ( Indicator = _:_ ; Indicator = (_:_)/_ ),       % such as game:help/3, which needs none
    indicated(Indicator, Head),
    make_own(Module, Head),
    functor(Head, Name, Arity).
declaration_item(table(Tables), Module, _) :-
    listed(Tables, Table),
    declare_table(Table, Module),
    fail.
% In the first file it would only put a module's name before each goal.
declaration_item(meta_predicate(Heads), Module, _) :-
    part(_, module(_), Module),
    listed(Heads, Head),
    make_own(Module, Head),
    meta_predicate(Module:Head),
    fail.

listed(Several, One) :-
    must_be(nonvar, Several),
    ( is_list(Several) -> List = Several ; comma_list(Several, List) ),
    member(One, List),
    must_be(nonvar, One).

% Table is Name/Arity, or a head such as way(_, _, min) that says which answers to keep.
declare_table(Table, Module) :-
    (   Table = (Plain as Options)
    ->  must_be(oneof([variant, subsumptive, incremental]), Options)
    ;   Plain-Options = Table-variant
    ),
    (   compound(Plain),
        compound_name_arguments(Plain, _, Modes),
        forall(member(Mode, Modes), table_mode(Mode, Module))
    ->  make_own(Module, Plain),
        table(Module:Plain)
    ;   forall(indicated(Plain, Head),
               ( make_own(Module, Head),
                 functor(Head, Name, Arity),
                 table(Module:(Name/Arity as Options))
               ))
    ).

table_mode(Mode, Module) :-
    (   var(Mode)
    ->  true
    ;   ( Mode = lattice(Name/3) ; Mode = po(Name/2) ),
        atom(Name)
    ->  arg(1, Mode, Indicator),
        forall(indicated(Indicator, Head), make_own(Module, Head))
    ;   memberchk(Mode, [index, +, first, -, last, min, max, sum])
    ).

%!  import_item(+Exports, +Wanted, +From, +Into, -Item) is nondet.
%   The module Into uses From, which has these Exports. It gets their operators at
%   once, and an Item for each predicate that is Wanted, as use_module/2 says it.
import_item(Exports, Wanted, From, Into, import(Into, From, Head)) :-
    From \== Into,
    member(Export, Exports),
    (   subsumes_term(op(_, _, _), Export)
    ->  declaration_item(Export, Into, _)
    ;   ( Wanted = except(List) -> \+ memberchk(Export, List) ; memberchk(Export, Wanted) ),
        indicated(Export, Head)
    ).
