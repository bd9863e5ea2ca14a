:- module(expert_terms,
          [ term/3,                     % ?Name, ?When, ?Amount
            set/2                       % ?Name, ?Squares
          ]).

/** <module> What the expert looks for in a position

Each term is an amount that one side has. The score is the sum, over all the
terms, of a weight times the mover's amount less the other side's. weights.pl
has the weights, and term_evaluation.pl compiles the two files into arithmetic.
Terms overlap, so read a weight as part of the sum, not as advice on play.

A side sees the board from its own end: its men start on 1 to 12, and are
crowned on 29 to 32. It knows the sets `own`, `crowned` (the kings of both
sides) and `empty`, and the number `to_move` (1 or 0). their(Name) is a set of
the other side.
*/

%!  term(?Name, ?When, ?Amount) is nondet.
%   When tells where the term can be other than 0, and so must be worked out:
%   `always`, with `kings` on the board, or in a `chase`, when there are kings
%   and one side has more pieces.

% Material.
term(man,          always, count(men)).
term(king,         kings,  count(kings)).
term(first_king,   kings,  any(kings)).
term(share,        always, 64*count(own) // count(own \/ their(own))).  % so the leader exchanges
term(turn,         always, to_move).

% Where the men stand.
term(back_row,     always, count(men /\ on([1-3]))).
term(bridge,       always, all(men, [1,3])).
term(second_row,   always, count(men /\ on([5-8]))).
term(centre,       always, count(men /\ on([10,11,14,15]))).
term(outpost,      always, count(men /\ on([18,19]))).
term(edge,         always, count(men /\ on([5,12,13,20,21,28]))).
term(wedge,        always, count(men /\ on([21]))).
term(advanced,     always, count(men /\ on([17-28]))).

% How the pieces work together.
term(backed,       always, count(men /\ ahead(own))).
term(safe_steps,   always, safe_steps).
term(cramped,      always, 8 >> (safe_steps + 2*count(kings))).
term(contact,      always, count(men /\ faced /\ on([6-11,14-19,22-27]))).
term(runaway,      always, count(men /\ behind(open_road))).
term(crowning,     always, count(men /\ behind(empty /\ on([29-32])))).

% Kings.
term(king_centre,  kings,  count(kings /\ on([10,11,14,15,18,19,22,23]))).
term(king_edge,    kings,  count(kings /\ on([1-5,12,13,20,21,28-32]))).
term(king_trapped, kings,  count(kings /\ \ around(king_safe))).
term(king_behind,  kings,  count(their(men) /\ behind(king_reach))).

% Finishing a won game: close in on the enemy, and keep it from the double corners.
term(lead_kings,   chase,  leading * count(kings)).
term(pursuit,      chase,  leading * (count(kings /\ their(within_2))
                                      + count(kings /\ their(within_3))
                                      + count(kings /\ their(within_4))
                                      + count(kings /\ their(within_5)))).
term(refuge,       chase,  their(leading) * any(kings /\ on([1,5,28,32]))).

%!  set(?Name, ?Squares) is nondet.
%   The sets that the terms speak of. `leading` and `safe_steps` are numbers.
set(men,          own /\ \ crowned).
set(kings,        own /\ crowned).
set(leading,      max(0, sign(count(own) - count(their(own)))) * any(crowned)).
% The squares with an enemy piece just ahead, on the left or on the right.
set(faced_left,   shifted(back_right, their(own))).
set(faced_right,  shifted(back_left, their(own))).
set(faced,        faced_left \/ faced_right).
% Where a piece can step forward and not be jumped from the front.
set(safe_left,    shifted(ahead_left, own) /\ empty
                  /\ \ (faced_left \/ (faced_right /\ shifted(ahead_right, empty)))).
set(safe_right,   shifted(ahead_right, own) /\ empty
                  /\ \ (faced_right \/ (faced_left /\ shifted(ahead_left, empty)))).
set(safe_steps,   count(safe_left) + count(safe_right)).
% The squares of the last three rows from which a man walks through unopposed.
set(unguarded,    empty /\ \ faced).
set(open_end,     unguarded /\ on([25-32])).
set(open_road,    open_end \/ (unguarded /\ behind(open_end))).
set(king_safe,    empty /\ \ ((faced \/ ahead(their(kings))) /\ on([6-11,14-19,22-27]))).
set(king_reach,   kings \/ behind(kings)).
% The squares so many king's steps or fewer from a piece.
set(within_1,     own \/ (around(own) /\ on([1-32]))).
set(within_2,     within_1 \/ (around(within_1) /\ on([1-32]))).
set(within_3,     within_2 \/ (around(within_2) /\ on([1-32]))).
set(within_4,     within_3 \/ (around(within_3) /\ on([1-32]))).
set(within_5,     within_4 \/ around(within_4)).
