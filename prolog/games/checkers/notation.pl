:- module(checkers_notation,
          [ move_text/2,                % +Move, -Text
            move_squares/2,             % +Move, -Squares
            text_squares/2,             % +Text, -Squares
            text_move/4                 % +Rules, +Position, +Text, -Move
          ]).
:- encoding(utf8).
:- use_module(library(dcg/basics), [digits//1, blanks//0]).
:- use_module(rules).
:- use_module(refusal).
:- use_module('../../core/words').

/** <module> Checkers moves as text

`22-18` is a step, and `22x15x8` a capture with every landing square. On input
`-` and `x` mean the same, and `22x8` is enough where only one route fits.
*/

%!  move_text(+Move, -Text:string) is det.
move_text(step(From, To), Text) :-
    format(string(Text), "~d-~d", [From, To]).
move_text(take(Squares), Text) :-
    atomic_list_concat(Squares, x, Atom),
    atom_string(Atom, Text).

%!  move_squares(+Move, -Squares) is det.
%   The square that the piece leaves, and each one that it lands on.
move_squares(step(From, To), [From, To]).
move_squares(take(Squares), Squares).

%!  text_move(+Rules, +Position, +Text, -Move) is semidet.
%   Text names the legal Move, and no other. Fails for an illegal move that
%   refusal/4 has no reason for.
%
%   @error clauseboard(Kind, Reason) if it is unreadable, illegal or ambiguous.
text_move(Rules, Position, Text, Move) :-
    text_squares(Text, Squares),
    findall(Legal, turn(Rules, Position, Legal, _), Legals),
    include(shortened_to(Squares), Legals, Fitting),
    (   member(Exact, Fitting),
        move_squares(Exact, Squares)
    ->  Move = Exact
    ;   Fitting = [Only]
    ->  Move = Only
    ;   Fitting == []
    ->  refusal(Rules, Position, Squares, Reason),
        refuse(illegal_move, Reason)
    ;   maplist(move_text, Fitting, Routes),
        refuse(ambiguous_move, several_routes(Routes))
    ).

%!  text_squares(+Text, -Squares) is det.
%   The squares that Text names, whether they make a move or not.
text_squares(Text, Squares) :-
    (   string_length(Text, Length),
        Length =< 200,
        string_codes(Text, Codes),
        Squares = [_,_|_],
        phrase(squares(Squares), Codes)
    ->  true
    ;   refuse(unreadable_move, unreadable_checkers_move)
    ).

squares([Square|Squares]) -->
    blanks,
    digits([D|Ds]),
    blanks,
    { number_codes(Square, [D|Ds]) },
    (   [Mark],
        { memberchk(Mark, `-xX:×–`) }
    ->  squares(Squares)
    ;   { Squares = [] }
    ).

% The same first and last square, with some of those between left out.
shortened_to([From|Named], Move) :-
    move_squares(Move, [From|Route]),
    once(skipping(Named, Route)).

skipping([], []).
skipping([Square|Named], Route) :-
    append(_, [Square|Rest], Route),
    skipping(Named, Rest).

words:wording(unreadable_checkers_move,
              "a move is written with square numbers, like 22-18 or 22x15x8", []).
words:wording(several_routes(Routes),
              "more than one route fits: {routes}", [routes=Routes]).
