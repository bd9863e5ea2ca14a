% The programs on which the stepper is compared with SWI-Prolog's own tracer. That one
% hides a built-in that catch/3 or forall/2 calls directly, so here they call none.

p(1).
p(2).
p(3).

q(2).
q(3).

parent(tom, bob).
parent(tom, liz).
parent(bob, ann).
parent(bob, pat).
parent(pat, jim).

ancestor(X, Y) :- parent(X, Y).
ancestor(X, Y) :- parent(X, Z), ancestor(Z, Y).

app([], L, L).
app([H|T], L, [H|R]) :- app(T, L, R).

rev([], []).
rev([H|T], R) :- rev(T, S), app(S, [H], R).

sel(X, [X|T], T).
sel(X, [H|T], [H|R]) :- sel(X, T, R).

perm([], []).
perm(L, [H|T]) :- sel(H, L, R), perm(R, T).

fact(0, 1).
fact(N, F) :- N > 0, succ(M, N), fact(M, G), F is N * G.

same(X, X).

% Cut.
first(X) :- p(X), !.
first(none).

big(X) :- p(X), X > 1, !, q(X).
big(0).

max(X, Y, X) :- X >= Y, !.
max(_, Y, Y).

never(X) :- p(X), !, fail.
never(_).

after(X, Y) :- p(X), !, q(Y).

branch_cut(X) :- ( p(X), X > 1, ! ; X = 9 ).
branch_cut(8).

then_cut(X, Y) :- p(X), ( X > 1 -> ! ; true ), q(Y).
then_cut(0, 0).

condition_cut(X) :- ( p(X), !, X > 1 -> true ; X = else ).
condition_cut(second).

call_cut(X) :- call((p(X), !)).
call_cut(second).

not_cut(X) :- p(X), \+ ( q(Y), !, Y =:= X ).

% Negation and conditions.
only_p(X) :- p(X), \+ q(X).
twice_not(X) :- \+ \+ p(X).

sign(X, S) :- ( X > 0 -> S = plus ; X < 0 -> S = minus ; S = zero ).
bare_if(X) :- ( q(X) -> p(X) ).
soft(X, Y) :- ( q(X) *-> p(Y) ; Y = none ).
bare_soft(X) :- ( q(X) *-> X > 2 ).
either(X) :- ( p(X) ; q(X) ; X = last ).

% Goals as arguments.
all_p(L) :- findall(X, ( p(X), X > 1 ), L).
nested(L) :- findall(X-Ys, ( p(X), findall(Y, ( q(Y), Y > X ), Ys) ), L).
all_small(N) :- forall(p(X), less(X, N)).
less(X, Y) :- X < Y.
children(P, Cs) :- bagof(C, parent(P, C), Cs).
parents(Ps) :- setof(P, C^parent(P, C), Ps).
double(X, Y) :- Y is 2 * X.
add(X, A, B) :- B is A + X.

% Exceptions.
risky(X) :- p(X), X > 1, throw(found(X)).
rescue(Y) :- catch(risky(_), found(X), same(X, Y)).
outer(Y) :- catch(inner, found(X), same(X, Y)).
inner :- catch(risky(_), other, p(_)).
divide(X, R) :- catch(sixth(X, R), error(evaluation_error(_), _), same(R, none)).
sixth(X, R) :- R is 6 // X.
through(X) :- catch(p(X), _, fail), X > 1.

% Asserted facts.
:- dynamic seen/1, counter/1.

counter(0).

note_all :- p(X), assertz(seen(X)), fail.
note_all.

bump(N) :- retract(counter(M)), N is M + 1, assertz(counter(N)).
grow(X) :- assertz(seen(1)), assertz(seen(2)), seen(X), Y is X + 10, assertz(seen(Y)).
shrink(X) :- note_all, seen(X), retractall(seen(_)).
forget :- retractall(seen(_)).

% Grammar rules.
as --> [].
as --> [a], as.
