:- module(beginner_mistakes,
          [ foreign_operator/3,         % +Source, -Written, -Meant
            warning/3,                  % +Term, +VariableNames, -What
            arithmetic/1                % @Term
          ]).
:- encoding(utf8).
:- use_module('../../core/words', []).

/** <module> Habits that students bring from other languages
*/

spelling("<=",  "=<").
spelling("=>",  ">=").
spelling("!==", "\\==").
spelling("!=",  "\\=").
spelling("<>",  "\\=").
spelling("/=",  "\\=").
spelling("&&",  "A, B").
spelling("||",  "A ; B").
spelling("‘",   "'").                   % from a word processor or a slide
spelling("“",   "\"").

%!  foreign_operator(+Source:string, -Written:string, -Meant:string) is semidet.
%   Outside its quotes and comments, Source has an operator or a quote that Prolog
%   spells otherwise.
foreign_operator(Source, Written, Meant) :-
    string_codes(Source, Codes),
    phrase(operators(Operators), Codes),
    append(Before, [Written|_], Operators),
    spelling(Written, Meant),
    (   Written == "=>"                 % which may also be the neck of a rule
    ->  memberchk(":-", Before)
    ;   true
    ),
    !.

operators(Operators) -->
    (   aside
    ->  operators(Operators)
    ;   symbols(Codes),
        { Codes \== [] }
    ->  { string_codes(Operator, Codes), Operators = [Operator|More] },
        operators(More)
    ;   [Code]
    ->  { string_codes(Character, [Code]),
          ( spelling(Character, _) -> Operators = [Character|More] ; Operators = More )
        },
        operators(More)
    ;   { Operators = [] }
    ).

symbols(Symbols) -->
    (   [Code],
        { memberchk(Code, `<=>!/\\&|:#@-`) }
    ->  { Symbols = [Code|More] },
        symbols(More)
    ;   { Symbols = [] }
    ).

aside --> "%", up_to(`\n`).
aside --> "/*", up_to(`*/`).
aside --> "0'", [_].
aside --> [Quote], { memberchk(Quote, `'"\``) }, quoted(Quote).

up_to(End) -->
    (   End
    ->  []
    ;   [_]
    ->  up_to(End)
    ;   []
    ).

quoted(Quote) -->
    (   [Quote]
    ->  []
    ;   ( "\\", [_] ; [_] )
    ->  quoted(Quote)
    ;   []
    ).

%!  warning(+Term, +VariableNames, -What) is nondet.
%   The clause Term is most likely not what was meant.
warning(Term, Names, singleton(Text)) :-
    Names \== [],
    term_singletons(Term, Singletons),
    member(Name=Variable, Names),
    \+ sub_atom(Name, 0, _, _, '_'),
    contains_var(Variable, Singletons),
    atom_string(Name, Text).
warning(Term, Names, no_arithmetic(Text)) :-
    unevaluated(Term, Goal),
    format(string(Text), "~W", [Goal, [variable_names(Names)]]).

words:wording(singleton(Variable), "the variable {variable} is used only once", [variable=Variable]).
words:wording(no_arithmetic(Goal), "{goal} does no arithmetic; for that, write is instead of =",
              [goal=Goal]).

% Goal is like `Left = Depth - 1`, where `is` was most likely meant.
unevaluated(Clause, Goal) :-
    subsumes_term((_ :- _), Clause),
    sub_term(Goal, Clause),
    subsumes_term(_ = _, Goal),
    Goal = (Result = Sum),
    var(Result),
    compound(Sum),
    compound_name_arguments(Sum, Operator, [Left, Right]),
    memberchk(Operator, [+, -, *]),
    var(Left),
    ( number(Right) -> true ; var(Right), Operator \== (-) ).      % Key-Value is a pair

%!  arithmetic(@Term) is semidet.
%   Term is a sum of numbers, or the like, that has not been worked out.
arithmetic(Term) :-
    compound(Term),
    acyclic_term(Term),
    forall(sub_term(Part, Term),
           (   number(Part)
           ;   compound(Part),
               current_arithmetic_function(Part)
           )).
