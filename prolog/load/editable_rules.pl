:- module(editable_rules,
          [ sheet/3,                    % +Recipe, -Base, -Text
            base_name/2,                % +Recipe, -Name
            sheet_variant/4,            % +Recipe, +Edited, +Form, -Text
            sheet_switches/3,           % +Recipe, +Edited, -Switches
            turn_switch/5               % +Recipe, +Edited, +Switch, +Setting, -Text
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module(reload_base).
:- use_module(program).
:- use_module(game_source).

/** <module> A game's clauses on one sheet, and the variant that an edit of it makes

The sheet of a game is its rules. The sheet of a variant is the variant's text,
and then the clauses of its base that it leaves alone. The unit of change is a
_part_: all the clauses of one predicate, one switch, or one directive.
*/

%!  sheet(+Recipe, -Base, -Text) is det.
%   Base is the name or the path of the game that an edit is a variant of.
sheet(Recipe, Base, Text) :-
    (   Recipe = variant(_, Own, Below)
    ->  original(Recipe, Original),
        edited(Recipe, Own, Chunks),
        include(is_left_alone(Chunks), Original, Rest),
        maplist(arg(2), Rest, Parts),
        atomics_to_string([Own, "\n% The base's own clauses.\n"|Parts], Text)
    ;   Below = Recipe,
        ground_text(Recipe, Text)
    ),
    base_name(Below, Base).

%!  base_name(+Recipe, -Name) is det.
%   How variant_of/1 names the game of Recipe.
base_name(built_in(Name), Name).
base_name(file(_, Path, _), Path).
base_name(variant(Path, _, _), Path).

ground_text(built_in(Game), Text) :-
    rules_text(Game, _, Text).
ground_text(file(_, _, Text), Text).

is_left_alone(Chunks, chunk(Term, _)) :-
    part(Term, Part),
    Part \= directive(_),
    \+ has_part(Chunks, Part).

% What an edit is compared with. Under two variants nothing is shown, and so nothing is compared.
original(Recipe, Chunks) :-
    (   ( Recipe = variant(_, _, Ground) -> true ; Ground = Recipe ),
        ground_text(Ground, Text)
    ->  text_chunks(Text, [], Chunks)
    ;   Chunks = []
    ).

ground_chunks(Recipe, Chunks) :-
    recipe_layers(Recipe, Ground, _),
    original(Ground, Chunks).

edited(Recipe, Text, Chunks) :-
    ground_chunks(Recipe, Ground),
    chunks_operators(Ground, Operators),
    text_chunks(Text, Operators, Chunks).

part(Term, Part) :-
    (   subsumes_term(switch(_, _, _), Term)
    ->  Term = switch(Game, Switch, _),
        Part = switch(Game, Switch)
    ;   term_predicate(Term, Part)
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

%!  sheet_variant(+Recipe, +Edited, +Form, -Text) is det.
%   Text has the parts of Edited that differ from the base, and no variant_of/1.
%   Form is `compact`, or `in_place` to keep each on its line of the sheet.
sheet_variant(Recipe, Edited, Form, Text) :-
    original(Recipe, Original),
    edited(Recipe, Edited, Chunks),
    findall(Part, ( some_part(Chunks, Part), is_changed(Part, Original, Chunks) ), Changed),
    maplist(chunk_text(Form, Changed), Chunks, Kept),
    findall(Part, deleted(Recipe, Original, Chunks, Part), Deleted),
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

% A predicate that is deleted from the sheet fails. One that a variant had replaced comes back.
deleted(Recipe, Original, Chunks, Name/Arity) :-
    \+ memberchk(chunk('$unreadable', _), Chunks),
    (   Recipe = variant(_, Own, _)
    ->  edited(Recipe, Own, Replaced)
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

%!  sheet_switches(+Recipe, +Edited, -Switches) is det.
%   Switches has switch(Name, Setting, Settings) for each that Edited sets by a fact.
sheet_switches(Recipe, Edited, Switches) :-
    ground_chunks(Recipe, Ground),
    edited(Recipe, Edited, Chunks),
    findall(switch(Switch, Setting, Settings),
            ( member(chunk(Term, _), Chunks),
              sets(Recipe, Term, Switch, Setting),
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

sets(Recipe, Term, Switch, Setting) :-
    recipe_name(Recipe, Name),
    nonvar(Term),
    Term = switch(Name, Switch, Setting),
    atom(Switch),
    atom(Setting).

%!  turn_switch(+Recipe, +Edited, +Switch, +Setting, -Text) is det.
%   Text is Edited with the fact for Switch set so, and its layout kept.
turn_switch(Recipe, Edited, Switch, Setting, Text) :-
    edited(Recipe, Edited, Chunks),
    maplist(turned(Recipe, Switch, Setting), Chunks, Parts),
    atomics_to_string(Parts, Text).

turned(Recipe, Switch, Setting, chunk(Term, Own), Text) :-
    (   sets(Recipe, Term, Switch, Old),
        findall(Before-After, sub_atom(Own, Before, _, After, Old), Places),
        last(Places, Before-After)
    ->  sub_string(Own, 0, Before, _, Start),
        sub_string(Own, _, After, 0, End),
        atomics_to_string([Start, Setting, End], Text)
    ;   Text = Own
    ).
