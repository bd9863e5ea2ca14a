:- module(clauses,
          [ placed_clause/4,            % +Module, ?Head, -Place, -Body
            written_clause/3,           % +Module, +Ref, -Written
            compiled/5,                 % +Goals, ?Layout, :Note, ?Scope, -Body
            has_plain_clauses/2,        % +Module, +Goal
            defined_in/3,               % +Module, +Goal, -Home
            brief_goal/3,               % +Goal, +Written, -Brief
            brief_text/2,               % +Brief, -Text
            users_place/1,              % +Place
            place_text/3,               % +Path, +Digest, -Text
            place_dict/2                % +Place, -Dict
          ]).
:- use_module(library(prolog_clause)).
:- use_module('../load/modules').
:- use_module('../load/read/heads', [clause_rule/2]).
:- use_module('../load/read/reader').
:- use_module('../load/read/source_text').

/** <module> The loaded clauses, as interpreter.pl takes them

interpreter.pl runs the clauses that are loaded, as they were written. compiled/5
gives a body in a form that needs no cut to take apart. For placed_clause/4, each
goal in it is goal(Goal, Written, Place).

Written is Goal as the source has it, with '$VAR'(Name) for each variable.
A Place is place(File, First, Last, Line): a Line of the clause that runs from
line First to line Last. File is the path of one of ours, or own(Path, Digest)
for a text of the user's, which may since have changed on disk.
*/

:- meta_predicate compiled(+, ?, 3, ?, -).

:- dynamic
    placed/4,                           % placed(Head, Module, Place, Body)
    prepared/3.                         % prepared(Name, Arity, Module)

:- thread_local being_read/2.           % being_read(Path, Text)
:- multifile prolog_clause:open_source/2.

% clause_info/5 is to count in the very text that line_at/3 counts in.
prolog_clause:open_source(Path, In) :-
    being_read(Path, Text),
    open_string(Text, In).

program_modules:forget(Module) :-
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

%!  has_plain_clauses(+Module, +Goal) is semidet.
%   To interpret the clauses for Goal would do what calling it does.
has_plain_clauses(Module, Goal) :-
    predicate_property(Module:Goal, number_of_clauses(_)),
    \+ ( member(Odd, [foreign, tabled, ssu, transparent]), predicate_property(Module:Goal, Odd) ).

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
    written_clause(Module, Ref, written(Head, Goals, Names, Layout, File, Text, First)),
    (   var(Layout)
    ->  Last = First
    ;   arg(2, Layout, End),
        line_at(Text, End, Last),
        ( Goals == true -> true ; parts(Layout, [_, BodyLayout]) )
    ),
    compiled(Goals, BodyLayout, placed_goal(source(File, Text, First, Last, Names)), _, Body),
    assertz(placed(Head, Module, place(File, First, Last, First), Body)).

%!  written_clause(+Module, +Ref, -Written) is semidet.
%   Written is written(Head, Goals, Names, Layout, File, Text, Line): the clause
%   Ref of Module, the names of its variables, and its layout in the Text of File.
%   Layout stays unbound if the text does not have this very clause. Fails for a
%   clause that came from no file.
written_clause(Module, Ref, written(Head, Goals, Names, Layout, File, Text, Line)) :-
    (   source_clause(Ref, Home, _, Place, Clause, Names)
    ->  Place = place(Path, Line, Span),
        clause_text(Home, Path, File, Text),
        clause_rule(Clause, (Head :- Goals)),
        ignore(clause_layout(Text, Home, Span, Layout))
    ;   clause_property(Ref, file(Path)),
        clause_property(Ref, line_count(Line)),
        clause_text(Module, Path, File, Text),
        (   \+ generated(Ref),
            setup_call_cleanup(asserta(being_read(Path, Text), Reading),
                               once(clause_info(Ref, _, Layout, _,
                                                [head(Found), body(Goals), variable_names(Names)])),
                               erase(Reading))
        ->  true
        ;   clause(Module:Found, Goals, Ref),
            Names = []
        ),
        strip_module(Found, _, Head)
    ).

