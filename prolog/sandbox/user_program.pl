:- module(user_program,
          [ user_module/1,              % -Module
            load_user/1,                % +Source
            must_be_faultless/0,
            likely_cause/1,             % -Fault
            defines/1,                  % +Goal
            must_define/1,              % +Goal
            call_user/1,                % +Goal
            user_fault/2,               % +Ball, -Fault
            throw_fault/1               % +What
          ]).
:- use_module('../core/catalogue', [built_in/3]).
:- use_module('../core/limits').
:- use_module('../core/messages').
:- use_module('../core/words').
:- use_module('../load/check/goal_filter', [checked/2]).
:- use_module('../load/faults').
:- use_module('../load/install', [note_reason/2]).
:- use_module('../load/load').
:- use_module('../load/modules').
:- use_module('../load/origin', [variant_base/2]).
:- use_module(parent_channel).
:- use_module(unit_tests, []).
:- use_module(vocabulary, [current_game/1, words_module/1]).

/** <module> The bot, answer or other file that a child process is there for

Its mistakes are printed as it loads, and the rest of it runs. A fault that ends
a request is thrown as fault(Where, What): see load/faults.pl.
*/

:- dynamic load_note/1.

%!  user_module(-Module) is det.
%   The module that the file is loaded into.
user_module(user_file).

%!  load_user(+Source) is det.
%   Source is `none` or source(Name, Text).
load_user(Source) :-
    user_module(Root),
    begin_program(Root, sandboxed),
    limit_of(clauses, Bytes),
    set_module(Root:program_space(Bytes)),
    words_module(Words),
    part_module(Root, shared, Shared),
    add_import_module(Shared, Words, start),
    (   Source = source(Name, Text)
    ->  source_origin(Name, Text, Origin),
        load_program(Root, Origin, from_parent, Loaded),
        _{notes:Notes, near_misses:Misses} :< Loaded,
        forall(( member(Note, Notes) ; Origin = variant(_, _, _), member(Note, Misses) ),
               print_note(Note))
    ;   true
    ).

% The vocabulary keeps the rules of the base.
source_origin(Name, Text, Origin) :-
    ( current_game(Game) -> true ; Game = none ),
    (   \+ variant_base(Text, _)
    ->  Origin = file(Name, Name, Text)
    ;   variant_base(Text, Game),
        built_in(Game, _, _)
    ->  Origin = variant(Name, Text, built_in(Game))
    ;   term_text(Game, Shown),
        throw(fault(none, other_base(Shown)))
    ).

print_note(Note) :-
    assertz(load_note(Note)),
    note_reason(Note, Reason),
    reason_text(Reason, Text),
    writeln(Text).

% The parent decides which files there are.
from_parent(_, Spec, text(Name, Text)) :-
    format(string(Written), "~w", [Spec]),
    ( string_concat("./", Base, Written) -> true ; Base = Written ),
    ( file_name_extension(_, '', Base) -> string_concat(Base, ".pl", Name) ; Name = Base ),
    tell_parent(wants(Name)),
    next_request(Source),
    Source = source(_, Text).

%!  must_be_faultless is det.
%   Throws the first mistake that was met in loading, if there was one.
must_be_faultless :-
    forall(( load_note(Weight-Fault), Weight \== warning ), throw(Fault)).

%!  likely_cause(-Fault) is semidet.
%   The first mistake that has kept a clause from loading, or else an = for an `is`.
%   One with a minus may well make a pair.
likely_cause(Fault) :-
    (   load_note(lost-Fault)
    ->  true
    ;   Fault = fault(_, no_arithmetic(Goal)),
        once(( load_note(warning-Fault), \+ sub_string(Goal, _, _, _, "-") ))
    ).

%!  defines(+Goal) is semidet.
%   The file has a clause for the predicate of Goal.
defines(Goal) :-
    user_module(Root),
    own(Root, Goal),
    functor(Goal, Name, Arity),
    once(( part(Root, _, Module), source_clause(_, Module, Name/Arity, _, _, _) )).

%!  must_define(+Goal) is det.
must_define(Goal) :-
    functor(Goal, Name, Arity),
    format(string(Text), "~q/~d", [Name, Arity]),
    user_module(Root),
    (   defines(Goal)
    ->  true
    ;   source_clause(_, Root, Name/Other, _, _, _)
    ->  format(string(Defined), "~q/~d", [Name, Other]),
        throw_fault(other_arity(Text, Defined))
    ;   throw_fault(not_defined(Text))
    ).

%!  call_user(+Goal) is nondet.
%   Calls Goal, which may be any term, as the file would. Whatever it throws
%   becomes a fault at once, so that no search can take it for a signal of its own.
call_user(Goal) :-
    user_module(Root),
    catch(checked(Root, Goal), Ball, ( user_fault(Ball, Fault), throw(Fault) )).

%!  user_fault(+Ball, -Fault) is det.
%   As error_fault/2, for the file.
user_fault(Ball, fault(Where, Told)) :-
    error_fault(Ball, fault(Where, What)),
    with_cause(What, Told).

%!  throw_fault(+What) is det.
%   Throws a fault of the file as a whole.
throw_fault(What) :-
    with_cause(What, Told),
    throw(fault(none, Told)).

% What is missing may have been in a clause that did not load.
with_cause(What, Told) :-
    (   memberchk(What, [not_defined(_), other_arity(_, _), not_a_bot, failed(_, _)]),
        load_note(lost-Cause)
    ->  Told = but_see(What, Cause)
    ;   Told = What
    ).
