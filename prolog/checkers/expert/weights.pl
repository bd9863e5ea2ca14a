:- module(expert_weights,
          [ weight/4                    % ?Rules, ?Term, ?Full, ?Bare
          ]).
:- encoding(utf8).

/** <module> What each term of terms.pl is worth

Written by `python benchmarks/tune.py`, from games of the expert against itself.
*/

%!  weight(?Rules, ?Term, ?Full, ?Bare) is nondet.
%   In tenths of a point, on a Full board of 24 pieces and on a Bare one.
weight(english, man,             850,   700).
weight(english, king,           1150,  1000).
weight(english, first_king,      100,   100).
weight(english, share,            40,    40).
weight(english, turn,              0,     0).
weight(english, back_row,        100,     0).
weight(english, bridge,           50,     0).
weight(english, triangle,          0,     0).
weight(english, second_row,        0,     0).
weight(english, undeveloped,       0,     0).
weight(english, centre,           40,    10).
weight(english, outpost,          30,    20).
weight(english, edge,            -20,   -20).
weight(english, advanced,          0,    40).
weight(english, deep,              0,     0).
weight(english, lopsided,        -20,   -20).
weight(english, backed,           10,    10).
weight(english, column,            0,     0).
weight(english, safe_steps,       30,    30).
weight(english, stuck,             0,     0).
weight(english, runaway,         200,   150).
weight(english, king_centre,      50,    50).
weight(english, king_edge,       -30,   -30).
weight(english, king_trapped,   -150,  -150).
weight(english, king_behind,       0,     0).
weight(english, pursuit,          50,    50).
weight(english, refuge,           50,    50).
weight(hunting, man,             850,   700).
weight(hunting, king,           1150,  1000).
weight(hunting, first_king,      100,   100).
weight(hunting, share,            40,    40).
weight(hunting, turn,              0,     0).
weight(hunting, back_row,        100,     0).
weight(hunting, bridge,           50,     0).
weight(hunting, triangle,          0,     0).
weight(hunting, second_row,        0,     0).
weight(hunting, undeveloped,       0,     0).
weight(hunting, centre,           40,    10).
weight(hunting, outpost,          30,    20).
weight(hunting, edge,            -20,   -20).
weight(hunting, advanced,          0,    40).
weight(hunting, deep,              0,     0).
weight(hunting, lopsided,        -20,   -20).
weight(hunting, backed,           10,    10).
weight(hunting, column,            0,     0).
weight(hunting, safe_steps,       30,    30).
weight(hunting, stuck,             0,     0).
weight(hunting, runaway,         200,   150).
weight(hunting, king_centre,      50,    50).
weight(hunting, king_edge,       -30,   -30).
weight(hunting, king_trapped,   -150,  -150).
weight(hunting, king_behind,       0,     0).
weight(hunting, pursuit,          50,    50).
weight(hunting, refuge,           50,    50).
