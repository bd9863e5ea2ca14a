:- module(value_display,
          [ begin_display/1,             % +Position
            value_texts/4,              % +Terms, +Names, -Texts, -Values
            binding_texts/3,            % +Bindings, +Names, -Texts
            answer_text/2,              % +Names, -Text
            on_board/5,                 % +Goal, +Names, +Around, -Shown, -Marks
            values_met/2                % -Positions, -Marks
          ]).
:- use_module(library(terms), [term_size/2]).
:- use_module('../../core/board', [is_cell/2]).
:- use_module('../../core/game').
:- use_module('../../core/limits').
:- use_module('../../core/messages', [shortened/3]).
:- use_module('../../sandbox/vocabulary', [current_game/1]).

/** <module> Values as the stepper shows them

Each position that a run meets gets a number, and is written as <pos3>. The one
that was asked about is <pos0>. A long list shows its beginning and its length.

A _mark_ is move(Position, Move) or cell(Cell), and is numbered too.
*/

:- dynamic
    shape/3,                            % shape(Name, Arity, Kinds), of a position
    memory/1,                           % memory(Trie)
    position/3,                         % position(Number, Position, Text)
    mark/2.                             % mark(Number, Mark)

%!  begin_display(+Position) is det.
begin_display(Position) :-
    forall(retract(memory(Old)), trie_destroy(Old)),
    maplist(retractall, [shape(_, _, _), position(_, _, _), mark(_, _)]),
    trie_new(Trie),
    assertz(memory(Trie)),
    (   compound(Position)
    ->  compound_name_arity(Position, Name, Arity),
        kinds(Position, Kinds),
        assertz(shape(Name, Arity, Kinds))
    ;   true
    ),
    current_game(Game),
    once(position_text(Game, Position, Text)),
    assertz(position(0, Position, Text)),
    trie_insert(Trie, position(Position), 0).

%!  values_met(-Positions:list(string), -Marks:list) is det.
%   By their numbers.
values_met(Positions, Marks) :-
    findall(Text, position(_, _, Text), Positions),
    findall(Mark, mark(_, Mark), Marks).

:- meta_predicate remembered(+, 1, -).

% Value is what call(Find, Value) gave for Key the first time. The game's clauses
% are given odd terms here, so an error counts as a failure.
remembered(Key, Find, Value) :-
    memory(Trie),
    (   trie_lookup(Trie, Key, Known)
    ->  true
    ;   (   catch(bounded(showing_value, call(Find, Found), _), error(_, _), fail),
            nonvar(Found)
        ->  Known = Found
        ;   Known = none
        ),
        trie_insert(Trie, Key, Known)
    ),
    Known \== none,
    Value = Known.

% No hook says what a position is. So it is a term that is built like the one
% that was asked about, and that the game can write and read back.
position_number(Term, Number) :-
    compound(Term),
    compound_name_arity(Term, Name, Arity),
    shape(Name, Arity, Usual),
    (   Name == '[|]'
    ->  is_list(Term),
        length(Term, Length),
        length(Usual, Length),
        kinds(Term, Kinds),
        once(( member(Kind, Usual), memberchk(Kind, Kinds) ))
    ;   kinds(Term, Usual)
    ),
    ground(Term),
    acyclic_term(Term),
    remembered(position(Term), new_position(Term), Number).

kinds(Term, Kinds) :-
    (   is_list(Term)
    ->  Parts = Term
    ;   compound_name_arguments(Term, _, Parts)
    ),
    maplist(kind, Parts, Kinds).

kind(Term, Kind) :-
    (   number(Term)
    ->  Kind = number
    ;   is_list(Term)
    ->  Kind = list
    ;   Kind = other
    ).

new_position(Term, Number) :-
    current_game(Game),
    position_text(Game, Term, Text),
    read_position(Game, Text, Read),
    Read == Term,
    predicate_property(position(_, _, _), number_of_clauses(Number)),
    assertz(position(Number, Term, Text)).

%!  value_texts(+Terms, +Names, -Texts, -Values) is det.
%   Texts are Terms in short, and Values are the values in Names, a list of
%   Name=Value. What is unbound goes by its name there, or else is _1, _2...
value_texts(Terms, Names, Texts, Values) :-
    texts(Terms, Names, 48, Texts, Values).

