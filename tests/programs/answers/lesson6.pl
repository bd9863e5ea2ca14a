% A model answer to lesson 6.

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

scores(Position, Scores) :-
    players(Position, Players),
    findall(Player-Score, ( member(Player, Players), score(Position, Player, Score) ), Scores).
