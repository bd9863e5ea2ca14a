"""What the search of a game did, in words and figures."""

from __future__ import annotations

from fractions import Fraction
from math import isclose
from typing import TYPE_CHECKING

from pybridge.message import Message
from pybridge.trees.tree import some

if TYPE_CHECKING:
    from pybridge.trees.game_tree import GameNode, GameTree, Step

Value = float | list[float] | None
"""MAX's score; each player's in max^n; or in a Monte Carlo tree, the mover's win rate."""
Window = list[float | None] | None
"""Alpha and beta, with None for an open end."""

_BOUNDS = {"upper": "≤ ", "lower": "≥ "}


def figure(value: Value) -> str:
    if value is None:
        return "?"
    if isinstance(value, list):
        return f"({', '.join(map(figure, value))})"
    return f"{value + 0:.6g}".replace("-", "−") if abs(value) > 1e-9 else "0"


def odds(node: GameNode) -> str:
    """Those of the roll that leads to `node`, as a fraction if there is a simple one."""
    if node.odds is None:
        return ""
    simple = Fraction(node.odds).limit_denominator(1296)
    return str(simple) if isclose(simple, node.odds) else f"{node.odds:.3g}"


def value_text(node: GameNode) -> str:
    """The value that the node ends with."""
    if node.visits is not None:
        return f"{node.value:.0%}"
    return _BOUNDS.get(node.bound, "") + figure(node.value)


def ends(window: Window) -> tuple[str, str]:
    alpha, beta = window or (None, None)
    return "−∞" if alpha is None else figure(alpha), "∞" if beta is None else figure(beta)


def window_text(window: Window) -> str:
    return "α {}  β {}".format(*ends(window)) if window else ""


def side(node: GameNode) -> str:
    return node.side.upper() if node.side in ("max", "min") else node.side


def summary(tree: GameTree) -> Message:
    root = tree.root
    values = {
        "algorithm": tree.algorithm,
        "depth": tree.depth,
        "nodes": f"{tree.nodes:,}",
        "cuts": f"{tree.stops:,}",
    }
    if not tree.complete:
        return Message(
            "The recording stopped at its limit of {nodes} nodes, before the search ended. "
            "Choose a smaller depth to see a whole search.",
            values,
        )
    if root.choice is None:
        return Message(
            "The dice move here. {algorithm} gives {player} the value {value}. Nodes: {nodes}.",
            values | {"player": tree.state.players[0], "value": value_text(root)},
            words=("player",),
        )
    best = tree.best_line()[1]
    values |= {"move": best.move, "value": value_text(root)}
    if root.visits is not None:
        return Message(
            "{algorithm} chooses {move}, which won {rate}. Playouts: {visits}. Nodes: {nodes}.",
            values | {"rate": value_text(best), "visits": f"{root.visits:,}"},
        )
    return Message(
        "{algorithm} to depth {depth} chooses {move}, with the value {value}. "
        "Nodes: {nodes}. Cut-offs: {cuts}.",
        values,
    )


def playouts(tree: GameTree, node: GameNode) -> Message:
    """What the figures of a Monte Carlo node mean."""
    values = {"move": node.move, "visits": node.visits, "rate": value_text(node)}
    if node.odds is not None:
        return Message(
            "Playouts in which the dice showed {move}: {visits}. The last player who chose won "
            "{rate} of them.",
            values,
        )
    if node.parent is None and node.choice is None:
        return summary(tree)
    if node.parent is None:
        return Message("All {visits} playouts start here. The player to move won {rate}.", values)
    return Message(
        "Playouts through {move}: {visits}. The player who makes this move won {rate} of them.",
        values,
    )


def cut_off(node: GameNode, moves: list[str]) -> Message:
    """Why `moves` are pruned at `node`."""
    alpha, beta = ends(node.window)
    values = {"alpha": alpha, "beta": beta, "moves": some(moves)}
    if node.side == "max":
        return Message(
            "Cut-off, as α = {alpha} ≥ β = {beta}. MAX gets at least {alpha} here, but higher up "
            "MIN can already hold MAX to {beta}, so MIN need never come here. Pruned: {moves}.",
            values,
        )
    return Message(
        "Cut-off, as α = {alpha} ≥ β = {beta}. MIN holds MAX to at most {beta} here, but higher "
        "up MAX is already sure of {alpha}, so MAX need never come here. Pruned: {moves}.",
        values,
    )


_WORDS = {  # By the kind of step, wherever `step_words` has nothing more special to say.
    "answer": Message("The search of {move} gives {score}."),
    "enter": Message("{side} chooses here."),
    "leaf": Message("The search goes no further. This position is worth {value}."),
    "mean": Message("{move} is worth {score}, which makes the mean so far {best}."),
    "best": Message("{move} is worth {score}: the best so far for {side}."),
    "keep": Message("{move} is worth {score}, no better for {side} than {best}."),
    "alpha": Message("From here MAX is now sure of {alpha}, so α rises to {alpha}."),
    "beta": Message("From here MIN can now hold MAX to {beta}, so β falls to {beta}."),
}

_ROLL_WORDS = {
    "enter": Message("The dice are rolled here. Nobody chooses, so each roll counts by its odds."),
    "mean": Message(
        "The roll {move} has the odds {odds} and is worth {score}, which makes the weighted mean "
        "so far {best}."
    ),
    "return": Message("The weighted mean goes up the tree: {sum} = {value}."),
}


def step_words(tree: GameTree, step: Step) -> Message:
    node = step.node
    children = tree.children(node)
    child = children[step.tried - 1] if step.tried else node
    alpha, beta = ends(step.window)
    values = {
        "side": side(node),
        "move": child.move,
        "score": value_text(child),
        "best": figure(step.best),
        "value": value_text(node),
        "alpha": alpha,
        "beta": beta,
    }
    by_chance = tree.algorithm == "expectimax" and node.side == "chance"
    match step.kind:
        case "cut" if tree.file:
            values["moves"] = ", ".join(c.move for c in children[node.searched :])
            template = Message("Cut-off: your search never visits {moves}.")
        case "leaf" | "return" if tree.file and node.value is None:
            template = Message("No value is seen here.")
        case "leaf" | "return" if tree.file:
            template = Message("Your search gives {value} here.")
        case kind if children and children[0].odds is not None:
            terms = [f"{odds(each)} × {value_text(each)}" for each in children]
            values |= {"odds": odds(child), "sum": some(terms, between=" + ")}
            template = _ROLL_WORDS[kind]
        case "enter" if by_chance:
            template = Message("The opponent moves at random here, so each move counts alike.")
        case "return" if by_chance:
            template = Message("The mean of all the moves, {value}, goes up the tree.")
        case "enter" if step.window:
            template = Message("{side} chooses here, starting with α = {alpha} and β = {beta}.")
        case kind if kind in _WORDS:
            template = _WORDS[kind]
        case "cut":
            return cut_off(node, [c.move for c in children[node.searched :]])
        case _ if node.choice is not None and node.bound == "exact":
            values["move"] = children[node.choice].move
            if node.parent is None:
                template = Message("The search ends: {side} chooses {move}, worth {value}.")
            else:
                template = Message("{side} chooses {move}, and the value {value} goes up the tree.")
        case _:
            template = Message(
                "Pruning has left only a bound, {value}. That is enough to rule this position out."
            )
    return Message(template.template, values, words=("side",))
