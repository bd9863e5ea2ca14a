:- module(exercise_file,
          [ lesson_path/3,              % ?Number, ?Name, -Path
            teaching_order/1,           % -Numbers
            text_exercise/3,            % +Path, +Text, -Exercise
            declared/2,                 % +Exercise, ?Declaration
            declared/3,                 % +Exercise, ?Declaration, -Line
            section_text/3,             % +Exercise, +Section, -Text
            sections_source/3,          % +Exercise, +Sections, -Source
            exercise_starter/2,         % +Exercise, -Text
            check_goal/2,               % +Check, -Goal
            check_predicates/2,         % +Check, -Indicators
            wanted_names/2,             % +Exercise, -Names
            exercise_fault/4            % +Exercise, +Line, +Format, +Arguments
          ]).
:- encoding(utf8).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module('../core/catalogue').
:- use_module('../core/words').
:- use_module('../load/faults').
:- use_module('../load/read/heads', [term_predicate/2]).
:- use_module('../load/read/reader').

/** <module> Reading an exercise

docs/teaching.md has the format. The file is cut into sections by its lines,
since a starter need not be readable yet. Nothing of it is run here.

An exercise is a dict. Its `lines` are Section-Line pairs, its `terms` are
term(Line, Term, VariableNames) for the declarations, and `title`, `game`, `file`,
`limit`, `seconds` and `text` are what those come to.
*/

%!  lesson_path(?Number, ?Name, -Path) is nondet.
lesson_path(Number, Name, Path) :-
    nth1(Number,
         [ rules, evaluation, minimax, alphabeta, ordering, trio, breadth, astar, variant, tabling,
           dice
         ],
         Name),
    module_property(exercise_file, file(Here)),
    absolute_file_name(lessons/Name, Path, [relative_to(Here), extensions([pl]), access(read)]).

%!  teaching_order(-Numbers) is det.
teaching_order([1, 9, 7, 8, 2, 3, 4, 5, 10, 6, 11]).

