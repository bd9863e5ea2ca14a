:- module(checkers_notation,
          [ move_text/2,                % +Move, -Text
            move_squares/2,             % +Move, -Squares
            text_squares/2,             % +Text, -Squares
            read_move/4,                % +Rules, +Position, +Text, -Move
            quick_move/5,               % +Rules, +Position, +Text, -Move, -Next
            joined/5                    % +Rules, +Reason, +Text, +Jump, -Longer
          ]).
:- encoding(utf8).
:- use_module(library(dcg/basics), [digits//1, blanks//0]).
:- use_module(board).
:- use_module(rules).
:- use_module(refusal).
:- use_module('../../core/rule_unchanged').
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

%!  read_move(+Rules, +Position, +Text, -Move) is semidet.
%   Text names the legal Move, and no other. Fails for an illegal move that
%   refusal/4 has no reason for.
%
%   @error clauseboard(Kind, Reason) if it is unreadable, illegal or ambiguous.
read_move(Rules, Position, Text, Move) :-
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

%!  quick_move(+Rules, +Position, +Text, -Move, -Next) is semidet.
%   Text has every square of the legal Move, which leads to Next. Fails for
%   any other text. Most texts in a record are like that, and asking about just
%   those squares is five times as fast as listing every move.
quick_move(Rules, pos(C,B,W), Text, Move, Next) :-
    unchanged([rules, notation/3, outcome/3]),
    \+ isFinal(B, W, _),
    split_string(Text, "-x", "", Parts),
    maplist(square_number, Parts, Squares),
    Squares = [From, To|Later],
    square(From, X1, Y1),
    square(To, X2, Y2),
    once(hodW(C, _, X1, Y1, X2, Y2, B, W, Rules, After)),
    jumps(Later, Rules, After, Next),
    (   abs(Y2 - Y1) =:= 1
    ->  Move = step(From, To)
    ;   Move = take(Squares)
    ).

square_number(Text, Number) :-
    number_string(Number, Text),
    integer(Number).

jumps([], _, pos(C,B,W), pos(C,B,W)).
jumps([To|Later], Rules, more(K, X1, Y1, pos(C,B,W)), Next) :-
    square(To, X2, Y2),
    once(take(K, X1, Y1, X2, Y2, B, W, Rules, C, After)),
    jumps(Later, Rules, After, Next).

%!  joined(+Rules, +Reason, +Text, +Jump, -Longer) is semidet.
%   Text was refused as only part of a capture, and Jump goes on with it:
%   "23x14" and "14x7" make "23x14x7".
joined(_, Reason, Text, Jump, Longer) :-
    memberchk(Reason, [unfinished(_), no_route(_, _)]),
    split_string(Text, "-x", "", Squares),
    last(Squares, Landing),
    split_string(Jump, "-x", "", [Landing|Further]),
    append(Squares, Further, All),
    atomic_list_concat(All, x, Atom),
    atom_string(Atom, Longer).

words:wording(unreadable_checkers_move,
              "a move is written with square numbers, like 22-18 or 22x15x8", []).
words:wording(several_routes(Routes),
              "more than one route fits: {routes}", [routes=Routes]).
