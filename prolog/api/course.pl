:- module(api_course, []).
:- encoding(utf8).
:- use_module('../course/course').
:- use_module('../core/words').

/** <module> Requests that hand out exercises and mark them

`mark` is run as a job.
*/

reply(lessons, _, _{lessons:Dicts}) :-
    findall(_{number:Number, name:Name, game:Game, title:Title},
            lesson(Number, Name, Game, Title),
            Dicts).
reply(starter, Request, _{text:Text}) :-
    request_lesson(Request, Name),
    starter(Name, Text).
reply(mark, Request,
      _{right:Dicts, wrong:Dict, position:Text, search:Tried, output:Output}) :-
    request_lesson(Request, Name),
    atom_string(Path, Request.file),
    mark(Name, Path, marks(Rights, Wrong, Search, Output)),
    (   Search = searching(Algorithm, Depth, Player)
    ->  ( Player == none -> For = null ; For = Player ),
        Tried = _{algorithm:Algorithm, depth:Depth, player:For}
    ;   Tried = null
    ),
    maplist(reason_dict, Rights, Dicts),
    (   Wrong = wrong(At, Reason)
    ->  reason_dict(Reason, Dict),
        ( At == none -> Text = null ; Text = At )
    ;   Dict = null,
        Text = null
    ).

request_lesson(Request, Name) :-
    once(lesson(Request.lesson, Name, _, _)).
