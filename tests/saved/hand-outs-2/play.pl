

title(p).
game('nim.pl').
file("p_answer.pl").
limit(50000000).
seconds(10).
part(some, 1, asked).
part(most, 4, asked).
share(most).

:- starter.



:- questions.

asked(some, none, plays(random, 6, 10), ["30-a"]).
asked(most, none, plays(random, 6, 80), ["30-a"]).
