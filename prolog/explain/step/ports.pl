:- module(ports,
          [ query_solution/4            % +Goal, +Names, ?Layout, +Log
          ]).
:- use_module(library(record)).
:- use_module('../../load/check/goal_filter', [filtered/3]).
:- use_module('../../load/modules', [sandboxed/3]).
:- use_module('../../load/read/reader', [parts/2]).
:- use_module('../../sandbox/user_program', [user_module/1]).
:- use_module('../interpreter').
:- use_module(mismatch).
:- use_module(step_policy).
:- use_module(value_display).
:- use_module(step_clauses).
:- use_module(step_log).

/** <module> Running goals, and noting their ports

Each goal is a _box_. Prolog enters it at `call`, and leaves it at `exit`, `fail`
or `exception`. Backtracking comes back at `redo`, but only to a box that has a
choice point of its own, as in SWI-Prolog's tracer. Between the ports come the
steps `unify` and `mismatch` for the heads of clauses, `cut` and `branch`.
*/

% Where a goal stands: in the clause `frame` of a `module`, inside a `box`.
% `around` is the number of the position that was drawn last.
:- record at(log, module, view, frame, span, box, depth, around).

% Of a larger table, the clauses that do not fit are passed over in silence.
few_clauses(12).

%!  query_solution(+Goal, +Names, ?Layout, +Log) is nondet.
%   Goal, the user's query, holds. Each step on the way is noted in Log.
query_solution(Goal, Names, Layout, Log) :-
    user_module(Root),
    layout_span(Layout, Whole),
    ( Whole == none -> Span = 0-0 ; Span = Whole ),
    At = at(Log, Root, shown, frame(none, 0, Names), Span, none, 1, 0),
    called(At, Layout, Goal),
    answer_text(Names, Text),
    set_depth_of_at(0, At, Outside),
    noted(Outside, solution, false, [Text], true).

noted(At, Port, Opens, Detail, Goal) :-
    (   At = at(Log, _, shown, Frame, Span, Box, Depth, Around)
    ->  note(Log, step(Port, Depth, Box, Frame, Span, Opens, Detail, view(Goal, Around, _)), _)
    ;   true
    ).

noted_again(at(Log, _, _, Frame, Span, Box, Depth, _), Port, Detail) :-
    note(Log, step(Port, Depth, Box, Frame, Span, false, Detail, as_called), _).

moved_to(Span, At0, At) :-
    (   Span == none
    ->  At = At0
    ;   set_span_of_at(Span, At0, At)
    ).

% As call/1.
called(At, Layout, Goal) :-
    must_be(callable, Goal),
    step_body(Goal, Layout, Scope, Body),
    mark(enter(Scope), At),
    holds(Body, watcher(At), [], _).

watcher(At, Event) -->
    { watch(Event, At) }.

watch(denied(_), _).
watch(goal(Task, Layout, Span), Outer) :-
    moved_to(Span, Outer, At),
    (   Task = solve(Goal)
    ->  solve(Goal, Layout, At)
    ;   Task = mark(Mark),
        mark(Mark, At)
    ).

solve(Goal, Layout, At) :-
    at_module(At, Module),
    at_view(At, View),
    (   compound(Goal),
        compound_name_arguments(Goal, call, [Closure|Extra])
    ->  ( Extra == [] -> parts(Layout, [Inner]) ; true ),
        closure(At, Inner, Closure, Extra)
    ;   nonvar(Goal),
        elsewhere(Module, Goal, Other, Plain)
    ->  set_module_of_at(Other, At, There),
        called(There, _, Plain)
    ;   must_be(callable, Goal),
        treatment(View, Module, Goal, Treatment),
        (   View == hidden,
            Treatment \= enter(_)
        ->  inside(Treatment, Goal, Layout, At, At, _)
        ;   box(Treatment, Goal, Layout, At)
        )
    ).

% The guard of a game file would take the stepper's work for a loop of the file's,
% and its checks would show as the game's own goals.
elsewhere(Module, Name:Goal, Home, Plain) :-
    (   sandboxed(Module, _, _)
    ->  filtered(Module, Name:Goal, Home:Plain),
        Home \== goal_filter
    ;   atom(Name),
        Home-Plain = Name-Goal
    ).
elsewhere(guard, guarded(_, _, Home:Plain), Home, Plain).
elsewhere(checked_protocol, Goal, Root, Plain) :-
    checked_protocol:unchecked(Goal, Root, Plain).

