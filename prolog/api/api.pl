:- module(api,
          [ request/2                   % +Json, -ReplyJson
          ]).
:- encoding(utf8).
:- use_module('../core/upstream').
:- json_library(Json), use_module(Json).
:- use_module(dispatch).
:- use_module(job).

/** <module> The one predicate that Python calls

One JSON object goes in, and one comes out. The request's `op` is
"group.name", and reply(name, Request, Reply) in api/group.pl answers it.
The answer is {"ok": Reply} or {"error": ...}; see api/dispatch.pl.
*/

%!  request(+Json:string, -ReplyJson:string) is det.
request(Json, ReplyJson) :-
    atom_json_dict(Json, Request, []),
    catch(answer(Request, Answer), Ball, mishap_answer(exception(Ball), Answer)),
    atom_json_dict(ReplyJson, Answer, [as(string), width(0)]).
