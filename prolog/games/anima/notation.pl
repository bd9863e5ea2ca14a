:- module(anima_notation,
          [ move_text/2,                % +Move, -Text
            move_actions/2,             % +Move, -Actions
            text_cells/3,               % +Text, -Cells, -Marks
            read_move/4                 % +Game, +Position, +Text, -Move
          ]).
:- encoding(utf8).
:- use_module(library(dcg/basics), [digits//1, blanks//0]).
:- use_module('../../core/words').
:- use_module(refusal).
:- use_module(rules).

/** <module> Anima Trio's moves as text

`310-296` is a step, `218>219` a push, `237^202` a jump, and `236-218>219` two
actions. The cells alone tell which action is meant, so on input `-` or a space
will do for any of them. A `>` or a `^` must be true. In a variant, the actions of
two pieces have a comma between them: `236-218,240-241`.
*/

%!  move_actions(+Move, -Actions) is det.
move_actions(Move, Actions) :-
    (   Move == pass
    ->  Actions = []
    ;   Move = twice(First, Second)
    ->  Actions = [First, Second]
    ;   Actions = [Move]
    ).

%!  move_text(+Move, -Text:string) is det.
move_text(Move, Text) :-
    move_actions(Move, Actions),
    (   Actions = [First|_]
    ->  arg(1, First, From),
        foldl(action_text, Actions, Texts, From, _),
        atomics_to_string([From|Texts], Text)
    ;   Text = "pass"
    ).

% The action before this one ended on the cell At.
action_text(Action, Text, At, To) :-
    Action =.. [Kind, From, To],
    (   memberchk(Kind-Sign, [push-(>), jump-(^)])
    ->  true
    ;   Sign = (-)
    ),
    (   From == At
    ->  atom_concat(Sign, To, Text)
    ;   atomic_list_concat([',', From, Sign, To], Text)
    ).

%!  text_cells(+Text, -Cells, -Marks) is det.
%   The cells that Text names, and the marks between them: `push`, `jump` or `any`.
text_cells(Text, Cells, Marks) :-
    (   string_length(Text, Length),
        Length =< 200,
        string_lower(Text, Lower),
        string_codes(Lower, Codes),
        phrase(written(Cells, Marks), Codes)
    ->  true
    ;   refuse(unreadable_move, unreadable_star_move)
    ).

%!  read_move(+Game, +Position, +Text, -Move) is semidet.
%   Text names the legal Move. Fails for an illegal move that refusal/3 has no
%   reason for.
%
%   @error clauseboard(Kind, Reason) if it is unreadable or illegal.
read_move(_, Position, Text, Move) :-
    text_cells(Text, Cells, Marks),
    (   refusal(Position, Cells, Reason)
    ->  refuse(illegal_move, Reason)
    ;   once(( cells_move(Cells, Legal), turn(Position, Legal, _) )),
        move_actions(Legal, Actions),
        ( Marks = [First, _, Second] -> Signs = [First, Second] ; Signs = Marks ),
        (   maplist(marked, Signs, Actions)
        ->  Move = Legal
        ;   move_text(Legal, Right),
            refuse(illegal_move, wrong_mark(Right))
        )
    ).

cells_move([], pass).
cells_move([From, To], Action) :-
    action_cells(Action, From, To).
cells_move([From, Via, To], twice(First, Second)) :-
    action_cells(First, From, Via),
    action_cells(Second, Via, To).
cells_move([From, To, Other, End], twice(First, Second)) :-
    action_cells(First, From, To),
    action_cells(Second, Other, End).

marked(any, _).
marked(push, push(_, _)).
marked(jump, jump(_, _)).

written([], []) -->
    blanks, "pass", blanks.
written([From, To|Cells], [Mark|Marks]) -->
    cell(From), mark(Mark), cell(To), further(Cells, Marks).

further([Cell|Cells], [Mark|Marks]) -->
    mark(Mark), cell(Cell), !, further(Cells, Marks).
further([], []) --> [].

cell(Cell) -->
    blanks, digits([D|Ds]), blanks,
    { number_codes(Cell, [D|Ds]) }.

mark(push) --> ">".
mark(jump) --> "^".
mark(any)  --> "-" | "–" | "," | [].

words:wording(unreadable_star_move,
              "a move is written with cell numbers, like 112-103, 51>52 for a push or 51^53 for a jump",
              []).
words:wording(wrong_mark(Text),
              "> marks a push and ^ a jump; this move is written {move}", [move=Text]).
