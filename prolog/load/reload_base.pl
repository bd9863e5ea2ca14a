:- module(reload_base,
          [ rules_text/3,               % +Game, -Path, -Text
            load_copies/6               % +Version, +Game, +Source, :ForRules, :ForProtocol, -Protocol
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module(library(terms)).
:- use_module('../core/catalogue').
:- use_module('../core/game').
:- use_module(rewriting).
:- use_module(source_text).
:- use_module(versions).

/** <module> Loading a built-in game once more, for a variant

The game's hook files(Game, Rules, Others) names its rules, and the other files
that call them or ask whether they are intact, each after those that it
imports. Only these and the protocol's file are loaded again. The copies import
each other in place of the originals.
*/

:- meta_predicate load_copies(+, +, +, 2, 2, -).

%!  rules_text(+Game, -Path, -Text) is det.
rules_text(Game, Path, Text) :-
    once(optional(Game, files(Game, Rules, _))),
    original(Rules, _, Path),
    source_text(Path, Text).

original(File, Module, Path) :-
    loaded(File, Module),
    module_property(Module, file(Path)).

%!  load_copies(+Version, +Game, +Source, :ForRules, :ForProtocol, -Protocol) is det.
%   The rules go into Source, and the protocol's file into Protocol. Their terms
%   are rewritten as with_rewriting/3 says.
load_copies(Version, Game, Source, ForRules, ForProtocol, Protocol) :-
    once(optional(Game, files(Game, Rules, Others))),
    once(built_in(Game, _, Main)),
    append(Others, [Main], Files),
    original(Rules, Module, Path),
    maplist(planned(Version), Files, Planned),
    Copies = [copy(Rules, Module, Path, Source)|Planned],
    last(Planned, copy(_, _, _, Protocol)),
    forall(member(copy(File, _, From, Copy), Copies),
           (   (   Copy == Source
               ->  Own = ForRules
               ;   Copy == Protocol
               ->  Own = ForProtocol
               ;   Own = unchanged
               ),
               source_text(From, Text),
               with_rewriting(Copy, copied(Copies, Own), load_version(Version, Copy, From, Text)),
               keep_imports(Copy),
               assertz(Protocol:copy(_, File, Copy))
           )).

planned(Version, File, copy(File, Module, Path, Copy)) :-
    original(File, Module, Path),
    version_module(Version, Module, Copy).

:- public unchanged/2, copied/4.

unchanged(_, _) :-
    fail.

copied(Copies, Own, Term, Terms) :-
    (   Term = (:- Directive),
        Directive =.. [use_module, Spec|List],
        absolute_file_name(Spec, Path, [file_type(prolog), access(read), file_errors(fail)]),
        memberchk(copy(_, Module, Path, Copy), Copies)
    ->  (   List = [Imports]
        ->  true
        ;   module_property(Module, exports(Imports))
        ),
        findall((:- import(Copy:Import)), member(Import, Imports), Terms)
    ;   is_wording(Term)                % The original has given its words.
    ->  Terms = []
    ;   mapsubterms(copy_name(Copies), Term, Renamed),
        (   call(Own, Renamed, Terms)
        ->  true
        ;   Terms = [Renamed]
        )
    ).

is_wording(Term) :-
    (   Term = ('words:wording'(_, _, _) :- _)
    ;   Term = 'words:wording'(_, _, _)
    ;   Term = (:- discontiguous('words:wording'/3))
    ),
    !.

copy_name(Copies, Module, Copy) :-
    atom(Module),
    memberchk(copy(_, Module, _, Copy), Copies).
