:- module(guard,
          [ guarded/3,                  % +Limit, +Root, :Goal
            without_waiting_goals/1,    % +Term
            refuse_in/3                 % +Root, +Indicator, +What
          ]).
:- use_module('../../core/limits').
:- use_module('../blame').
:- use_module('../faults').
:- use_module('../modules').

/** <module> Running a game file's clauses in this process

An error or a loop in them becomes a fault, with its line. No ball of the
file's gets out.
*/

:- meta_predicate guarded(+, +, 0).

%!  guarded(+Limit, +Root, :Goal) is nondet.
%   Calls Goal, which runs clauses of the program Root, under a Limit of limits.pl.
guarded(Limit, Root, Goal) :-
    catch(bounded(Limit, Goal, Result), Ball, went_wrong(Ball, Root)),
    (   Result == inference_limit_exceeded
    ->  refuse_ball(Result, Root)
    ;   true
    ).

%!  without_waiting_goals(+Term) is det.
%   A goal that waits on a variable would run later, with no guard round it.
without_waiting_goals(Term) :-
    term_attvars(Term, Waiting),
    maplist(del_attrs, Waiting).

went_wrong(Ball, Root) :-
    must_pass_on(Ball),
    (   ( Ball == inference_limit_exceeded ; Ball == time_limit_exceeded )
    ->  throw(Ball)                     % a limit of the caller's
    ;   Ball = error(Formal, _),
        subsumes_term(clauseboard(_, _), Formal)
    ->  throw(error(Formal, _))
    ;   refuse_ball(Ball, Root)
    ).

% It may be the search that has used the memory.
refuse_ball(Ball, Root) :-
    error_fault(Ball, Fault),
    game_fault(Fault, fault(Where, What)),
    (   What == no_memory
    ->  resource_error(memory)
    ;   Where == none
    ->  refuse_in(Root, none, What)
    ;   refuse_at(Where, What)
    ).

%!  refuse_in(+Root, +Indicator, +What) is det.
%   Throws the fault What, at the line where the file defines this predicate.
refuse_in(Root, Indicator, What) :-
    (   predicate_place(Root, Indicator, Where)
    ->  true
    ;   findall(File, module_text(Root, File, _, _), Files),
        last(Files, Where)
    ),
    refuse_at(Where, What).