box(Treatment, Goal, Layout, Outer) :-
    Outer = at(Log, Module, _, Frame, Span, Above, Depth, Around),
    note(Log, step(call, Depth, Above, Frame, Span, false, [], view(Goal, Around, Shown)), Box),
    At = at(Log, Module, shown, Frame, Span, Box, Depth, Shown),
    Deeper is Depth + 1,
    set_depth_of_at(Deeper, At, Within),
    open_choice(Log, Choice),
    Untried = untried([]),
    (   catch(leaving(inside(Treatment, Goal, Layout, At, Within, Untried), More),
              Ball,
              thrown(At, Ball)),
        (   More == false
        ->  !,
            set_open_choice(Log, Choice),
            noted(At, exit, false, [], Goal)
        ;   open_choice(Log, Choice)
        ->  noted(At, exit, true, [], Goal),
            redo(At)
        ;   noted(At, exit, false, [], Goal)
        )
    ;   pass_over(Untried, none, Goal, At),
        noted_again(At, fail, []),
        fail
    ).

:- meta_predicate leaving(0, -).

% More says whether Goal has left a choice point.
leaving(Goal, More) :-
    prolog_current_choice(Before),
    call(Goal),
    prolog_current_choice(After),
    ( Before == After -> More = false ; More = true ).

redo(_).
redo(At) :-
    noted_again(At, redo, []),
    fail.

% Deep in a recursion, it is the stepper's own frames that fill the stack.
thrown(At, Ball) :-
    (   subsumes_term(error(resource_error(_), _), Ball),
        at_depth(At, Depth),
        Depth > 1000
    ->  at_log(At, Log),
        stop(Log, size)
    ;   subsumes_term(error(_, _), Ball)
    ->  arg(1, Ball, Formal),
        Shown = error(Formal, _)
    ;   Shown = Ball
    ),
    value_texts([Shown], [], [Text], _),
    noted_again(At, exception, [Text]),
    throw(Ball).

% The box of Goal is At, and the goals inside it are Within.
inside(whole, Goal, _, At, _, _) :-
    at_module(At, Module),
    call_whole(Module, Goal, Result),
    (   Result == inference_limit_exceeded
    ->  at_log(At, Log),
        stop(Log, endless)
    ;   true
    ).
inside(meta(Home, Spec), Goal, Layout, _, Within, _) :-
    Goal =.. [Name|Arguments],
    Spec =.. [_|Kinds],
    same_length(Kinds, Layouts),
    parts(Layout, Layouts),
    maplist(stepped(Within), Kinds, Layouts, Arguments, Stepped),
    Watched =.. [Name|Stepped],
    call(Home:Watched).
inside(pass(Home), Goal, _, _, Within, _) :-
    set_at_fields([module(Home), view(hidden)], Within, Unseen),
    prolog_current_choice(Choice),
    mark(enter(Scope), Unseen),
    clause(Home:Goal, Goals),
    step_body(Goals, _, Scope, Body),
    run(Body, watcher(Unseen), Choice, [], _).
inside(enter(Home), Goal, _, At, Within, Untried) :-
    At = at(Log, _, _, frame(_, _, Callers), _, Box, Depth, Around),
    exclude(is_bound, Callers, Free),
    clauses_to_try(Home, Goal, Refs),
    nb_setarg(1, Untried, Refs),
    open_choice(Log, Open),
    copy_term_nat(Goal, Probe),
    prolog_current_choice(Choice),
    leaving(clause(Home:Probe, Goals, Ref), More),
    pass_over(Untried, Ref, Goal, At),
    ( More == true -> redo(At) ; true ),
    shown_clause(Home, Ref, (Probe :- Goals), clause(Clause, Head, Layout, Names, Scope, Body)),
    Goal = Head,
    tried(Untried),
    Scope = scope(Open, Untried),
    Frame = frame(_, Clause, Names),
    layout_span(Layout, Span),
    include(is_bound, Free, Bound),
    binding_texts(Bound, Names, Made),
    note(Log, step(unify, Depth, Box, Frame, Span, More, Made, view(Goal, Around, _)), _),
    set_at_fields([module(Home), frame(Frame), span(Span)], Within, Running),
    run(Body, watcher(Running), Choice, [], _).

is_bound(_=Value) :-
    nonvar(Value).

