:- module(program,
          [ text_chunks/3,              % +Text, +Operators, -Chunks
            chunks_operators/2,         % +Chunks, -Operators
            term_head/2,                % +Term, -Head
            term_predicate/2,           % +Term, -Indicator
            stored_head/2,              % +Written, -Stored
            prefixed/2,                 % +Qualified, -Stored
            variant_base/2              % +Chunks, -Base
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module(library(modules)).
:- use_module(protocol_defaults, [protocol/1]).

/** <module> A Prolog text as data, before it is loaded

A text is a list of chunk(Term, Text). Each Text runs from the end of one term
to the end of the next, so it has the comments that stand above its Term. What
cannot be read is the Term '$unreadable', and the last Term is `end_of_file`.
*/

%!  text_chunks(+Text, +Operators, -Chunks) is det.
%   Operators are the op/3 terms that hold at the top of Text.
text_chunks(Text, Operators, Chunks) :-
    in_temporary_module(Module,
                        program:declare(Operators, Module),
                        setup_call_cleanup(open_string(Text, In),
                                           program:chunks(In, Module, Text, Chunks),
                                           close(In))).

chunks(In, Module, Text, [chunk(Term, Part)|Chunks]) :-
    character_count(In, From),
    catch(read_term(In, Term, [module(Module)]), error(_, _), Term = '$unreadable'),
    character_count(In, To),
    Length is To - From,
    sub_string(Text, From, Length, _, Part),
    (   Term == end_of_file
    ->  Chunks = []
    ;   chunks_operators([chunk(Term, _)], Operators),
        declare(Operators, Module),
        chunks(In, Module, Text, Chunks)
    ).

declare(Operators, Module) :-
    forall(member(op(Priority, Type, Name), Operators),
           catch(op(Priority, Type, Module:Name), error(_, _), true)).

%!  chunks_operators(+Chunks, -Operators) is det.
chunks_operators(Chunks, Operators) :-
    findall(op(Priority, Type, Name),
            ( member(chunk(Term, _), Chunks),
              subsumes_term((:- _), Term),
              Term = (:- Directive),
              nonvar(Directive),
              declares(Directive, op(Priority, Type, Name))
            ),
            Operators).

declares(op(Priority, Type, Name), op(Priority, Type, Name)).
declares(module(_, Exports), Operator) :-
    is_list(Exports),
    member(Operator, Exports).
declares(use_module(library(Library)), Operator) :-
    catch(( use_module(library(Library), []),
            absolute_file_name(library(Library), Path, [file_type(prolog), access(read)])
          ),
          error(_, _),
          fail),
    module_property(Module, file(Path)),
    module_property(Module, exported_operators(Operators)),
    member(Operator, Operators).

%!  term_head(+Term, -Head) is semidet.
%   Term is a clause for Head, as that is stored.
term_head(Term, Head) :-
    callable(Term),
    \+ memberchk(Term, [(:- _), (?- _), end_of_file, begin_of_file, '$unreadable']),
    (   Term = (_ --> _)
    ->  catch(dcg_translate_rule(Term, (Written :- _)), error(_, _), fail)
    ;   ( Term = (Written :- _) ; Term = ((Written, _) => _) ; Term = (Written => _) )
    ->  true
    ;   Written = Term
    ),
    callable(Written),
    stored_head(Written, Head).

%!  term_predicate(+Term, -Indicator) is semidet.
term_predicate(Term, Name/Arity) :-
    term_head(Term, Head),
    Head \= _:_,
    functor(Head, Name, Arity).

%!  stored_head(+Written, -Stored) is det.
%   A game file's hooks and words are kept in its own module, under other names.
stored_head(Written, Stored) :-
    (   Written = Prefix:Goal,
        callable(Goal),
        ( Prefix == game ; Prefix == words, Goal = wording(_, _, _) )
    ->  (   \+ \+ protocol(Goal)
        ->  Stored = Goal
        ;   prefixed(Written, Stored)
        )
    ;   Stored = Written
    ).

%!  prefixed(+Qualified, -Stored) is det.
%   game:title(Game, Text) is the predicate 'game:title'/2.
prefixed(Prefix:Goal, Stored) :-
    Goal =.. [Name|Arguments],
    atomic_list_concat([Prefix, Name], :, Whole),
    Stored =.. [Whole|Arguments].

%!  variant_base(+Chunks, -Base:atom) is semidet.
%   The text says that it is a variant of Base, a game's name or a path.
variant_base(Chunks, Base) :-
    member(chunk(Term, _), Chunks),
    subsumes_term((:- variant_of(_)), Term),
    !,
    Term = (:- variant_of(Named)),
    format(atom(Base), "~w", [Named]).
