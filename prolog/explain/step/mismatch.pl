:- module(mismatch,
          [ first_mismatch/5            % ?A, ?B, -Path, -Left, -Right
          ]).

/** <module> Where two terms fail to unify
*/

%!  first_mismatch(?A, ?B, -Path:list(integer), -Left, -Right) is semidet.
%   A and B do not unify. They are unified from left to right as far as that
%   goes, and the argument numbers in Path lead to the first parts that differ.
first_mismatch(A, B, Path, Left, Right) :-
    A \= B,
    (   compound(A),
        compound(B),
        acyclic_term(A),
        compound_name_arguments(A, Name, As),
        compound_name_arguments(B, Name, Bs),
        same_length(As, Bs)
    ->  Path = [Index|Deeper],
        among_arguments(As, Bs, 1, Index, Deeper, Left, Right)
    ;   Path = [],
        Left = A,
        Right = B
    ).

among_arguments([A|As], [B|Bs], Count, Index, Path, Left, Right) :-
    (   A = B
    ->  Next is Count + 1,
        among_arguments(As, Bs, Next, Index, Path, Left, Right)
    ;   Index = Count,
        first_mismatch(A, B, Path, Left, Right)
    ).
