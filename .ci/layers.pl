:- module(layers,
          [ check_layers/0
          ]).
:- use_module(library(occurs)).

/** <module> Which folder of prolog/ may use which

A file uses another if it imports it, names it for loaded/2, or calls into its
module. One game never uses another.
*/

may_use(core,     []).
may_use(load,     [core]).
may_use(search,   [core]).
may_use(games/_,  [core, search]).
may_use(review,   [core, search]).
may_use(sandbox,  [core, load, search]).
may_use(explain,  [core, load, search, sandbox]).
may_use(course,   [core, load, search, sandbox, games/_]).
may_use(api,      [core, load, search, review, sandbox, explain, course, games/textbook]).

% The catalogue is there to name files, a game may be named by its file, and a
% search may be handed to a bot.
exempt('core/catalogue', _).
exempt('core/game', 'load/games/game_file').
exempt('search/search', 'sandbox/bots').

%!  check_layers is det.
%   Prints an error for each use that goes the wrong way.
check_layers :-
    forall(distinct(User-Used, wrong_way(User, Used)),
           print_message(error, format("prolog/~w may not use prolog/~w", [User, Used]))).

wrong_way(User, Used) :-
    source_file(Path),
    ours(Path, User),
    layer(User, Upper),
    uses(Path, UsedPath),
    ours(UsedPath, Used),
    layer(Used, Lower),
    Upper \== Lower,
    \+ exempt(User, Used),
    \+ ( may_use(Upper, Below), memberchk(Lower, Below) ).

uses(Path, Used) :-
    source_file_property(Used, load_context(_, Path:_, _)).
uses(Path, Used) :-
    source_file(Module:Head, Path),
    clause(Module:Head, Body, Clause),
    clause_property(Clause, file(Path)),
    sub_term(Part, Head-Body),
    (   atom(Part),
        sub_atom(Part, _, _, _, /)
    ->  absolute_file_name(prolog/Part, Used,
                           [file_type(prolog), access(read), file_errors(fail)])
    ;   subsumes_term(_:_, Part),
        Part = Callee:_,
        atom(Callee),
        module_property(Callee, file(Used))
    ).

ours(Path, File) :-
    absolute_file_name(prolog, Root),
    atom_concat(Root, /, Prefix),
    atom_concat(Prefix, Relative, Path),
    file_name_extension(File, pl, Relative).

layer(File, Layer) :-
    atomic_list_concat(Parts, /, File),
    (   Parts = [games, Game, _|_]
    ->  Layer = games/Game
    ;   Parts = [Layer, _|_]
    ).
