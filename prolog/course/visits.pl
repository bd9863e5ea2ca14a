:- module(course_visits,
          [ search_goal/6,              % ?Name, ?Position, ?Depth, ?Player, ?Value, ?Goal
            watch_words/1,              % :Looked
            watched_run/3               % +Position, +Options, -Run
          ]).
:- use_module(library(prolog_wrap)).
:- use_module('../games/textbook/textbook_game', []).
:- use_module('../load/blame', [predicate_place/3]).
:- use_module('../load/modules').
:- use_module('../core/messages').
:- use_module('../sandbox/parent_channel', [tell_parent/1]).
:- use_module('../sandbox/user_program').
:- use_module('../sandbox/vocabulary', [set_now/2]).

/** <module> What a student's search visits, inside the sandbox

The search runs as it is written. Its own predicate is wrapped, as are move/3
and score/3, and nothing is read from its clauses. explain/tree/own_tree.pl makes a
tree of what is seen. A position is known by its hash, which keeps a run small.

A search has a lesson's arguments, or those of Bratko's textbook. Bratko's has
no depth, so the moves end at the depth that is asked for. It may also search
positions of the file's own, which are then known by their text.
*/

:- meta_predicate watch_words(2).
:- dynamic
    called/3,                           % called(Parent, Id, call(Key, Depth, Player, Window))
    gave/2,                             % gave(Id, Value)
    looked/2,                           % looked(Hash, How)
    own_position/2,                     % own_position(Id, Position-Ply)
    stopped/1.

%!  search_goal(?Name, ?Position, ?Depth, ?Player, ?Value, ?Goal) is nondet.
%   Goal is the first call of the search that a lesson asks for.
search_goal(alphabeta, Position, Depth, Player, Value,
            alphabeta(Position, Depth, Player, -100000, 100000, Value)).
search_goal(minimax, Position, Depth, Player, Value, minimax(Position, Depth, Player, Value)).
search_goal(maxn, Position, Depth, _, Value, maxn(Position, Depth, Value)).

any_call(alphabeta(Position, Depth, Player, Alpha, Beta, Value),
         Position, Depth, Player, Alpha-Beta, Value).
any_call(minimax(Position, Depth, Player, Value), Position, Depth, Player, none, Value).
any_call(maxn(Position, Depth, Value), Position, Depth, none, none, Value).
any_call(alphabeta(Position, Alpha, Beta, _, Value), Position, none, none, Alpha-Beta, Value).
any_call(minimax(Position, _, Value), Position, none, none, none, Value).

bratko_goal(alphabeta, Position, alphabeta(Position, -100000, 100000, _, _)).
bratko_goal(minimax, Position, minimax(Position, _, _)).

%!  watch_words(:Looked) is det.
%   From now on, call(Looked, Position, How) is told of each use of move/3, as
%   `moves`, and of score/3, as score(Player, Score).
watch_words(Looked) :-
    wrap_predicate(vocabulary:move(From, _, _), watched, Move,
                   ( call(Looked, From, moves), Move )),
    wrap_predicate(vocabulary:score(At, Player, Score), watched, Scoring,
                   ( Scoring, call(Looked, At, score(Player, Score)) )).