% A table that one line expands to has no text, and looking for it would make the
% whole table again.
generated(Ref) :-
    nth_clause(Head, _, Ref),
    nth_clause(Head, 20, Later),
    nth_clause(Head, 1, First),
    clause_property(First, line_count(Line)),
    clause_property(Later, line_count(Line)).

clause_text(Module, Path, File, Text) :-
    (   part(Root, _, Module),
        module_text(Root, Path, Digest, Text)
    ->  File = own(Path, Digest)
    ;   source_text(Path, Text),
        ( module_text(_, Path, Digest, Text) -> File = own(Path, Digest) ; File = Path )
    ).

%!  compiled(+Goals, ?Layout, :Note, ?Scope, -Body) is det.
%   Body runs Goals, whose cuts reach back to Scope. call(Note, Task, Layout, Part)
%   gives the Part of Body for the Task solve(Goal). It may also give one for these,
%   by which a watcher can follow the choice points:
%
%     - mark(enter(Scope)): a cut in what follows reaches back to here.
%     - mark(cut(Scope)), mark(commit(Scope)): a cut, or an arrow, removes the
%       choices made since.
%     - mark(either(Goals)), mark(or(Goals)): one side of a disjunction begins.
compiled(Goals, Layout, Note, Scope, Body) :-
    (   nonvar(Goals),
        control(Goals, Layout, Note, Scope, Control)
    ->  Body = Control
    ;   call(Note, solve(Goals), Layout, Body)
    ).

control(!, Layout, Note, Scope, Body) :-
    marked(cut(Scope), Layout, Note, cut, Body).
control((A, B), Layout, Note, Scope, and(First, Second)) :-
    parts(Layout, [Left, Right]),
    compiled(A, Left, Note, Scope, First),
    compiled(B, Right, Note, Scope, Second).
control('|'(A, B), Layout, Note, Scope, Body) :-
    control((A ; B), Layout, Note, Scope, Body).
control((A ; B), Layout, Note, Scope, Body) :-
    parts(Layout, [Left, Right]),
    compiled(B, Right, Note, Scope, Second),
    (   nonvar(A),
        conditional(A, Left, Note, Scope, Second, Conditional)
    ->  Body = Conditional
    ;   compiled(A, Left, Note, Scope, First),
        marked(either(A), Left, Note, First, Either),
        marked(or(B), Right, Note, Second, Or),
        Body = or(Either, Or)
    ).
control(Goals, Layout, Note, Scope, Body) :-
    conditional(Goals, Layout, Note, Scope, not(true), Body).

conditional(Goals, Layout, Note, Scope, Else, Body) :-
    ( Goals = (A -> B) ; Goals = (A *-> B) ),
    parts(Layout, [Left, Right]),
    compiled(A, Left, Note, Inner, Test),
    marked(enter(Inner), _, Note, Test, If),
    compiled(B, Right, Note, Scope, Then),
    (   Goals = (_ -> _)
    ->  marked(commit(Inner), Left, Note, Then, Committed),
        Body = if(If, Committed, Else)
    ;   Body = soft(If, Then, Else)
    ).

marked(Mark, Layout, Note, Rest, Body) :-
    ( call(Note, mark(Mark), Layout, Part) -> Body = and(Part, Rest) ; Body = Rest ).

% For those who watch goals alone, a negation and once/1 are control too.
placed_goal(Source, solve(Goal), Layout, Body) :-
    (   Goal == true
    ->  Body = true
    ;   nonvar(Goal),
        memberchk(Goal-Body, [(\+ Inner)-not(Part), once(Inner)-if(Part, true, not(true))])
    ->  parts(Layout, [Within]),
        compiled(Inner, Within, placed_goal(Source), _, Part)
    ;   Source = source(File, Text, First, Last, Names),
        written(Goal, Names, Written),
        ( nonvar(Layout), arg(1, Layout, Start), integer(Start) -> line_at(Text, Start, Line)
        ; Line = First
        ),
        Body = goal(Goal, Written, place(File, First, Last, Line))
    ).

written(Goal, Names, Written) :-
    copy_term(Goal-Names, Written-Copies),
    maplist(name_variable, Copies),
    term_variables(Written, Anonymous),
    maplist(=('$VAR'('_')), Anonymous).

name_variable(Name=Variable) :-
    ignore(Variable = '$VAR'(Name)).
