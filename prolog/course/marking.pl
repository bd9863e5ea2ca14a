:- module(course_marking,
          [ marked/5,                   % +Exercise, +Whose, +ChecksId, -Results, -Output
            concealed/3,                % +Reason, +At, -Public
            must_be_sound/2             % +Exercise, -Results
          ]).
:- use_module('../core/game', [start/2]).
:- use_module('../core/words').
:- use_module('../core/messages', [shortened/3]).
:- use_module('../load/games/checked_protocol', []).    % for its words
:- use_module('../sandbox/process', [sandbox_close/1, sandbox_output/2]).
:- use_module(asking).
:- use_module(comparing).
:- use_module(exercise_file).
:- use_module(key).

/** <module> Checking one answer, part by part

A result is result(Name, Worth, Points, Verdict), and a Verdict is one of

  - right(Reason).
  - wrong(Reason, At, Query-Search, Round): the part's first mistake, or its shortest line
    to one. At is the position as text, Query asks the same again, Search is
    searching(Algorithm, Depth, Player), and each may be `none`. Round is `shown` or `hidden`.
  - waits(Part): a part that it needs is not right.
  - `unchecked`: a hand-out has no question for it.

All shown questions come before any hidden one, and what is printed after them
is dropped. So a file cannot pass on what it has seen of the hidden positions.

On the way a part is Part-Scores, with Share-Verdict for each question so far.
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
              cause:Cause, at:none, query:none, search:none, output:""},
    call_cleanup((   faulted(( exercise_sandbox(Exercise, Whose, Id, Sandbox), put(Run, none, ready, Cause) ), Fault),
                     (   Fault == none
                     ->  rounds(Parts, Run, Results),
                         get_dict(output, Run, Output)
                     ;   maplist(unloaded(Fault), Parts, Results),
                         sandbox_output(Id, Output)
                     )
                 ),
                 sandbox_close(Id)).

unloaded(Fault, part(Name, Worth, _, _), result(Name, Worth, 0, wrong(Fault, none, none-none, shown))).

:- meta_predicate faulted(0, -).

faulted(Goal, Fault) :-
    catch(( once(Goal), Fault = none ),
          error(clauseboard(_, bot_fault(Where, What)), _),
          Fault = bot_fault(Where, What)).

rounds(Parts, Run, Results) :-
    findall(Part-[], member(Part, Parts), Unasked),
    foldl(round(Run), Unasked, Shown, [], _),
    nb_set_dict(round, Run, hidden),
    foldl(round(Run), Shown, _, [], Backward),
    reverse(Backward, Results).

round(Run, Part-Before, Part-Scores, Earlier, [Result|Earlier]) :-
    Part = part(Name, Worth, Shown, Hidden),
    ( Run.round == shown -> Questions = Shown ; Questions = Hidden ),
    (   waits(Run, Name, Earlier, Other)
    ->  Scores = Before,
        Result = result(Name, Worth, 0, waits(Other))
    ;   (   ( Questions == [] ; memberchk(_-wrong(_, _, _, _), Before), \+ is_shared(Run, Name) )
        ->  Scores = Before
        ;   scores(Run, Part, Questions, New),
            append(Before, New, Scores)
        ),
        result(Run, Part, Scores, Result)
    ).

waits(Run, Name, Earlier, Other) :-
    declared(Run.exercise, needs(Name, Other)),
    memberchk(result(Other, _, _, Verdict), Earlier),
    ( Verdict = wrong(_, _, _, _) ; Verdict = waits(_) ).

is_shared(Run, Name) :-
    declared(Run.exercise, share(Name)).

% A share is rounded down, so only a right part has all its points.
result(Run, part(Name, Worth, Shown, Hidden), Scores, result(Name, Worth, Points, Verdict)) :-
    (   aggregate_all(min(Rank, Wrong), ( member(_-Wrong, Scores), rank(Wrong, Rank) ), min(_, Verdict))
    ->  (   is_shared(Run, Name)
        ->  aggregate_all(sum(Share), member(Share-_, Scores), Sum),
            aggregate_all(count, ( member(_, Shown) ; member(_, Hidden) ), Count),
            Points is floor(100 * Worth * Sum / Count + 1.0e-9) / 100
        ;   Points = 0
        )
    ;   Scores = [_-Verdict|_]
    ->  Points = Worth
    ;   Points-Verdict = 0-unchecked
    ).

% A mistake that may be shown comes first, and then the one with the shortest line.
rank(wrong(Reason, _, _, Round), Rank) :-
    ( ( Reason = after(Line, _) ; Reason = but_see(after(Line, _), _) ) -> length(Line, Plies) ; Plies = 0 ),
    ( Round == shown -> Rank = Plies ; Rank is 1_000_000 + Plies ).

scores(Run, Part, Questions, Scores) :-
    hear(Run, at(none)),
    nb_set_dict(query, Run, none),
    setof(Indicators, asks_for(Questions, Indicators), Wanted),
    faulted(maplist(defined(Run), Wanted, [Predicate|_]), Fault),
    (   Fault == none
    ->  agreed(Part, Predicate, Agreed),
        until_decided(Questions, Run, Part, Agreed, Scores)
    ;   wrong(Run, Fault, Verdict),
        Scores = [0-Verdict]
    ).

asks_for(Questions, Indicators) :-
    member(question(_, Check, _, _), Questions),
    check_predicates(Check, Indicators).

defined(Run, Indicators, Text) :-
    ask(Run.sandbox, none, whole, has(Indicators), Name/Arity),
    format(string(Text), "~q/~d", [Name, Arity]).

agreed(part(_, _, Shown, Hidden), Predicate, Reason) :-
    append(Shown, Hidden, Questions),
    aggregate_all(count, At, member(question(At, _, _, _), Questions), Places),
    length(Questions, Count),
    (   Questions = [question(_, rules(_, _), _, _)|_]
    ->  Reason = same_rules(Count)
    ;   Questions = [question(_, effort(_, _), _, _)|_]
    ->  Reason = thrifty(Predicate, Places)
    ;   Questions = [question(at(none, _), _, _, _)|_]
    ->  Reason = answers_all(Predicate, Count)
    ;   Reason = agrees(Predicate, Places)
    ).

% After a mistake the rest is asked only if it counts, or may show a shorter line,
% and never after one that is slow to find.
until_decided([], _, _, _, []).
until_decided([Question|Questions], Run, Part, Agreed, [Share-Verdict|Scores]) :-
    ignore(( query_text(Question, Query), nb_set_dict(query, Run, Query) )),
    faulted(judged(Run, Question, Agreed, Found), Fault),
    (   Fault \== none
    ->  Share = 0,
        wrong(Run, Fault, Verdict)
    ;   Found = wrong(Reason, Share)
    ->  wrong(Run, Reason, Verdict)
    ;   Share-Verdict = 1-Found
    ),
    (   (   Verdict = right(_)
        ;   ( arg(1, Part, Name), is_shared(Run, Name) ; Question = question(_, rules(_, _), _, _) ),
            \+ is_slow(Fault)
        )
    ->  until_decided(Questions, Run, Part, Agreed, Scores)
    ;   Scores = []
    ).

is_slow(bot_fault(_, What)) :-
    memberchk(What, [endless, loops(_), too_long, overflows(_), no_memory, crashed, crashed_in_tabling]).

% A file that has run past the limit once gets a tenth of it from then on, so
% that a loop which all parts share is paid for only once.
wrong(Run, Mistake, wrong(Reason, At, Query-Search, Round)) :-
    _{at:At, query:Query, search:Search, round:Round, cause:Cause} :< Run,
    ( Mistake = bot_fault(_, endless) -> nb_set_dict(share, Run, tenth) ; true ),
    keep_output(Run),
    (   ( Cause == none ; memberchk(Mistake, [bot_fault(_, _), not_worked_out(_, _, _)]) )
    ->  Reason = Mistake
    ;   Reason = but_see(Mistake, Cause)
    ).

% Found is right(Reason) or wrong(Reason, Share).
judged(Run, question(none, Check, _, Places), _, Found) :-
    maplist(arg(2), Places, Positions),
    put(Run, none, own(Check, Positions), Verdict),
    (   Verdict = wrong(At, Reason, Share)
    ->  nb_set_dict(at, Run, At),
        Found = wrong(Reason, Share)
    ;   Found = Verdict
    ).
judged(Run, Question, Agreed, Found) :-
    Question = question(at(_, Position), _, _, _),
    posed(Run.exercise.game, Question, Check, Expected),
    check_goal(Check, Goal),
    shown_position(Run.exercise.game, Question, Text),
    hear(Run, at(Text)),
    ignore(( search_asked(Goal, Search), hear(Run, Search) )),
    goal_text(Question, Shown),
    (   (   Check = test(_, Test)
        ->  failed_test(Run, Position, Goal, Test, Shown, Reason)
        ;   ( Check = effort(_, _) -> Task = effort(Goal) ; Task = Check ),
            put(Run, Position, Task, Given),
            difference(Shown, Check, Given-Expected, Reason)
        )
    ->  share_of(Check, Reason, Share),
        Found = wrong(Reason, Share)
    ;   Found = right(Agreed)
    ).

% A line counts as far as it was right, unless its end is what matters.
share_of(Check, Reason, Share) :-
    (   Check-Reason = rules(Aspects, Line)-after(Before, _),
        \+ memberchk(result, Aspects)
    ->  maplist(length, [Before, [start|Line]], [Right, All]),
        Share is Right / All
    ;   Share = 0
    ).

% The start says nothing about a question that does not use it.
shown_position(Game, question(at(Text, Position), _, Names, _), Shown) :-
    (   Text \== none,
        \+ memberchk('Position'=_, Names),
        start(Game, Position)
    ->  Shown = none
    ;   Shown = Text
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

%!  concealed(+Reason, +At, -Public) is det.
%   What a student is told of a mistake in a hidden question.
concealed(Reason, At, hidden(Kind, Place)) :-
    ( At == none -> Place = "question" ; Place = "position" ),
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
    (   forall(member(result(_, _, _, Verdict), Results), Verdict = right(_))
    ->  exercise_fault(Exercise, none, "the starter passes every part already", [])
    ;   true
    ).

must_be_right(Exercise, result(Name, _, _, Verdict)) :-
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
