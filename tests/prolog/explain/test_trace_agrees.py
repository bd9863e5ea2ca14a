"""Call, Exit and Fail are those of SWI-Prolog's own tracer, with the same depths and goals."""

import re
from contextlib import closing

import pytest
from helpers import ROOT, run

from pybridge.lab.query import Console
from pybridge.play.state import State

HERE = ROOT / "tests" / "programs" / "stepping"
QUERIES = r"""
p(X)
p(4)
p(X), q(X)
p(X), q(Y), X > Y
ancestor(tom, X)
ancestor(X, jim)
app(X, Y, [a, b])
rev([a, b, c], R)
perm([1, 2, 3], P)
fact(3, F)
same(f(X, b), f(a, Y))
same(f(X, X), f(a, b))
first(X)
big(X)
max(3, 2, M), max(2, 3, N)
never(X)
after(X, Y)
branch_cut(X)
then_cut(X, Y)
condition_cut(X)
call_cut(X)
not_cut(X)
p(X), q(Y), !
only_p(X)
twice_not(_X), p(Y)
sign(2, A), sign(-2, B), sign(0, C)
bare_if(X)
bare_if(1)
soft(X, Y)
soft(1, Y)
bare_soft(X)
either(X), X \== 2
all_p(L)
nested(L)
findall(_X, p(4), _L), _L == []
all_small(4)
all_small(3)
children(P, Cs)
parents(Ps)
aggregate_all(count, q(_), N)
once(p(X)), ignore(q(1))
call(p, X), call(app([X]), [b], L)
call(same, X, 1), call((q(Y) ; Y = 0))
maplist(double, [1, 2], L)
maplist(q, [X, Y])
foldl(add, [1, 2], 0, S)
include(q, [1, 2, 3], L)
member(X, [1, 2, 3]), q(X)
between(1, 3, X), X > 1, atom_length(abc, X)
rescue(Y)
outer(Y)
divide(0, A), divide(2, B)
through(X)
forget, note_all, seen(X)
bump(A), bump(B)
forget, grow(X)
forget, shrink(X)
phrase(as, [a, a])
dif(X, 2), p(X)
""".strip().split("\n")


def canonical(text):
    """Without spaces, and with the variables numbered as they come."""
    names = {}
    variable = r"\b[A-Z_]\w*"
    text = re.sub(variable, lambda m: f"_{names.setdefault(m[0], len(names))}", text)
    return text.replace(" ", "")


@pytest.fixture(scope="module")
def swi_prolog():
    done = run(["swipl", "-f", "none", HERE / "tracer.pl", "--", *QUERIES])
    assert done.returncode == 0, done.stderr
    return dict(zip(QUERIES, done.stdout.split("query\n")[1:], strict=True))


@pytest.fixture(scope="module")
def console():
    with closing(Console(str(HERE / "programs.pl"))) as console:
        yield console


def ports(traced):
    """SWI-Prolog compiles a negation away, where the stepper shows it as a goal."""
    for step in traced:
        if step.port == "solution":
            values = (value or name for name, value, *_ in traced.query_variables(step))
            yield "solution", 0, canonical(f"[{','.join(values)}]")
        elif step.port in ("call", "exit", "fail") and not step.goal.startswith("\\+"):
            negations = sum(call.goal.startswith("\\+") for call in traced.callers(step))
            yield step.port, step.depth - negations, canonical(step.goal)


@pytest.mark.parametrize("query", QUERIES)
def test_the_same_ports_and_solutions(query, swi_prolog, console):
    rows = (line.split("\t") for line in swi_prolog[query].splitlines())
    expected = [(port, int(depth), canonical(goal)) for port, depth, goal in rows]
    traced = console.trace(State.start("hunting"), query).wait()
    assert len(expected) >= 2 and traced.ending == "done"
    assert list(ports(traced)) == expected
