% Kalah: sow seeds round the board, and gather the most in your store.
%
%     clauseboard --game kalah
%
% A position is kalah(Player, Own, Other): who is to move, their side and the
% other side. A side is Pits-Store, with the seeds of six pits in the order of
% sowing. A move is the number of a pit.

start(_, kalah(south, [4,4,4,4,4,4]-0, [4,4,4,4,4,4]-0)).

players(_, _, [south, north]).

to_move(_, kalah(Player, _, _), Player).

% The pits nearest the store come first: those moves are more often best.
move(_, kalah(Player, Own, Other), Pit, Next) :-
    member(Pit, [6, 5, 4, 3, 2, 1]),
    seeds_in(Pit, Own, Seeds),
    sow(Pit, Seeds, Own-Other, Sown),
    Last is (Pit + Seeds - 1) mod 13 + 1,
    capture(Last, Sown, Mine-Theirs),
    (   Last =:= 7
    ->  Next = kalah(Player, Mine, Theirs)
    ;   other(Player, Rival),
        Next = kalah(Rival, Theirs, Mine)
    ).

seeds_in(Pit, Pits-_, Seeds) :-
    nth1(Pit, Pits, Seeds),
    Seeds > 0.

% The seeds go round 13 holes: the mover's pits, their store, and the other pits.
sow(Pit, Seeds, (Pits-Store)-(Across-Kept), ([A,B,C,D,E,F]-More)-(Later-Kept)) :-
    append(Pits, [Store|Across], Holes),
    drop(Holes, 1, Pit, Seeds, [A,B,C,D,E,F,More|Later]).

drop([], _, _, _, []).
drop([Had|Holes], Hole, Pit, Seeds, [Has|Later]) :-
    Passes is (Seeds + (Pit - Hole) mod 13) // 13,
    ( Hole =:= Pit -> Has = Passes ; Has is Had + Passes ),
    Next is Hole + 1,
    drop(Holes, Next, Pit, Seeds, Later).

% A last seed in an empty pit of your own takes the seeds across from it.
capture(Last, (Pits-Store)-(Across-Kept), After) :-
    (   Last =< 6,
        nth1(Last, Pits, 1, Mine),
        Opposite is 7 - Last,
        nth1(Opposite, Across, Taken, Theirs),
        Taken > 0
    ->  nth1(Last, Emptied, 0, Mine),
        nth1(Opposite, Robbed, 0, Theirs),
        More is Store + Taken + 1,
        After = (Emptied-More)-(Robbed-Kept)
    ;   After = (Pits-Store)-(Across-Kept)
    ).

% When one side's pits are empty, each player keeps the seeds on their own side.
outcome(_, kalah(Player, Own, Other), Outcome) :-
    memberchk([0,0,0,0,0,0]-_, [Own, Other]),
    total(Own, Mine),
    total(Other, Theirs),
    (   Mine > Theirs
    ->  Outcome = win(Player, seeds(Mine, Theirs))
    ;   Mine < Theirs
    ->  other(Player, Rival),
        Outcome = win(Rival, seeds(Theirs, Mine))
    ;   Outcome = draw(seeds(Mine, Theirs))
    ).

total(Pits-Store, Total) :-
    sum_list([Store|Pits], Total).

other(south, north).
other(north, south).

% A seed in the store is safe, and counts for four in the pits.
evaluate(_, Position, Player, Score) :-
    other(Player, Rival),
    worth(Position, Player, Mine),
    worth(Position, Rival, Theirs),
    Score is Mine - Theirs.

worth(Position, Player, Worth) :-
    side(Position, Player, [A,B,C,D,E,F]-Store),
    Worth is 4*Store + A + B + C + D + E + F.

side(kalah(Mover, Own, Other), Player, Side) :-
    ( Player == Mover -> Side = Own ; Side = Other ).

words:wording(seeds(More, Fewer), "{more} seeds to {fewer}", [more=More, fewer=Fewer]).

% The window.

game:title(_, "Kalah").

game:help(_, "The aim",
          "Click one of your pits. Its seeds are sown one by one, anticlockwise, into the pits \c
           and your own store. The game ends when one side's pits are empty, and whoever then \c
           has the most seeds on their side wins.").
game:help(_, "The last seed",
          "If it falls into your store, you move again. If it falls into an empty pit of yours, \c
           it goes to your store with the seeds across from it, if there are any.").

game:says(_, seeds_in(Pit, _, _), "pit ~w has seeds", "pit ~w is empty", [Pit]).

% This look draws a board with round holes.
game:look(_, columns).

game:cell(_, south-Pit, Pit, 1.5, dark) :-
    between(1, 6, Pit).
game:cell(_, north-Pit, X, 0, dark) :-
    between(1, 6, Pit),
    X is 7 - Pit.
game:cell(_, south-store, 7, 0.75, dark).
game:cell(_, north-store, 0, 0.75, dark).

game:piece(_, Position, piece(Player-Hole, Player, Seeds, [])) :-
    other(Player, _),
    side(Position, Player, Pits-Store),
    ( nth1(Hole, Pits, Seeds) ; Hole-Seeds = store-Store ),
    Seeds > 0.

game:clicks(_, kalah(Player, _, _), Pit, [Player-Pit]).

% Whoever has 25 of the 48 seeds in their store will win.
game:progress(_, Position, Player, Share) :-
    side(Position, Player, _-Store),
    Share is min(1, Store / 25).

diagram(_, Position, Text) :-
    side(Position, south, South-Right),
    side(Position, north, Pits-Left),
    reverse(Pits, North),
    Row = "    ~|~t~d~3+~t~d~3+~t~d~3+~t~d~3+~t~d~3+~t~d~3+",
    format(string(Top), Row, North),
    format(string(Bottom), Row, South),
    format(string(Text), "~w   north~n~t~d~3|~t~d~27|~n~w   south", [Top, Left, Right, Bottom]).
