"""What the search of a puzzle did, in words."""

from __future__ import annotations

from collections.abc import Sequence

from pybridge.message import Message
from pybridge.play.solving import amount
from pybridge.trees.path import PathNode, PathTree

STANDINGS = {
    "expanded": Message("expanded"),
    "frontier": Message("frontier"),
    "goal": Message("the goal"),
    "beyond": Message("over the bound"),
    "replaced": Message("replaced"),
}


def some(names: Sequence[str], most: int = 8, between: str = ", ") -> str:
    more = f" … (+{len(names) - most:,})" if len(names) > most else ""
    return between.join(names[:most]) + more


def figures(tree: PathTree, node: PathNode) -> tuple[str, str, str]:
    """g, h and f. A search that does not ask for h has none to show."""
    return amount(node.g), amount(node.h) if tree.informed else "", amount(node.f).replace("-", "−")


def formula(tree: PathTree) -> str:
    return "f = " + tree.order.replace("+", " + ").replace("-", "−")


def summary(tree: PathTree) -> Message:
    found = tree.solution
    values = {"algorithm": tree.algorithm, "expanded": f"{tree.steps[-1].count:,}"}
    if not tree.complete:
        return Message(
            "The recording of {algorithm} stopped at {nodes} nodes, before the search ended. "
            "Expanded: {expanded}.",
            values | {"nodes": f"{len(tree.nodes):,}"},
        )
    if found.cost is None:
        return Message("{algorithm} finds that there is no way. Expanded: {expanded}.", values)
    return Message(
        "{algorithm}, with {formula}, finds a way of {moves} moves that costs {cost}. "
        "Expanded: {expanded}.",
        values
        | {"formula": formula(tree), "moves": f"{len(found.moves):,}", "cost": amount(found.cost)},
    )


def step_words(tree: PathTree, now: int) -> list[Message]:
    step = tree.steps[now]
    node, bound = step.node, step.round.bound
    g, _h, f = figures(tree, node)
    values = {"node": tree.name(node), "f": f, "g": g, "bound": amount(bound or 0)}
    if step.kind == "goal":
        return [
            Message("{node} is taken from the frontier. It is a goal, at a cost of {g}.", values)
        ]
    if step.kind == "begin":
        if bound is None:
            return [Message("The frontier holds only the start.")]
        return [Message("A round begins at the start, and turns back above f = {bound}.", values)]
    if bound is None:
        words = [Message("{node} is first on the frontier, with f = {f}, and is expanded.", values)]
    else:
        words = [Message("{node} is expanded, as f = {f} is within the bound of {bound}.", values)]
    added = [child for child in node.children if not child.beyond]
    again = {old.position for old in step.replaces}
    listed = (
        (Message("Added: {names}."), [tree.name(c) for c in added if c.position not in again]),
        (Message("A better way to: {names}."), [tree.name(old) for old in step.replaces]),
        (Message("Over the bound: {names}."), [tree.name(c) for c in node.children if c.beyond]),
        (Message("Dropped, as reached before: {names}."), step.dropped),
    )
    words += [Message(each.template, {"names": some(names)}) for each, names in listed if names]
    return words if step.moves else [*words, Message("It is a dead end.")]


def node_words(tree: PathTree, node: PathNode, now: int) -> Message:
    """For a node that was not the one taken in step `now`."""
    g, _h, f = figures(tree, node)
    values = {"node": tree.name(node), "g": g, "f": f, "turn": tree.turn(node, now)}
    template = {
        "expanded": Message("{node} was number {turn} to be expanded, with g = {g} and f = {f}."),
        "frontier": Message("{node} waits on the frontier, with g = {g} and f = {f}."),
        "beyond": Message("{node} is over this round's bound, with f = {f}."),
        "replaced": Message("This way to {node}, with f = {f}, has given way to a better one."),
    }[tree.standing(node, now)]
    return Message(template.template, values)
