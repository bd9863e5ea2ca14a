:- module(api,
          [ request/2                   % +Json, -ReplyJson
          ]).
:- encoding(utf8).
:- use_module(library(http/json)).
:- use_module(dispatch).

/** <module> The only door for Python

One JSON object goes in, and one comes out. The request's `op` is
"group.name", and reply(name, Request, Reply) in api/group.pl answers it.
The answer is {"ok": Reply} or {"error": ...}; see api/dispatch.pl.
*/

%!  request(+Json:string, -ReplyJson:string) is det.
%   The reply is no atom, as pyswip keeps many of the atoms that it is handed.
request(Json, ReplyJson) :-
    atom_json_dict(Json, Request, []),
    answer(Request, Answer),
    atom_json_dict(ReplyJson, Answer, [as(string), width(0)]).
