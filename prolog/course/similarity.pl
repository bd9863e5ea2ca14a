:- module(course_similarity,
          [ similarity/3                % +Text, +Wanted, -Digests
          ]).
:- use_module('../load/read/heads').
:- use_module('../load/read/reader').

/** <module> What is left of a program without its names, comments and layout

The text is a user's, so this runs in a sandbox, and only reads it.
*/

%!  similarity(+Text, +Wanted, -Digests:list(string)) is det.
%   "Digest:Size" for each clause. It stays the same if variables or predicates are
%   renamed, or clauses moved. The Size is 0 for a clause that the predicates with
%   the Wanted names never reach, so that junk hides nothing.
similarity(Text, Wanted, Digests) :-
    text_terms(Text, [], Reads),
    convlist(named_clause(Text), Reads, Pairs),
    findall(Name, member(name(Name)-_, Pairs), Names),
    sort(Names, Own),
    ord_intersection(Wanted, Own, Roots),
    ( Roots == [] -> Used = Own ; reached(Roots, Own, Pairs, Used) ),
    findall(Digest,
            (   member(Key-Clause, Pairs),
                nameless(Own, Clause, Nameless),
                variant_sha1(Nameless, Hash),
                (   Key = name(Name), \+ ord_memberchk(Name, Used)
                ->  Size = 0
                ;   aggregate_all(count, sub_term(_, Nameless), Size)
                ),
                format(string(Digest), "~w:~d", [Hash, Size])
            ),
            All),
    sort(All, Digests).

reached(Known, Own, Pairs, Used) :-
    findall(Name,
            (   member(name(Caller)-Clause, Pairs),
                ord_memberchk(Caller, Known),
                sub_term(Part, Clause),
                ( atom(Part) -> Name = Part ; compound(Part), compound_name_arity(Part, Name, _) ),
                ord_memberchk(Name, Own)
            ),
            Names),
    sort(Names, Called),
    ord_union(Known, Called, More),
    ( More == Known -> Used = Known ; reached(More, Own, Pairs, Used) ).

nameless(Own, Term, Nameless) :-
    (   atom(Term),
        ord_memberchk(Term, Own)
    ->  Nameless = own
    ;   compound(Term),
        \+ is_dict(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        maplist(nameless(Own), [Name|Arguments], [Other|Others]),
        compound_name_arguments(Nameless, Other, Others)
    ;   Nameless = Term
    ).

named_clause(Text, Read, Pair) :-
    (   Read = unreadable(_, _, Span)
    ->  span_text(Text, Span, Part),
        tokens(Part, Tokens),
        Pair = unreadable-Tokens
    ;   Read = term(Term, _, _, _),
        term_predicate(Term, Name/_),
        Pair = name(Name)-Term
    ).

% Of a clause with a syntax error, the signs and numbers are kept.
tokens(Text, Tokens) :-
    split_string(Text, "\n", "", Lines),
    findall(Sign,
            (   member(Line, Lines),
                split_string(Line, "%", "", [Code|_]),
                sub_atom(Code, _, 1, _, Sign),
                \+ char_type(Sign, csymf),
                \+ char_type(Sign, space)
            ),
            Tokens).
