:- module(solve_in_child,
          [ solve_apart/5               % +Game, +Position, +Settings, :Progress, -Solution
          ]).
:- encoding(utf8).
:- use_module(library(option)).
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module('../search/solving/solve').
:- use_module('../search/solving/solved_game', []).
:- use_module(parent_channel).
:- use_module(process).

/** <module> Solving a game in a process of its own

This is for tabling. When SWI-Prolog finds that an undefined answer is false, it
frees that answer while it may still be in use, and now and then crashes. Nor
does it look at the time while it completes its tables.
*/

:- meta_predicate solve_apart(+, +, +, 1, -).

%!  solve_apart(+Game, +Position, +Settings, :Progress, -Solution) is det.
%   As solve/4, for the Settings of solve_plan/5. Now and then it calls Progress
%   with the count of expansions.
solve_apart(Game, Position, Settings, Progress, Solution) :-
    sandbox_room(Game, [], Room),
    game_name(Game, Name),
    option(seconds(Seconds), Settings),
    Limit is Seconds + 1,
    thread_self(Thread),
    Latest = expanded(0),
    call_cleanup(catch(sandbox_request(apart(Thread), Room,
                                       job('sandbox/solve_in_child', solved(Name, Position, Settings)),
                                       [limit(Limit), notify(solve_in_child:heard(Latest, Progress))],
                                       Reply),
                       error(clauseboard(_, bot_fault(_, What)), _),
                       Reply = fault(What)),
                 sandbox_close(apart(Thread))),
    Latest = expanded(Expanded),
    (   Reply = solution(_, _)
    ->  Solution = Reply
    ;   Reply = refused(Kind, Reason)
    ->  refuse(Kind, Reason)
    ;   Reply = fault(timeout(_))
    ->  Solution = solution(limit(seconds), Expanded)
    ;   refuse(bad_request, tabling_crashed)
    ).

:- public heard/3, solved/4.

heard(Latest, Progress, Expanded) :-
    nb_setarg(1, Latest, Expanded),
    call(Progress, Expanded).

solved(Game, Position, Settings, Reply) :-
    set_prolog_flag(table_space, 268_435_456),
    set_prolog_flag(stack_limit, 268_435_456),
    catch(solve(Game, Position, [progress(parent_channel:tell_parent)|Settings], Reply),
          error(clauseboard(Kind, Reason), _),
          Reply = refused(Kind, Reason)).

words:wording(tabling_crashed,
              "SWI-Prolog's tabling crashed or ran out of memory on this game; try retrograde", []).
