:- module(course_comparing,
          [ difference/4,               % +Goal, +Check, +Given-Expected, -Reason
            query_text/2,               % +Question, -Text
            goal_text/2,                % +Question, -Text
            answer_text/2               % +Answer, -Text
          ]).
:- use_module('../core/messages', [shortened/3]).
:- use_module('../core/walk', [differs/4]).
:- use_module('../load/read/beginner_mistakes', [arithmetic/1]).
:- use_module(exercise_file, [check_goal/2]).

/** <module> How a student's answers differ from the reference's
*/

%!  difference(+Goal:string, +Check, +Given-Expected, -Reason) is semidet.
%   Given and Expected are what the student's file and the reference gave for
%   Check. Fails if the student is right.
difference(Goal, Check, Given-Expected, Reason) :-
    (   Check = effort(_, Factor)
    ->  effort_difference(Goal, Factor, Given, Expected, Reason)
    ;   Check = rules(Aspects, Line)
    ->  once(line_difference(Aspects, Line, Given, Expected, Reason))
    ;   Given \== Expected,
        arg(1, Check, Template),
        (   Template == true
        ->  maplist(truth, [Given, Expected], [Is, Should]),
            Is \== Should,
            Reason = wrong_truth(Goal, Is, Should)
        ;   answers_difference(Goal, Given, Expected, Reason)
        )
    ).

% The few more are for positions so near the goal that one expansion is a large share.
effort_difference(Goal, Factor, Given, Expected, Reason) :-
    Most is ceiling(Factor * Expected) + 5,
    (   Given > Most
    ->  Reason = wasteful(Goal, Given, Expected, Most)
    ;   Given =:= 0,
        Expected > 5
    ->  Reason = unseen_effort(Goal)
    ).

% Whatever is compared, a move that the line needs must be there.
line_difference(Aspects, Line, Given, Expected, after(Before, How)) :-
    nth0(Ply, Given, Seen, Others),
    nth0(Ply, Expected, Model),
    (   Seen = faulty(How)
    ;   member(Aspect, [result, mover, moves]),
        (   memberchk(Aspect, Aspects)
        ;   Aspect \== mover, length(Others, Ply), nth0(Ply, Line, _)
        ),
        differs(Aspect, Seen, Model, How)
    ),
    length(Before, Ply),
    append(Before, _, Line).

truth(Answers, Truth) :-
    (   memberchk(true, Answers)
    ->  Truth = "true"
    ;   Answers == []
    ->  Truth = "false"
    ;   Truth = "undefined"
    ).

answers_difference(Goal, Given, Expected, Reason) :-
    (   lacking(Given, Expected, Extra)
    ->  answer_text(Extra, Text),
        (   Expected = [Only],
            \+ ( member(Other, Given), same(Other, Only) )
        ->  answer_text(Only, Right),
            (   arithmetic(Extra),
                number(Only)
            ->  Reason = not_worked_out(Goal, Text, Right)
            ;   Reason = wrong_answer(Goal, Text, Right)
            )
        ;   Reason = extra_answer(Goal, Text)
        )
    ;   lacking(Expected, Given, Missing)
    ->  answer_text(Missing, Text),
        (   Given == []
        ->  Reason = no_answer(Goal, Text)
        ;   Reason = missing_answer(Goal, Text)
        )
    ).

lacking(These, Those, Answer) :-
    ord_subtract(These, Those, Left),
    member(Answer, Left),
    \+ ( member(Other, Those), same(Answer, Other) ).

% 3 and 3.0 are the same, and so are floats that only rounding parts.
same(One, Other) :-
    (   One == Other
    ->  true
    ;   number(One),
        number(Other)
    ->  ( float(One) ; float(Other) ),
        catch(abs(One - Other) < 1.0e-9 * max(1, min(abs(One), abs(Other))), error(_, _), fail)
    ;   compound(One),
        compound(Other),
        compound_name_arguments(One, Name, These),
        compound_name_arguments(Other, Name, Those),
        maplist(same, These, Those)
    ).

%!  answer_text(+Answer, -Text:string) is det.
answer_text(Answer, Text) :-
    (   Answer = odd(Text),
        string(Text)
    ->  true
    ;   format(string(Long), "~W", [Answer, [quoted(true), numbervars(true), max_depth(40)]]),
        shortened(Long, 200, Text)
    ).

%!  goal_text(+Question, -Text:string) is det.
%   The goal with the names of its variables, or just Name/Arity if it takes only
%   the position and gives at most one thing.
goal_text(question(_, Check, Names, _), Text) :-
    copy_term(Check-Names, Copy-Own),
    check_goal(Copy, Goal),
    (   Goal =.. [Name, First|Rest],
        memberchk('Position'=Position, Own),
        First == Position,
        ( Rest == [] ; Rest = [Last], var(Last) )
    ->  functor(Goal, _, Arity),
        format(string(Text), "~q/~d", [Name, Arity])
    ;   named_text(Goal, Own, Long),
        shortened(Long, 200, Text)
    ).

%!  query_text(+Question, -Text) is semidet.
%   A query that makes the very call of Question, if it is asked in its position.
query_text(question(none, evaluation(_), _, _),
           "to_move(Position, Player), evaluate(Position, Player, Score)").
query_text(question(none, ordering(_), _, _),
           "legal_moves(Position, Moves), order(Position, Moves, Ordered)").
query_text(question(at(Shown, Position), Check, Names, _), Text) :-
    Check \= rules(_, _),
    copy_term(Check-Names, Copy-Own),
    check_goal(Copy, Goal),
    ignore(( Shown == none, memberchk('Position'=Position, Own) )),
    named_text(Goal, Own, Text).

named_text(Goal, Names, Text) :-
    maplist(name_variable, Names),
    term_variables(Goal, Nameless),
    maplist(=('$VAR'('_')), Nameless),
    format(string(Text), "~W", [Goal, [quoted(true), numbervars(true), spacing(next_argument)]]).

name_variable(Name=Variable) :-
    ignore(Variable = '$VAR'(Name)).