%!  text_exercise(+Path, +Text, -Exercise) is det.
%   @error clauseboard(bad_request, Reason) with the line of the first mistake.
text_exercise(Path, Text, Exercise) :-
    file_base_name(Path, Name),
    split_string(Text, "\n", "", Lines),
    foldl(in_section, Lines, Tagged, head, _),
    Cut = exercise{path:Path, name:Name, lines:Tagged},
    must_have_sections(Cut),
    sections_source(Cut, [head, questions], source(_, Head)),
    terms(Head, Cut, Terms),
    put_dict(terms, Cut, Terms, Read),
    maplist(must_be_declaration(Read), Terms),
    must_have_parts(Read),
    must_keep_apart(Read),
    file_name_extension(Stem, _, Name),
    format(string(Answer), "~w_answer.pl", [Stem]),
    usual_game(Read, Usual),
    maplist(setting(Read),
            [title, game, file, limit], [Stem, Usual, Answer, 50_000_000], [Title, Named, File, Limit]),
    Enough is max(2, Limit // 5_000_000),
    setting(Read, seconds, Enough, Seconds),
    named_game(Read, Named, Game),
    top_comment(Lines, Comment),
    put_dict(_{title:Title, game:Game, file:File, limit:Limit, seconds:Seconds, text:Comment},
             Read, Exercise).

% The game that is not named. With no positions none is needed, and `rules` brings its own.
usual_game(Exercise, Game) :-
    (   member(Listing, [positions(_), positions(_, _), hidden(_), hidden(_, _)]),
        declared(Exercise, Listing),
        \+ declared(Exercise, part(_, _, rules(_)))
    ->  usual_game(Game)
    ;   Game = none
    ).

%!  exercise_fault(+Exercise, +Line, +Format, +Arguments) is det.
%   Throws the error for a mistake at a Line of the exercise, or at `none`.
exercise_fault(Exercise, Line, Format, Arguments) :-
    format(string(What), Format, Arguments),
    (   integer(Line)
    ->  format(string(Text), "~w:~d: ~w", [Exercise.name, Line, What])
    ;   format(string(Text), "~w: ~w", [Exercise.name, What])
    ),
    refuse(bad_request, Text).

% Sections.

in_section(Line, Tag-Line, Section0, Section) :-
    (   split_string(Line, "%", " \t", [Code|_]),
        string_concat(":-", Rest, Code),
        split_string(Rest, ".", " \t", [Word, ""]),
        member(Section, [starter, given, reference, checks, questions]),
        atom_string(Section, Word)
    ->  Tag = begin(Section)
    ;   Section = Section0,
        Tag = Section
    ).

has_section(Exercise, Section) :-
    memberchk(begin(Section)-_, Exercise.lines).

must_have_sections(Exercise) :-
    (   \+ has_section(Exercise, starter)
    ->  exercise_fault(Exercise, none, "this is no exercise: it has no line \":- starter.\"", [])
    ;   \+ has_section(Exercise, reference),
        \+ has_section(Exercise, questions)
    ->  exercise_fault(Exercise, none, "there is no line \":- reference.\" before a reference answer", [])
    ;   true
    ).

%!  section_text(+Exercise, +Section, -Text) is semidet.
%   Without the empty lines around it. Fails if there is no such Section.
section_text(Exercise, Section, Text) :-
    has_section(Exercise, Section),
    findall(Line, member(Section-Line, Exercise.lines), Lines),
    atomic_list_concat(Lines, '\n', Joined),
    split_string(Joined, "", "\n", [Text]).

%!  sections_source(+Exercise, +Sections, -Source) is det.
%   A source for the sandbox, in which each line keeps its number.
sections_source(Exercise, Sections, source(Name, Text)) :-
    atom_string(Exercise.name, Name),
    findall(Kept,
            (   member(Section-Line, Exercise.lines),
                ( memberchk(Section, Sections) -> Kept = Line ; Kept = "" )
            ),
            Lines),
    atomic_list_concat(Lines, '\n', Joined),
    atom_string(Joined, Text).

%!  exercise_starter(+Exercise, -Text:string) is det.
%   The file that a student begins with: the text, the starter, and what is given.
exercise_starter(Exercise, Text) :-
    findall(Block,
            (   Block = Exercise.text, Block \== ""
            ;   member(Section, [starter, given]), section_text(Exercise, Section, Block)
            ),
            Blocks),
    atomic_list_concat(Blocks, '\n\n', Joined),
    format(string(Text), "~w~n", [Joined]).

% One block comment, or all the lines that begin with a percent sign.
top_comment(Lines, Text) :-
    once(( append(_, [First|Rest], Lines), \+ normalize_space(string(""), First) )),
    once(( append(Comment, [Next|_], [First|Rest]),
           (   string_concat("/*", _, First)
           ->  last(Comment, Last),
               sub_string(Last, _, _, _, "*/")
           ;   \+ string_concat("%", _, Next)
           )
         )),
    atomic_list_concat(Comment, '\n', Joined),
    atom_string(Joined, Text).

% Declarations.

terms(Text, Exercise, Terms) :-
    findall(term(Line, Term, Names),
            (   text_term(Text, system, Read),
                (   Read = unreadable(Error, At, Span)
                ->  span_text(Text, Span, Source),
                    syntax_fault(Error, Source, What),
                    refuse_at(Exercise.name:At, What)
                ;   Read = term(Term, Names, Line, _),
                    Term \== end_of_file
                )
            ),
            Terms).

%!  declared(+Exercise, ?Declaration) is nondet.
%!  declared(+Exercise, ?Declaration, -Line) is nondet.
%   A part's body is left out.
declared(Exercise, Declaration) :-
    declared(Exercise, Declaration, _).

declared(Exercise, Declaration, Line) :-
    member(term(Line, Term, _), Exercise.terms),
    copy_term(Term, Copy),
    ( Copy = (Head :- _) -> Declaration = Head ; Declaration = Copy ).

% form(Declaration, Test, Example)
form(title(Text),        is_of_type(text, Text),    'title("Count the captures")').
form(game(Name),         is_name(Name),             'game("nim.pl"), or with the name of a built-in game').
form(file(Name),         is_file_name(Name),        'file("captures.pl")').
form(limit(Count),       is_of_type(between(1_000_000, 10_000_000_000), Count),
     'limit(100_000_000), from a million to ten billion inferences').
form(seconds(Count),     is_of_type(between(2, 2000), Count), 'seconds(10), from 2 to 2000').
form(positions(Items),   is_items(Items),           'positions([start, random(10, 1)])').
form(positions(Part, Items), ( atom(Part), is_items(Items) ), 'positions(part_name, [start])').
form(hidden(Items),      is_items(Items),           'hidden([random(20, 4711)])').
form(hidden(Part, Items), ( atom(Part), is_items(Items) ), 'hidden(part_name, [random(20, 4711)])').
form(needs(Part, Other), ( atom(Part), atom(Other) ), 'needs(later_part, earlier_part)').
form(share(Part),        atom(Part),                'share(part_name)').
form(forbidden(Words),   is_words(Words),           'forbidden([legal_moves/2])').
form(part(Name, Points, _), ( atom(Name), number(Points), Points >= 0, Points =< 10_000 ),
     'part(count, 2, first(captures(Position, Count))), with a name and points').
form(asked(Part, _, Check, _), ( atom(Part), check_predicates(Check, _) ),
     'clauseboard writes it, by --hand-out').

is_name(Name) :-
    ( atom(Name) ; string(Name) ).

is_file_name(Name) :-
    is_name(Name),
    split_string(Name, "/\\:", "", [_]),
    \+ sub_atom(Name, 0, _, _, '.'),
    file_name_extension(_, pl, Name).

is_items(Items) :-
    is_list(Items),
    ground(Items).

is_words(Words) :-
    is_items(Words),
    forall(member(Word, Words), ( Word = Name/Arity, atom(Name), integer(Arity) )).

must_be_declaration(Exercise, term(Line, Term, _)) :-
    ( subsumes_term((part(_, _, _) :- _), Term) -> Term = (Head :- _) ; Head = Term ),
    (   nonvar(Head),
        form(Head, Test, Example)
    ->  (   call(Test)
        ->  true
        ;   exercise_fault(Exercise, Line, "write this as ~w", [Example])
        )
    ;   Head == (:- encoding(utf8))
    ->  true
    ;   exercise_fault(Exercise, Line,
                       "above \":- starter.\" there may only be title/1, game/1, file/1, part/3, \c
                        positions/1,2, hidden/1,2, needs/2, share/1, forbidden/1, limit/1 and seconds/1", [])
    ).

setting(Exercise, Name, Usual, Value) :-
    Declaration =.. [Name, Given],
    findall(Line-Given, declared(Exercise, Declaration, Line), All),
    (   All = [_, Again-_|_]
    ->  exercise_fault(Exercise, Again, "~w/1 is given twice", [Name])
    ;   All = [_-Value]
    ->  true
    ;   Value = Usual
    ).

named_game(Exercise, Named, Game) :-
    atom_string(Name, Named),
    file_directory_name(Exercise.path, Folder),
    (   ( built_in(Name, _, _) ; Name == none )
    ->  Game = Name
    ;   file_name_extension(_, pl, Name),
        absolute_file_name(Name, Game,
                           [relative_to(Folder), access(read), file_errors(fail), cache(false)])
    ->  true
    ;   example_game(Name, _)
    ->  Game = Name
    ;   once(declared(Exercise, game(_), Line)),
        findall(Known, built_in(Known, _, _), Games),
        atomic_list_concat(Games, ', ', Listed),
        exercise_fault(Exercise, Line,
                       "the game \"~w\" is neither a .pl file beside this one nor one of ~w",
                       [Name, Listed])
    ).

% Parts.

%!  check_goal(+Check, -Goal) is semidet.
%   Check is one that a part may have, and Goal is what it asks of the student.
check_goal(all(Goal), Goal).
check_goal(all(_, Goal), Goal).
check_goal(first(Goal), Goal).
check_goal(first(_, Goal), Goal).
check_goal(test(Goal, Test), Goal) :-
    callable(Test).
check_goal(effort(Goal, Factor), Goal) :-
    number(Factor),
    Factor >= 1.
check_goal(evaluation(Property), evaluate(_, _, _)) :-
    atom(Property),
    memberchk(Property, [zero_sum, colours, material, kings, places, advance, own_work]).
check_goal(pruning, alphabeta(_, _, _, _, _, _)).
check_goal(ordering(Percent), order(_, _, _)) :-
    number(Percent).
check_goal(plays(Opponent, Games, Percent), Goal) :-
    check_goal(plays(Opponent, Games, Percent, 3), Goal).
check_goal(plays(Opponent, Games, Percent, Depth), (evaluate(_, _, _), choose(_, _, _))) :-
    atom(Opponent),
    maplist(is_of_type, [between(1, 1000), between(1, 100), between(1, 64)], [Games, Percent, Depth]).
check_goal(rules(Aspects),
           (move(_, _, _, _), start(_, _), players(_, _, _), to_move(_, _, _), outcome(_, _, _))) :-
    is_of_type(list(oneof([moves, mover, result])), Aspects).
check_goal(rules(Aspects, Line), Goal) :-       % one question of it
    is_of_type(list(string), Line),
    check_goal(rules(Aspects), Goal).

%!  check_predicates(+Check, -Indicators) is semidet.
%   Those of the goals in what Check asks. The student must define one of them.
check_predicates(Check, Indicators) :-
    nonvar(Check),
    once(check_goal(Check, Goal)),
    callable(Goal),
    comma_list(Goal, Goals),
    findall(Name/Arity, ( member(Each, Goals), callable(Each), functor(Each, Name, Arity) ), Indicators),
    Indicators \== [].

%!  wanted_names(+Exercise, -Names) is det.
%   The sorted names of the predicates that its checks call.
wanted_names(Exercise, Names) :-
    findall(Name,
            (   ( declared(Exercise, part(_, _, Check)) ; declared(Exercise, asked(_, _, Check, _)) ),
                check_predicates(Check, Indicators),
                member(Name/_, Indicators)
            ),
            All),
    sort(All, Names).

must_have_parts(Exercise) :-
    (   \+ declared(Exercise, part(_, _, _))
    ->  exercise_fault(Exercise, none, "there is no part/3 above \":- starter.\"", [])
    ;   part_fault(Exercise, Line, Format, Arguments)
    ->  exercise_fault(Exercise, Line, Format, Arguments)
    ;   true
    ).

part_fault(Exercise, Line,
           "the check must be all(Goal), first(Goal), test(Goal, Test), effort(Goal, Factor), \c
            plays(Opponent, Games, Percent), rules([moves, mover, result]) or evaluation(Property)", []) :-
    declared(Exercise, part(_, _, Check), Line),
    \+ check_predicates(Check, _),
    \+ ( Check == asked, has_section(Exercise, questions) ).
part_fault(Exercise, Line, "the part ~w has other points above", [Name]) :-
    declared(Exercise, part(Name, Points, _), Line),
    once(declared(Exercise, part(Name, First, _))),
    Points =\= First.
part_fault(Exercise, Line, "a part cannot be called ~w, as the sheet of marks has such a column",
           [Name]) :-
    declared(Exercise, part(Name, _, _), Line),
    memberchk(Name, [student, total, remark, id]).
part_fault(Exercise, Line, "there is no part called ~w", [Name]) :-
    member(Declaration, [positions(Name, _), hidden(Name, _), needs(Name, _), needs(_, Name), share(Name)]),
    declared(Exercise, Declaration, Line),
    \+ declared(Exercise, part(Name, _, _)).
part_fault(Exercise, Line, "~w can only need a part that stands above it", [Name]) :-
    declared(Exercise, needs(Name, Other), Line),
    findall(Part, declared(Exercise, part(Part, _, _)), All),
    list_to_set(All, Parts),
    \+ ( append(_, [Other|Later], Parts), memberchk(Name, Later) ).

% What strays into a section would be handed out, or would run together.
must_keep_apart(Exercise) :-
    maplist(section_terms(Exercise), [starter, given, reference, checks], Sections),
    Sections = [_, _, Reference, Checks],
    (   member(Terms, Sections),
        member(Term, Terms),
        strayed(Term)
    ->  term_predicate(Term, Indicator),
        exercise_fault(Exercise, none, "~w must stand above the line \":- starter.\"", [Indicator])
    ;   convlist(term_predicate, Reference, Own),
        member(Term, Checks),
        term_predicate(Term, Indicator),
        memberchk(Indicator, Own)
    ->  exercise_fault(Exercise, none, "~w is defined in both the reference and the checks",
                       [Indicator])
    ;   true
    ).

section_terms(Exercise, Section, Terms) :-
    findall(Term,
            ( has_section(Exercise, reference),
              section_text(Exercise, Section, Text),
              text_terms(Text, [], Reads),
              member(term(Term, _, _, _), Reads),
              nonvar(Term)
            ),
            Terms).

strayed(Term) :-
    (   ( Term = part(_, Points, Check) ; Term = (part(_, Points, Check) :- _) )
    ->  number(Points),
        check_predicates(Check, _)
    ;   ( Term = hidden(Items) ; Term = hidden(_, Items) ; Term = positions(Items) )
    ->  is_items(Items),
        Items \== []
    ).