%!  binding_texts(+Bindings, +Names, -Texts) is det.
%   Each Name=Value of Bindings in short, with the variables called as in Names.
binding_texts(Bindings, Names, Texts) :-
    (   Bindings == []
    ->  Texts = []
    ;   maplist(arg(2), Bindings, Values),
        value_texts(Values, Names, Shorts, _),
        maplist(binding_text, Bindings, Shorts, Texts)
    ).

binding_text(Name=_, Value, Text) :-
    format(string(Text), "~w = ~w", [Name, Value]).

%!  answer_text(+Names, -Text:string) is det.
%   The bindings of a solution, which get more room.
answer_text(Names, Text) :-
    texts([], Names, 900, [], Values),
    findall(Binding,
            ( nth1(Index, Names, Name=_),
              \+ memberchk(Name, ['Position', 'Game']),
              \+ sub_atom(Name, 0, _, _, '_'),
              nth1(Index, Values, Value),
              \+ atom_string(Name, Value),
              binding_text(Name=_, Value, Binding)
            ),
            Bindings),
    (   Bindings == []
    ->  Text = "true"
    ;   atomic_list_concat(Bindings, ', ', Atom),
        atom_string(Atom, Text)
    ).

texts(Terms, Names, Most_characters, Texts, Values) :-
    briefs(Terms, 8, Most_characters, Briefs),
    named_briefs(Names, Most_characters, Named),
    copy_term_nat(Briefs-Named, Copies-Pairs),
    name_variables(Pairs, Shown),
    term_variables(Copies-Shown, Nameless),
    foldl(number_variable, Nameless, 1, _),
    Limit is Most_characters * 8,
    maplist(text(1200, Limit), Copies, Texts),
    maplist(text(699, Limit), Shown, Values).

named_briefs([], _, []).
named_briefs([Name=Value|Names], Most_characters, [Name=Brief|Named]) :-
    brief(Value, 8, Most_characters, Brief),
    named_briefs(Names, Most_characters, Named).

name_variables([], []).
name_variables([Name=Value|Pairs], [Value|Values]) :-
    (   var(Value)
    ->  Value = '$VAR'(Name)
    ;   true
    ),
    name_variables(Pairs, Values).

number_variable('$VAR'(Name), Number, Next) :-
    atom_concat('_', Number, Name),
    Next is Number + 1.

text(Priority, Limit, Term, Text) :-
    (   Term = '$VAR'(Name)
    ->  Long = Name
    ;   format(string(Long), "~W",
               [ Term,
                 [ quoted(true), numbervars(true), spacing(next_argument), priority(Priority),
                   portray_goal(value_display:bare)
                 ]
               ])
    ),
    shortened(Long, Limit, Short),
    atom_string(Short, Text).

bare('$VAR'(Name), _) :-
    write(Name).

% Brief is Term down to Depth, where a part of more than Most_characters cells is large.
brief(Term, Depth, Most_characters, Brief) :-
    (   \+ compound(Term)
    ->  Brief = Term
    ;   position_number(Term, Number)
    ->  atomic_list_concat(['<pos', Number, '>'], Name),
        Brief = '$VAR'(Name)
    ;   Depth =< 0
    ->  Brief = '$VAR'(...)
    ;   Term = [_|_]
    ->  brief_list(Term, Depth, Most_characters, Brief)
    ;   compound_name_arity(Term, Name, Arity),
        (   ( Arity > 30 ; Name == '$VAR' ; is_dict(Term) )
        ->  format(atom(Word), "~W", [Term, [quoted(true), max_depth(4)]]),
            Brief = '$VAR'(Word)
        ;   compound_name_arguments(Term, Name, Arguments),
            Deeper is Depth - 1,
            briefs(Arguments, Deeper, Most_characters, Briefs),
            compound_name_arguments(Brief, Name, Briefs)
        )
    ).

briefs([], _, _, []).
briefs([Term|Terms], Depth, Most_characters, [Brief|Briefs]) :-
    brief(Term, Depth, Most_characters, Brief),
    briefs(Terms, Depth, Most_characters, Briefs).

