:- module(trace_probes,
          [ opened/1,                   % ?Module
            node_goal/5,                % ?Module, ?Goal, -Position, -Window, -Value
            probe/3                     % ?Module, ?Goal, -Event
          ]).
:- encoding(utf8).

/** <module> What the goals of a search mean

The searches have no hook for tracing, so they pay nothing for it. This table
is all that trace.pl knows about them. It names goals, and decides nothing.
*/

%!  opened(?Module) is nondet.
%   The clauses of Module are interpreted, as is the first clause of the
%   algorithm that is traced. All others are simply called.
opened(search_minimax).
opened(search_alphabeta).
opened(search_maxn).
opened(search_expectimax).

%!  node_goal(?Module, ?Goal, -Position, -Window, -Value) is nondet.
%   Goal searches Position for its Value. Window is Alpha-Beta, or `none`.
node_goal(search_minimax,   value(_, Position, _, Value-_),       Position, none, Value).
node_goal(search_alphabeta, value(_, Position, _, A, B, Value-_), Position, A-B,  Value).
node_goal(search_maxn,      value(_, Position, _, _, Value-_),    Position, none, Value).
node_goal(search_expectimax, value(_, Position, _, Value-_),      Position, none, Value).

%!  probe(?Module, ?Goal, -Event) is nondet.
%   When Goal succeeds in a clause of Module, that is this Event at the node.
probe(_,                leaf(_, _, _, Score),           leaf(Score)).
probe(_,                children(_, _, _, Children),    children(Children)).
probe(_,                side(_, _, Side),               side(Side)).
probe(_,                better(_, _, _, Best-_),        best(Best)).
probe(search_alphabeta, narrow(_, _, _, _, A, B),       window(A, B)).
probe(search_alphabeta, Test,                           cut) :-
    compares(Test).
probe(search_maxn,      maplist(player_leaf(_, _, _), _, Scores), leaf(Scores)).
probe(search_maxn,      to_move(_, _, Player),          side(Player)).
probe(search_maxn,      _ = Scores-[_|_],               best(Scores)).
probe(search_expectimax, chooser(_, _, Side),           side(Side)).
probe(search_expectimax, counted(_, _, _, Sum, Count),  mean(Sum, Count)).

% Alpha-beta compares two numbers in one place, however that is spelt.
compares(_ >= _).
compares(_ > _).
compares(_ =< _).
compares(_ < _).
