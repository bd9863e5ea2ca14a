"""Check that everything Clauseboard needs is there, and say how to get what is not."""

from __future__ import annotations

import argparse

from clauseboard import options
from clauseboard.health import checks


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    found = checks()
    if args.json:
        options.print_json([check._asdict() for check in found])
    else:
        for check in found:
            print(f"{check.state:8}{check.name}: {check.detail}")
    return int(any(check.state == "missing" for check in found))
