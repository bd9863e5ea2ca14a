:- module(sandbox_reading,
          [ read_program/2,             % +Source, -Items
            program_text/2,             % ?Name, ?Text
            at_line/2                   % +Where, :Goal
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module(blame).
:- use_module(faults).
:- use_module(goal_filter, [make_own/2]).
:- use_module(parent_channel).
:- use_module(policy).
:- use_module('../load/beginner_mistakes').
:- use_module(substitutes).
:- use_module(unit_tests).

/** <module> Reading a stranger's file, and the files that it loads

A file is read term by term and never consulted, so it has no conditional
compilation and no expansion hook. Declarations take effect at once. Nothing
else is run or stored here.
*/

:- dynamic
    already_read/1,
    open_unit/1.

%!  program_text(?Name, ?Text) is nondet.
%   Each file that has been read.
:- dynamic program_text/2.

%!  read_program(+Source, -Items) is det.
%   Items are clause(Where, File, Clause) and directive(Where, Goal), in the
%   order of the text. The clauses of an included file count as its includer's.
read_program(source(Name, Text), Items) :-
    assertz(already_read(Name)),
    phrase(text(file(first, Name, Name), Text), Items).

% File is file(Rank, Name, Owner), where Rank is `first` or `loaded`.
text(File, Text, Items, Rest) :-
    File = file(_, Name, _),
    assertz(program_text(Name, Text)),
    setup_call_cleanup(open_string(Text, In),
                       ( skip_script_line(In), terms(In, Text, File, Items, Rest) ),
                       close(In)).

skip_script_line(In) :-
    (   peek_string(In, 2, "#!")
    ->  skip(In, 0'\n)
    ;   true
    ).

terms(In, Text, File) -->
    { next_term(In, Text, File, Term, Where) },
    (   { Term == end_of_file }
    ->  []
    ;   at_line(Where, term(Term, Where, File)),
        terms(In, Text, File)
    ).

next_term(In, Text, File, Term, Where) :-
    guest_module(Guest),
    character_count(In, From),
    catch(read_term(In, Term, [ module(Guest), term_position(Start), singletons(Singletons),
                                variable_names(Names)
                              ]),
          error(syntax_error(Why), stream(_, At, _, _)),
          ( character_count(In, To),
            Length is To - From,
            ( sub_string(Text, From, Length, _, Source) -> true ; Source = "" ),
            syntax_fault(Why, Source, What),
            place(File, At, Place),
            throw(fault(Place, What))
          )),
    stream_position_data(line_count, Start, Line),
    place(File, Line, Where),
    File = file(_, Name, _),
    forall(warning(Term, Names, Singletons, Warning),
           format("~w:~d: warning: ~w~n", [Name, Line, Warning])).

place(file(first, _, _), Line, Line).
place(file(loaded, Name, _), Line, in(Name, Line)).

warning(_, _, Singletons, Warning) :-
    member(Variable=_, Singletons),
    \+ sub_atom(Variable, 0, _, _, '_'),
    format(string(Warning), "the variable ~w is used only once", [Variable]).
warning(Term, Names, _, Warning) :-
    unevaluated(Term, Goal),
    format(string(Warning), "~W does no arithmetic; for that, write is instead of =",
           [Goal, [variable_names(Names)]]).

:- meta_predicate
    at_line(+, 0),
    at_line(+, //, ?, ?).

%!  at_line(+Where, :Goal) is det.
%   An error in Goal that has no place of its own is a fault at Where.
at_line(Where, Goal) :-
    catch(Goal, Error,
          (   error_fault(Error, fault(Own, What)),
              (   atom(Own)
              ->  throw(fault(Where, What))
              ;   throw(fault(Own, What))
              )
          )).

at_line(Where, Body, Items, Rest) :-
    at_line(Where, phrase(Body, Items, Rest)).

term(Term, Where, File) -->
    { must_be(callable, Term) },
    (   { Term = (:- Goal) ; Term = (?- Goal) }
    ->  directive(Goal, Where, File)
    ;   { open_unit(Unit), add_test(Unit, Where, Term) }
    ->  []
    ;   { Term = (_ --> _) -> dcg_translate_rule(Term, Clause) ; Clause = Term },
        { File = file(_, _, Owner) },
        [clause(Where, Owner, Clause)]
    ).

directive(Goal, Where, File) -->
    { must_be(callable, Goal) },
    (   { loads(Goal, Specs, Imports) }
    ->  (   { is_list(Specs) }
        ->  foldl(load(Goal, Imports, File), Specs)
        ;   load(Goal, Imports, File, Specs)
        )
    ;   { Goal = (First, Second), ( loads(First, _, _) ; is_declaration(First) ) }
    ->  directive(First, Where, File),
        directive(Second, Where, File)
    ;   { is_declaration(Goal) }
    ->  { declare(Goal) }
    ;   { Goal = initialization(Inner) ; Goal = initialization(Inner, _) }
    ->  (   { nonvar(Inner), loads(Inner, _, _) }
        ->  directive(Inner, Where, File)
        ;   [directive(Where, Inner)]
        )
    ;   [directive(Where, Goal)]
    ).

loads([Spec|Specs], [Spec|Specs], all).
loads(consult(Specs), Specs, all).
loads(ensure_loaded(Specs), Specs, all).
loads(include(Spec), Spec, all).
loads(use_module(Specs), Specs, all).
loads(use_module(Spec, Imports), Spec, Imports).

load(Goal, Imports, file(_, _, Includer), Spec) -->
    { must_be(ground, Spec-Imports) },
    (   { Spec = library(Library) }
    ->  { use_library(Library, Imports) }
    ;   { file_name(Spec, Name) },
        (   { already_read(Name) }
        ->  []
        ;   { assertz(already_read(Name)),
              borrow(Name, Text),
              ( Goal = include(_) -> Owner = Includer ; Owner = Name )
            },
            text(file(loaded, Name, Owner), Text)
        )
    ).

file_name(Spec, Name) :-
    format(string(Written), "~w", [Spec]),
    (   string_concat("./", Base, Written)
    ->  true
    ;   Base = Written
    ),
    (   file_name_extension(_, '', Base)
    ->  string_concat(Base, ".pl", Name)
    ;   Name = Base
    ).

% The parent decides which files there are.
borrow(Name, Text) :-
    tell_parent(wants(Name)),
    next_request(Source),
    (   Source = source(_, Text)
    ->  true
    ;   shortened(Name, 100, Short),
        throw(fault(none, not_beside(Short)))
    ).

% A library comes between the file and the vocabulary: the file's own predicates
% hide the library's, and those hide the game's.
use_library(Library, Imports) :-
    term_text(library(Library), Text),
    (   allowed_library(Library, Use)
    ->  (   Use == load
        ->  guest_module(Guest),
            set_module(guest_libraries:base(system)),
            add_import_module(Guest, guest_libraries, start),
            (   is_list(Imports),
                maplist(plain_import, Imports)
            ->  use_module(guest_libraries:library(Library), Imports)
            ;   use_module(guest_libraries:library(Library))
            )
        ;   true
        )
    ;   \+ sub_string(Text, _, _, _, ".."),
        \+ exists_source(library(Library))
    ->  throw(fault(none, no_library(Text)))
    ;   throw(fault(none, forbidden(Text)))
    ).

plain_import(Name/_) :- atom(Name).
plain_import(Name//_) :- atom(Name).
plain_import(op(_, _, Name)) :- atom(Name).

is_declaration(Goal) :-
    functor(Goal, Name, Arity),
    memberchk(Name/Arity,
              [ module/2, op/3, (dynamic)/1, (table)/1, begin_tests/1, begin_tests/2, end_tests/1,
                encoding/1, (discontiguous)/1, (meta_predicate)/1, style_check/1
              ]).
is_declaration(set_prolog_flag(Flag, _)) :-
    Flag == double_quotes.

% Those that are left out here change nothing, in one module of decoded text.
declare(Goal) :-
    guest_module(Guest),
    (   Goal = module(_, Exports)
    ->  must_be(list(nonvar), Exports),
        forall(member(op(Priority, Type, Names), Exports), declare(op(Priority, Type, Names)))
    ;   Goal = op(Priority, Type, Names)
    ->  flatten([Names], List),
        must_be(list(atom), List),
        op(Priority, Type, Guest:List)
    ;   Goal = set_prolog_flag(Flag, Value)
    ->  set_prolog_flag(Guest:Flag, Value)
    ;   Goal = dynamic(Indicators)
    ->  declare_dynamic(none, Indicators)
    ;   Goal = table(Indicators)
    ->  must_be(nonvar, Indicators),
        ( is_list(Indicators) -> Tables = Indicators ; comma_list(Indicators, Tables) ),
        maplist(declare_table, Tables)
    ;   Goal =.. [begin_tests, Unit|_]
    ->  asserta(open_unit(Unit))
    ;   Goal = end_tests(_)
    ->  retractall(open_unit(_))
    ;   true
    ).

% Table is Name/Arity, or a head such as way(_, _, min) that says which answers to keep.
declare_table(Table) :-
    guest_module(Guest),
    (   compound(Table),
        compound_name_arguments(Table, _, Modes),
        forall(member(Mode, Modes), table_mode(Mode))
    ->  make_own(none, Table),
        table(Guest:Table)
    ;   forall(indicated(Table, Head),
               ( make_own(none, Head), functor(Head, Name, Arity), table(Guest:Name/Arity) ))
    ).

table_mode(Mode) :-
    (   var(Mode)
    ->  true
    ;   memberchk(Mode, [index, +, first, -, last, min, max, sum])
    ).
