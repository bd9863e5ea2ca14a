:- module(reader,
          [ text_term/3,                % +Text, +Module, -Read
            text_terms/3,               % +Text, +Earlier, -Reads
            first_directive/2,          % +Text, ?Directive
            span_text/3,                % +Text, +Span, -Part
            clause_layout/4,            % +Text, +Module, +Span, -Layout
            parts/2,                    % ?Layout, ?Parts
            line_at/3                   % +Text, +Offset, -Line
          ]).
:- use_module('../check/libraries').

/** <module> From a Prolog text to its terms

Nothing is run here, whatever the text says. What is read is one of

    term(Term, VariableNames, Line, Span)
    unreadable(Error, Line, Span)

A Span is From-To, in characters. It runs from the end of one term to the end of
the next, so it has the comments that stand above its term. The last Term is
`end_of_file`.
*/

%!  text_term(+Text, +Module, -Read) is multi.
%   Each term of Text in turn, by the operators that Module has at that moment.
text_term(Text, Module, Read) :-
    setup_call_cleanup(open_string(Text, In),
                       ( skip_script_line(In), stream_term(In, Text, Module, Read) ),
                       close(In)).

skip_script_line(In) :-
    (   peek_string(In, 2, "#!")
    ->  skip(In, 0'\n)
    ;   true
    ).

stream_term(In, Text, Module, Read) :-
    repeat,
    character_count(In, From),
    catch(read_term(In, Term, [ module(Module), variable_names(Names), term_position(Start),
                                quasi_quotations(_)     % or their parsers would be called
                              ]),
          error(Error, Context),
          true),
    character_count(In, To),
    (   var(Error)
    ->  stream_position_data(line_count, Start, Line),
        Read = term(Term, Names, Line, From-To)
    ;   ( error_line(Error, Context, Text, To, Line) -> true ; line_count(In, Line) ),
        Read = unreadable(Error, Line, From-To)
    ),
    (   ( Term == end_of_file ; To == From )
    ->  !
    ;   true
    ).

% Prolog points just before the word that it cannot read, which may begin a later line.
error_line(Error, stream(_, Pointed, _, Offset), Text, End, Line) :-
    integer(Offset),
    span_text(Text, Offset-End, Rest),
    split_string(Rest, "\n", " \t", [Own|Later]),
    (   Error \== syntax_error(operator_expected),      % for a stop that the line lacks
        string_length(Own, Length),
        Length =< 1,
        nth1(Further, Later, Code),
        Code \== ""
    ->  Line is Pointed + Further
    ;   Line = Pointed
    ).

%!  text_terms(+Text, +Earlier:list, -Reads:list) is det.
%   All of Text, by its own operators and those that were read Earlier.
text_terms(Text, Earlier, Reads) :-
    in_temporary_module(Module,
                        forall(member(Old, Earlier), reader:take_operators(Module, Old)),
                        findall(Read, reader:term_in_turn(Text, Module, Read), Reads)).

term_in_turn(Text, Module, Read) :-
    text_term(Text, Module, Read),
    take_operators(Module, Read).

take_operators(Module, Read) :-
    forall(( Read = term(Term, _, _, _),
             subsumes_term((:- _), Term),
             Term = (:- Directive),
             ground(Directive),
             operator(Directive, op(Priority, Type, Names)),
             flatten([Names], List),
             member(Name, List),
             atom(Name)
           ),
           catch(op(Priority, Type, Module:Name), error(_, _), true)).

operator(op(Priority, Type, Names), op(Priority, Type, Names)).
operator(module(_, Exports), Operator) :-
    is_list(Exports),
    member(Operator, Exports).
operator(use_module(library(Name)), Operator) :-
    library_operator(Name, Operator).
operator((First, Second), Operator) :-
    ( operator(First, Operator) ; operator(Second, Operator) ).

%!  first_directive(+Text, ?Directive) is semidet.
%   Text has this Directive, such as module(Name, Exports).
first_directive(Text, Directive) :-
    functor(Directive, Name, _),
    once(sub_string(Text, _, _, _, Name)),      % saves reading most files twice
    once(( text_term(Text, system, term(Term, _, _, _)),
           subsumes_term((:- Directive), Term)
         )),
    Term = (:- Directive).

%!  span_text(+Text, +Span, -Part:string) is det.
span_text(Text, From-To, Part) :-
    Length is To - From,
    (   sub_string(Text, From, Length, _, Found)
    ->  Part = Found
    ;   Part = ""
    ).

%!  clause_layout(+Text, +Module, +Span, -Layout) is semidet.
%   Where the parts of the clause in Span stand, as read_term/3 says it. That
%   is large and seldom wanted, so the clause is read again for it.
clause_layout(Text, Module, From-_, Layout) :-
    setup_call_cleanup(open_string(Text, In),
                       ( read_string(In, From, _),
                         read_term(In, Term, [ module(Module), subterm_positions(Written),
                                               syntax_errors(quiet), quasi_quotations(_)
                                             ])
                       ),
                       close(In)),
    (   Term = (_ --> _)
    ->  once(dcg_translate_rule(Term, Written, _, Layout))
    ;   Layout = Written
    ).

%!  parts(?Layout, ?Parts) is det.
%   The layouts of a term's arguments. They stay unbound where none is known.
parts(Layout, Parts) :-
    (   var(Layout)
    ->  true
    ;   Layout = parentheses_term_position(_, _, Inner)
    ->  parts(Inner, Parts)
    ;   ignore(Layout = term_position(_, _, _, _, Parts))
    ).

%!  line_at(+Text, +Offset, -Line) is det.
line_at(Text, Offset, Line) :-
    sub_string(Text, 0, Offset, _, Before),
    split_string(Before, "\n", "", Lines),
    length(Lines, Line).
