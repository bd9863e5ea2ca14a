:- module(heads,
          [ clause_head/2,              % +Clause, -Head
            clause_rule/2,              % +Clause, -Rule
            term_head/2,                % +Term, -Head
            term_predicate/2,           % +Term, -Indicator
            stored_head/2,              % +Written, -Stored
            stored_hook/2,              % ?Goal, ?Stored
            mentions/2                  % +Clause, +Indicator
          ]).
:- use_module('../../core/hooks').

/** <module> Which predicate a clause belongs to

A file's clauses all stay in its own modules. So game:title(Game, Text) is
stored as the predicate 'game:title'/2, and likewise words:wording/3.
*/

%!  clause_head(+Clause, -Head) is det.
clause_head(Clause, Head) :-
    (   var(Clause)
    ->  Head = Clause
    ;   Clause = (Left => _)
    ->  ( subsumes_term((_, _), Left) -> Left = (Head, _) ; Head = Left )
    ;   Clause = (Left :- _)
    ->  Head = Left
    ;   Head = Clause
    ).

%!  clause_rule(+Clause, -Rule) is det.
%   Rule is (Head :- Body), and does much what Clause does.
clause_rule(Clause, Rule) :-
    (   Clause = (_ --> _)
    ->  dcg_translate_rule(Clause, Rule)
    ;   Clause = ((Head, Guard) => Body)
    ->  Rule = (Head :- Guard, !, Body)
    ;   Clause = (Head => Body)
    ->  Rule = (Head :- !, Body)
    ;   Clause = (_ :- _)
    ->  Rule = Clause
    ;   Rule = (Clause :- true)
    ).

%!  term_head(+Term, -Head) is semidet.
%   Term, which may be anything that was read, is a clause for the stored Head.
term_head(Term, Head) :-
    callable(Term),
    \+ memberchk(Term, [(:- _), (?- _), end_of_file, begin_of_file]),
    (   Term = (_ --> _)
    ->  catch(dcg_translate_rule(Term, (Written :- _)), error(_, _), fail)
    ;   clause_head(Term, Written)
    ),
    callable(Written),
    stored_head(Written, Head).

%!  term_predicate(+Term, -Indicator) is semidet.
term_predicate(Term, Name/Arity) :-
    term_head(Term, Head),
    Head \= _:_,
    functor(Head, Name, Arity).

%!  stored_head(+Written, -Stored) is det.
stored_head(Written, Stored) :-
    (   subsumes_term(_:_, Written),
        Written = Prefix:Goal,
        callable(Goal),
        ( Prefix == game ; Prefix == words, Goal = wording(_, _, _) )
    ->  Goal =.. [Name|Arguments],
        atomic_list_concat([Prefix, Name], :, Whole),
        Stored =.. [Whole|Arguments]
    ;   Stored = Written
    ).

%!  stored_hook(?Goal, ?Stored) is nondet.
%   A file gives Goal, of the protocol or a hook, by defining Stored.
stored_hook(Goal, Stored) :-
    hook(Goal, Form),
    (   Form == prefixed
    ->  stored_head(game:Goal, Stored)
    ;   Form \== internal,
        Stored = Goal
    ).

%!  mentions(+Clause, +Indicator) is semidet.
%   The body of Clause may call this predicate, perhaps as a closure.
mentions(Clause, Name/Arity) :-
    ( Clause = (_ :- Body) ; Clause = (_ => Body) ; Clause = (:- Body) ),
    sub_term(Part, Body),
    callable(Part),
    functor(Part, Name, Given, _),
    Given =< Arity,
    !.
