:- module(course_key,
          [ exercise_key/2,             % +Exercise, -Parts
            posed/4,                    % +Game, +Question, -Check, -Expected
            reference_fault/5,          % +Exercise, +Line, +Part, +At, +Reason
            hand_out_text/2             % +Exercise, -Text
          ]).
:- use_module('../core/game').
:- use_module('../core/words').
:- use_module('../load/games/versions', [game_origin/3]).
:- use_module('../search/search', [named_player/3, search_plan/4]).
:- use_module('../sandbox/bots', [must_be_words/2]).
:- use_module('../sandbox/process', [sandbox_close/1]).
:- use_module(asking).
:- use_module(exercise_file).
:- use_module(positions).

/** <module> The questions of an exercise, and their right answers

The _key_ has part(Name, Points, Shown, Hidden) for each part, with two lists of

    question(At, Check, Names, Expected)

At is at(Text, Position). Names are those of the variables of Check, in which
`Position` and `Game` are still unbound. Expected is what the reference answer
gave. For a check of checks.pl, At is `none`, and Expected has the positions.

With the game `none`, an item of positions/1 is any term, or a line of play for
`rules`. It is written into Check, and At is at(none, none).

A hand-out has the shown questions in place of the reference.
*/

:- dynamic known_key/2.

most_questions(20_000).

%!  exercise_key(+Exercise, -Parts) is det.
%   The latest few keys are remembered, so a class costs one run of the reference.
exercise_key(Exercise, Parts) :-
    _{game:Game, lines:Lines} :< Exercise,
    ( Game == none -> true ; start(Game, _) ),
    game_origin(Game, Origin, Trust),
    variant_sha1(Game-Lines-Origin-Trust, Digest),
    (   known_key(Digest, Known)
    ->  Parts = Known
    ;   new_key(Exercise, Parts),
        asserta(known_key(Digest, Parts)),
        forall(offset(12, known_key(Old, _)), retractall(known_key(Old, _)))
    ).

new_key(Exercise, Parts) :-
    findall(Name, declared(Exercise, part(Name, _, _)), All),
    list_to_set(All, Names),
    (   section_text(Exercise, reference, _)
    ->  forall(declared(Exercise, forbidden(Words), Line),
               at_line(Exercise, Line, "", must_be_words(Exercise.game, Words))),
        thread_self(Thread),
        exercise_sandbox(Exercise, reference, reference(Thread), Sandbox),
        call_cleanup(( ask(Sandbox, none, whole, ready, _),
                       maplist(worked_out(Exercise, Sandbox), Names, Parts)
                     ),
                     sandbox_close(reference(Thread)))
    ;   maplist(stored(Exercise), Names, Parts)
    ).

:- meta_predicate at_line(+, +, +, 0).

% What Goal refuses is a mistake in this Line.
at_line(Exercise, Line, Prefix, Goal) :-
    catch(Goal,
          error(clauseboard(_, Reason), _),
          ( reason_text(Reason, Why), exercise_fault(Exercise, Line, "~w~w", [Prefix, Why]) )).

%!  posed(+Game, +Question, -Check, -Expected) is det.
%   Check is that of Question, in its position.
posed(Game, question(At, Written, Names, Expected), Check, Expected) :-
    copy_term(Written-Names, Check-Own),
    placed(Game, At, Own).

placed(Game, At, Names) :-
    ignore(( Game \== none, game_name(Game, Name), memberchk('Game'=Name, Names) )),
    ignore(( At = at(_, Position), memberchk('Position'=Position, Names) )).

% From the reference.

worked_out(Exercise, Sandbox, Name, part(Name, Points, Shown, Hidden)) :-
    once(declared(Exercise, part(Name, Points, Check), Line)),
    at_line(Exercise, Line, "", must_suit(Check, Exercise.game, [])),
    ( Check = rules(_) -> Source = lines(Sandbox) ; Source = Exercise.game ),
    part_places(Exercise, Source, Name, Open, Secret),
    questions(Exercise, Sandbox, Name, shown-Open, [], Shown),
    questions(Exercise, Sandbox, Name, hidden-Secret, Open, Hidden),
    append(Shown, Hidden, All),
    length(All, Count),
    most_questions(Most),
    (   Count =:= 0
    ->  exercise_fault(Exercise, Line,
                       "the part ~w asks nothing: it has no position, or its body fails in each", [Name])
    ;   Count > Most
    ->  exercise_fault(Exercise, Line, "the part ~w asks more than ~D questions", [Name, Most])
    ;   true
    ).

