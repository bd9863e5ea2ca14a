:- module(near_misses,
          [ near_misses/4               % +Root, +Base, +Layers, -Notes
          ]).
:- use_module('../../core/messages').
:- use_module('../../core/words', []).
:- use_module('../read/heads').

/** <module> Predicates that were meant for a hook or a rule, and do nothing

A predicate is reported if nothing calls it, and its name or its number of
arguments is nearly one that Clauseboard or the base's rules would call.
*/

%!  near_misses(+Root, +Base, +Layers, -Notes) is det.
%   Layers are the items of each of the user's texts, which lie on the items Base.
near_misses(Root, Base, Layers, Notes) :-
    append(Layers, Own),
    findall(Clause, ( member(Item, Own), has_body(Item, Clause) ), Callers),
    findall(warning-fault(File:Line, near_miss(Written, Meant)),
            ( append(Below, [Layer|_], Layers),
              append([Base|Below], Lower),
              findall(Known, ( defined(Root, Lower, Known, _) ; hook_predicate(Known) ), Names),
              defined(Root, Layer, Indicator, place(File, Line, _)),
              \+ memberchk(Indicator, Names),
              once(nearly(Indicator, Near, Names)),
              \+ ( member(Caller, Callers),
                   \+ term_predicate(Caller, Indicator),
                   mentions(Caller, Indicator)
                 ),
              maplist(written, [Indicator, Near], [Written, Meant])
            ),
            Notes).

has_body(clause(_, Clause, _, _), Clause) :-
    \+ clause_head(Clause, Clause).
has_body(directive(_, Goal, _), (:- Goal)).

defined(Root, Items, Indicator, Place) :-
    distinct(Indicator,
             ( member(clause(Root, Clause, _, Place), Items), term_predicate(Clause, Indicator) )).

hook_predicate(Name/Arity) :-
    stored_hook(_, Stored),
    functor(Stored, Name, Arity).

% The likeliest comes first.
nearly(Name/Arity, Prefixed/Arity, Names) :-
    atom_concat('game:', Name, Prefixed),
    memberchk(Prefixed/Arity, Names).
nearly(Name/Arity, Name/Other, Names) :-
    member(Name/Other, Names),
    abs(Arity - Other) =:= 1.
nearly(Name/Arity, Other/Arity, Names) :-
    atom_length(Name, Length),
    Length > 3,
    member(Other/Arity, Names),
    dwim_match(Name, Other).

written(Name/Arity, Text) :-
    format(string(Long), "~w/~w", [Name, Arity]),
    shortened(Long, 100, Text).

words:wording(near_miss(Predicate, Meant), "nothing calls {predicate}; did you mean {meant}?",
              [predicate=Predicate, meant=Meant]).
