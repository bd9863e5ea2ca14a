:- module(api_workshop, []).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../core/game').
:- use_module('../load/program').
:- use_module('../load/game_source').
:- use_module('../load/editable_rules').
:- use_module(terms).

/** <module> Requests about a game's text: its sheet, and what a variant changes
*/

reply(sheet, Request, _{base:Name, text:Text}) :-
    request_recipe(Request, _, Recipe),
    sheet(Recipe, Base, Text),
    text(Base, Name).
reply(variant, Request, _{text:Text, header:Header}) :-
    request_recipe(Request, _, Recipe),
    atom_string(Form, Request.form),
    atom_string(Base, Request.base),
    sheet_variant(Recipe, Request.text, Form, Text),
    format(string(Header), ":- variant_of(~q).", [Base]).
reply(switches, Request, _{switches:Rows}) :-
    request_recipe(Request, _, Recipe),
    sheet_switches(Recipe, Request.text, Switches),
    findall([Name, Now, Texts],
            ( member(switch(Switch, Setting, Settings), Switches),
              maplist(text, [Switch, Setting|Settings], [Name, Now|Texts])
            ),
            Rows).
reply(singletons, Request, _{variables:Rows}) :-
    text_chunks(Request.text, [], Chunks),
    findall([Line, Name], singleton(Chunks, Line, Name), Rows).
reply(turn, Request, _{text:Text}) :-
    request_recipe(Request, _, Recipe),
    atom_string(Switch, Request.switch),
    turn_switch(Recipe, Request.text, Switch, Request.setting, Text).
reply(changes, Request, _{base:Name, text:Own, changes:Texts}) :-
    request_recipe(Request, Game, Recipe),
    (   Recipe = variant(_, Own, Below)
    ->  base_name(Below, Base),
        text(Base, Name),
        once(optional(Game, changes(Game, Changes))),
        convlist(change_text(Recipe), Changes, Texts)
    ;   [Name, Own, Texts] = [null, "", []]
    ).

request_recipe(Request, Game, Recipe) :-
    request_game(Request, Game),
    (   optional(Game, recipe(Game, Own))
    ->  Recipe = Own
    ;   Recipe = built_in(Game)
    ).

% The variable Name stands only once in its clause, on this Line of the whole text.
singleton(Chunks, Line, Name) :-
    append(Earlier, [chunk(_, Text)|_], Chunks),
    Options = [singletons(Singletons), subterm_positions(Layout), quasi_quotations(_)],
    catch(term_string(_, Text, Options), error(syntax_error(_), _), fail),
    member(Variable=_, Singletons),
    \+ sub_atom(Variable, 0, _, _, '_'),
    atom_string(Variable, Name),
    sub_term(From-To, Layout),
    Length is To - From,
    sub_string(Text, From, Length, _, Name),
    sub_string(Text, 0, From, _, Start),
    maplist(arg(2), Earlier, Texts),
    atomics_to_string([Start|Texts], Before),
    split_string(Before, "\n", "", Lines),
    length(Lines, Line).

change_text(_, Name/Arity, Text) :-
    \+ memberchk(Name, [title, help, says, prompt, query]),
    text(Name/Arity, Text).
change_text(Recipe, switch(Switch), Text) :-
    recipe_layers(Recipe, _, Layers),
    recipe_name(Recipe, Name),
    reverse(Layers, Latest),
    member(_-Own, Latest),
    text_chunks(Own, [], Chunks),
    memberchk(chunk(switch(Name, Switch, Setting), _), Chunks),
    format(string(Text), "~w = ~w", [Switch, Setting]).