% Source is the game, or lines(Sandbox) if the reference is a game.
part_places(Exercise, Source, Name, Open, Secret) :-
    (   ( declared(Exercise, positions(Name, _)) ; declared(Exercise, hidden(Name, _)) )
    ->  Listings = [positions(Name, Items), hidden(Name, Items)]
    ;   Listings = [positions(Items), hidden(Items)]
    ),
    maplist(places(Exercise, Source, Items), Listings, [Open, All]),
    subtract(All, Open, Secret).

places(Exercise, Source, Items, Listing, Places) :-
    findall(Place,
            (   declared(Exercise, Listing, Line),
                member(Item, Items),
                place(Exercise, Source, Line, Item, Place)
            ),
            Places).

place(Exercise, Source, Line, Item, At) :-
    format(string(Prefix), "in ~q: ", [Item]),
    at_line(Exercise, Line, Prefix, item_place(Source, Item, At)).

item_place(Source, Item, at(Text, Position)) :-
    (   Source == none
    ->  Text-Position = none-Item
    ;   Source = lines(Sandbox)
    ->  ask(Sandbox, none, whole, lines(Item), Lines),
        ( nth0(1000, Lines, _) -> refuse(bad_request, "that is more than 1,000 lines") ; true ),
        Text = none,
        member(Position, Lines)
    ;   listed_position(Source, Item, Position),
        position_text(Source, Position, Text)
    ).

