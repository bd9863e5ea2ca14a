"""Record a real search and print its tree, or write it as JSON, DOT, SVG, PNG or PDF."""

import argparse
import sys
from pathlib import Path
from typing import Any

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.message import Message
from pybridge.play.search import StateJob
from pybridge.play.solving import is_puzzle
from pybridge.trees import export, recording
from pybridge.trees.own_tree import OwnTree
from pybridge.trees.path_tree import PathTree
from pybridge.trees.recording import DEPTH, TEXTBOOK_EXAMPLE
from pybridge.trees.tree import Player

SCREEN_STEPS = 100


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tree", nargs="?", metavar="TREE", help=f"a textbook tree, like {TEXTBOOK_EXAMPLE}")
    add("--algorithm", help="such as alphabeta, expectiminimax, maxn, mcts or astar")
    add("--file", help="draw this file's minimax, alphabeta or maxn beside ours")
    add("--player", help="with --file, whose value to find; the mover's by default")
    add("--depth", type=int, metavar="N", help=f"in plies; {DEPTH} by default")
    add("--playouts", type=int, metavar="N", help="for mcts; 100 a ply by default")
    add("--seed", type=int, help="make winB and mcts repeat")
    add("--open", type=int, metavar="N", help="show every node down to N plies")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--format", choices=("text", "json", "dot", "svg"), help="text by default")
    form.add_argument("--json", action="store_const", const="json", dest="format")
    output = "write a .svg, .png, .pdf, .dot, .json or .txt file"
    add("--output", "-o", type=Path, metavar="FILE", help=output)
    options.add_position(parser)


def run(args: argparse.Namespace) -> int:
    form = args.format or (export.format_of(args.output) if args.output else "text")
    if args.open is not None and args.open < 0:
        raise ClauseboardError(f"--open needs 0 plies or more, not {args.open}")
    if args.player is not None and args.file is None:
        raise ClauseboardError("--player needs --file")
    if args.tree is None:
        state, depth = options.state_from(args), DEPTH
    elif args.game or args.position or args.players:
        raise ClauseboardError("give a typed tree or a game's position, not both")
    else:
        state, depth = recording.textbook(args.tree)
    output = args.output and export.TreeOutput(args.output, form, state.rules.files)
    work: StateJob[Any]
    if is_puzzle(state) and args.algorithm not in recording.algorithms(state, puzzle=False):
        options.refuse_for_puzzle(args, "file", "depth", "playouts")
        work = recording.record_path(state, args.algorithm)
    else:
        depth = depth if args.depth is None else args.depth
        given = {name: getattr(args, name) for name in ("file", "player", "seed", "playouts")}
        work = recording.Recording(state, args.algorithm, depth, **given)
    tree: Any = options.wait_with_bar(work, lambda: work.count("nodes"), " nodes", delay=1)
    plies, foot, on_screen = args.open, "", form == "text" and not output
    if isinstance(tree, PathTree):
        tree.most_steps = SCREEN_STEPS if on_screen else None
    elif plies is None and on_screen and (plies := tree.top_plies()):
        values = {"plies": plies, "nodes": f"{tree.nodes:,}"}
        top = Message("These are the top {plies} plies of {nodes} nodes.", values)
        foot = f"\n{top} --open N shows N plies, and -o tree.txt writes them all."
    elif plies is None and form not in export.PICTURES:
        plies = tree.nodes  # All of it, which a slide could not hold.
    player = Player(tree, tree.end)
    if plies is not None:
        player.opened = tree.opening(tree.end, plies)
    if isinstance(tree, OwnTree):
        sys.stderr.write(tree.output)
    if not tree.complete and not on_screen:
        options.note(tree.summary())
    write = output.save if output else print
    write(export.export(player, form) + foot)
    return 1 if isinstance(tree, OwnTree) and tree.fault else 0
