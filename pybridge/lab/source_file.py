"""A Prolog file that is being edited: keeping it in step with the disk, and reading it as it is."""

import itertools
from pathlib import Path
from typing import NamedTuple

import platformdirs

from pybridge.engine.job import Job
from pybridge.message import Message
from pybridge.play.examples import examples
from pybridge.play.rules import Rules
from pybridge.records.files import make_folder, read_text, stamp
from pybridge.records.output import Output, anything, nothing

LIMIT = 20_000_000

last_written: dict[Path, str] = {}
"""The stamp that each file had when it was last saved from here."""


class Outline(NamedTuple):
    """`predicates` gives the first line of each, by a name such as "move/4".

    A note is its line, whether it is only a warning, and its words.
    """

    predicates: dict[str, int]
    first_rule: int
    notes: list[tuple[int, bool, Message]]


def outline(text: str, rules: Rules) -> Outline:
    """Nothing of `text` is run. If it is a variant, it may use the operators of `rules`."""
    found = Job("workshop.outline", game=rules.id, text=text).wait()
    notes = [(line, mild, Message.from_json(words)) for line, mild, words in found["notes"]]
    return Outline(dict(found["predicates"]), found["first_rule"], notes)


class SourceFile:
    """`text` is what was last read or written. While there is no file, that is the `first` text."""

    def __init__(self, path: Path, first: str | None = None) -> None:
        self.path, self.stamp = path, stamp(path)
        self.text = read_text(path, LIMIT) if self.stamp or first is None else first

    def sync(self, edited: str) -> Path | None:
        """Saves `edited`, unless another program has changed the file: then `text` is as that left
        it. If both have changed, `edited` goes into a new file, which is returned.
        """
        now, copy = stamp(self.path), None
        # While another editor saves, the file may be missing for a moment.
        theirs = self.text if now in ("", self.stamp) else read_text(self.path, LIMIT)
        if theirs != self.text:
            if edited not in (self.text, theirs):
                copy = new_file(self.path.with_stem(f"{self.path.stem}_mine"), edited)
            self.text = theirs
        elif edited != self.text:
            make_folder(self.path.parent)
            Output(self.path, anything).write(edited.encode(errors="replace"))
            self.text = edited
            now = last_written[self.path] = stamp(self.path)
        self.stamp = now
        return copy


def work_folder() -> Path:
    return platformdirs.user_documents_path() / "Clauseboard"


def examples_folder() -> Path:
    return next(each.path.parent for each in examples().values() if each.kind == "game")


def new_file(wanted: Path, text: str) -> Path:
    """Writes `text` there, or with a number after the name if another text is there."""
    numbered = (wanted.with_stem(f"{wanted.stem}{number}") for number in itertools.count(2))
    data = text.encode(errors="replace")
    for path in itertools.chain([wanted], numbered):
        if not path.exists():
            make_folder(path.parent)
            Output(path, nothing).write(data)
        if path.is_file() and path.read_bytes() == data:
            break
    return path


def own_copy(example: Path) -> Path:
    """A new file in the work folder, to edit in place of one that is installed."""
    return new_file(work_folder() / example.name, read_text(example, LIMIT))
