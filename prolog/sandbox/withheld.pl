:- module(withheld,
          [ withhold/1,                 % +Words
            must_be_known/2             % +Words, -Reply
          ]).
:- use_module('../core/words').
:- use_module('../load/check/libraries', [imports_module/2, loadable_library/1]).
:- use_module('../load/modules', [part/3]).
:- use_module(user_program, [user_module/1]).
:- use_module(vocabulary, [words_module/1]).
:- use_module(wording, []).

/** <module> Predicates that an exercise or a match forbids, inside the sandbox

A word is Name/Arity. Only the user's file is kept from it: the game may still call it.
*/

:- dynamic is_withheld/1.
:- multifile goal_filter:substitute/3.

goal_filter:substitute(Goal, Module, error:permission_error(call, withheld, Name/Arity)) :-
    functor(Goal, Name, Arity),
    is_withheld(Name/Arity),
    user_module(Root),
    part(Root, _, Module).

%!  withhold(+Words) is det.
%   Comes before the file is loaded. A game file's evaluate/4 is score/3 by another name.
withhold(Words) :-
    forall(( member(Word, Words) ; memberchk(score/3, Words), Word = evaluate/4 ),
           assertz(is_withheld(Word))).

%!  must_be_known(+Words, -Reply) is det.
%   @error clauseboard(bad_request, Reason) if one of Words would forbid nothing.
must_be_known(Words, known) :-
    forall(( member(Word, Words), \+ is_known(Word) ), refuse(bad_request, no_such_word(Word))).

is_known(evaluate/4).
is_known(Name/Arity) :-
    functor(Head, Name, Arity),
    (   words_module(Module)
    ;   member(Library, [clpfd, clpb, clpq, simplex, dcg/basics, dcg/high_order]),    % not autoloaded
        loadable_library(Library),
        imports_module(library(Library), Module)
    ),
    predicate_property(Module:Head, visible).
