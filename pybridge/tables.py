"""Tables for a terminal."""

from collections.abc import Container, Sequence


def aligned(rows: Sequence[Sequence[str]], left: Container[int] = (0,)) -> str:
    """The columns stand to the right, but for those that are `left`."""
    from tabulate import tabulate  # Slow to import, and --help loads every command.

    sides = ["left" if column in left else "right" for column in range(len(rows[0]))]
    return tabulate(
        rows, (), "plain", colalign=sides, disable_numparse=True, preserve_whitespace=True
    )
