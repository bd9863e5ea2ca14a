% Lesson 11: expectiminimax.
%
% In Hog you throw one, two or three dice, and score their sum, unless one shows a 1. Where the
% dice move, a position is worth the sum of its children's values, each times its probability.
% Elsewhere all is as in lesson 3. Finish expectiminimax/4:
%
%     clauseboard tree --game hog --depth 2
%     clauseboard ask --game hog --file lesson11.pl "expectiminimax(Position, 2, red, Value)"
%     clauseboard exercise 11 --check
%
% The words that you need, beside those of lesson 3 and sum_list/2:
%
% - `to_move(Position, chance)`: The dice move. They are neither player.
% - `odds(Position, Move, Probability)`: The dice show Move with this Probability.

title("Expectiminimax").
game(hog).
file("lesson11.pl").

part(one_roll, 3, first(expectiminimax(Position, 1, Player, Value))) :-
    to_move(Position, chance),
    member(Player, [red, blue]).
part(one_turn, 3, first(expectiminimax(Position, 2, Player, Value))) :-
    member(Player, [red, blue]).
part(deeper, 4, first(expectiminimax(Position, Depth, Player, Value))) :-
    between(3, 4, Depth),
    member(Player, [red, blue]).

positions([ "hog(red,1,0,0)", "hog(red,2,0,0)", "hog(blue,3,8,11)", "hog(red,0,0,0)",
            "hog(blue,0,27,12)",        % one die is likeliest to win
            "hog(red,2,21,26)",         % some rolls end the game
            "hog(blue,0,14,31)"         % over
          ]).
hidden(["hog(blue,0,19,24)", "hog(red,3,17,5)", "hog(blue,1,25,29)"]).

:- starter.

% expectiminimax(+Position, +Depth, +Player, -Value): Value is the score that Player can
% expect, Depth plies from now or at the end of the game. A roll counts as a ply.
expectiminimax(Position, Depth, Player, Value) :-
    (   Depth =:= 0
    ->  score(Position, Player, Value)
    ;   fail
    ).

:- reference.

expectiminimax(Position, Depth, Player, Value) :-
    (   ( Depth =:= 0 ; game_over(Position) )
    ->  score(Position, Player, Value)
    ;   Left is Depth - 1,
        findall(Move-Child,
                ( move(Position, Move, Next), expectiminimax(Next, Left, Player, Child) ),
                Children),
        (   to_move(Position, chance)
        ->  aggregate_all(sum(Probability * Child),
                          ( odds(Position, Move, Probability), member(Move-Child, Children) ),
                          Value)
        ;   to_move(Position, Player)
        ->  aggregate_all(max(Child), member(_-Child, Children), Value)
        ;   aggregate_all(min(Child), member(_-Child, Children), Value)
        )
    ).
