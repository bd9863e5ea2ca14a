:- module(editable_rules,
          [ editable_text/3,            % +Origin, -Base, -Text
            edited_terms/3,             % +Origin, +Edited, -Reads
            edit_variant/4,             % +Origin, +Edited, +Form, -Text
            edit_switches/3,            % +Origin, +Edited, -Switches
            turn_switch/5               % +Origin, +Edited, +Switch, +Setting, -Text
          ]).
:- use_module('../origin').
:- use_module('../read/heads').
:- use_module('../read/reader').
:- use_module(reload_base).

/** <module> A game's clauses as one text, and the variant that an edit of it makes

The text of a game is its rules. That of a variant is the variant's own text,
and then the clauses of its base that it leaves alone. The unit of change is a
_part_: all the clauses of one predicate, one switch, or one directive.
*/

%!  editable_text(+Origin, -Base, -Text) is det.
%   Base is the name or the path of the game that an edit is a variant of.
editable_text(Origin, Base, Text) :-
    (   Origin = variant(_, Own, Below)
    ->  original(Origin, Original),
        edited(Origin, Own, Chunks),
        include(is_left_alone(Chunks), Original, Rest),
        maplist(arg(2), Rest, Parts),
        atomics_to_string([Own, "\n% The base's own clauses.\n"|Parts], Text)
    ;   Below = Origin,
        ground_text(Origin, Text)
    ),
    origin_file(Below, Base).

% Each chunk(Term, Part) has its part of Text, with the comments above it.
chunks(Text, Reads, Chunks) :-
    findall(chunk(Term, Part),
            ( member(Read, Reads),
              ( Read = term(Term, _, _, Span) ; Read = unreadable(_, _, Span), Term = '$unreadable' ),
              span_text(Text, Span, Part)
            ),
            Chunks).

ground_text(built_in(Game), Text) :-
    rules_text(Game, _, Text).
ground_text(file(_, _, Text), Text).

is_left_alone(Chunks, chunk(Term, _)) :-
    part(Term, Part),
    Part \= directive(_),
    \+ has_part(Chunks, Part).

% What an edit is compared with. Under two variants nothing is shown, and so nothing is compared.
original(Origin, Chunks) :-
    (   ( Origin = variant(_, _, Ground) -> true ; Ground = Origin ),
        ground_text(Ground, Text)
    ->  text_terms(Text, [], Reads),
        chunks(Text, Reads, Chunks)
    ;   Chunks = []
    ).

ground_chunks(Origin, Chunks) :-
    origin_layers(Origin, Ground, _),
    original(Ground, Chunks).

edited(Origin, Text, Chunks) :-
    edited_terms(Origin, Text, Reads),
    chunks(Text, Reads, Chunks).

%!  edited_terms(+Origin, +Edited, -Reads) is det.
%   As text_terms/3, with the operators of the game's own text.
edited_terms(Origin, Text, Reads) :-
    origin_layers(Origin, Ground, _),
    ground_text(Ground, Rules),
    text_terms(Rules, [], Earlier),
    text_terms(Text, Earlier, Reads).

part(Term, Part) :-
    (   subsumes_term(switch(_, _, _), Term)
    ->  Term = switch(Game, Switch, _),
        Part = switch(Game, Switch)
    ;   Term \== '$unreadable',
        term_predicate(Term, Part)
    ->  true
    ;   Term \== end_of_file,
        Part = directive(Term)
    ).

some_part(Chunks, Part) :-
    distinct(Part, ( member(chunk(Term, _), Chunks), part(Term, Part) )).

has_part(Chunks, Part) :-
    part_terms(Chunks, Part, [_|_]).

part_terms(Chunks, Part, Terms) :-
    findall(Term, ( member(chunk(Term, _), Chunks), part(Term, Own), \+ Own \= Part ), Terms).

