:- module(reload_base,
          [ rules_text/3,               % +Game, -Path, -Text
            load_copies/4               % +Root, +Game, +Replaced, -Protocol
          ]).
:- use_module('../../core/catalogue').
:- use_module('../../core/game').
:- use_module('../../core/messages').
:- use_module('../modules').
:- use_module('../read/heads').
:- use_module('../read/source_text').

/** <module> Loading a built-in game once more, for a variant

The game's hook files(Game, Rules, Others) names its rules, and the other files
that call them or ask whether they are unchanged, each after those that it
imports. The rules become part of the variant's program. The others and the
protocol's file are ours, so Prolog loads them again, and these _copies_ import
each other in place of the originals.
*/

:- thread_local copying/3.              % copying(Module, Copies, Replaced)
:- dynamic copy_id/2.
:- multifile system:term_expansion/2.

program_modules:forget(Module) :-
    forall(retract(copy_id(Module, Id)), unload_file(Id)).

%!  rules_text(+Game, -Path, -Text) is det.
rules_text(Game, Path, Text) :-
    once(optional(Game, files(Game, Rules, _))),
    original(Rules, _, Path),
    source_text(Path, Text).

original(File, Module, Path) :-
    loaded(File, Module),
    module_property(Module, file(Path)).

%!  load_copies(+Root, +Game, +Replaced:pairs, -Protocol) is det.
%   The copies call the rules in Root. Protocol is the copy of the protocol's
%   file. For each Goal-Stored that is Replaced, it calls Stored in Root, and has
%   its own clauses under inherited/1.
load_copies(Root, Game, Replaced, Protocol) :-
    once(optional(Game, files(Game, Rules, Others))),
    once(built_in(Game, _, Main)),
    append(Others, [Main], Files),
    original(Rules, Module, Path),
    maplist(planned(Root), Files, Planned),
    last(Planned, copy(_, _, Protocol)),
    dynamic(Protocol:inherited/1),
    forall(member(copy(_, From, Copy), Planned),
           (   ( Copy == Protocol -> Own = Replaced ; Own = [] ),
               setup_call_cleanup(asserta(copying(Copy, [copy(Module, Path, Root)|Planned], Own), Ref),
                                  load_copy(From, Copy),
                                  erase(Ref))
           )),
    forall(( member(Goal-Stored, Replaced), \+ \+ clause(Protocol:inherited(Goal), _) ),
           assertz(Protocol:(Goal :- Root:Stored))).

planned(Root, File, copy(Module, Path, Copy)) :-
    original(File, Module, Path),
    part_module(Root, copy(File), Copy).

load_copy(Path, Copy) :-
    format(atom(Id), "~w (~w)", [Path, Copy]),
    assertz(copy_id(Copy, Id)),
    source_text(Path, Text),
    setup_call_cleanup(open_string(Text, In),
                       ( set_stream(In, file_name(Path)), strictly(load_files(Copy:Id, [stream(In)])) ),
                       close(In)),
    keep_imports(Copy).

system:term_expansion(Term, Terms) :-
    copying(Module, Copies, Replaced),
    prolog_load_context(module, Module),
    !,
    (   Term = (:- Directive),
        copied_directive(Directive, Copies, Directives)
    ->  findall((:- Each), member(Each, Directives), Terms)
    ;   term_predicate(Term, 'words:wording'/3)     % The original has given its words.
    ->  Terms = []
    ;   mapsubterms(copy_name(Copies), Term, Renamed),
        (   term_head(Renamed, Head),
            \+ \+ memberchk(Head-_, Replaced)
        ->  clause_rule(Renamed, (Head :- Body)),
            Terms = [(:- discontiguous(inherited/1)), (inherited(Head) :- Body)]
        ;   Renamed \== Term,
            Terms = [Renamed]
        )
    ).

% The text is decoded already, and its module is chosen.
copied_directive(encoding(_), _, []).
copied_directive(module(_, Exports), _, Directives) :-
    findall(export(Export), member(Export, Exports), Directives).
copied_directive(Directive, Copies, Directives) :-
    Directive =.. [use_module, Spec|List],
    absolute_file_name(Spec, Path, [file_type(prolog), access(read), file_errors(fail)]),
    memberchk(copy(Module, Path, Copy), Copies),
    ( List = [Imports] -> true ; module_property(Module, exports(Imports)) ),
    findall(import(Copy:Import), member(Import, Imports), Directives).

copy_name(Copies, Module, Copy) :-
    atom(Module),
    memberchk(copy(Module, _, Copy), Copies).
