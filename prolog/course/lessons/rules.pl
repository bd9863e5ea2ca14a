% Lesson 1: ask the rules.
%
% The rules are Prolog clauses, so you can ask them things. In a query, `Position` is bound
% already. Which moves are legal, and after which of them can the other player capture?
%
%     clauseboard ask "move(Position, Move, _)"
%     clauseboard trace --skip-rules --position W:W22,K30:B14 "move(Position, Move, Next), move(Next, take(_), _)"
%
% Your turn. In each clause, take the `_` off the variables, and write a body in place of
% `fail`. `\+ Goal` holds when Goal has no solution. Try a predicate, and check them all:
%
%     clauseboard ask --file lesson1.pl "pieces(Position, white, Count)"
%     clauseboard exercise 1 --check
%
% The words that you need:
%
% - `move(Position, Move, Next)`: Move is legal in Position, and leads to Next. It is
%   step(From, To), or take(Squares) for a capture.
% - `legal_moves(Position, Moves)`: Moves is the list of all of them.

title("Ask the rules").
game(hunting).
file("lesson1.pl").

part(mobility, 3, all(mobility(Position, Count))).
part(capture,  3, all(capture(Position, Move))).
part(safe,     4, all(safe(Position, Move))).

positions([ "W:W21-32:B1-12",
            "W:W22,K30:B14",            % one move walks into a capture
            "B:W22,32:B10,K13",
            "W:W22,27:B18,K3",          % a capture
            "B:W14,16,23:B9,K20",       % a choice of captures
            "W:W22:B18",                % a win in one
            "B:WK32:B28",               % over: a draw
            "W:W:B21",                  % over: Black has won
            along(start, [1, 2, 3], 60, 5)
          ]).

:- starter.

% An example: Player has Count pieces.
pieces(Position, Player, Count) :-
    findall(Square, piece(Position, Square, Player, _Kind), Squares),
    length(Squares, Count).

% mobility(+Position, -Count): the player to move has Count legal moves.
mobility(_Position, _Count) :-
    fail.

% capture(+Position, -Move): Move is a legal move that captures. One solution for each.
capture(_Position, _Move) :-
    fail.

% safe(+Position, -Move): Move is legal, and after it the other player cannot capture.
% One solution for each.
safe(_Position, _Move) :-
    fail.

:- reference.

mobility(Position, Count) :-
    legal_moves(Position, Moves),
    length(Moves, Count).

capture(Position, take(Squares)) :-
    move(Position, take(Squares), _).

safe(Position, Move) :-
    move(Position, Move, Next),
    \+ capture(Next, _).
