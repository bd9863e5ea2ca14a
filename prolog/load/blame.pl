:- module(blame,
          [ thrown_at/3,                % +Ball, -Where, -Indicator
            endless_recursion/3,        % +Context, -Where, -Indicator
            predicate_place/3,          % ?Module, +Indicator, -Where
            keep_frame/3                % +Module, +Body, -Kept
          ]).
:- use_module('../core/upstream').
:- use_module(modules).
:- use_module(read/reader).

/** <module> Finding the line that is to blame

A line is blamed only on evidence: a clause of the user's was running when the
exception was thrown. Where is File:Line.
*/

:- initialization(watch_exceptions(note_frame)).

% Up to so many frames of a library's may lie above the user's clause.
patience(100).

note_frame(Ball, Frame) :-
    \+ subsumes_term(error(resource_error(_), _), Ball),
    patience(Patience),
    users_frame(Frame, none, Patience, Found),
    nb_setval('$blame', Ball-Found).

% Counter says how far the clause has got. Only the frame above knows that.
users_frame(Frame, Counter, Patience, Found) :-
    (   (   prolog_frame_attribute(Frame, clause, Ref)
        ->  true
        ;   prolog_frame_attribute(Frame, predicate_indicator, Module:Indicator),
            once(source_clause(Ref, Module, Indicator, _, _, _))
        ),
        clause_place(Ref, _, _)
    ->  Found = at(Ref, Counter)
    ;   Patience > 0,
        prolog_frame_attribute(Frame, parent, Parent),
        ( prolog_frame_attribute(Frame, pc, Next) -> true ; Next = none ),
        Less is Patience - 1,
        users_frame(Parent, Next, Less, Found)
    ).

% A variant has the built-in rules in its module too, but they are not its text.
clause_place(Ref, File:Line, Root) :-
    source_clause(Ref, Module, _, place(File, Line, _), _, _),
    once(part(Root, _, Module)),
    \+ \+ module_text(Root, File, _, _).

%!  thrown_at(+Ball, -Where, -Indicator) is semidet.
%   This thread has just caught Ball, from a clause of this predicate.
thrown_at(Ball, File:Line, Indicator) :-
    nb_current('$blame', Thrown-at(Ref, Counter)),
    \+ Thrown \= Ball,
    nb_delete('$blame'),
    clause_place(Ref, File:First, Root),
    source_clause(Ref, Module, Indicator, place(_, _, Span), _, _),
    (   integer(Counter),
        '$clause_term_position'(Ref, Counter, Path),
        module_text(Root, File, _, Text),
        clause_layout(Text, Module, Span, Layout)
    ->  goal_start(Path, Layout, Start),
        line_at(Text, Start, Line)
    ;   Line = First
    ).

goal_start(Path, Layout, Start) :-
    (   Path = [Index|Deeper],
        integer(Index),
        parts(Layout, Parts),
        is_list(Parts),
        nth1(Index, Parts, Part),
        compound(Part),
        arg(1, Part, From),
        integer(From)
    ->  goal_start(Deeper, Part, Start)
    ;   arg(1, Layout, Start)
    ).

%!  endless_recursion(+Context, -Where, -Indicator) is semidet.
%   Context is of a stack overflow, in which this predicate of the user's had
%   called itself. Any other may just have been the last straw.
endless_recursion(Context, Where, Name/Arity) :-
    is_dict(Context),
    member(Key, [cycle, non_terminating, stack]),
    get_dict(Key, Context, Frames),
    is_list(Frames),
    append(_, [frame(_, Module:Called, _)|Outer], Frames),
    atom(Module),
    callable(Called),
    functor(Called, Name, Arity),
    functor(Again, Name, Arity),
    ( Key \== stack ; memberchk(frame(_, Module:Again, _), Outer) ),
    predicate_place(Module, Name/Arity, Where),
    !.

%!  predicate_place(?Module, +Indicator, -Where) is semidet.
%   Where the user's first clause for this predicate stands.
predicate_place(Module, Indicator, Where) :-
    source_clause(Ref, Module, Indicator, _, _, _),
    clause_place(Ref, Where, _),
    !.

%!  keep_frame(+Module, +Body, -Kept) is det.
%   A clause is gone from the stack when its last goal runs. So unless that goal
%   is the user's own, another is put last.
keep_frame(Module, Body, Kept) :-
    (   var(Body)
    ->  Kept = (Body, true)
    ;   Body =.. [Name, Left, Right],
        memberchk(Name, [',', ->, *->])
    ->  keep_frame(Module, Right, Last),
        Kept =.. [Name, Left, Last]
    ;   Body = (Left ; Right)
    ->  maplist(keep_frame(Module), [Left, Right], [Either, Or]),
        Kept = (Either ; Or)
    ;   ( memberchk(Body, [true, !]) ; own(Module, Body) )
    ->  Kept = Body
    ;   Kept = (Body, true)
    ).