%!  watched_run(+Position, +Options, -Run) is det.
%   Runs the file's search, once in a process. Options are pairs: `algorithms`, of
%   which the first that the file defines is run, `depth`, `limit` of nodes,
%   `player`, and `timed` to run it unwatched first. Run is `none` if it
%   defines none, or run(Name, Where, Seconds, Calls, Looks, Ending):
%
%     - Calls has Parent-seen(Id, Call, Value) for each call, in their order.
%       Call is call(Key, Depth, Player, Window). In Bratko's form Depth is
%       `none`, and Player is view(max), or view(mover) for a negamax. Key is a
%       hash, or own(Text, Side, Skipped) with the texts of the children skipped.
%       Value is a number, Player-Score pairs, odd(Text), `failed` or `unfinished`.
%     - Looks has Hash-How for the words that the first call uses itself.
%     - Ending is `done`, `full`, too_deep(Plies) or fault(Where, What).
watched_run(Position, Options, Run) :-
    Options = [algorithms-Names, depth-Depth, limit-Limit, player-Player, timed-Timed],
    once(( member(Name, Names),
           search_goal(Name, Position, Depth, Player, _, Goal),
           defines(Goal)
         ; member(Name, Names),
           bratko_goal(Name, Position, Goal),
           defines(Goal),
           supply_bratkos_words(Player)
         )),
    !,
    must_define(Goal),
    get_time(Now),
    set_now(Position, Now),
    cpu_seconds(Timed, Goal, Seconds),
    watch_words(look(Limit)),
    Setting = setting(Position, Depth, Limit, Seconds),
    attempt(Setting, Goal, Goal, First),
    (   \+ calls_itself(First),
        other_way(Name, Goal, Entry, Watched),
        attempt(Setting, Entry, Watched, Other),
        calls_itself(Other),
        % A lesson's helper may have Bratko's name, and take a list of the game's positions.
        \+ ( own_position(0, _), arg(5, First, [_|_]), Entry \== Watched )
    ->  Run = Other
    ;   Run = First
    ).
watched_run(_, _, none) :-
    must_be_faultless.

calls_itself(run(_, _, _, [_, _|_], _, _)).

% A lesson's predicate may only hand over to Bratko's. Or Bratko's has a root of its own.
other_way(Name, Goal, Entry, Watched) :-
    bratko_goal(Name, Root, Watched),
    defines(Watched),
    (   Goal \= Watched
    ->  Entry = Goal
    ;   limit(20, distinct(Root, file_root(Root))),
        Entry = Watched
    ).

% The first argument of a fact, if no fact has it as a child. A bare number is a score.
file_root(Root) :-
    file_fact([Root|_]),
    \+ ( file_fact([_|Others]),
         member(Other, Others),
         \+ number(Other),
         sub_term(Root, Other)
       ).

file_fact(Arguments) :-
    user_module(Root),
    source_clause(_, Root, Name/_, _, Fact, _),
    ground(Fact),
    Fact =.. [Name|Arguments].

% The book's programs leave these four to the game.
supply_bratkos_words(Max) :-
    forall(( \+ defines(moves(_, _)),
             member(Head-Body,
                    [ moves(P, [N|Ns])-findall(Next, move(P, _, Next), [N|Ns]),
                      staticval(P, Value)-score(P, Max, Value),
                      max_to_move(P)-to_move(P, Max),
                      min_to_move(P)-(\+ to_move(P, Max))
                    ]),
             \+ defines(Head)
           ),
           call_user(assertz((Head :- Body)))).

% With no depth of its own, Bratko's form cannot be timed unwatched.
cpu_seconds(Timed, Goal, Seconds) :-
    (   Timed == true,
        \+ bratko_goal(_, _, Goal)
    ->  call_time(\+ \+ catch(ignore(call_user(Goal)), _, true), Time),
        get_dict(cpu, Time, Seconds)
    ;   Seconds = watched
    ).

% Calls Entry, and notes each call of the predicate of Watched.
attempt(setting(Position, Depth, Limit, Unwatched), Entry, Watched,
        run(Name, Where, Seconds, Calls, Looks, Ending)) :-
    maplist(retractall,
            [called(_, _, _), gave(_, _), looked(_, _), own_position(_, _), stopped(_)]),
    flag(course_calls, _, 0),
    flag(course_looks, _, 0),
    abolish_all_tables,
    functor(Watched, Name, Arity),
    user_module(Root),
    once(( part(Root, _, Module), predicate_place(Module, Name/Arity, Where) )),
    ( \+ \+ bratko_goal(_, _, Watched) -> end_moves_at(Depth) ; true ),
    call_time(watching(Watched, visit(Position, Limit), Entry, Error), Time),
    ( Unwatched == watched -> get_dict(cpu, Time, Seconds) ; Seconds = Unwatched ),
    (   stopped(Ending)
    ->  true
    ;   var(Error)
    ->  Ending = done
    ;   Ending = Error
    ),
    findall(Hash-How, looked(Hash, How), Looks),
    ( is_negamax -> View = view(mover) ; View = view(max) ),
    findall(Parent-Seen, seen(Name, View, Parent, Seen), Calls).