%!  edit_variant(+Origin, +Edited, +Form, -Text) is det.
%   Text has the parts of Edited that differ from the base, and no variant_of/1.
%   Form is `compact`, or `in_place` to keep each on its line of the text.
edit_variant(Origin, Edited, Form, Text) :-
    original(Origin, Original),
    edited(Origin, Edited, Chunks),
    findall(Part, ( some_part(Chunks, Part), is_changed(Part, Original, Chunks) ), Changed),
    maplist(chunk_text(Form, Changed), Chunks, Kept),
    findall(Part, deleted(Origin, Original, Chunks, Part), Deleted),
    maplist(failing_clause, Deleted, Failing),
    append(Kept, Failing, Parts),
    atomics_to_string(Parts, Text).

chunk_text(Form, Changed, chunk(Term, Own), Text) :-
    (   subsumes_term((:- variant_of(_)), Term)
    ->  above_last_line(Own, Text)
    ;   part(Term, Part),
        member(Other, Changed),
        Other =@= Part
    ->  Text = Own
    ;   Form == in_place
    ->  string_codes(Own, Codes),
        include(==(0'\n), Codes, Ends),
        string_codes(Text, Ends)
    ;   Text = ""
    ).

above_last_line(Text, Above) :-
    split_string(Text, "\n", "", Lines),
    once(append(Before, [_], Lines)),
    append(Before, [""], Kept),
    atomic_list_concat(Kept, '\n', Above).

is_changed(Part, Original, Chunks) :-
    (   Part = directive(Term)          % So is what cannot be read.
    ->  \+ ( member(chunk(Old, _), Original), Old =@= Term )
    ;   part_terms(Original, Part, Before),
        part_terms(Chunks, Part, After),
        Before \=@= After
    ).

% A predicate that is deleted from the text fails. One that a variant had replaced comes back.
deleted(Origin, Original, Chunks, Name/Arity) :-
    \+ memberchk(chunk('$unreadable', _), Chunks),
    (   Origin = variant(_, Own, _)
    ->  edited(Origin, Own, Replaced)
    ;   Replaced = []
    ),
    some_part(Original, Name/Arity),
    \+ has_part(Chunks, Name/Arity),
    \+ has_part(Replaced, Name/Arity).

failing_clause(Name/Arity, Text) :-
    length(Arguments, Arity),
    maplist(=('$VAR'('_')), Arguments),
    Head =.. [Name|Arguments],
    format(string(Text), "~n~n~W :-~n    fail.",
           [Head, [quoted(true), numbervars(true), spacing(next_argument)]]).

%!  edit_switches(+Origin, +Edited, -Switches) is det.
%   Switches has switch(Name, Setting, Settings) for each that Edited sets by a fact.
edit_switches(Origin, Edited, Switches) :-
    ground_chunks(Origin, Ground),
    edited(Origin, Edited, Chunks),
    findall(switch(Switch, Setting, Settings),
            ( member(chunk(Term, _), Chunks),
              sets(Origin, Term, Switch, Setting),
              setof(Known, known_setting(Ground, Switch, Known), Settings),
              Settings = [_, _|_]
            ),
            All),
    sort(1, @<, All, Switches).

known_setting(Chunks, Switch, Setting) :-
    member(chunk(Term, _), Chunks),
    nonvar(Term),
    Term = switch(_, Switch, Setting),
    atom(Setting).

sets(Origin, Term, Switch, Setting) :-
    origin_name(Origin, Name),
    nonvar(Term),
    Term = switch(Name, Switch, Setting),
    atom(Switch),
    atom(Setting).

%!  turn_switch(+Origin, +Edited, +Switch, +Setting, -Text) is det.
%   Text is Edited with the fact for Switch set so, and its layout kept.
turn_switch(Origin, Edited, Switch, Setting, Text) :-
    edited(Origin, Edited, Chunks),
    maplist(turned(Origin, Switch, Setting), Chunks, Parts),
    atomics_to_string(Parts, Text).

turned(Origin, Switch, Setting, chunk(Term, Own), Text) :-
    (   sets(Origin, Term, Switch, Old),
        findall(Before-After, sub_atom(Own, Before, _, After, Old), Places),
        last(Places, Before-After)
    ->  sub_string(Own, 0, Before, _, Start),
        sub_string(Own, _, After, 0, End),
        atomics_to_string([Start, Setting, End], Text)
    ;   Text = Own
    ).
