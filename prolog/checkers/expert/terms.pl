:- module(expert_terms,
          [ term/3,                     % ?Name, ?When, ?Amount
            set/2                       % ?Name, ?Squares
          ]).
:- encoding(utf8).

/** <module> What the expert looks for in a position

Each term is an amount that one side has. The score is the sum, over all the
terms, of a weight times the mover's amount less the other side's. weights.pl
has the weights, and judge.pl compiles the two files into arithmetic.

A side sees the board from its own end: its men start on 1 to 12, and are
crowned on 29 to 32. It knows the sets `own`, `crowned` (the kings of both
sides) and `empty`, and the number `to_move` (1 or 0). their(Name) is a set of
the other side.
*/

%!  term(?Name, ?When, ?Amount) is nondet.
%   When is `kings` for a term that counts only while there is a king on the
%   board, and otherwise `always`.

% Material.
term(man,          always, count(men)).
term(king,         kings,  count(kings)).
term(first_king,   kings,  any(kings)).
term(share,        always, 64*count(own) // count(own \/ their(own))).
term(turn,         always, to_move).

% Where the men stand.
term(back_row,     always, count(men /\ on([1-3]))).
term(bridge,       always, all(men, [1,3])).
term(triangle,     always, all(men, [2,3,7])).
term(second_row,   always, count(men /\ on([5-8]))).
term(undeveloped,  always, count(men /\ on([4,8]))).
term(centre,       always, count(men /\ on([10,11,14,15]))).
term(outpost,      always, count(men /\ on([18,19]))).
term(edge,         always, count(men /\ on([5,12,13,20,21,28]))).
term(advanced,     always, count(men /\ on([17-28]))).
term(deep,         always, count(men /\ on([21-28]))).
term(lopsided,     always, abs(count(men /\ on([1,5,6,9,13,14,17,21,22,25]))
                               - count(men /\ on([4,8,11,12,16,19,20,24,27,28])))).

% How the pieces work together.
term(backed,       always, count(backed_left) + count(backed_right)).
term(column,       always, count(own /\ shifted(ahead_left, backed_left))
                           + count(own /\ shifted(ahead_right, backed_right))).
term(safe_steps,   always, count(safe_left) + count(safe_right)).
term(stuck,        always, 1 - any(safe_left \/ safe_right \/ kings)).
term(runaway,      always, count(men /\ behind(open_road))).

% Kings.
term(king_centre,  kings,  count(kings /\ on([10,11,14,15,18,19,22,23]))).
term(king_edge,    kings,  count(kings /\ on([1-5,12,13,20,21,28-32]))).
term(king_trapped, kings,  count(kings /\ \ around(king_room))).
term(king_behind,  kings,  count(their(men) /\ behind(king_reach))).
term(pursuit,      kings,  leading * count(kings /\ around(their(near)))).
term(refuge,       kings,  their(leading) * any(kings /\ on([1,5,28,32]))).

%!  set(?Name, ?Squares) is nondet.
%   The sets that the terms speak of. `leading` is a number: 1 or 0.
set(men,          own /\ \ crowned).
set(kings,        own /\ crowned).
set(leading,      max(0, sign(count(own) - count(their(own))))).
set(near,         around(own)).
set(backed_left,  own /\ shifted(ahead_left, own)).
set(backed_right, own /\ shifted(ahead_right, own)).
% The squares with an enemy piece just ahead, on the left or on the right.
set(faced_left,   shifted(back_right, their(own))).
set(faced_right,  shifted(back_left, their(own))).
% Where a piece can step forward and not be jumped from the front.
set(safe_left,    shifted(ahead_left, own) /\ empty
                  /\ \ (faced_left \/ (faced_right /\ shifted(ahead_right, empty)))).
set(safe_right,   shifted(ahead_right, own) /\ empty
                  /\ \ (faced_right \/ (faced_left /\ shifted(ahead_left, empty)))).
% The squares of the last three rows from which a man walks through unopposed.
set(unguarded,    empty /\ \ (faced_left \/ faced_right)).
set(open_end,     unguarded /\ on([25-32])).
set(open_road,    open_end \/ (unguarded /\ behind(open_end))).
set(king_room,    empty /\ \ ((faced_left \/ faced_right \/ ahead(their(kings)))
                              /\ on([6-11,14-19,22-27]))).
set(king_reach,   kings \/ behind(kings)).
