:- module(course_similarity,
          [ similarity/2                % +Text, -Digests
          ]).
:- encoding(utf8).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../load/read/heads').
:- use_module('../load/read/reader').

/** <module> What is left of a program without its names, comments and layout

The text is a user's, so this runs in a sandbox, and only reads it.
*/

%!  similarity(+Text, -Digests:list(atom)) is det.
%   One digest for each predicate, and for each clause that cannot be read. It
%   stays the same if variables or predicates are renamed, or predicates moved.
similarity(Text, Digests) :-
    text_terms(Text, [], Reads),
    convlist(named_clause(Text), Reads, Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    partition(is_predicate, Groups, Predicates, Others),
    findall(Name-own, member(name(Name)-_, Predicates), Unnamed),
    foldl(refined(Predicates), [1, 2, 3], Unnamed, Named),
    pairs_values(Named, Own),
    findall(Digest, ( member(_-Terms, Others), member(Term, Terms), variant_sha1(Term, Digest) ), Rest),
    append(Own, Rest, All),
    sort(All, Digests).

is_predicate(name(_)-_).

% In place of each name stands the digest that its predicate had so far.
refined(Predicates, _, Known, Better) :-
    list_to_assoc(Known, Digests),
    findall(Name-Digest,
            (   member(name(Name)-Clauses, Predicates),
                renamed(Digests, Clauses, Nameless),
                variant_sha1(Nameless, Digest)
            ),
            Better).

renamed(Digests, Term, Renamed) :-
    (   atom(Term),
        get_assoc(Term, Digests, Digest)
    ->  Renamed = Digest
    ;   compound(Term),
        \+ is_dict(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        maplist(renamed(Digests), [Name|Arguments], [Other|Others]),
        compound_name_arguments(Renamed, Other, Others)
    ;   Renamed = Term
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

% Of a clause with a syntax error, the signs and numbers are kept, and where its words stand.
tokens(Text, Tokens) :-
    string_codes(Text, Codes),
    phrase(signs(Tokens), Codes).

signs(Signs) -->
    (   "%"
    ->  past(`\n`), signs(Signs)
    ;   "/*"
    ->  past(`*/`), signs(Signs)
    ;   [Code], { code_type(Code, space) }
    ->  signs(Signs)
    ;   [Code], { code_type(Code, csymf) }
    ->  word_end, { Signs = [word|More] }, signs(More)
    ;   [Code]
    ->  { Signs = [Code|More] }, signs(More)
    ;   { Signs = [] }
    ).

word_end -->
    ( [Code], { code_type(Code, csym) } -> word_end ; [] ).

past(End) -->
    ( End -> [] ; [_] -> past(End) ; [] ).
