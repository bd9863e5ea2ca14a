:- module(proof,
          [ proof/4,                    % +Guide, +Module, +Question, -Line
            disproof/4,                 % +Guide, +Module, +Question, -Line
            nearness/3                  % +Guide, +Lines, -Nearness
          ]).
:- use_module('../../load/modules').
:- use_module('../clauses').
:- use_module('../interpreter').

/** <module> Why a goal holds, or why not

The clauses of one Module are interpreted, and whatever they use from other
modules is simply called. Each goal that runs becomes

    line(Sign, Truth, Goal, Written, Place, Below)

Sign is `not` where the clause wanted Goal to fail, and `plain` otherwise. Truth
says whether Goal is `true` or `false`. Below a true goal is its proof. Below a
false one is tried(Attempts): for each clause whose head fits, the lines of the
attempt that came nearest, as Nearness-Lines.

Guide knows the game, and is asked by call(Guide, Question). It decides no verdict:

  | says(Goal, Truth, Reason, Cells) | words for Goal or `\+ Goal`; nearness counts these |
  | early(Goal) | binds what the move already fixes in Goal, before its clause runs |
  | closed(Goal) | a goal that is simply called, as its inside would explain nothing |
*/

%!  proof(+Guide, +Module, +Question, -Line) is semidet.
%   Question is Goal-Written. Goal succeeds, and Line has its first proof.
proof(Guide, Module, Goal-Written, line(plain, true, Goal, Written, Place, Below)) :-
    once(by_clause(Module-Guide, Goal, Place, Below)).

%!  disproof(+Guide, +Module, +Question, -Line) is det.
%   Line shows where the goal, which has no proof, fails.
disproof(Guide, Module, Goal-Written, line(plain, false, Goal, Written, Place, Below)) :-
    findall(Any, placed_clause(Module, Goal, Any, _), [Place|_]),
    attempts(Module-Guide, Goal, Below).

by_clause(Rules, Goal, Place, Lines) :-
    prolog_current_choice(Choice),
    narrowed_clause(Rules, Goal, Place, Body),
    phrase(run(Body, prover(Rules), Choice), Lines).

% A clause that makes every move and then picks one would fail only at the
% picking. With the look-ups done first, it fails where the move breaks a rule.
narrowed_clause(Module-Guide, Goal, Place, Body) :-
    placed_clause(Module, Goal, Place, Body),
    look_up(Body, Guide).

look_up(true, _).
look_up(cut, _).
look_up(not(_), _).
look_up(or(_, _), _).
look_up(soft(_, _, _), _).
look_up(and(A, B), Guide) :-
    look_up(B, Guide),
    look_up(A, Guide).
look_up(if(_, Then, Else), Guide) :-
    look_up(Then, Guide),
    look_up(Else, Guide).
look_up(goal(Goal, _, _), Guide) :-
    ignore(call(Guide, early(Goal))).

prover(Rules, Event) -->
    prove(Event, Rules).

prove(denied(Body), _) -->
    denied(Body).
prove(goal(Goal, Written, Place), Module-Guide) -->
    { (   opened(Module-Guide, Goal)
      ->  by_clause(Module-Guide, Goal, _, Below)
      ;   catch(call_in(Module, Goal), error(_, _), fail),   % an odd move may be of a wrong type
          Below = []
      )
    },
    [line(plain, true, Goal, Written, Place, Below)].

% Clauses that were asserted have no text to show.
opened(Module-Guide, Goal) :-
    callable(Goal),
    Goal \= _:_,
    defined_in(Module, Goal, Module),
    \+ call(Guide, closed(Goal)),
    has_plain_clauses(Module, Goal),
    functor(Goal, Name, Arity),
    (   predicate_property(Module:Goal, dynamic)
    ->  forall(nth_clause(Module:Goal, _, Ref), source_clause(Ref, _, Name/Arity, place(_, _, _), _, _))
    ;   true
    ).

% Later goals bind its variables, so the goal is copied as it stood.
denied(Body) -->
    (   { Body = goal(Goal, Written, Place) }
    ->  { copy_term(Goal, Then) },
        [line(not, false, Then, Written, Place, [])]
    ;   []
    ).

attempts(Rules, Goal, tried(Attempts)) :-
    findall(Attempt,
            ( opened(Rules, Goal),
              narrowed_clause(Rules, Goal, _, Body),
              nearest(Body, Rules, Attempt)
            ),
            Attempts).

nearest(Body, Module-Guide, Nearest) :-
    findall(Nearness-Lines,
            ( limit(200, phrase(attempt(Body, Module-Guide, _), Lines)),
              nearness(Guide, Lines, Nearness)
            ),
            Attempts),
    sort(1, @>=, Attempts, [Nearest|_]).

% Like run//3, but a goal that fails is written down, and ends the attempt.
% A negation binds nothing, so the attempt can go on past one: that shows
% whether it was all that stood in the way.
attempt(true, _, go) -->
    [].
attempt(cut, _, go) -->
    [].
attempt(and(A, B), Rules, End) -->
    attempt(A, Rules, Middle),
    (   { Middle == go }
    ->  attempt(B, Rules, End)
    ;   { End = stop }
    ).
attempt(or(A, B), Rules, End) -->
    (   attempt(A, Rules, End)
    ;   attempt(B, Rules, End)
    ).
attempt(if(If, Then, Else), Rules, End) -->
    (   holds(If, prover(Rules))
    ->  attempt(Then, Rules, End)
    ;   { Else == not(true) }
    ->  attempt(If, Rules, End)
    ;   denied(If),
        attempt(Else, Rules, End)
    ).
attempt(soft(If, Then, Else), Rules, End) -->
    attempt(if(If, Then, Else), Rules, End).
attempt(not(A), Rules, go) -->
    (   { copy_term(A, Fresh),
          phrase(holds(Fresh, prover(Rules)), Lines)
        }
    ->  unwanted(Lines)
    ;   denied(A)
    ).
attempt(goal(Goal, Written, Place), Rules, End) -->
    (   prove(goal(Goal, Written, Place), Rules)
    *-> { End = go }
    ;   { End = stop,
          attempts(Rules, Goal, Below)
        },
        [line(plain, false, Goal, Written, Place, Below)]
    ).

unwanted([]) -->
    [].
unwanted([line(_, Truth, Goal, Written, Place, Below)|Lines]) -->
    [line(not, Truth, Goal, Written, Place, Below)],
    unwanted(Lines).

%!  nearness(+Guide, +Lines, -Nearness:integer) is det.
%   How many goals an attempt proved that have words, or are the user's own.
nearness(Guide, Lines, Nearness) :-
    (   Lines = tried(Attempts)
    ->  pairs_keys(Attempts, Each),
        max_list([0|Each], Nearness)
    ;   foldl(add_line(Guide), Lines, 0, Nearness)
    ).

add_line(_, line(not, _, _, _, _, _), Sum, Sum) :-
    !.
add_line(Guide, line(plain, Truth, Goal, _, Place, Below), Sum0, Sum) :-
    nearness(Guide, Below, Inner),
    (   Truth == true,
        \+ \+ ( users_place(Place) ; call(Guide, says(Goal, true, _, _)) )
    ->  Sum is Sum0 + Inner + 1
    ;   Sum is Sum0 + Inner
    ).
