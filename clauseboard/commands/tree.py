"""Record a real search and print its tree, or write it as JSON, DOT, SVG, PNG or PDF."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.message import Message
from pybridge.play.solving import is_puzzle
from pybridge.play.state import State
from pybridge.records.output import Output
from pybridge.trees import path_export, path_words, tree_export
from pybridge.trees.path import PathRecording
from pybridge.trees.tree import (
    DEPTH,
    TEXTBOOK_EXAMPLE,
    OwnTree,
    Recording,
    textbook,
    tree_algorithms,
    usual_algorithm,
)
from pybridge.trees.tree_words import summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "tree", nargs="?", metavar="TREE", help=f"a textbook tree, like {TEXTBOOK_EXAMPLE}"
    )
    parser.add_argument("--algorithm", help="such as alphabeta, expectimax, maxn, mcts or astar")
    parser.add_argument(
        "--file", help="draw this file's minimax/4, alphabeta/6 or maxn/3 beside ours"
    )
    parser.add_argument("--player", help="with --file, whose value to find; the mover's by default")
    parser.add_argument("--depth", type=int, metavar="N", help=f"in plies; {DEPTH} by default")
    parser.add_argument("--playouts", type=int, metavar="N", help="for mcts; 100 a ply by default")
    parser.add_argument("--seed", type=int, help="make winB and mcts repeat")
    parser.add_argument("--open", type=int, metavar="N", help="show every node down to N plies")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--format", choices=tree_export.FORMATS, help="text by default")
    form.add_argument("--json", action="store_const", const="json", dest="format")
    parser.add_argument(
        "--output",
        "-o",
        type=Path,
        metavar="FILE",
        help="write a .svg, .png, .pdf, .dot, .json or .txt file",
    )
    options.add_position(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm  # Slow to import, and --help loads every command.

    form = args.format or (tree_export.format_of(args.output) if args.output else "text")
    if args.open is not None and args.open < 0:
        raise ClauseboardError(f"--open needs 0 plies or more, not {args.open}")
    if args.player is not None and args.file is None:
        raise ClauseboardError("--player needs --file")
    if args.tree is None:
        state, depth = options.state_from(args), DEPTH
    elif args.game or args.position or args.players:
        raise ClauseboardError("give a typed tree or a game's position, not both")
    else:
        state, depth = textbook(args.tree)
    if args.tree is None and is_puzzle(state) and args.algorithm not in tree_algorithms(state):
        return _run_puzzle(args, state, form)
    output = args.output and tree_export.output(args.output, form, state)
    recording = Recording(
        state,
        args.algorithm or (usual_algorithm(state) if args.file is None else ""),
        depth if args.depth is None else args.depth,
        file=args.file,
        player=args.player,
        seed=args.seed,
        playouts=args.playouts,
    )
    with tqdm(unit=" nodes", delay=1, disable=None, leave=False) as bar:
        tree = recording.wait(lambda: bar.update(recording.nodes - bar.n))
    top = tree_export.top_plies(tree) if (form, output, args.open) == ("text", None, None) else None
    if isinstance(tree, OwnTree):
        sys.stderr.write(tree.output)
    if not tree.complete and top is None:
        print(summary(tree), file=sys.stderr)
    text = tree_export.export(tree, form, top or args.open)
    if top is not None:
        shown = Message(
            "These are the top {plies} plies of {nodes} nodes.",
            {"plies": top, "nodes": f"{tree.nodes:,}"},
        )
        text += f"\n{shown} --open N shows N plies, and -o tree.txt writes them all."
    _write(text, output)
    return 1 if isinstance(tree, OwnTree) and tree.fault else 0


def _run_puzzle(args: argparse.Namespace, state: State, form: str) -> int:
    for name in ("file", "depth", "playouts"):
        if getattr(args, name) is not None:
            raise ClauseboardError(f"the search of a puzzle takes no --{name}")
    output = args.output and tree_export.output(args.output, form, state)
    tree = PathRecording(state, args.algorithm).wait()
    if not tree.complete and (output or form != "text"):
        print(path_words.summary(tree), file=sys.stderr)
    _write(path_export.export(tree, form, args.open, brief=output is None), output)
    return 0


def _write(text: str, output: Output | None) -> None:
    if output:
        output.write(f"{text}\n".encode())
    else:
        print(text)