% Each position's first case comes before any second one, so that a mistake is
% shown where it is simplest.
questions(Exercise, Sandbox, Name, Round-Listed, Earlier, Questions) :-
    Game = Exercise.game,
    findall(Rank-Question,
            (   member(term(Line, Term, Names), Exercise.terms),
                ( Term = (part(Name, _, Check) :- Body) ; Term = part(Name, _, Check), Body = true ),
                at_line(Exercise, Line, "", must_suit(Check, Game, Listed)),
                asked_in(Game, Check, Names, Round-Listed, Places),
                Places \== [],
                (   watches(Check)
                ->  append(Earlier, Places, All),
                    Rank-Question = 1-question(none, Check, [], All)
                ;   list_to_set(Places, Different),
                    member(At, Different),
                    At = at(Text, _),
                    catch(answered(Game, Sandbox, At, Check-Body-Names, Rank, Question),
                          error(clauseboard(_, bot_fault(Where, What)), _),
                          reference_fault(Exercise, Line, Name, Text, bot_fault(Where, What)))
                )
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Questions).

% With no game, a part that has no use for positions is asked once.
asked_in(Game, Check, Names, Round-Listed, Places) :-
    (   Game == none,
        Check \= rules(_),
        \+ memberchk('Position'=_, Names)
    ->  ( Round == shown -> Places = [at(none, none)] ; Places = [] )
    ;   Places = Listed
    ).

watches(Check) :-
    functor(Check, Name, _),
    memberchk(Name, [evaluation, pruning, ordering, plays]).

must_suit(Check, Game, Places) :-
    forall(unsuited(Check, Game, Places, Reason), refuse(bad_request, Reason)).

unsuited(rules(_), Game, _, "leave out game/1, which is handed out; your game goes after \":- reference.\"") :-
    Game \== none.
unsuited(Check, none, _, "this check needs game/1 and positions/1") :-
    ( watches(Check) ; Check = effort(_, _) ).
unsuited(Check, Game, [at(_, First)|_], "this check needs a first position in which the game goes on") :-
    watches(Check),
    outcome(Game, First, _).
unsuited(evaluation(Property), _, [at(_, First)|_], "outside checkers, the properties are zero_sum and own_work") :-
    \+ memberchk(Property, [zero_sum, own_work]),
    First \= pos(_, _, _).
unsuited(Check, Game, _, "this opponent stops by the clock, so its games would not repeat") :-
    Check =.. [plays, Name|_],
    named_player(Game, Name, Options),
    search_plan(Game, Options, _, Settings),
    memberchk(seconds(_), Settings).

%!  reference_fault(+Exercise, +Line, +Part, +At, +Reason) is det.
%   Throws the error for a reference that is wrong At a position's text, or `none`.
reference_fault(Exercise, Line, Name, At, Reason) :-
    (   Reason = bot_fault(_, endless)
    ->  Tenth is Exercise.limit // 10,
        Seconds is max(2, Exercise.seconds / 10),
        format(string(Why),
               "it takes more than ~D inferences, which is a tenth of limit/1, or more than ~w s",
               [Tenth, Seconds])
    ;   reason_text(Reason, Why)
    ),
    ( At == none -> Where = "" ; string_concat(" in the position ", At, Where) ),
    exercise_fault(Exercise, Line, "the reference answer fails the part ~w~w: ~w", [Name, Where, Why]).

answered(Game, Sandbox, Listed, Clause, Rank, Question) :-
    copy_term(Clause, Check0-Body-Names),
    ( Check0 = rules(Aspects), Listed = at(_, Line) -> Written = rules(Aspects, Line) ; Written = Check0 ),
    ( Game == none -> placed(Game, Listed, Names), At = at(none, none) ; At = Listed ),
    At = at(_, Position),
    term_variables(Written, Variables),
    exclude(is_placed(Names), Variables, Free),
    (   Body == true
    ->  Rank = 1
    ;   copy_term(Free-Body-Names, Inputs-Placed-Own),
        placed(Game, At, Own),
        ask(Sandbox, Position, whole, cases(Inputs, Placed), Cases),
        nth1(Rank, Cases, Free)
    ),
    full_form(Written, Names, Full),
    include(still_free, Names, Left),
    Question = question(At, Full, Left, Expected),
    posed(Game, Question, Check, _),
    expected(Check, Sandbox, Position, Expected).

is_placed(Names, Variable) :-
    member(Name=Other, Names),
    Other == Variable,
    memberchk(Name, ['Position', 'Game']).

still_free(_=Variable) :-
    var(Variable).

% The answer to a goal is the value of its unbound variables.
full_form(Check, Names, Full) :-
    (   Check =.. [Kind, Goal],
        memberchk(Kind, [all, first])
    ->  term_variables(Goal, Variables),
        exclude(is_placed(Names), Variables, Free),
        (   Free == []
        ->  Template = true
        ;   Free = [Template]
        ->  true
        ;   Template = Free
        ),
        Full =.. [Kind, Template, Goal]
    ;   Full = Check
    ).

expected(Check, Sandbox, Position, Expected) :-
    (   Check = test(_, _)
    ->  Expected = none
    ;   check_predicates(Check, Indicators),
        ask(Sandbox, Position, whole, has(Indicators), _),
        ( Check = effort(Goal, _) -> Task = effort(Goal) ; Task = Check ),
        ask(Sandbox, Position, tenth, Task, Expected),
        (   is_list(Expected),
            ( memberchk(odd(_), Expected) ; nth1(1000, Expected, _) )
        ->  refuse(bad_request, bot_fault("the reference", too_much))
        ;   true
        )
    ).

% From a hand-out, and into one.

stored(Exercise, Name, part(Name, Points, Shown, [])) :-
    once(declared(Exercise, part(Name, Points, _))),
    Game = Exercise.game,
    findall(question(At, Check, Names, Expected),
            (   member(term(Line, asked(Name, Text, Check, Kept), Names), Exercise.terms),
                (   watches(Check)
                ->  At = none,
                    maplist(place(Exercise, Game, Line), Kept, Expected)
                ;   place(Exercise, Game, Line, Text, At),
                    Expected = Kept
                )
            ),
            Shown).

%!  hand_out_text(+Exercise, -Text:string) is det.
%   Exercise without its reference answer and hidden positions. It is written
%   anew, so no comment among the declarations goes with it.
hand_out_text(Exercise, Text) :-
    exercise_key(Exercise, Parts),
    with_output_to(string(Text), write_hand_out(Exercise, Parts)).

write_hand_out(Exercise, Parts) :-
    _{text:Comment, title:Title, game:Path, file:File, limit:Limit, seconds:Seconds} :< Exercise,
    file_base_name(Path, Game),
    format("~w~n~n", [Comment]),
    forall(( member(Fact, [title(Title), game(Game), file(File), limit(Limit), seconds(Seconds)])
           ; member(part(Name, Points, _, _), Parts), Fact = part(Name, Points, asked)
           ; member(Fact, [needs(_, _), share(_), forbidden(_)]), declared(Exercise, Fact)
           ),
           write_fact(Fact, [])),
    forall(( member(Section, [starter, given, checks]), section_text(Exercise, Section, Lines) ),
           format("~n:- ~w.~n~n~w~n", [Section, Lines])),
    format("~n:- questions.~n~n"),
    forall(( member(part(Name, _, Shown, _), Parts),
             member(question(At, Check, Names, Expected), Shown)
           ),
           (   (   At = at(Text, _)
               ->  Kept = Expected
               ;   Text = none,
                   maplist(arg(1), Expected, Kept)
               ),
               write_fact(asked(Name, Text, Check, Kept), Names)
           )).

write_fact(Fact, Given) :-
    term_variables(Fact, Variables),
    term_singletons(Fact, Singletons),
    foldl(named(Given, Singletons), Variables, Names, 1, _),
    write_term(Fact, [ quoted(true), spacing(next_argument), variable_names(Names),
                       fullstop(true), nl(true)
                     ]).

named(Given, Singletons, Variable, Name=Variable, Number, Next) :-
    Next is Number + 1,
    (   member(Name=Other, Given),
        Other == Variable
    ->  true
    ;   member(Other, Singletons),
        Other == Variable
    ->  Name = '_'
    ;   atom_concat('_', Number, Name)
    ).