brief_list(List, Depth, Most_characters, Brief) :-
    List = [First|_],
    term_size(List, Size),
    (   Size =< Most_characters
    ->  Count is Most_characters // 3
    ;   term_size(First, Each),
        Count is max(1, Most_characters // (4 * (Each + 3)))
    ),
    Deeper is Depth - 1,
    beginning(List, Count, Deeper, Most_characters, Brief).

beginning(List, Count, Depth, Most_characters, Brief) :-
    (   \+ subsumes_term([_|_], List)
    ->  brief(List, Depth, Most_characters, Brief)
    ;   Count > 0
    ->  List = [First|Rest],
        brief(First, Depth, Most_characters, Short),
        Brief = [Short|Briefs],
        Less is Count - 1,
        beginning(Rest, Less, Depth, Most_characters, Briefs)
    ;   is_list(List)
    ->  length(List, Length),
        atomic_list_concat(['...', Length, ' more'], Word),
        Brief = ['$VAR'(Word)]
    ;   Brief = '$VAR'(...)
    ).

%!  on_board(+Goal, +Names, +Around, -Shown, -Marks) is det.
%   Shown is the number of the position to draw: the first in Goal, or else in
%   Names, or else Around. Marks has Label-Number for each move or cell in Names.
on_board(Goal, Names, Around, Shown, Marks) :-
    findall(Number,
            (   (   compound(Goal),
                    arg(_, Goal, Value)
                ;   member(_=Value, Names)
                ),
                position_number(Value, Number)
            ;   Number = Around
            ),
            [Shown|Others]),
    sort([Shown|Others], Positions),
    findall(Label-Number,
            ( member(Name=Value, Names),
              nonvar(Value),
              once(meant(Name, Value, Names, Positions, Label, Number))
            ),
            Marks).

% A number may be anything, so there the variable's name must say what it is.
meant(Name, Value, Names, Positions, Label, Number) :-
    (   integer(Value)
    ->  remembered(name(Name), role(Name), Role)
    ;   term_size(Value, Size),
        Size < 40,
        ground(Value),
        acyclic_term(Value),
        member(Role, [move, cell])
    ),
    marked(Role, Name, Value, Names, Positions, Label, Number).

role(Name, Role) :-
    (   atom_concat('X', Suffix, Name)
    ->  atom_concat('Y', Suffix, Other),
        Role = across(Other)
    ;   member(Role-Words, [move-['Move', 'Reply'], cell-['Cell', 'Square', 'From', 'To', 'Over']]),
        member(Word, Words),
        atom_concat(Word, Suffix, Name),
        \+ ( sub_atom(Suffix, 0, 1, _, Letter), char_type(Letter, lower) )
    ).

marked(move, Name, Move, _, Positions, Name, Number) :-
    member(Position, Positions),
    remembered(move(Position, Move), new_move(Position, Move), Number).
marked(cell, Name, Cell, _, _, Name, Number) :-
    remembered(cell(Cell), new_cell(Cell), Number).
marked(across(Other), Name, X, Names, _, Label, Number) :-
    memberchk(Other=Y, Names),
    integer(Y),
    remembered(at(X, Y), cell_at(X, Y), Number),
    atomic_list_concat([Name, Other], ',', Label).

new_move(Index, Move, Number) :-
    position(Index, Position, _),
    remembered(moves(Index), moves(Position), Moves),
    memberchk(Move, Moves),
    new_mark(move(Position, Move), Number).

moves(Position, Moves) :-
    current_game(Game),
    findall(Move, move(Game, Position, Move, _), Moves).

new_cell(Cell, Number) :-
    current_game(Game),
    is_cell(Game, Cell),
    new_mark(cell(Cell), Number).

cell_at(X, Y, Number) :-
    current_game(Game),
    optional(Game, cell(Game, Cell, Across, Down, _)),
    (   Cell = _-_
    ->  Cell == X-Y
    ;   Across-Down == X-Y
    ),
    new_mark(cell(Cell), Number).

new_mark(Mark, Number) :-
    predicate_property(mark(_, _), number_of_clauses(Number)),
    assertz(mark(Number, Mark)).
