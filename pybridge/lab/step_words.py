"""The steps of a run, in words."""

from itertools import islice

from pybridge.lab.steps import Run, Step
from pybridge.message import Message

_INDENT = 24


def line(step: Step) -> str:
    """The step as a tracer prints it. The names of the ports are Prolog's, in any language."""
    if step.port == "solution":
        return f"Solution: {step.goal}"
    indent = "  " * min(step.depth - 1, _INDENT)
    deep = f"({step.depth}) " if step.depth > _INDENT else ""
    thrown = f" throws {step.detail[0]}" if step.port == "exception" else ""
    return f"{indent}{deep}{step.port.capitalize()}: {step.goal}{thrown}"


def words(run: Run, step: Step) -> Message:
    """What happens at this step."""
    if step.port == "mismatch" and step.detail:
        return Message(
            "This head does not unify. In argument {number}, the goal has {given} and the head"
            " has {wanted}.",
            dict(zip(("number", "given", "wanted"), step.detail, strict=True)),
        )
    if step.port == "cut":
        values: dict[str, object] = {"count": sum(1 for _ in islice(run.removed(step), 1000))}
        if step.goal == "!":
            return Message(
                "The cut commits to this clause. Choice points removed: {count}.", values
            )
        return Message("The condition holds. Choice points removed: {count}.", values)
    if step.port == "exception":
        return Message("The goal is left by the exception {ball}.", {"ball": step.detail[0]})
    if step.port == "solution":
        number = run.solutions.index(step.number) + 1
        return Message("This is solution {number} of the query.", {"number": number})
    if step.port == "redo" and step.detail:
        return Message("Prolog backtracks to this branch, and undoes the bindings made since.")
    if step.port == "unify" and step.detail:
        values = {"unifies": _PLAIN["unify", step.opens], "bindings": ", ".join(step.detail)}
        return Message("{unifies} In the goal, it binds {bindings}.", values)
    return _PLAIN[step.port, step.opens]


_PLAIN = {
    ("call", False): Message("Prolog calls this goal."),
    ("exit", False): Message("The goal succeeds."),
    ("exit", True): Message("The goal succeeds, and may have more solutions: a choice point."),
    ("redo", False): Message(
        "Prolog backtracks to the newest choice point, and undoes the bindings made since."
    ),
    ("fail", False): Message("The goal fails: it has no solution, or no further one."),
    ("unify", False): Message("This head unifies with the goal."),
    ("unify", True): Message(
        "This head unifies with the goal. A later clause may too: a choice point."
    ),
    ("mismatch", False): Message("A constraint keeps this head from unifying with the goal."),
    ("branch", True): Message("Prolog tries this branch. The next one is a choice point."),
}


def choice(run: Run, step: Step) -> Message:
    """What is left to try at the choice point that this step opened."""
    if step.port == "branch":
        return Message("the other branch, at {where}", {"where": step.where})
    values = {"goal": next(run.callers(step)).goal}
    if step.port == "unify":
        return Message("later clauses for {goal}", values)
    return Message("more solutions of {goal}", values)


def ending(run: Run) -> Message:
    """How the run ended."""
    values: dict[str, object] = {"steps": f"{len(run):,}", "solutions": len(run.solutions)}
    if (fault := run.fault()) is not None:
        return fault
    if run.ending == "done":
        return Message("Steps: {steps}. Solutions: {solutions}.", values)
    if run.ending == "solutions":
        return Message("Stopped at solution {solutions}; there may be more.", values)
    if run.ending == "endless":
        values["goal"] = next(run.callers(run[-1]), run[-1]).goal
        return Message("Stopped at step {steps}, as {goal} seems never to end.", values)
    if run.ending == "steps":
        stopped = Message("Stopped at the limit of {steps} steps.", values)
    else:
        stopped = Message("Stopped at step {steps}, for lack of time or room.", values)
    if run.repeating is None:
        return stopped
    step, times = run.repeating
    values = {"stopped": stopped, "times": f"{times:,}", "goal": f"{step.goal}  ({step.where})"}
    return Message("{stopped} This goal repeats, {times} times so far: {goal}", values)
