:- module(expert_weights,
          [ weight/4                    % ?Rules, ?Term, ?Full, ?Bare
          ]).

/** <module> What each term of terms.pl is worth

Written by `python tools/expert/tune.py`, from games of the expert against itself.
*/

%!  weight(?Rules, ?Term, ?Full, ?Bare) is nondet.
%   In tenths of a point, on a Full board of 24 pieces and on a Bare one.
weight(english, man,             573,  1189).
weight(english, king,            993,  1366).
weight(english, first_king,      144,     8).
weight(english, share,            55,    55).
weight(english, turn,             15,    46).
weight(english, back_row,        237,   -21).
weight(english, bridge,         -105,   200).
weight(english, second_row,       91,   -94).
weight(english, centre,           58,   -22).
weight(english, outpost,         136,  -233).
weight(english, edge,             43,    18).
weight(english, wedge,           204,   -54).
weight(english, advanced,       -116,    72).
weight(english, backed,          -40,    76).
weight(english, safe_steps,      -39,    11).
weight(english, cramped,        -128,   -90).
weight(english, contact,        -107,   -40).
weight(english, runaway,         236,   107).
weight(english, crowning,        320,   -26).
weight(english, king_centre,      -7,    47).
weight(english, king_edge,      -164,    21).
weight(english, king_trapped,   -141,    17).
weight(english, king_behind,      53,    15).
weight(english, lead_kings,     -297,   448).
weight(english, pursuit,          28,    28).
weight(english, refuge,          208,   208).
weight(hunting, man,             796,   819).
weight(hunting, king,           1014,  1029).
weight(hunting, first_king,      -33,  -152).
weight(hunting, share,            49,    49).
weight(hunting, turn,             21,    26).
weight(hunting, back_row,        221,  -101).
weight(hunting, bridge,         -129,    61).
weight(hunting, second_row,       23,    -6).
weight(hunting, centre,            5,    70).
weight(hunting, outpost,        -130,    -6).
weight(hunting, edge,             60,   -17).
weight(hunting, wedge,           104,   -58).
weight(hunting, advanced,       -140,   128).
weight(hunting, backed,            2,    47).
weight(hunting, safe_steps,      -23,    25).
weight(hunting, cramped,        -109,   -50).
weight(hunting, contact,         -66,  -219).
weight(hunting, runaway,          29,    39).
weight(hunting, crowning,         81,    77).
weight(hunting, king_centre,     -97,    68).
weight(hunting, king_edge,         9,    14).
weight(hunting, king_trapped,    -17,   -12).
weight(hunting, king_behind,      48,   -33).
weight(hunting, lead_kings,     -400,   441).
weight(hunting, pursuit,          25,    25).
weight(hunting, refuge,          184,   184).
