:- module(words,
          [ refuse/2,                   % +Kind, +Reason
            reason_text/2,              % +Reason, -Text
            reason_dict/2               % +Reason, -Dict
          ]).
:- encoding(utf8).

/** <module> Reasons, and the words for them

Rules speak in terms, such as must_capture(Squares). The file that makes a
term also gives its English, as a clause of the hook

    words:wording(Reason, Template, Bindings)

Template is a literal string with `{name}` holes, so that it can be collected
for translation, and Bindings is a list of Name=Value. A value that is an atom
(`white`, `fire`) is a word, and is translated too. Strings and numbers stay
as they are, and a list is joined with commas.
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
reason_dict(Reason, _{rule:Rule, text:Text, template:Template,
                      values:Values, words:Words}) :-
    functor(Reason, Rule, _),
    (   wording(Reason, Template, Bindings)
    ->  true
    ;   term_string(Reason, Term),
        Template = "{reason}",
        Bindings = [reason=Term]
    ),
    maplist(shown, Bindings, Pairs),
    dict_pairs(Values, _, Pairs),
    findall(Name, ( member(Name=Word, Bindings), atom(Word) ), Words),
    split_string(Template, "{}", "", Parts),
    filled(Parts, Values, Filled),
    atomics_to_string(Filled, Text).

shown(Name=Value, Name-Text) :-
    (   is_list(Value)
    ->  atomic_list_concat(Value, ', ', Joined)
    ;   Joined = Value
    ),
    format(string(Text), "~w", [Joined]).

filled([Last], _, [Last]) :-
    !.
filled([Text, Hole|Parts], Values, [Text, Value|Filled]) :-
    atom_string(Name, Hole),
    get_dict(Name, Values, Value),
    filled(Parts, Values, Filled).
