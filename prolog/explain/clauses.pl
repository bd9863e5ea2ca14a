:- module(clauses,
          [ placed_clause/4,            % +Module, ?Head, -Place, -Body
            written_clause/3,           % +Module, +Ref, -Written
            parts/2,                    % ?Layout, ?Parts
            defined_in/3,               % +Module, +Goal, -Home
            brief_goal/3,               % +Goal, +Written, -Brief
            brief_text/2,               % +Brief, -Text
            users_place/1,              % +Place
            place_text/3,               % +Path, +Digest, -Text
            place_dict/2                % +Place, -Dict
          ]).
:- encoding(utf8).
:- use_module(library(prolog_clause)).
:- use_module('../load/source_text').
:- use_module('../load/versions', [module_text/4]).

/** <module> The loaded clauses, with the place of each goal

interpreter.pl runs the very clauses that are loaded. This file hands those
out in a form that needs no cut to take apart:

    true | cut | and(A, B) | or(A, B) | if(If, Then, Else) | not(A)
         | goal(Goal, Written, Place)

Written is Goal as the source has it, with '$VAR'(Name) for each variable.
A Place is place(File, First, Last, Line): a Line of the clause that runs from
line First to line Last. File is the path of one of ours, or own(Path, Digest)
for a text of the user's, which may since have changed on disk.
*/

:- dynamic
    placed/4,                           % placed(Head, Module, Place, Body)
    prepared/3.                         % prepared(Name, Arity, Module)

:- thread_local being_read/2.           % being_read(Path, Text)
:- multifile prolog_clause:open_source/2.

% clause_info/5 is to count in the very text that line_at/3 counts in.
prolog_clause:open_source(Path, In) :-
    being_read(Path, Text),
    open_string(Text, In).

versions:forget(Module) :-
    retractall(prepared(_, _, Module)),
    retractall(placed(_, Module, _, _)).

%!  placed_clause(+Module, ?Head, -Place, -Body) is nondet.
%   As clause/2, for a predicate that Module defines.
placed_clause(Module, Head, Place, Body) :-
    functor(Head, Name, Arity),
    (   prepared(Name, Arity, Module)
    ->  true
    ;   with_mutex(clauses, sig_atomic(prepare(Name, Arity, Module)))
    ),
    placed(Head, Module, Place, Body).

%!  defined_in(+Module, +Goal, -Home) is semidet.
%   Goal, called in Module, runs the clauses that Home has.
defined_in(Module, Goal, Home) :-
    predicate_property(Module:Goal, implementation_module(Home)).

%!  brief_goal(+Goal, +Written, -Brief) is det.
%   Goal with its small values filled in. A board, a long list or a game file's
%   path keeps the name that it has in the source, and so does what is unbound.
brief_goal(Goal, Written, Brief) :-
    (   Written = '$VAR'(_)
    ->  (   ground(Goal),
            term_size(Goal, Cells),
            Cells =< 10,
            \+ ( atom(Goal), sub_atom(Goal, _, _, 0, '.pl') )
        ->  Brief = Goal
        ;   Brief = Written
        )
    ;   compound(Written)
    ->  compound_name_arguments(Written, Name, Sources),
        compound_name_arguments(Goal, Name, Values),
        maplist(brief_goal, Values, Sources, Briefs),
        compound_name_arguments(Brief, Name, Briefs)
    ;   Brief = Written
    ).

%!  brief_text(+Brief, -Text:string) is det.
brief_text(Brief, Text) :-
    format(string(Text), "~W",
           [ Brief,
             [portray_goal(clauses:plainly), quoted(true), spacing(next_argument)]
           ]).

:- public plainly/2.

plainly('$VAR'(Name), _) :-
    write(Name).
plainly(A >= B, _) :-
    number(A),
    number(B),
    format("~w >= ~w", [A, B]).
plainly(1.0Inf, _) :-
    write(inf).
plainly(-1.0Inf, _) :-
    write(-inf).

%!  place_dict(+Place, -Dict) is det.
place_dict(place(File, First, Last, Line),
           _{file:Path, digest:Digest, first:First, last:Last, line:Line}) :-
    (   File = own(Path, Digest)
    ->  true
    ;   Path = File,
        Digest = ""
    ).

%!  users_place(+Place) is semidet.
users_place(place(own(_, _), _, _, _)).

%!  place_text(+Path, +Digest, -Text) is det.
%   The text that the lines of a place are counted in.
place_text(Path, Digest, Text) :-
    (   module_text(_, Path, Digest, Loaded)
    ->  Text = Loaded
    ;   source_text(Path, Text)
    ).

