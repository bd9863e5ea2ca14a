:- module(course_marking,
          [ marked/5,                   % +Exercise, +Whose, +ChecksId, -Results, -Output
            concealed/2,                % +Reason, -Public
            must_be_sound/2             % +Exercise, -Results
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../core/words').
:- use_module('../core/messages', [shortened/3]).
:- use_module('../sandbox/process', [sandbox_close/1, sandbox_output/2]).
:- use_module(asking).
:- use_module(comparing).
:- use_module(exercise_file).
:- use_module(key).

/** <module> Checking one answer, part by part

A result is result(Name, Points, Verdict), and a Verdict is one of

  - right(Reason).
  - wrong(Reason, At, Search, Round): the part's first mistake. At is the
    position as text, Search is searching(Algorithm, Depth, Player), and either
    may be `none`. Round is `shown` or `hidden`.
  - waits(Part): a part that it needs is not right.
  - `unchecked`: a hand-out has no question for it.

All shown questions come before any hidden one, and what is printed after them
is dropped. So a file cannot pass on what it has seen of the hidden positions.
*/

%!  marked(+Exercise, +Whose, +ChecksId, -Results, -Output) is det.
%   Whose is as for exercise_sandbox/4. ChecksId names the sandbox of the exercise's checks,
%   which is left open for the next answer. Output is what the file printed.
marked(Exercise, Whose, ChecksId, Results, Output) :-
    marked(Exercise, Whose, ChecksId, whole, Results, Output).

marked(Exercise, Whose, ChecksId, Share, Results, Output) :-
    exercise_key(Exercise, Parts),
    thread_self(Thread),
    Id = answer(Thread),
    exercise_sandbox(Exercise, checks, ChecksId, Checks),
    Run = run{exercise:Exercise, sandbox:Sandbox, checks:Checks, share:Share, round:shown,
              lost:Lost, at:none, search:none, output:""},
    call_cleanup((   faulted(( exercise_sandbox(Exercise, Whose, Id, Sandbox), put(Run, none, ready, Lost) ), Fault),
                     (   Fault == none
                     ->  rounds(Parts, Run, Results),
                         get_dict(output, Run, Output)
                     ;   maplist(unloaded(Fault), Parts, Results),
                         sandbox_output(Id, Output)
                     )
                 ),
                 sandbox_close(Id)).

unloaded(Fault, part(Name, Points, _, _), result(Name, Points, wrong(Fault, none, none, shown))).

:- meta_predicate faulted(0, -).

faulted(Goal, Fault) :-
    catch(( once(Goal), Fault = none ),
          error(clauseboard(_, bot_fault(Where, What)), _),
          Fault = bot_fault(Where, What)).

rounds(Parts, Run, Results) :-
    foldl(shown_round(Run), Parts, [], Backward),
    reverse(Backward, Shown),
    nb_set_dict(round, Run, hidden),
    foldl(hidden_round(Run), Parts, Shown, [], Final),
    reverse(Final, Results).

shown_round(Run, Part, Earlier, [result(Name, Points, Verdict)|Earlier]) :-
    Part = part(Name, Points, Questions, _),
    (   waits(Run, Name, Earlier, Other)
    ->  Verdict = waits(Other)
    ;   Questions == []
    ->  Verdict = unchecked
    ;   verdict(Run, Part, Questions, Verdict)
    ).

hidden_round(Run, Part, result(_, _, Shown), Earlier, [result(Name, Points, Verdict)|Earlier]) :-
    Part = part(Name, Points, _, Questions),
    (   Shown = wrong(_, _, _, _)
    ->  Verdict = Shown
    ;   waits(Run, Name, Earlier, Other)
    ->  Verdict = waits(Other)
    ;   Questions == []
    ->  Verdict = Shown
    ;   verdict(Run, Part, Questions, Hidden),
        ( Hidden = right(_), Shown = right(_) -> Verdict = Shown ; Verdict = Hidden )
    ).

waits(Run, Name, Earlier, Other) :-
    declared(Run.exercise, needs(Name, Other)),
    memberchk(result(Other, _, Verdict), Earlier),
    ( Verdict = wrong(_, _, _, _) ; Verdict = waits(_) ).

% A file that has run past the limit once gets a tenth of it from then on, so
% that a loop which all parts share is paid for only once.
verdict(Run, Part, Questions, Verdict) :-
    hear(Run, at(none)),
    faulted(found(Run, Part, Questions, Found), Fault),
    (   Fault = bot_fault(_, What)
    ->  ( What == endless -> nb_set_dict(share, Run, tenth) ; true ),
        keep_output(Run),
        Outcome = wrong(Fault)
    ;   Found = wrong(Mistake),
        Run.lost \== none
    ->  Outcome = wrong(but_see(Mistake, Run.lost))
    ;   Outcome = Found
    ),
    (   Outcome = wrong(Reason)
    ->  _{at:At, search:Search, round:Round} :< Run,
        Verdict = wrong(Reason, At, Search, Round)
    ;   Verdict = Outcome
    ).

found(Run, Part, Questions, Found) :-
    setof(Indicator, asks_for(Questions, Indicator), Indicators),
    forall(member(Each, Indicators), ask(Run.sandbox, none, whole, has(Each), _)),
    Praise = praise(none),
    (   member(Question, Questions),
        mistake(Run, Question, Praise, Reason)
    ->  Found = wrong(Reason)
    ;   Praise = praise(none)
    ->  agreed(Part, Questions, Reason),
        Found = right(Reason)
    ;   Praise = praise(Reason),
        Found = right(Reason)
    ).

asks_for(Questions, Indicator) :-
    member(question(_, Check, _, _), Questions),
    check_predicate(Check, Indicator).

agreed(part(_, _, Shown, Hidden), [question(_, Check, _, _)|_], Reason) :-
    findall(Text, ( member(Some, [Shown, Hidden]), member(question(at(Text, _), _, _, _), Some) ), All),
    sort(All, Texts),
    length(Texts, Count),
    check_predicate(Check, Name/Arity),
    format(string(Predicate), "~q/~d", [Name, Arity]),
    ( Check = effort(_, _) -> Reason = thrifty(Predicate, Count) ; Reason = agrees(Predicate, Count) ).

mistake(Run, question(none, Check, _, Places), Praise, Reason) :-
    maplist(arg(2), Places, Positions),
    put(Run, none, own(Check, Positions), Verdict),
    (   Verdict = right(Own)
    ->  nb_setarg(1, Praise, Own),
        fail
    ;   Verdict = wrong(At, Reason),
        nb_set_dict(at, Run, At)
    ).
mistake(Run, Question, _, Reason) :-
    Question = question(at(Text, Position), _, _, _),
    posed(Run.exercise.game, Question, Check, Expected),
    check_goal(Check, Goal),
    hear(Run, at(Text)),
    ignore(( search_asked(Goal, Search), hear(Run, Search) )),
    goal_text(Question, Shown),
    (   Check = test(_, Test)
    ->  failed_test(Run, Position, Goal, Test, Shown, Reason)
    ;   ( Check = effort(_, _) -> Task = effort(Goal) ; Task = Check ),
        put(Run, Position, Task, Given),
        difference(Shown, Check, Given-Expected, Reason)
    ).

% The searches that `clauseboard tree --file` can draw.
search_asked(Goal, searching(Name, Depth, Player)) :-
    (   Goal = minimax(_, Depth, Player, _)
    ;   Goal = alphabeta(_, Depth, Player, _, _, _)
    ;   Goal = maxn(_, Depth, _), Player = none
    ),
    integer(Depth),
    atom(Player),
    functor(Goal, Name, _).

failed_test(Run, Position, Goal, Test, Shown, Reason) :-
    term_variables(Goal, Variables),
    ( Variables = [Template] -> true ; Template = Variables ),
    put(Run, Position, first(Template, Goal), Answers),
    (   Answers = [Answer]
    ->  answer_text(Answer, Given),
        (   Template = Answer
        ->  faulted(ask(Run.checks, Position, whole, holds(Test), Reply), Fault)
        ;   Reply-Fault = false-none
        ),
        (   Fault \== none
        ->  Reason = breaks_test(Shown, Given, Fault)
        ;   Reply = complaint(Text)
        ->  Reason = complaint(Shown, Given, Text)
        ;   Reply == false,
            answer_text(Test, Text),
            Reason = fails_test(Shown, Given, Text)
        )
    ;   Reason = fails(Shown)
    ).

put(Run, Position, Task, Reply) :-
    _{sandbox:Sandbox, share:Share} :< Run,
    ask(Sandbox, Position, Share, Task, hear(Run), Reply),
    keep_output(Run).

keep_output(Run) :-
    _{sandbox:sandbox(Id, _, _, _), round:Round, output:Before} :< Run,
    sandbox_output(Id, Text),
    (   Round == shown,
        Text \== ""
    ->  string_concat(Before, Text, Long),
        shortened(Long, 10_000, Output),
        nb_set_dict(output, Run, Output)
    ;   true
    ).

hear(Run, at(Text)) :-
    nb_set_dict(at, Run, Text),
    nb_set_dict(search, Run, none).
hear(Run, searching(Name, Depth, Player)) :-
    nb_set_dict(search, Run, searching(Name, Depth, Player)).

%!  concealed(+Reason, -Public) is det.
%   What a student is told of a mistake in a hidden position.
concealed(Reason, hidden(Kind)) :-
    (   Reason = bot_fault(_, What)
    ->  ( What == endless -> Kind = endless ; Kind = error )
    ;   Kind = wrong
    ).

%!  must_be_sound(+Exercise, -Results) is det.
%   The reference answer gets every point, with a tenth of the limit, and the
%   starter does not. Results are the starter's.
must_be_sound(Exercise, Results) :-
    thread_self(Thread),
    ChecksId = checks(Thread),
    call_cleanup(( marked(Exercise, sections([reference]), ChecksId, tenth, Own, _),
                   maplist(must_be_right(Exercise), Own),
                   marked(Exercise, sections([starter]), ChecksId, tenth, Results, _)
                 ),
                 sandbox_close(ChecksId)),
    (   forall(member(result(_, _, Verdict), Results), Verdict = right(_))
    ->  exercise_fault(Exercise, none, "the starter passes every part already", [])
    ;   true
    ).

must_be_right(Exercise, result(Name, _, Verdict)) :-
    (   Verdict = wrong(Reason, At, _, _)
    ->  once(declared(Exercise, part(Name, _, _), Line)),
        (   Reason = breaks_test(_, _, bot_fault(Where, not_defined(Predicate)))
        ->  exercise_fault(Exercise, Line,
                           "the test needs ~w (~w), which must be defined after \":- checks.\"; \c
                            the checks cannot call the reference", [Predicate, Where])
        ;   reference_fault(Exercise, Line, Name, At, Reason)
        )
    ;   true
    ).
