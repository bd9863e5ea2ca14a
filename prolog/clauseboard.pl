:- module(clauseboard, []).

/** <module> Clauseboard in plain swipl

    swipl prolog/clauseboard.pl

What this file exports is the public Prolog interface.
*/

:- reexport(core/game,
            [ start/2, move/4, to_move/3, players/3, outcome/3, evaluate/4,
              notation/3, position_text/3, read_position/3
            ]).
:- reexport(core/dice, [odds/4]).
:- reexport(core/referee, [read_move/5]).
:- reexport(search/search, [search/4]).
:- reexport('search/solving/solve', [solve/4]).
:- reexport(core/perft, [perft/4]).
:- reexport(core/catalogue, [trust/1]).
:- reexport(api/toplevel).
:- reexport(games/checkers/board, [elem/2, remove/3, addB/3, in/2, square/3]).
:- reexport(games/checkers/rules, except([switch/3, turn/4])).
:- reexport(games/checkers/winb, [winB/7]).

:- use_module(core/catalogue, [ignore_user_module/0]).
:- ignore_user_module.