% Each call of Watched becomes call(Watcher, Head, Wrapped).
watching(Watched, Watcher, Entry, Error) :-
    user_module(Root),
    functor(Watched, Name, Arity),
    functor(Head, Name, Arity),
    b_setval(course_visit, none-0),
    setup_call_cleanup(wrap_predicate(Root:Head, watched, Wrapped,
                                      call(course_visits:Watcher, Head, Wrapped)),
                       catch(\+ \+ ignore(call_user(Entry)), Error, true),
                       unwrap_predicate(Root:Head, watched)).

end_moves_at(Depth) :-
    AtEnd = ( b_getval(course_visit, _-Ply), Ply > Depth ),
    wrap_predicate(vocabulary:move(_, _, _), ended, Move, ( \+ AtEnd, Move )),
    wrap_predicate(vocabulary:game_over(_), ended, Over, ( AtEnd -> true ; Over )).

% Bratko's form names no player, so only the values tell whose view they are from.
is_negamax :-
    aggregate_all(count, passes_up(-1, 1), Negated),
    aggregate_all(count, passes_up(1, -1), Kept),
    Negated > Kept.

passes_up(Sign, Opposite) :-
    gave(Id, Value),
    number(Value),
    \+ \+ child_gave(Id, Sign * Value),
    \+ child_gave(Id, Opposite * Value).

child_gave(Id, Wanted) :-
    called(Id, Child, _),
    gave(Child, Value),
    number(Value),
    Value =:= Wanted.

seen(Name, View, Parent, seen(Id, call(Key, Depth, Player, Window), Value)) :-
    called(Parent, Id, call(Hash, Depth, Named, Window)),
    ( gave(Id, Value) -> true ; Value = unfinished ),
    ( Depth == none -> Player = View ; Player = Named ),
    (   own_position(Id, Position-Ply)
    ->  term_text(Position, Text),
        own_side(Position, Ply, Side),
        skipped(Name, Id, Position, Skipped),
        Key = own(Text, Side, Skipped)
    ;   Key = Hash
    ).

own_side(Position, Ply, Side) :-
    (   member(Goal-Yes-No, [min_to_move(Position)-min-max, max_to_move(Position)-max-min]),
        defines(Goal)
    ->  ( catch(call_user(Goal), _, fail) -> Side = Yes ; Side = No )
    ;   ( Ply mod 2 =:= 0 -> Side = max ; Side = min )
    ).

% No rules list the children of a file's own position. So the search is run
% there once more, with a wide window, and each child is given 0 at once.
skipped(Name, Id, Position, Skipped) :-
    aggregate_all(count, called(Id, _, _), Count),
    length(Searched, Count),
    (   Name == alphabeta,
        Count > 0,
        bratko_goal(Name, Position, Goal),
        nb_setval(course_children, []),
        watching(Goal, list_child, Goal, _),
        nb_getval(course_children, Reversed),
        reverse(Reversed, All),
        append(Searched, Rest, All)
    ->  Skipped = Rest
    ;   Skipped = []
    ).

list_child(Head, Wrapped) :-
    (   b_getval(course_visit, none-_)
    ->  b_setval(course_visit, listing-1),
        call(Wrapped)
    ;   any_call(Head, Child, _, _, _, 0),
        term_text(Child, Text),
        nb_getval(course_children, Texts),
        nb_setval(course_children, [Text|Texts])
    ).

