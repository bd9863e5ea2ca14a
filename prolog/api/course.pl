:- module(api_course, []).
:- use_module('../core/words').
:- use_module('../course/asking').
:- use_module('../course/exercise_file').
:- use_module('../course/key').
:- use_module('../course/marking').

/** <module> Requests that hand out exercises and mark them

course/exercise_file.pl reads an exercise, key.pl works out its answers, and
marking.pl checks a student's file against them. A lesson is an exercise like any other.

An exercise comes as its `path` and its `text`, so that it stays the same while a
class is marked. All but `lessons` and `about` are run as jobs.
*/

reply(lessons, _, _{lessons:Dicts, order:Order}) :-
    teaching_order(Order),
    findall(_{number:Number, name:Name, path:Path}, lesson_path(Number, Name, Path), Dicts).
reply(about, Request,
      _{title:Title, text:Comment, game:Game, file:File, starter:Starter, parts:Parts,
        wanted:Wanted, whole:Whole}) :-
    request_exercise(Request, Exercise),
    maplist(text_to_string, [Exercise.title, Exercise.game, Exercise.file], [Title, Game, File]),
    get_dict(text, Exercise, Comment),
    exercise_starter(Exercise, Starter),
    findall([Text, Points], ( declared(Exercise, part(Name, Points, _)), atom_string(Name, Text) ), Parts),
    wanted_names(Exercise, Names),
    maplist(atom_string, Names, Wanted),
    ( section_text(Exercise, reference, _) -> Whole = true ; Whole = false ).
reply(key, Request, _{}) :-
    request_exercise(Request, Exercise),
    exercise_key(Exercise, _).
reply(sound, Request, _{parts:Dicts}) :-
    request_exercise(Request, Exercise),
    must_be_sound(Exercise, Results),
    maplist(result_dict, Results, Dicts).
reply(hand_out, Request, _{text:Text}) :-
    request_exercise(Request, Exercise),
    hand_out_text(Exercise, Text).
reply(mark, Request, _{parts:Dicts, output:Output}) :-
    request_exercise(Request, Exercise),
    atom_string(Path, Request.file),
    atom_string(ChecksId, Request.sandbox),
    marked(Exercise, file(Path), ChecksId, Results, Output),
    maplist(result_dict, Results, Dicts).
reply(similarity, Request, _{digests:Digests}) :-
    request_exercise(Request, Exercise),
    atom_string(ChecksId, Request.sandbox),
    exercise_sandbox(Exercise, checks, ChecksId, Sandbox),
    wanted_names(Exercise, Wanted),
    catch(ask(Sandbox, none, whole, similarity(Request.program, Wanted), Digests),
          error(clauseboard(_, bot_fault(_, _)), _),
          Digests = null).

request_exercise(Request, Exercise) :-
    atom_string(Path, Request.path),
    text_exercise(Path, Request.text, Exercise).

result_dict(result(Name, Worth, Points, Verdict), Dict) :-
    atom_string(Name, Text),
    functor(Verdict, Kind, _),
    (   Verdict = wrong(Reason, At, Call-Search, Round)
    ->  true
    ;   ( Verdict = right(Reason) -> true ; Reason = Verdict ),
        [At, Call, Search, Round] = [none, none, none, shown]
    ),
    reason_dict(Reason, Words),
    (   Round == hidden
    ->  concealed(Reason, At, Concealed),
        reason_dict(Concealed, Public)
    ;   Public = null
    ),
    (   Search = searching(Algorithm, Depth, Player)
    ->  or_null(Player, For),
        Tried = _{algorithm:Algorithm, depth:Depth, player:For}
    ;   Tried = null
    ),
    maplist(or_null, [At, Call], [Position, Query]),
    Dict = _{name:Text, worth:Worth, points:Points, verdict:Kind, reason:Words, position:Position,
             query:Query, search:Tried, concealed:Public}.

or_null(Value, Json) :-
    ( Value == none -> Json = null ; Json = Value ).
