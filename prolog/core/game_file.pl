:- module(game_file,
          [ load_game/3,                % +Name, +Path, -Version
            latest_version/2,           % +Path, -Version
            version_files/2,            % +Version, -Paths
            recipe_game/2               % +Recipe, -Game
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module(game).
:- use_module(guard).
:- use_module(hooks).
:- use_module(source_text).
:- use_module(stand_ins).
:- use_module(try_out).
:- use_module(versions).
:- use_module(words).

/** <module> Loading a game from a file of the user's own

A version of such a file has two modules. The _source_ holds the file's clauses
as they are. The _face_ is what game.pl calls: it has a clause for each
predicate of the protocol and each hook that the file gives, which hands the
call on to the source. Nothing else in the file can be taken for a hook.

The file is trusted, and does not go through the sandbox.
*/

:- dynamic latest/3.                    % latest(Path, Text, Version)
:- thread_local reading/1.              % reading(Source), while its file loads

file_limit(16_000_000).

%!  load_game(+Name, +Path, -Version) is det.
%   Loads the file at Path as a new Version, and plays it a little. Name is the
%   path as the user gave it.
%
%   @error clauseboard(bad_request, Reason) if it is not a game.
load_game(Name, Path, Version) :-
    game_text(Name, Path, Text),
    new_game(file(Name, Path, Text), try_out, Version).

game_text(Name, Path, Text) :-
    file_limit(Limit),
    (   \+ ( exists_file(Path), access_file(Path, read) )
    ->  refuse(bad_request, no_game_file(Name))
    ;   size_file(Path, Size),
        Size > Limit
    ->  refuse(bad_request, game_file_too_big(Name, Limit))
    ;   source_text(Path, Text)
    ).

%!  latest_version(+Path, -Version) is det.
%   The version for the file as it is now. Plain Prolog names a game so.
latest_version(Path, Version) :-
    game_text(Path, Path, Text),
    with_mutex(game_file,
               (   latest(Path, Text, Version)
               ->  true
               ;   absolute_file_name(Path, Absolute),
                   new_game(file(Path, Absolute, Text), try_out, Version),
                   forall(retract(latest(Path, _, Old)), drop_version(Old)),
                   assertz(latest(Path, Text, Version))
               )).

%!  version_files(+Version, -Paths) is det.
%   The game's file, and those that it includes.
version_files(Version, [Path|Included]) :-
    optional(Version, recipe(Version, file(_, Path, _))),
    version_module(Version, source, Source),
    findall(File,
            ( source_file_property(Id, load_context(Source, _, _)),
              source_file_property(Id, includes(File, _))
            ),
            Included).

%!  recipe_game(+Recipe, -Version) is det.
%   Loads the very game that gave this Recipe in another process.
recipe_game(file(Name, Path, Text), Version) :-
    new_game(file(Name, Path, Text), trusted, Version).

:- meta_predicate new_game(+, 2, -).

new_game(Recipe, Check, Version) :-
    Recipe = file(_, Path, _),
    setup_call_catcher_cleanup(new_version(Path, Version),
                               once(built(Recipe, Check, Version)),
                               Catcher,
                               ( Catcher == exit -> true ; drop_version(Version) )).

trusted(_, _).

built(file(Name, Path, Text), Check, Version) :-
    version_module(Version, source, Source),
    version_module(Version, face, Face),
    read_source(Version, Source, Path, Text),
    make_face(Name, Source, Face),
    assertz(Face:recipe(_, file(Name, Path, Text))),
    register_game(Version, Face, Name),
    call(Check, Version, Source).

read_source(Version, Source, Path, Text) :-
    setup_call_cleanup(asserta(reading(Source), Ref),
                       loading_guarded(Source, load_version(Version, Source, Path, Text)),
                       erase(Ref)).

make_face(Name, Source, Face) :-
    forall(( required(Goal), \+ defines(Source, Goal) ),
           ( functor(Goal, Missing, Arity),
             refuse(bad_request, game_lacks(Name, Missing/Arity))
           )),
    forall(stand_in(Source, Goal, Body), assertz(Face:(Goal :- Body))),
    forall(( hook(Goal, Form), once(given(Form, Source, Goal, Own)) ),
           assertz(Face:(Goal :- guard:guarded(Source, Own)))),
    forall(( prefixed(words:wording(Reason, Template, Bindings), Own), defines(Source, Own) ),
           assertz(Face:(wording(_, Reason, Template, Bindings) :- guard:guarded(Source, Own)))),
    assertz(Face:(helper(_, Source:Helper) :- stand_ins:defines(Source, Helper))),
    assertz(Face:source(_, Source)),
    assertz(Face:face(_, Face)).

given(Form, Source, Goal, Own) :-
    (   Form \== internal,
        prefixed(game:Goal, Own)
    ;   Form == plain,
        Own = Goal
    ),
    defines(Source, Own).

% In the source, game:title(Game, Text) is the predicate 'game:title'/2.
prefixed(Prefix:Goal, Own) :-
    Goal =.. [Name|Arguments],
    atomic_list_concat([Prefix, Name], :, Whole),
    Own =.. [Whole|Arguments].

:- multifile system:term_expansion/2.

system:term_expansion(Term, Terms) :-
    reading(Source),
    prolog_load_context(module, Source),
    nonvar(Term),
    rewritten(Term, Terms).

% The text is decoded already.
rewritten((:- encoding(_)), []) :-
    prolog_load_context(stream, In),
    \+ stream_property(In, file_no(_)).
rewritten((:- Directive), Includes) :-
    nonvar(Directive),
    loads(Directive, Files),
    maplist(include_directive, Files, Includes).
rewritten((Head :- Body), [(:- discontiguous(Indicator)), (Own :- Body)]) :-
    own_head(Head, Own, Indicator).
rewritten(Head, [(:- discontiguous(Indicator)), Own]) :-
    own_head(Head, Own, Indicator).

own_head(Head, Own, Name/Arity) :-
    subsumes_term(_:_, Head),
    Head = Prefix:Goal,
    callable(Goal),
    (   Prefix == words,
        Goal = wording(_, _, _)
    ->  prefixed(Head, Own)
    ;   Prefix == game,
        functor(Goal, Hook, Count),
        functor(Any, Hook, Count),
        (   protocol(Any)
        ->  Own = Goal
        ;   hook(Any, Form),
            Form \== internal
        ->  prefixed(Head, Own)
        ;   refuse(bad_request, no_such_hook(Hook/Count))
        )
    ),
    functor(Own, Name, Arity).

% Prolog loads a file that is no module into one module only. Each version
% needs its clauses, so there it is included.
loads(consult(Spec), Files) :-
    flatten([Spec], Files).
loads(ensure_loaded(Spec), Files) :-
    flatten([Spec], Files).
loads([File|Files], [File|Files]).

include_directive(File, (:- Directive)) :-
    (   absolute_file_name(File, Path, [file_type(prolog), access(read), file_errors(fail)]),
        source_text(Path, Text),
        \+ sub_string(Text, _, _, _, ":- module(")
    ->  Directive = include(Path)
    ;   Directive = load_files(File, [if(changed)])
    ).

words:wording(no_game_file(File), "there is no game file {file}", [file=[File]]).
words:wording(game_file_too_big(File, Limit),
              "{where}: the text is longer than {limit} bytes", [where=[File], limit=Limit]).
words:wording(game_lacks(File, Predicate),
              "{file} is not a game: it does not define {predicate}",
              [file=[File], predicate=Predicate]).
words:wording(no_such_hook(Predicate),
              "game:{predicate} means nothing to Clauseboard; is its name or its number of arguments wrong?",
              [predicate=Predicate]).