% The call above is in a variable that backtracking restores.
visit(Start, Limit, Head, Wrapped) :-
    any_call(Head, Position, Depth, Player, Window, Value),
    b_getval(course_visit, Parent-Ply),
    flag(course_calls, Id, Id + 1),
    must_be_within_limits(Id, Limit, Ply),
    ( Id =:= 0 -> note_place(Start, Position) ; true ),
    (   game_position(Position, Inner)
    ->  variant_sha1(Inner, Hash)
    ;   assertz(own_position(Id, Position-Ply))
    ),
    maplist(plain, [Depth, Player], [PlainDepth, PlainPlayer]),
    plain_window(Window, PlainWindow),
    assertz(called(Parent, Id, call(Hash, PlainDepth, PlainPlayer, PlainWindow))),
    Deeper is Ply + 1,
    b_setval(course_visit, Id-Deeper),
    (   call(Wrapped)
    *-> plain_value(Value, Plain),
        retractall(gave(Id, _)),
        assertz(gave(Id, Plain)),
        b_setval(course_visit, Parent-Ply)
    ;   assertz(gave(Id, failed)),
        fail
    ).

% The first call shows where the search keeps the game's position: as in Position-Depth, say.
note_place(Start, Position) :-
    (   Position == Start
    ->  nb_setval(course_place, whole)
    ;   compound(Position),
        Position \= [_|_],
        arg(Place, Position, Inner),
        Inner == Start
    ->  nb_setval(course_place, Place)
    ;   nb_setval(course_place, nowhere)
    ).

game_position(Position, Inner) :-
    nb_getval(course_place, Place),
    Place \== nowhere,
    ( integer(Place), compound(Position), arg(Place, Position, Inner) -> true ; Inner = Position ).

look(Limit, Position, How) :-
    (   b_getval(course_visit, 0-_),
        ground(Position)
    ->  flag(course_looks, Count, Count + 1),
        must_be_within_limits(Count, Limit, 0),
        variant_sha1(Position, Hash),
        assertz(looked(Hash, How))
    ;   true
    ).

must_be_within_limits(Count, Limit, Ply) :-
    (   stopped(_)
    ->  throw(enough)
    ;   Count >= Limit
    ->  stop(full)
    ;   Ply > 64
    ->  stop(too_deep(64))
    ;   Count mod 512 =:= 511
    ->  tell_parent(Count)
    ;   true
    ).

% The file may catch what is thrown, so the reason is kept here.
stop(Why) :-
    assertz(stopped(Why)),
    throw(enough).

plain(Term, Plain) :-
    (   ( atom(Term) ; integer(Term) )
    ->  Plain = Term
    ;   Plain = '?'
    ).

plain_window(Window, Plain) :-
    (   Window = Alpha-Beta,
        maplist(plain_number, [Alpha, Beta], [Low, High])
    ->  Plain = Low-High
    ;   Plain = none
    ).

plain_value(Value, Plain) :-
    (   plain_number(Value, Number)
    ->  Plain = Number
    ;   is_list(Value),
        Value \== [],
        maplist(plain_pair, Value, Pairs)
    ->  Plain = Pairs
    ;   term_text(Value, Text),
        Plain = odd(Text)
    ).

plain_pair(Pair, Player-Number) :-
    subsumes_term(_-_, Pair),
    Pair = Player-Score,
    atom(Player),
    plain_number(Score, Number).

plain_number(Term, Number) :-
    (   ( Term == inf ; Term == -inf )
    ->  Number is Term
    ;   number(Term),
        Term =:= Term,
        (   abs(Term) > 1.0e15
        ->  ( Term > 0 -> Number is inf ; Number is -inf )
        ;   integer(Term)
        ->  Number = Term
        ;   Number is float(Term)
        )
    ).