prepare(Name, Arity, Module) :-
    (   prepared(Name, Arity, Module)
    ->  true
    ;   functor(Any, Name, Arity),
        forall(clause(Module:Any, _, Ref), keep(Ref, Module)),
        assertz(prepared(Name, Arity, Module))
    ).

keep(Ref, Module) :-
    clause_property(Ref, line_count(First)),
    written_clause(Module, Ref, written(Head, Goals, Names, Layout, File, Text)),
    (   var(Layout)
    ->  Last = First
    ;   arg(2, Layout, End),
        line_at(Text, End, Last),
        body_layout(Goals, Layout, BodyLayout)
    ),
    body(Goals, BodyLayout, source(File, Text, First, Last, Names), Body),
    assertz(placed(Head, Module, place(File, First, Last, First), Body)).

%!  written_clause(+Module, +Ref, -Written) is semidet.
%   Written is written(Head, Goals, Names, Layout, File, Text): the clause Ref
%   of Module, the names of its variables, and its layout in the Text of File.
%   Layout stays unbound if the file has changed since it was loaded. Fails for
%   a clause that came from no file.
written_clause(Module, Ref, written(Head, Goals, Names, Layout, File, Text)) :-
    clause_property(Ref, file(Path)),
    clause_text(Module, Path, File, Text),
    (   setup_call_cleanup(asserta(being_read(Path, Text), Reading),
                           once(clause_info(Ref, _, Layout, _,
                                            [head(Found), body(Goals), variable_names(Names)])),
                           erase(Reading))
    ->  true
    ;   clause(Module:Found, Goals, Ref),
        Names = []
    ),
    strip_module(Found, _, Head).

clause_text(Module, Path, File, Text) :-
    (   module_text(Module, Path, Digest, Text)
    ->  File = own(Path, Digest)
    ;   source_text(Path, Text),
        module_property(clauses, file(Here)),
        file_directory_name(Here, Folder),
        file_directory_name(Folder, Ours),
        (   sub_atom(Path, 0, _, _, Ours)
        ->  File = Path
        ;   File = own(Path, included)
        )
    ).

body_layout(Goals, Layout, BodyLayout) :-
    (   Goals == true
    ->  true
    ;   parts(Layout, [_, BodyLayout])
    ).

body(Goal, Layout, Source, Body) :-
    (   nonvar(Goal),
        control(Goal, Layout, Source, Control)
    ->  Body = Control
    ;   Source = source(File, Text, First, Last, Names),
        written(Goal, Names, Written),
        (   nonvar(Layout)
        ->  arg(1, Layout, Start),
            line_at(Text, Start, Line)
        ;   Line = First
        ),
        Body = goal(Goal, Written, place(File, First, Last, Line))
    ).

control(true, _, _, true).
control(!, _, _, cut).
control((A, B), Layout, Source, and(First, Second)) :-
    both(A, B, Layout, Source, First, Second).
control((A ; B), Layout, Source, Body) :-
    \+ subsumes_term((_ *-> _), A),
    both(A, B, Layout, Source, First, Second),
    (   subsumes_term((_ -> _), A)
    ->  First = if(If, Then, _),
        Body = if(If, Then, Second)
    ;   Body = or(First, Second)
    ).
control((A -> B), Layout, Source, if(If, Then, not(true))) :-
    both(A, B, Layout, Source, If, Then).
control(\+ A, Layout, Source, not(Body)) :-
    parts(Layout, [Inner]),
    body(A, Inner, Source, Body).
control(once(A), Layout, Source, if(Body, true, not(true))) :-
    parts(Layout, [Inner]),
    body(A, Inner, Source, Body).

both(A, B, Layout, Source, First, Second) :-
    parts(Layout, [Left, Right]),
    body(A, Left, Source, First),
    body(B, Right, Source, Second).

%!  parts(?Layout, ?Parts) is det.
%   The layouts of a term's arguments. They stay unbound where none is known.
parts(Layout, Parts) :-
    (   var(Layout)
    ->  true
    ;   Layout = parentheses_term_position(_, _, Inner)
    ->  parts(Inner, Parts)
    ;   ignore(Layout = term_position(_, _, _, _, Parts))
    ).

written(Goal, Names, Written) :-
    copy_term(Goal-Names, Written-Copies),
    maplist(name_variable, Copies),
    term_variables(Written, Anonymous),
    maplist(=('$VAR'('_')), Anonymous).

name_variable(Name=Variable) :-
    ignore(Variable = '$VAR'(Name)).

line_at(Text, Offset, Line) :-
    sub_string(Text, 0, Offset, _, Before),
    split_string(Before, "\n", "", Lines),
    length(Lines, Line).
