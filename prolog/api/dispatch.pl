:- module(api_dispatch,
          [ answer/2                    % +Request, -Answer
          ]).
:- encoding(utf8).
:- use_module('../core/catalogue').
:- use_module('../core/game', [in_own_words/3]).
:- use_module('../core/messages').
:- use_module('../core/words').

/** <module> From a request to its answer

An error becomes {"error": {"kind": Kind, "reason": ...}}, with the Kind that
was given to refuse/2, or `internal` for a fault of our own.
*/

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
    Module:reply(Name, Request, Reply).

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

error_answer(Kind, Reason, _{error:_{kind:Kind, reason:Dict}}) :-
    reason_dict(Reason, Dict).

words:wording(request_failed(Op), "Prolog has no answer to the request {op}", [op=Op]).
words:wording(out_of_memory, "Prolog ran out of memory; ask for less", []).
words:wording(prolog_error(Text), "Prolog error: {error}", [error=Text]).
