:- module(rule_unchanged,
          [ unchanged/1,                % :Parts
            note_changes/2              % +Module, +Changes
          ]).

/** <module> What a variant has left as it was

A game has shortcuts, such as a faster copy of its rules, and words that state its
rules. Each begins with unchanged/1, which names what it takes for granted. In the
game itself that always holds. In a variant it fails if one of those parts has
been changed, and so nothing answers from the old rules.
*/

:- meta_predicate unchanged(:).
:- dynamic changed/2.
:- multifile program_modules:forget/1.

program_modules:forget(Module) :-
    retractall(changed(Module, _)).

%!  unchanged(:Parts:list) is semidet.
%   None of the Parts is changed for the caller. A part is Name/Arity;
%   switch(Name); or `rules`, for any change to the legal moves but a switch.
unchanged(Module:Parts) :-
    \+ ( changed(Module, Part), memberchk(Part, Parts) ).

%!  note_changes(+Module, +Changes) is det.
note_changes(Module, Changes) :-
    forall(member(Change, Changes), assertz(changed(Module, Change))).
