"""Print each step of a query: every call, exit, redo and failure.

The QUERY is as for ask. A position is written as <pos1>, and is spelt out at the end.
"""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.lab import step_words
from pybridge.lab.query import SOLUTIONS, STEPS, Console
from pybridge.lab.steps import PORTS, Run, Step
from pybridge.trees import proof_tree


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("query", metavar="QUERY", help='like "move(Position, Move, _)"')
    add("--file", help="a Prolog file whose predicates the query may use")
    add("--skip-rules", action="store_true", help="take each of the game's rules as one step")
    add("--clauses", action="store_true", help="also show heads, bindings, branches and cuts")
    add("--depth", type=int, metavar="N", help="show only the goals down to this depth")
    add("--limit", type=int, default=SOLUTIONS, metavar="N", help=f"solutions ({SOLUTIONS})")
    add("--steps", type=int, default=STEPS, metavar="N", help=f"stop after so many ({STEPS})")
    add("--tree", type=Path, metavar="FILE", help="save the tree of attempts as SVG")
    add("--proof", type=Path, metavar="FILE", help="save the last solution's proof as SVG")
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    state = options.state_from(args)
    if args.depth is not None and args.depth < 1:
        raise ClauseboardError(f"the depth must be at least 1, not {args.depth}")
    if args.tree and args.proof and args.tree.resolve() == args.proof.resolve():
        raise ClauseboardError("--tree and --proof need a file each")
    tree, proof = (
        path and proof_tree.output(path, state, args.file) for path in (args.tree, args.proof)
    )
    with closing(Console(args.file)) as console:
        tracing = console.trace(state, args.query, args.steps, args.limit, not args.skip_rules)
        traced = tracing.wait()
    sys.stderr.write(traced.loading)
    shown = [
        step
        for step in traced
        if (args.clauses or step.port in (*PORTS, "solution"))
        and (args.depth is None or step.depth <= args.depth)
    ]
    if args.json:
        sys.stderr.write(traced.output)
        options.print_json(_data(traced, shown))
    else:
        _print(traced, shown, args.clauses)
    if tree:
        tree.save(proof_tree.attempts(traced))
    if proof and traced.solutions:
        proof.save(proof_tree.proof(traced, traced.solutions[-1]))
    if traced.ending == "error":
        raise ClauseboardError(step_words.ending(traced))
    if traced.ending != "done":
        sys.stdout.flush()
        options.note(step_words.ending(traced))
    if proof and not traced.solutions:
        raise ClauseboardError("no solution was found, so there is no proof to save")


def _print(traced: Run, shown: list[Step], clauses: bool) -> None:
    printed, positions = 0, set()
    for step in shown:
        whole_lines = traced.output.rfind("\n", 0, step.printed) + 1
        _print_output(traced.output[printed:whole_lines])
        printed = whole_lines
        line = step_words.line(step) + (_remark(traced, step) if clauses else "")
        positions.update(traced.positions_in(line))
        print(line)
    _print_output(traced.output[printed:])
    if traced.ending == "done" and not traced.solutions:
        print("false")
    for number in sorted(positions):
        print(f"<pos{number}> is {traced.positions[number]}")


def _print_output(text: str) -> None:
    for line in text.splitlines():
        print(f"| {line}")


def _remark(traced: Run, step: Step) -> str:
    remarks = [step.where] if step.port in ("unify", "mismatch", "cut", "branch") else []
    if step.port == "mismatch" and step.detail:
        remarks.append("argument {}: {} is not {}".format(*step.detail))
    if step.port == "unify":
        remarks += step.detail
    variables = traced.query_variables(step) if step.frame is None else traced.variables(step)
    for name, value, change, was in variables:
        if change and step.port != "solution":
            remarks.append(f"{name} = {value}" if change == "made" else f"undoes {name} = {was}")
    remarks += [f"removes {step_words.choice(traced, gone)}" for gone in traced.removed(step)]
    if step.opens:
        remarks.append("choice point")
    return "   % " + "; ".join(filter(None, dict.fromkeys(remarks))) if any(remarks) else ""


def _data(traced: Run, shown: list[Step]) -> dict[str, object]:
    return {
        "steps": [
            {"port": step.port, "depth": step.depth, "goal": step.goal, "where": step.where}
            for step in shown
            if step.port != "solution"
        ],
        "solutions": [traced[number].goal for number in traced.solutions],
        "positions": {f"<pos{number}>": text for number, text in enumerate(traced.positions)},
        "ending": traced.ending,
        "repeats": traced.repeating and traced.repeating[0].goal,
    }
