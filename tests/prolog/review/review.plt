:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/core/game').
:- use_module('../../../prolog/review/review').

:- dynamic reported/1.

:- begin_tests(review).

% White walks into a capture, and has nothing left.
test(a_mistake_and_the_reports_on_the_way) :-
    read_position(hunting, "W:W22:B13", Start),
    once(move(hunting, Start, step(22, 17), Next)),
    once(move(hunting, Next, Take, End)),
    review(hunting, Start, [step(22, 17)-Next, Take-End], [algorithm(alphabeta), depth(2)]-100,
           [SoFar]>>assertz(user:reported(SoFar)), review(Worths, Mistakes)),
    Worths = [[white-Last|_], Second, Opening],
    Opening = [white-First|_],
    assertion(( Last < -30000, abs(First) < 100 )),
    assertion(subsumes_term([mistake(_, Start, _, [step(22, 18)|_], _, _, "??")], Mistakes)),
    findall(Report, user:reported(Report), Reports),
    assertion(subsumes_term([review([Opening], []), review([Second, Opening], Mistakes)], Reports)).

:- end_tests(review).
