:- module(course_visits,
          [ search_goal/6,              % ?Name, ?Position, ?Depth, ?Player, ?Value, ?Goal
            watch_words/1,              % :Looked
            watched_run/3               % +Position, +Options, -Run
          ]).
:- encoding(utf8).
:- use_module(library(prolog_wrap)).
:- use_module('../games/textbook/textbook_game', []).
:- use_module('../sandbox/blame', [guest_module/1, source_clause/4]).
:- use_module('../sandbox/faults').
:- use_module('../sandbox/parent_channel', [tell_parent/1]).
:- use_module('../sandbox/load').
:- use_module('../sandbox/vocabulary', [set_now/2]).

/** <module> What a student's search visits, inside the sandbox

The search runs as it is written. Its own predicate is wrapped, as are move/3
and score/3, and nothing is read from its clauses. explain/tree/own_tree.pl makes a
tree of what is seen. A position is known by its hash, which keeps a run small.
*/

:- meta_predicate watch_words(2).
:- dynamic
    called/3,                           % called(Parent, Id, call(Hash, Depth, Player, Window))
    gave/2,                             % gave(Id, Value)
    looked/2,                           % looked(Hash, How)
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
%   defines none, or run(Name, Line, Seconds, Calls, Looks, Ending):
%
%     - Calls has Parent-seen(Id, Call, Value) for each call, in their order.
%       Value is a number, Player-Score pairs, odd(Text), `failed` or `unfinished`.
%     - Looks has Hash-How for the words that the first call uses itself.
%     - Ending is `done`, `full`, too_deep(Plies) or fault(Line, What).
watched_run(Position, Options, run(Name, Line, Seconds, Calls, Looks, Ending)) :-
    Options = [algorithms-Names, depth-Depth, limit-Limit, player-Player, timed-Timed],
    member(Name, Names),
    search_goal(Name, Position, Depth, Player, _, Goal),
    defines(Goal),
    !,
    must_define(Goal),
    functor(Goal, Name, Arity),
    once(source_clause(_, Line, Name/Arity, _)),
    get_time(Now),
    set_now(Position, Now),
    cpu_seconds(Timed, Goal, Seconds),
    watch_calls(Name/Arity, Limit),
    watch_words(look(Limit)),
    b_setval(course_visit, none-0),
    catch(ignore(call_guest(Goal)), Error, true),
    (   stopped(Ending)
    ->  true
    ;   var(Error)
    ->  Ending = done
    ;   error_fault(Error, Ending)
    ),
    findall(Parent-seen(Id, Call, Value),
            ( called(Parent, Id, Call), ( gave(Id, Value) -> true ; Value = unfinished ) ),
            Calls),
    findall(Hash-How, looked(Hash, How), Looks).
watched_run(_, _, none).

cpu_seconds(false, _, 0).
cpu_seconds(true, Goal, Seconds) :-
    statistics(cputime, Start),
    \+ \+ catch(ignore(call_guest(Goal)), _, true),
    statistics(cputime, Stop),
    Seconds is Stop - Start,
    abolish_all_tables.

watch_calls(Name/Arity, Limit) :-
    guest_module(Guest),
    functor(Head, Name, Arity),
    wrap_predicate(Guest:Head, watched, Wrapped, course_visits:visit(Head, Limit, Wrapped)).

:- public visit/3, look/3.

% The call above is in a variable that backtracking restores.
visit(Head, Limit, Wrapped) :-
    any_call(Head, Position, Depth, Player, Window, Value),
    b_getval(course_visit, Parent-Ply),
    flag(course_calls, Id, Id + 1),
    must_have_room(Id, Limit, Ply),
    variant_sha1(Position, Hash),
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

look(Limit, Position, How) :-
    (   b_getval(course_visit, 0-_),
        ground(Position)
    ->  flag(course_looks, Count, Count + 1),
        must_have_room(Count, Limit, 0),
        variant_sha1(Position, Hash),
        assertz(looked(Hash, How))
    ;   true
    ).

must_have_room(Count, Limit, Ply) :-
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
