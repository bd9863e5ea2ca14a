:- module(program_modules,
          [ begin_program/2,            % +Root, +Trust
            part_module/3,              % +Root, +Part, -Module
            part/3,                     % ?Root, ?Part, ?Module
            sandboxed/3,                % ?Module, ?Root, ?Shared
            own/2,                      % ?Module, ?Head
            source_clause/6,            % ?Ref, ?Module, ?Indicator, ?Place, ?Clause, ?Names
            module_text/4,              % ?Root, ?File, ?Digest, ?Text
            call_in/2,                  % +Module, +Goal
            keep_imports/1,             % +Module
            drop_program/1              % +Root
          ]).

/** <module> The modules of a loaded program, and what is known about them

A program's first file goes into its _root_ module. Its other modules are its
_parts_:

  | shared | below the root: the libraries that it has asked for, and a bot's vocabulary |
  | module(Name) | one of the user's own modules |
  | copy(File) | a file of a built-in game, for a variant: see reload_base.pl |
  | adapter | what game.pl sees of a game: see game_adapter.pl |

Prolog cannot safely delete a module while other threads run. So the modules of
a dropped program are emptied, and can be used again.
*/

%!  part(?Root, ?Part, ?Module) is nondet.
:- dynamic part/3.

%!  sandboxed(?Module, ?Root, ?Shared) is nondet.
%   Every goal of Module goes through goal_filter.pl.
:- dynamic sandboxed/3.

%!  own(?Module, ?Head) is nondet.
%   The user has defined or declared this predicate, for Module.
:- dynamic own/2.

%!  source_clause(?Ref, ?Module, ?Indicator, ?Place, ?Clause, ?Names) is nondet.
%   The clause Ref, before it was filtered. Place is place(File, Line, Span), with
%   the Span of reader.pl if the text has this very clause, or else `none`.
:- dynamic source_clause/6.

%!  module_text(?Root, ?File, ?Digest, ?Text) is nondet.
%   The program has Text, which the user's File held at the time.
:- dynamic module_text/4.

%!  forget(+Module) is nondet.
%   Whoever keeps facts about a Module drops them in a clause of this hook.
:- multifile forget/1.

:- dynamic kept_import/3.               % kept_import(Module, Name/Arity, Home)

%!  begin_program(+Root, +Trust) is det.
%   Trust is `trusted` or `sandboxed`.
begin_program(Root, Trust) :-
    assertz(part(Root, root, Root)),
    part_module(Root, shared, Shared),
    set_module(Root:base(Shared)),
    (   Trust == trusted
    ->  true
    ;   assertz(sandboxed(Root, Root, Shared))
    ).

%!  part_module(+Root, +Part, -Module) is det.
%   The module for a Part of the program. It begins empty.
part_module(Root, Part, Module) :-
    (   part(Root, Part, Known)
    ->  Module = Known
    ;   format(atom(Module), "~w ~w", [Root, Part]),
        assertz(part(Root, Part, Module)),
        (   Part = module(_),
            sandboxed(Root, _, Shared)
        ->  set_module(Module:base(Shared)),
            assertz(sandboxed(Module, Root, Shared))
        ;   set_module(Module:base(system))
        )
    ).

%!  call_in(+Module, +Goal) is nondet.
%   Calls Goal, which may be any term, as a clause of Module would.
call_in(Module, Goal) :-
    (   sandboxed(Module, _, _)
    ->  goal_filter:checked(Module, Goal)
    ;   call(Module:Goal)
    ).

%!  keep_imports(+Module) is det.
%   What Module now imports stays for its next use. Prolog never frees the memory
%   of an import that is taken away and made again.
keep_imports(Module) :-
    forall(( imports(Module, Indicator, Home), \+ kept_import(Module, Indicator, Home) ),
           assertz(kept_import(Module, Indicator, Home))).

imports(Module, Name/Arity, Home) :-
    current_predicate(Name, Module:Head),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, imported_from(Home)).

%!  drop_program(+Root) is det.
%   Frees all that the program holds.
drop_program(Root) :-
    findall(Module, retract(part(Root, _, Module)), Modules),
    forall(member(Module, Modules), ( drop_tables(Module), set_module(Module:base(system)) )),
    forall(member(Module, Modules), forall(forget(Module), true)),
    forall(member(Module, Modules), empty(Module)).

drop_tables(Module) :-
    forall(( own(Module, Head),
             predicate_property(Module:Head, tabled),
             \+ predicate_property(Module:Head, imported_from(_)),
             functor(Head, Name, Arity)
           ),
           untable(Module:Name/Arity)).

empty(Module) :-
    maplist(retractall, [ sandboxed(Module, _, _), own(Module, _), module_text(Module, _, _, _),
                          source_clause(_, Module, _, _, _, _)
                        ]),
    % Prolog notes each use_module/1 under the file's path.
    retractall(system:'$load_context_module'(_, Module, _)),
    findall(Name/Arity, ( current_predicate(Name, Module:Head), functor(Head, Name, Arity) ), All),
    forall(( member(Indicator, All),
             \+ ( kept_import(Module, Indicator, Home), imports(Module, Indicator, Home) )
           ),
           abolish(Module:Indicator)),
    set_prolog_flag(Module:double_quotes, string),
    forall(( current_op(Priority, Type, Module:Operator),
             \+ current_op(Priority, Type, system:Operator)
           ),
           (   current_op(Usual, Type, system:Operator)
           ->  op(Usual, Type, Module:Operator)
           ;   op(0, Type, Module:Operator)
           )).
