:- module(limits,
          [ limit_of/2,                 % ?Name, ?Value
            stack_limit/2,              % +Name, -Option
            bounded/3                   % +Name, :Goal, -Result
          ]).
:- use_module(upstream).

/** <module> How much a user's Prolog may take

In this process, work is stopped by counting inferences. A child process is
also killed when it is late: see sandbox/process.pl.
*/

:- meta_predicate bounded(+, 0, -).

%!  limit_of(?Name, ?Value) is nondet.
%   The manual states these too.

% Inferences.
limit_of(game_goal,      10_000_000).       % one goal of a game file; about a second
limit_of(game_loading,  200_000_000).       % one of its directives
limit_of(own_perft,     1_000_000_000_000).  % its own way to count, which is meant to take long
limit_of(explanation,    20_000_000).       % all of `why`
limit_of(finding_move,    3_000_000).       % looking for a move that is not legal now
limit_of(step,           20_000_000).       % a goal that the stepper does not enter
limit_of(showing_value,   2_000_000).       % asking a game what a value means

% Bytes, or characters.
limit_of(game_file,      16_000_000).
limit_of(program_file,      262_144).       % a bot, an answer, or a file that one loads
limit_of(query,              10_000).
limit_of(output,             10_000).       % printed in one request
limit_of(job_stacks,    536_870_912).
limit_of(child_stacks,  134_217_728).
limit_of(clauses,        67_108_864).       % of one module
limit_of(child_tables,   67_108_864).
limit_of(child_process, 536_870_912).       % only on Linux

% Seconds.
limit_of(program_loading, 5).
limit_of(lateness,        1).               % of a bot's move
limit_of(solution,       10).               % of a query
limit_of(trace,          60).

%!  stack_limit(+Name, -Option) is det.
%   Option is for thread_create/3.
stack_limit(Name, stack_limit(Bytes)) :-
    limit_of(Name, Wanted),
    workable_stack_limit(Wanted, Bytes).

%!  bounded(+Name, :Goal, -Result) is nondet.
%   Calls Goal, with the limit of this Name, or a number, for each solution. Result
%   is as for call_with_inference_limit/3.
bounded(Name, Goal, Result) :-
    ( integer(Name) -> Inferences = Name ; limit_of(Name, Inferences) ),
    before_inference_limit,
    call_with_inference_limit(Goal, Inferences, Result).
