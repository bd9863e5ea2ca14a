:- module(api_workshop, []).
:- use_module('../core/words').
:- use_module('../load/faults').
:- use_module('../load/games/versions').
:- use_module('../load/origin').
:- use_module('../load/read/beginner_mistakes', [warning/3]).
:- use_module('../load/read/heads').
:- use_module('../load/read/reader').
:- use_module('../load/rewrite/editable_rules').
:- use_module(terms).

/** <module> Requests from the editor: a text's outline, a game's rules, and what a variant changes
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
reply(outline(Game), Request, _{predicates:Predicates, first_rule:First, notes:Notes}) :-
    game_origin(Game, Origin, _),
    Text = Request.text,
    ( variant_base(Text, _) -> edited_terms(Origin, Text, Reads) ; text_terms(Text, [], Reads) ),
    findall(Row, predicate_row(Reads, Row), Predicates),
    findall(Row, note_row(Text, Reads, Row), Notes),
    ( memberchk(term((_ :- _), _, Line, _), Reads) -> First = Line ; First = 1 ).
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

% What the loader would note as it reads the Text. A row is [Line, IsWarning, Reason].
note_row(Text, Reads, [Line, IsWarning, Dict]) :-
    member(Read, Reads),
    (   Read = unreadable(Error, Line, Span)
    ->  span_text(Text, Span, Source),
        syntax_fault(Error, Source, What),
        IsWarning = false
    ;   Read = term(Term, Names, First, Span),
        warning(Term, Names, What),
        \+ ( What = singleton(_), has_directive(Reads, style_check(-singleton)) ),
        ( What = singleton(Name), variable_line(Text, Span, Name, Own) -> Line = Own ; Line = First ),
        IsWarning = true
    ),
    reason_dict(What, Dict).

variable_line(Text, Span, Name, Line) :-
    clause_layout(Text, system, Span, Layout),
    sub_term(From-To, Layout),
    integer(From),
    span_text(Text, From-To, Name),
    line_at(Text, From, Line).

has_directive(Reads, Directive) :-
    member(term(Term, _, _, _), Reads),
    subsumes_term((:- Directive), Term).

predicate_row(Reads, [Text, Line]) :-
    distinct(Indicator, ( member(term(Term, _, Line, _), Reads), term_predicate(Term, Indicator) )),
    text(Indicator, Text).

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
