:- module(api_workshop, []).
:- encoding(utf8).
:- use_module('../load/games/versions').
:- use_module('../load/origin').
:- use_module('../load/read/beginner_mistakes', [warning/3]).
:- use_module('../load/read/reader').
:- use_module('../load/rewrite/editable_rules').
:- use_module(terms).

/** <module> Requests about a game's text: its editable rules, and what a variant changes
*/

reply(text(Game), _, _{base:Name, text:Text}) :-
    game_origin(Game, Origin, _),
    editable_text(Origin, Base, Text),
    text(Base, Name).
reply(variant(Game), Request, _{text:Text, header:Header}) :-
    game_origin(Game, Origin, _),
    atom_string(Form, Request.form),
    atom_string(Base, Request.base),
    edit_variant(Origin, Request.text, Form, Text),
    format(string(Header), ":- variant_of(~q).", [Base]).
reply(switches(Game), Request, _{switches:Rows}) :-
    game_origin(Game, Origin, _),
    edit_switches(Origin, Request.text, Switches),
    findall([Name, Now, Texts],
            ( member(switch(Switch, Setting, Settings), Switches),
              maplist(text, [Switch, Setting|Settings], [Name, Now|Texts])
            ),
            Rows).
reply(singletons, Request, _{variables:Rows}) :-
    findall([Line, Name], singleton(Request.text, Line, Name), Rows).
reply(turn(Game), Request, _{text:Text}) :-
    game_origin(Game, Origin, _),
    atom_string(Switch, Request.switch),
    turn_switch(Origin, Request.text, Switch, Request.setting, Text).
reply(changes(Game), _, _{base:Name, text:Own, changes:Texts}) :-
    game_origin(Game, Origin, _),
    (   Origin = variant(_, Own, Below)
    ->  origin_file(Below, Base),
        text(Base, Name),
        game_version(Game, About),
        convlist(change_text(Origin), About.changes, Texts)
    ;   [Name, Own, Texts] = [null, "", []]
    ).

% The variable Name stands only once in its clause, on this Line.
singleton(Text, Line, Name) :-
    text_terms(Text, [], Reads),
    member(term(Term, Names, _, Span), Reads),
    warning(Term, Names, singleton(Name)),
    clause_layout(Text, system, Span, Layout),
    sub_term(From-To, Layout),
    span_text(Text, From-To, Name),
    line_at(Text, From, Line).

change_text(_, Name/Arity, Text) :-
    \+ memberchk(Name, [title, help, says, prompt, query]),
    text(Name/Arity, Text).
change_text(Origin, switch(Switch), Text) :-
    origin_layers(Origin, _, Layers),
    origin_name(Origin, Name),
    reverse(Layers, Latest),
    member(_-Own, Latest),
    text_terms(Own, [], Reads),
    memberchk(term(switch(Name, Switch, Setting), _, _, _), Reads),
    format(string(Text), "~w = ~w", [Switch, Setting]).
