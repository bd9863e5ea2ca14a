:- module(stepper,
          [ traced/4                    % +Text, +Position, +Options, -Run
          ]).
:- use_module('../../sandbox/queries').
:- use_module('../../sandbox/user_program', [user_fault/2]).
:- use_module('../../sandbox/vocabulary', [set_now/2]).
:- use_module(ports).
:- use_module(step_policy).
:- use_module(value_display).
:- use_module(step_clauses).
:- use_module(step_log).

/** <module> Recording every step of a query, inside the sandbox

The query runs once, to its end or to a limit. Going back and forth is then
only a matter of reading the record.

  | ports.pl | runs the goals, and notes their ports |
  | mismatch.pl | finds where a head does not unify |
  | step_policy.pl | says which goals are entered, and keeps the sandbox's checks |
  | step_clauses.pl | finds the text of each clause, and of each of its goals |
  | step_log.pl | writes the steps |
  | value_display.pl | makes values short, and finds the positions, moves and cells in them |
*/

%!  traced(+Text, +Position, +Options, -Run) is det.
%   Runs the query in Text as queries.pl would. Options
%   are the limits steps(N), solutions(N) and seconds(S), and rules(Boolean),
%   which says whether to enter the game's clauses. Run is
%
%       run(Steps, Sources, Clauses, Positions, Marks, Ending)
%
%   Ending is `done`, error(What), the name of a limit, `size` for a record
%   that has grown too large, or `endless` for a single step that does not end.
traced(Text, Position, Options, run(Steps, Sources, Clauses, Positions, Marks, Ending)) :-
    read_query(Text, Position, Goal, Names, Layout),
    option(seconds(Seconds), Options),
    get_time(Now),
    Deadline is Now + Seconds,
    set_now(Position, Deadline),
    option(rules(Rules), Options),
    begin_policy(Rules),
    begin_clauses(Text),
    begin_display(Position),
    option(steps(Most), Options),
    option(solutions(Wanted), Options),
    with_log(Most, Deadline, Names, Log, solve(Goal, Names, Layout, Wanted, Log, Ending), Steps),
    clauses_met(Sources, Clauses),
    values_met(Positions, Marks).

solve(Goal, Names, Layout, Wanted, Log, Ending) :-
    catch(findall(End, solutions(Goal, Names, Layout, Wanted, Log, End), [Ended]),
          Ball,
          ( user_fault(Ball, fault(_, What)), Ended = error(What) )),
    (   stopped(Log, Limit)
    ->  Ending = Limit
    ;   Ending = Ended
    ).

solutions(Goal, Names, Layout, Wanted, Log, Ending) :-
    (   call_nth(query_solution(Goal, Names, Layout, Log), Wanted),
        open_choice(Log, Choice)
    ->  (   Choice == none
        ->  Ending = done
        ;   Ending = solutions
        )
    ;   Ending = done
    ).
