:- module(api,
          [ request/2,                  % +Json, -ReplyJson
            answer/2,                   % +Request, -Answer
            failure_answer/2            % +Status, -Answer
          ]).
:- use_module('../core/upstream').
:- json_library(Json), use_module(Json).
:- use_module('../core/catalogue').
:- use_module('../core/game', [in_own_words/3]).
:- use_module('../core/messages').
:- use_module('../core/words').
:- use_module(terms).

/** <module> The one predicate that Python calls

One JSON object goes in, and one comes out. The request's `op` is
"group.name", and a clause of reply/3 in api/group.pl answers it. Its head says
which parts of the request it wants as terms:

    reply(name, Request, Reply)
    reply(name(Game), Request, Reply)
    reply(name(Game, Position), Request, Reply)
    reply(name(Game, Position, Options), Request, Reply)

The answer is {"ok": Reply} or {"error": {"kind": Kind, "reason": ...}}, with the
Kind that was given to refuse/2, or `internal` for a fault of our own.
*/

%!  request(+Json:string, -ReplyJson:string) is det.
request(Json, ReplyJson) :-
    atom_json_dict(Json, Request, []),
    catch(answer(Request, Answer), Ball, failure_answer(exception(Ball), Answer)),
    atom_json_dict(ReplyJson, Answer, [as(string), width(0)]).

%!  answer(+Request:dict, -Answer:dict) is det.
%   Only error/2 terms are caught, so a cancelled job stays cancelled.
answer(Request, Answer) :-
    catch(( reply(Request, Reply)
          ->  Answer = _{ok:Reply}
          ;   get_dict(op, Request, Op),
              error_answer(internal, request_failed(Op), Answer)
          ),
          error(Formal, _),
          thrown(Formal, Request, Answer)).

reply(Request, Reply) :-
    get_dict(op, Request, Op),
    atomic_list_concat([Group, Name], '.', Op),
    atom_concat('api/', Group, File),
    loaded(File, Module),
    once(( between(0, 3, Arity),
           functor(Task, Name, Arity),
           \+ \+ clause(Module:reply(Task, _, _), _)
         )),
    Task =.. [Name|Parts],
    request_parts(Parts, Request),
    Module:reply(Task, Request, Reply).

request_parts([], _).
request_parts([Game], Request) :-
    request_game(Request, Game).
request_parts([Game, Position], Request) :-
    request_position(Request, Game, Position).
request_parts([Game, Position, Options], Request) :-
    request_position(Request, Game, Position),
    request_options(Request, Game, Options).

thrown(Formal, Request, Answer) :-
    (   Formal = clauseboard(Kind, Reason)
    ->  (   get_dict(game, Request, Name),
            atom_string(Game, Name),
            catch(in_own_words(Game, Reason, Told), error(clauseboard(_, _), _), fail)
        ->  error_answer(Kind, Told, Answer)
        ;   error_answer(Kind, Reason, Answer)
        )
    ;   Formal = resource_error(_)
    ->  error_answer(bad_request, out_of_memory, Answer)
    ;   error_text(Formal, Text),
        error_answer(internal, prolog_error(Text), Answer)
    ).

%!  failure_answer(+Status, -Answer:dict) is det.
%   The answer to a request that ended with Status, as thread_join/2 gives it.
failure_answer(Status, Answer) :-
    term_string(Status, Text),
    error_answer(internal, prolog_error(Text), Answer).

error_answer(Kind, Reason, _{error:_{kind:Kind, reason:Dict}}) :-
    reason_dict(Reason, Dict).

words:wording(request_failed(Op), "Prolog has no answer to the request {op}", [op=Op]).
words:wording(out_of_memory, "Prolog ran out of memory; ask for less", []).
words:wording(prolog_error(Text), "Prolog error: {error}", [error=Text]).
