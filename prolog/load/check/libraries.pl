:- module(libraries,
          [ loadable_library/1,         % +Name
            library_exists/1,           % +Name
            library_operator/2,         % +Name, -Operator
            imports_module/2            % +Spec, -Module
          ]).
:- use_module('../../core/upstream', [base_on_system/1]).

/** <module> The libraries that a sandboxed file may load

Loading a library runs its directives, which may change all of Prolog. So only
those below are loaded on request. Any other is left to the autoloader, which
brings most of them when they are called. Either way, each predicate still needs
its permission from policy.pl.
*/

%!  loadable_library(+Name) is semidet.
loadable_library(Name) :-
    memberchk(Name,
              [ aggregate, apply, arithmetic, assoc, backcomp, charsio, clpb, clp/clpb, clpfd,
                clp/clpfd, clpq, clp/clpq, clpr, clp/clpr, ctypes, dcg/basics, dcg/high_order,
                debug, dicts, dif, error, gensym, hashtable, heaps, lazy_lists, listing, lists,
                nb_rbtrees, nb_set, occurs, option, ordsets, pairs, pprint, random, rbtrees,
                readutil, simplex, solution_sequences, sort, statistics, strings, tabling, terms,
                time, ugraphs, varnumbers, wfs, when, writef, yall
              ]),
    library_exists(Name).

%!  library_exists(+Name) is semidet.
%   Name is like `lists` or dcg/basics, so it tells nothing of other folders.
library_exists(Name) :-
    is_library_name(Name),
    exists_source(library(Name)).

is_library_name(Name) :-
    (   atom(Name)
    ->  \+ sub_atom(Name, _, _, _, '.'),
        \+ is_absolute_file_name(Name)
    ;   subsumes_term(_/_, Name),
        Name = Folder/Base,
        maplist(is_library_name, [Folder, Base])
    ).

%!  library_operator(+Name, -Operator) is nondet.
library_operator(Name, Operator) :-
    loadable_library(Name),
    imports_module(library(Name), _),
    absolute_file_name(library(Name), Path, [file_type(prolog), access(read)]),
    module_property(Module, file(Path)),
    module_property(Module, exported_operators(Operators)),
    member(Operator, Operators).

%!  imports_module(+Spec, -Module) is det.
%   Module has all that the file Spec exports, and nothing else. Programs share it.
imports_module(Spec, Module) :-
    format(atom(Module), "imports of ~w", [Spec]),
    base_on_system(Module),
    sig_atomic(use_module(Module:Spec)).
