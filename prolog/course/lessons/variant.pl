% Lesson 9: change a rule.
%
% This file is a variant of Hunting: its predicates replace those of the same name in the
% game's rules. So far they change nothing. Give the game three rules of Italian draughts:
%
% 1. a man cannot capture backward;
% 2. a man cannot capture a king;
% 3. a player must take as many pieces as any of their moves can.
%
% Then play it, and check it:
%
%     clauseboard lesson9.pl
%     clauseboard exercise 9 --check
%
% The words that you need:
%
% - `elem([K,X,Y], Pieces)`: A piece stands on X,Y. K is m for a man, and k for a king. B has
%   Black's pieces, and W has White's.
% - `inherited(Goal)`: Goal holds by the clauses that this file has replaced.

title("Change a rule").
game(hunting).
file("lesson9.pl").

part(forward,  2, all(Move, move(Game, Position, Move, _))).
part(kings,    3, all(Move, move(Game, Position, Move, _))).
part(most,     3, all(Move, move(Game, Position, Move, _))).
part(together, 2, all(Move, move(Game, Position, Move, _))).

% In these, only the one rule makes a difference.
positions(forward, ["W:W14:B1,18", "B:W14,32:B18", "W:WK14:B1,18", "W:W22:B1,18", "W:W23:B1,17,18"]).
positions(kings, ["W:W22:B1,K18", "B:WK18,32:B14", "W:WK22:B1,K18", "W:W22:B18,K3", "W:W30:B26,K18"]).
positions(most, ["W:W28,30:B18,24,26", "B:W7,9,15:B3,5", "W:W22:B17,18", start]).

positions(["W:W28,30:B24,26,K18", "W:W21,K28:B17,18,24", "B:W7,9,15,K32:B3,5", random(40, 1)]).
hidden([random(40, 2)]).

:- starter.

:- variant_of(hunting).

% Part forward.
switch(_, men_take_backward, yes).

% Part kings. One jump is possible for a piece of kind K, over an enemy piece on X,Y.
t(X1, Y1, X2, Y2, B, W, Rules, C) :-
    owns(C, [K,X1,Y1], B, W),
    diagonal(2, X1, Y1, X2, Y2),
    midway(X1, Y1, X2, Y2, X, Y),
    enemy(C, X, Y, B, W),
    may_take_towards(Rules, C, K, Y1, Y2),
    empty(X2, Y2, B, W).

% Part most. A whole turn. Move is step(From, To), or take(Squares) with the square that
% the piece leaves and each one that it lands on.
turn(Rules, Position, Move, Next) :-
    inherited(turn(Rules, Position, Move, Next)).

:- reference.

:- variant_of(hunting).

switch(_, men_take_backward, no).

t(X1, Y1, X2, Y2, B, W, Rules, C) :-
    owns(C, [K,X1,Y1], B, W),
    diagonal(2, X1, Y1, X2, Y2),
    midway(X1, Y1, X2, Y2, X, Y),
    enemy(C, X, Y, B, W),
    \+ ( K == m, ( elem([k,X,Y], B) ; elem([k,X,Y], W) ) ),
    may_take_towards(Rules, C, K, Y1, Y2),
    empty(X2, Y2, B, W).

turn(Rules, Position, Move, Next) :-
    inherited(turn(Rules, Position, Move, Next)),
    \+ ( inherited(turn(Rules, Position, Other, _)), takes_more(Other, Move) ).

takes_more(take(These), take(Those)) :-
    length(These, More),
    length(Those, Fewer),
    More > Fewer.
