"""Finds the command that the arguments name, and has it read the rest."""

import argparse
import importlib
import pkgutil
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from clauseboard import commands


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version  # Slow to import, and wanted only here.

        print("clauseboard", version("clauseboard"))
        parser.exit()


def command_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(commands.__path__)]


def build_parser(names: Sequence[str]) -> Parser:
    parser = Parser(
        prog="clauseboard",
        description="Board games whose rules are Prolog clauses. With no command: play.",
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        about = module.__doc__ or ""
        command = choices.add_parser(name, help=about.splitlines()[0], description=about)
        command.set_defaults(run=module.run)
        module.configure(command)
    return parser


def parse(argv: list[str]) -> argparse.Namespace:
    names = command_names()
    first = argv[0] if argv else "--"
    if first in names:
        return build_parser([first]).parse_args(argv)
    if first in ("-h", "--help", "--version") or (first.isalpha() and not Path(first).exists()):
        return build_parser(names).parse_args(argv)
    return build_parser(["play"]).parse_args(["play", *argv])