% Stepped is the Argument of a library's predicate, made to call the stepper back.
stepped(At, Kind, Layout, Argument, Stepped) :-
    (   Kind == (?)
    ->  Stepped = Argument
    ;   Kind == 0
    ->  Stepped = ports:called(At, Layout, Argument)
    ;   Kind == (^)
    ->  quantified(Argument, Layout, Bound, Goal, Inner),
        term_variables(Goal, Own),
        term_variables(Own-At-Inner, All),
        append(Own, Others, All),
        Stepped = (Bound-Others)^(ports:collected(Goal, At, Inner))
    ;   layout_span(Layout, Span),
        moved_to(Span, At, Here),
        (   Kind == (//)
        ->  Stepped = ports:parsed(Here, Argument)
        ;   Stepped = ports:applied(Here, Argument)
        )
    ).

quantified(Term, Layout, Bound, Goal, Inner) :-
    (   subsumes_term(_^_, Term)
    ->  Term = Variable^Rest,
        parts(Layout, [_, Right]),
        Bound = [Variable|More],
        quantified(Rest, Right, More, Goal, Inner)
    ;   Bound = [],
        Goal = Term,
        Inner = Layout
    ).

% Goal comes first, as bagof/3 sorts by the variables in their order.
collected(Goal, At, Layout) :-
    called(At, Layout, Goal).

parsed(At, Grammar, List, Rest) :-
    must_be(callable, Grammar),
    dcg_translate_rule((phrase --> Grammar), (phrase(From, To) :- Goals)),
    From-To = List-Rest,
    called(At, _, Goals).

applied(At, Closure, A) :-
    closure(At, _, Closure, [A]).
applied(At, Closure, A, B) :-
    closure(At, _, Closure, [A, B]).
applied(At, Closure, A, B, C) :-
    closure(At, _, Closure, [A, B, C]).
applied(At, Closure, A, B, C, D) :-
    closure(At, _, Closure, [A, B, C, D]).

closure(At, Layout, Closure, Extra) :-
    extended(Closure, Extra, Goal),
    called(At, Layout, Goal).

extended(Closure, Extra, Goal) :-
    must_be(callable, Closure),
    (   Extra == []
    ->  Goal = Closure
    ;   Closure = Module:Plain
    ->  Goal = Module:Whole,
        extended(Plain, Extra, Whole)
    ;   Closure =.. Parts,
        append(Parts, Extra, All),
        Goal =.. All
    ).

% A Scope is scope(Choice, Untried): what was open when it was entered, and the
% clauses that a cut in it gives up.
mark(enter(scope(Choice, untried([]))), At) :-
    at_log(At, Log),
    open_choice(Log, Choice).
mark(cut(scope(Choice, Untried)), At) :-
    nb_setarg(1, Untried, []),
    close_choices(Choice, !, At).
mark(commit(scope(Choice, _)), At) :-
    at_log(At, Log),
    (   open_choice(Log, Choice)
    ->  true
    ;   close_choices(Choice, ->, At)
    ).
mark(either(Goals), At) :-
    noted(At, branch, true, [], Goals).
mark(or(Goals), At) :-
    noted(At, redo, false, [branch], Goals).

close_choices(Choice, Sign, At) :-
    at_log(At, Log),
    open_choice(Log, Newest),
    set_open_choice(Log, Choice),
    noted(At, cut, false, [Newest], Sign).

% clause/3 picks the clauses, so the choice points are those of real Prolog. The
% list in Untried only serves to show the heads that it has passed over.
clauses_to_try(Home, Goal, Refs) :-
    few_clauses(Few),
    functor(Goal, Name, Arity),
    functor(Any, Name, Arity),
    Enough is Few + 1,
    findall(Home-Ref, limit(Enough, clause(Home:Any, _, Ref)), All),
    (   length(All, Enough)
    ->  Refs = []
    ;   Refs = All
    ).

tried(Untried) :-
    (   Untried = untried([_|Later])
    ->  nb_setarg(1, Untried, Later)
    ;   true
    ).

pass_over(Untried, Until, Goal, At) :-
    (   Untried = untried([Home-Ref|_]),
        Ref \== Until
    ->  forall(shown_clause(Home, Ref, none, Clause), mismatch(Clause, Goal, At)),
        tried(Untried),
        pass_over(Untried, Until, Goal, At)
    ;   true
    ).

% If the terms fit, it is a constraint such as dif/2 that keeps the two apart.
mismatch(clause(Clause, Head, Layout, Names, _, _), Goal, At) :-
    at_frame(At, frame(Start, _, Outer)),
    copy_term_nat(Goal-Outer, Copy-Callers),
    (   first_mismatch(Copy, Head, [Index|_], Given, Wanted)
    ->  value_texts([Given], Callers, [Left], _),
        value_texts([Wanted], Names, [Right], _),
        Detail = [Index, Left, Right],
        functor(Head, _, Arity),
        length(Layouts, Arity),
        parts(Layout, Layouts),
        nth1(Index, Layouts, Argument)
    ;   Detail = []
    ),
    maplist(layout_span, [Layout, Argument], [Whole, Part]),
    set_at_fields([frame(frame(Start, Clause, [])), span(Whole)], At, There),
    moved_to(Part, There, Here),
    noted_again(Here, mismatch, Detail).
