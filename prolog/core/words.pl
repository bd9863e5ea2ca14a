:- module(words,
          [ refuse/2,                   % +Kind, +Reason
            reason_text/2,              % +Reason, -Text
            reason_dict/2               % +Reason, -Dict
          ]).

/** <module> Reasons, and the words for them

Rules speak in terms, such as must_capture(Squares). The file that makes a
term also gives its English, as a clause of the hook

    words:wording(Reason, Template, Bindings)

Template is a literal string with `{name}` holes, so that it can be collected
for translation, and Bindings is a list of Name=Value. A value that is an atom
(`white`, `fire`) is a word, and is translated too. Strings and numbers stay
as they are, a list is joined with commas, and reason(Term) is another reason.

A reason may also bring its words along: as a string, or as
worded(Reason, Template, Bindings).
*/

:- multifile
    wording/3,
    prolog:error_message//1.

%!  refuse(+Kind, +Reason) is det.
%   Throws the error for bad input. Kind is `invalid_position`,
%   `illegal_move`, `unreadable_move`, `ambiguous_move` or `bad_request`.
refuse(Kind, Reason) :-
    throw(error(clauseboard(Kind, Reason), _)).

prolog:error_message(clauseboard(_, Reason)) -->
    { reason_text(Reason, Text) },
    [ '~w'-[Text] ].

%!  reason_text(+Reason, -Text:string) is det.
%   Reason in English.
reason_text(Reason, Text) :-
    reason_dict(Reason, Dict),
    get_dict(text, Dict, Text).

%!  reason_dict(+Reason, -Dict) is det.
%   Reason in English, with the parts that a translator needs.
reason_dict(Told, _{rule:Rule, text:Text, template:Template,
                    values:Values, words:Words}) :-
    once(( words(Told, Reason, Template, Bindings),
           maplist(shown, Bindings, Pairs),
           dict_pairs(Values, _, Pairs),
           split_string(Template, "{}", "", Parts),
           filled(Parts, Values, Filled)
         )),
    functor(Reason, Rule, _),
    findall(Name, ( member(Name=Word, Bindings), atom(Word) ), Words),
    atomics_to_string(Filled, Text).

% The last clause fits whatever the others make a mess of.
words(worded(Reason, Template, Bindings), Reason, Template, Bindings).
words(Text, text, "{text}", [text=Text]) :-
    string(Text).
words(Reason, Reason, Template, Bindings) :-
    wording(Reason, Template, Bindings).
words(Told, Reason, "{reason}", [reason=Term]) :-
    (   Told = worded(Own, _, _)
    ->  Reason = Own
    ;   Reason = Told
    ),
    term_string(Reason, Term).

shown(Name=Value, Name-Shown) :-
    (   subsumes_term(reason(_), Value)
    ->  Value = reason(Reason),
        reason_dict(Reason, Shown)
    ;   is_list(Value)
    ->  maplist(written, Value, Items),
        atomic_list_concat(Items, ', ', Joined),
        written(Joined, Shown)
    ;   written(Value, Shown)
    ).

written(Term, Text) :-
    format(string(Text), "~w", [Term]).

filled([Last], _, [Last]) :-
    !.
filled([Text, Hole|Parts], Values, [Text, Filling|Filled]) :-
    atom_string(Name, Hole),
    get_dict(Name, Values, Value),
    (   is_dict(Value)
    ->  get_dict(text, Value, Filling)
    ;   Filling = Value
    ),
    filled(Parts, Values, Filled).
