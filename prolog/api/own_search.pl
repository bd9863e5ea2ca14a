:- module(api_own_search,
          [ own_search/5                % +Request, +Options, +Store, +OurStore, -Own
          ]).
:- use_module('../core/dice').
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module('../explain/tree/own_tree').
:- use_module('../explain/tree/first_difference').
:- use_module('../explain/tree/recording').
:- use_module('../sandbox/bot_game').
:- use_module('../sandbox/process').
:- use_module('../search/search').
:- use_module(terms).

/** <module> A student's search beside ours, for the tree and for the comparison
*/

%!  own_search(+Request, +Options, +Store, +OurStore, -Own:dict) is det.
%   Runs the search of the Request's `file` in a sandbox, and ours on the same
%   scores, and puts their trees in the stores. Options are progress(Goal), and
%   timed(Seconds) to measure it and allow it about so long. If the file
%   searches positions of its own, Own has the `name` of its root, and no `ours`.
own_search(Request, Options, Store, Ours, Own) :-
    request_position(Request, Game, Position),
    request_options(Request, Game, Given),
    _{depth:Depth, limit:Limit} :< Request.options,
    forall(has_dice(Game), refuse(bad_request, own_search_with_dice)),
    wanted(Game, Position, Given, Names, Player),
    search_plan(Game, [algorithm(minimax), depth(Depth)], _, _),
    atom_string(Path, Request.file),
    sandbox_program(Game, Path, Program),
    Program = program(_, source(File, _), _),
    watched(Program, Position, _{algorithms:Names, depth:Depth, player:Player, limit:Limit},
            Options, Run, Output),
    (   Run = run(Algorithm, Where, Seconds, Calls, Looks, Ending)
    ->  true
    ;   findall(Text, ( member(Name, Names), own_predicate(Name, Text) ), Texts),
        refuse(bad_request, no_own_search(File, Texts))
    ),
    Search = search(Game, Algorithm, Depth, Player),
    visited_tree(Search, Position, Calls, Looks, Tree, Lost),
    own_place(Program, Path, Where, Place),
    store_visits(Search, Tree, Place, Store, counts(Nodes, Steps, Cuts)),
    (   Tree = visit('$to'(Root), _, _, _, _, _)
    ->  OurSummary = null,
        Parting = null
    ;   Root = "",
        with_students_scores(Game, View),
        record_tree(View, Position,
                    [algorithm(Algorithm), depth(Depth), view(Player), limit(Limit)|Options],
                    Ours, OurSummary),
        parting_dict(Search, Tree, Ours, Parting)
    ),
    (   trouble(Ending, Lost, Program, Trouble)
    ->  reason_dict(Trouble, Fault)
    ;   Fault = null
    ),
    ( Ending == done -> Complete = true ; Complete = false ),
    root_score(Tree, Player, Score),
    Own = _{algorithm:Algorithm, summary:summary(Nodes, Steps, Cuts, Complete), ours:OurSummary,
            parting:Parting, fault:Fault, output:Output, seconds:Seconds, score:Score, name:Root}.

parting_dict(Search, Tree, Ours, Parting) :-
    (   first_difference(Search, Tree, Ours, parting(Way, OurWay, Reason))
    ->  reason_dict(Reason, Words),
        Parting = _{path:Way, ours:OurWay, words:Words}
    ;   Parting = null
    ).

own_predicate(alphabeta, "alphabeta/6").
own_predicate(minimax, "minimax/4").
own_predicate(maxn, "maxn/3").
own_predicate(alphabeta, "alphabeta/5").
own_predicate(minimax, "minimax/3").

wanted(Game, Position, Options, Names, Player) :-
    players(Game, Position, Players),
    (   option(algorithm(Name), Options)
    ->  ( own_predicate(Name, _) -> Names = [Name] ; refuse(bad_request, not_own_algorithm) )
    ;   Players = [_, _, _|_]
    ->  Names = [maxn, alphabeta, minimax]
    ;   Names = [alphabeta, minimax, maxn]
    ),
    to_move(Game, Position, Mover),
    option(player(Player), Options, Mover),
    (   memberchk(Player, Players)
    ->  true
    ;   refuse(bad_request, no_such_side(Players))
    ).

watched(Program, Position, Settings, Options, Run, Output) :-
    (   option(timed(Seconds), Options)
    ->  Timed = true,
        Patience is Seconds + 1
    ;   Timed = false,
        Patience = 10
    ),
    Limit is Patience + 120,
    option(progress(Progress), Options, integer),
    put_dict(timed, Settings, Timed, Dict),
    dict_pairs(Dict, _, Unsorted),
    keysort(Unsorted, Pairs),
    thread_self(Thread),
    Id = own_search(Thread),
    call_cleanup(( sandbox_request(Id, Program, job('course/visits', watched_run(Position, Pairs)),
                                   [limit(Limit), patience(Patience), notify(Progress)], Run),
                   sandbox_output(Id, Output)
                 ),
                 sandbox_close(Id)).

own_place(program(_, Source, Folder), Path, Name:Line, place(own(File, Digest), Line, Line, Line)) :-
    (   Source = source(Name, _)
    ->  File = Path,
        Version = Source
    ;   directory_file_path(Folder, Name, File),
        time_file(File, Version)
    ),
    variant_sha1(Version, Digest).

trouble(fault(Where, What), _, Program, Reason) :-
    fault_reason(Program, fault(Where, What), Reason).
trouble(_, true, program(_, source(File, _), _), search_lost(File)).
trouble(too_deep(Plies), _, program(_, source(File, _), _), search_too_deep(File, Plies)).

root_score(visit(_, _, _, Value, _, _), Player, Score) :-
    (   ( is_list(Value) -> memberchk(Player-Score, Value) ; Score = Value ),
        number(Score),
        abs(Score) < inf
    ->  true
    ;   Score = null
    ).

words:wording(no_own_search(File, Predicates),
              "{file} has no search to draw; looked for {predicates}",
              [file=File, predicates=Predicates]).
words:wording(own_search_with_dice, "a file's search can be drawn only in a game without dice", []).
words:wording(not_own_algorithm, "a file's search is minimax, alphabeta or maxn", []).
words:wording(no_such_side(Players), "the player must be one of {players}", [players=Players]).
words:wording(search_lost(File),
              "{file}: the search goes to a position that is not one move further on, and the tree leaves that out",
              [file=File]).
words:wording(search_too_deep(File, Plies),
              "{file}: the search goes deeper than {plies} plies; does the depth go down?",
              [file=File, plies=Plies]).
