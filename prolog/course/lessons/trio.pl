% Lesson 6: three players.
%
% With three players, a value has a score for each. Whoever is to move picks the child in
% which their own is highest. Finish maxn/3:
%
%     clauseboard ask --game anima-quick --file lesson6.pl "maxn(Position, 2, Scores)"
%     clauseboard exercise 6 --check
%
% The words that you need:
%
% - `move(Position, Move, Next)`
% - `to_move(Position, Mover)`
% - `game_over(Position)`
%
% and findall/3, memberchk/2 and max_member/2.

title("Three players").
game('anima-quick').
file("lesson6.pl").

part(one_ply, 4, test(maxn(Position, Depth, Scores), one_of(Scores, Values))) :-
    between(0, 1, Depth),
    values(Position, Depth, Values).
part(deeper, 6, test(maxn(Position, Depth, Scores), one_of(Scores, Values))) :-
    between(2, 3, Depth),
    legal_moves(Position, Moves),
    length(Moves, Width),
    ( Depth < 3 -> true ; Width =< 6 ),
    values(Position, Depth, Values).

share(deeper).

positions([ "red:red=F81:green=A82:blue=F80",
            "green:red=F81,E92:green=A82,F93:blue=F80,A91",
            "red:red=F16:green=A82:blue=F81",   % a win in one
            along("blue:red=F81,A92:green=A82,F93:blue=F80", [1, 2], 8, 2)
          ]).

:- starter.

% maxn(+Position, +Depth, -Scores): Scores is what everyone gets after Depth plies, or at the
% end of the game, if each player picks the move that is best for their own score.
% Between moves that are equally good for the mover, pick as you like.
maxn(Position, Depth, Scores) :-
    (   Depth =:= 0
    ->  scores(Position, Scores)
    ;   fail
    ).

:- given.

% Scores is a list like [red-10, green-0, blue-(-10)].
scores(Position, Scores) :-
    players(Position, Players),
    findall(Player-Score, ( member(Player, Players), score(Position, Player, Score) ), Scores).

:- reference.

maxn(Position, Depth, Scores) :-
    (   ( Depth =:= 0 ; game_over(Position) )
    ->  scores(Position, Scores)
    ;   to_move(Position, Mover),
        Left is Depth - 1,
        findall(Own-Child,
                ( move(Position, _, Next),
                  maxn(Next, Left, Child),
                  memberchk(Mover-Own, Child)
                ),
                Pairs),
        max_member(_-Scores, Pairs)
    ).

% Every value that max^n can have, however its ties are broken: a child's value
% can be chosen if no other child is sure to be better.
values(Position, Depth, Values) :-
    (   ( Depth =:= 0 ; game_over(Position) )
    ->  scores(Position, Scores),
        Values = [Scores]
    ;   to_move(Position, Mover),
        Left is Depth - 1,
        findall(Child, ( move(Position, _, Next), values(Next, Left, Child) ), Children),
        findall(Least,
                ( member(Child, Children),
                  aggregate_all(min(Own), own_score(Mover, Child, _, Own), Least)
                ),
                Leasts),
        max_list(Leasts, Sure),
        findall(Value,
                ( member(Child, Children), own_score(Mover, Child, Value, Own), Own >= Sure ),
                Possible),
        list_to_set(Possible, Values)
    ).

own_score(Player, Values, Value, Score) :-
    member(Value, Values),
    memberchk(Player-Score, Value).

:- checks.

one_of(Scores, [First|Others]) :-
    (   memberchk(Scores, [First|Others])
    ->  true
    ;   wrong("should give ~q", [First])
    ).
