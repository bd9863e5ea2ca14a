% Lesson 1: ask the rules.
%
% Replace each `fail` below, then run:   clauseboard exercise 1 --check
% To try a predicate by itself:
%
%     clauseboard ask --file lesson1.pl "pieces(Position, white, Count)"
%
% The words that you need:
%
%     move(Position, Move, Next)    Move is legal in Position, and leads to Next.
%                                   It is step(From, To), or take(Squares) for a capture.
%     legal_moves(Position, Moves)  Moves is the list of all of them.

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
