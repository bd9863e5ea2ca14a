"""Print the computer's move, and on the next line how it was found."""

import argparse
import sys

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.engine.sandbox import Sandbox
from pybridge.play.examples import bot_file
from pybridge.play.search import Search


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--algorithm", help="such as minimax, alphabeta, winB, expert or mcts")
    bot = "a Prolog file with evaluate/3 or choose/3, or an example bot"
    add("--bot", type=bot_file, metavar="FILE", help=bot)
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--depth", type=int, metavar="N", help="search N plies deep")
    budget.add_argument("--seconds", type=float, metavar="S", help="search for S seconds")
    budget.add_argument("--playouts", type=int, metavar="N", help="for mcts: play out N times")
    budget.add_argument("--level", help="easy, medium (the default), hard or expert")
    add("--seed", type=int, help="make the choice between equal moves repeat")
    without = "techniques of the expert to switch off, with commas between"
    add("--without", type=options.comma_list, metavar="TECHNIQUES", help=without)
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    if args.bot is not None and (args.level or args.without):
        raise ClauseboardError("a bot has no level and no techniques; give --depth or --seconds")
    names = ("algorithm", "bot", "depth", "seconds", "playouts", "level", "seed", "without")
    state = options.state_from(args)
    given, sandbox = {name: getattr(args, name) for name in names}, Sandbox()
    try:
        found = Search(state, sandbox=sandbox.id, **given).wait()
    finally:
        if args.bot is not None:
            sys.stderr.write(sandbox.output())
    line = [str(move) for move in found.line]
    figures = {"score": found.score, "depth": found.depth, "nodes": found.nodes}
    how = ["score {score:g}, depth {depth}, nodes {nodes}, line".format_map(figures), *line]
    data = {"move": str(found.move), **figures, "line": line}
    options.show(args, data, f"{found.move}\n{' '.join(how)}")
