:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/review/review').

:- dynamic reported/1.

:- begin_tests(review).

% White walks into a capture, and has nothing left.
test(the_short_form) :-
    read_position(hunting, "W:W22:B13", Start),
    once(move(hunting, Start, step(22, 17), Next)),
    once(move(hunting, Next, Take, End)),
    review(hunting, Start, [step(22, 17)-Next, Take-End], [algorithm(alphabeta), depth(2)]-100,
           [SoFar]>>assertz(user:reported(SoFar)), review(Scores, Mistakes)),
    Scores = [Last, _, First],
    assertion(( Last < -30000, abs(First) < 100 )),
    assertion(subsumes_term([mistake(_, Start, _, step(22, 18), _, _)], Mistakes)),
    findall(Report, user:reported(Report), Reports),
    assertion(subsumes_term([review([First], []), review([_, First], Mistakes)], Reports)).

:- end_tests(review).
