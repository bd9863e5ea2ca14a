:- module(course_whole_game,
          [ game_task/2                 % +Task, -Reply
          ]).
:- use_module('../core/game').
:- use_module('../core/walk').
:- use_module('../core/words').
:- use_module('../load/games/checked_protocol', [flaw/4]).
:- use_module('../load/games/game_adapter').
:- use_module('../sandbox/user_program').
:- use_module(positions).

/** <module> Playing a file that is a whole game, inside the sandbox

The file is a student's, or the reference. Only what a player would see leaves
the process, and comparing.pl sets the two side by side.
*/

:- dynamic is_registered/0.

%!  game_task(+Task, -Reply) is det.
%   For lines(Item), Reply has the lines of listed_line/3. For rules(Aspects, Line)
%   it has what is seen before each move and after the last, as far as the game
%   goes along. That ends with faulty(Text) if the game breaks the protocol.
game_task(Task, Reply) :-
    catch(( register, task(Task, Reply) ),
          error(clauseboard(bad_request, fault(Where, What)), _),
          throw(fault(Where, What))).

register :-
    (   is_registered
    ->  true
    ;   maplist(must_define,
                [start(_, _), players(_, _, _), to_move(_, _, _), move(_, _, _, _), outcome(_, _, _)]),
        user_module(Root),
        make_adapter(Root, answer, _{protocol:none, changes:[]}, Adapter),
        register_game(answer, Adapter, answer),
        start(answer, Start),
        ( ground(Start) -> true ; flaw(Root, start/2, unbound, Start) ),
        assertz(is_registered)
    ).

task(lines(Item), Lines) :-
    findall(Line, limit(1001, listed_line(answer, Item, Line)), Lines).
task(rules(_, Line), All) :-
    start(answer, Start),
    findall(Seen,
            catch(( walk(line(Line), [answer-Start], node([Side], _, _)), seen(Side, Seen) ),
                  error(clauseboard(_, Reason), _),
                  faulty(Reason, Seen)),
            All).

% A loop is not paid for again in every line.
faulty(Reason, faulty(Text)) :-
    (   Reason = fault(_, What),
        memberchk(What, [loops(_), too_long])
    ->  throw(Reason)
    ;   reason_text(Reason, Text)
    ).
