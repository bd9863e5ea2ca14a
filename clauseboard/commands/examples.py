"""List the example games, variants, bots and exercises, or copy one to edit.

An example's NAME works wherever its file would: --game connect_four, or match material hard.
"""

import argparse
import os
import re
from pathlib import Path

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.message import excerpt
from pybridge.play.examples import Example, examples
from pybridge.records.files import shown
from pybridge.records.output import Output, nothing


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help="the example to copy")
    add("to", nargs="?", type=Path, metavar="FILE", help="a new file, or a folder (NAME.pl here)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    if args.name is not None:
        path = _copy(args.name, args.to or Path())
        options.show(args, {"file": str(path)}, f"{path} is yours to edit.")
    else:
        rows = [{"name": e.name, "kind": e.kind, "about": _about(e)} for e in examples().values()]
        table = "".join("{name:18}{kind:9}{about}\n".format_map(row) for row in rows)
        options.show(args, rows, f"{table}\nFor a copy to edit: clauseboard examples NAME")


def _copy(name: str, to: Path) -> Path:
    example = examples().get(name.removesuffix(".pl"))
    if example is None:
        names = ", ".join(examples())
        raise ClauseboardError(f'there is no example "{excerpt(name)}"; choose from {names}')
    path = to / example.path.name if os.path.isdir(to) else to
    if path.suffix.lower() != ".pl":
        raise ClauseboardError(f"{shown(path)} is no folder, and a Prolog file's name ends in .pl")
    if os.path.lexists(path):
        raise ClauseboardError(f"{shown(path)} is there already; give another name for the copy")
    Output(path, nothing).write(example.path.read_bytes())
    return path


def _about(example: Example) -> str:
    """The first words of the comment that the file begins with."""
    comment = example.path.read_text(encoding="utf-8").partition("\n\n")[0]
    return re.split(r"[.,](?: |$)", " ".join(comment.replace("%", "").split()))[0]
