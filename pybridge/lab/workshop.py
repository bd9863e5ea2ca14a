"""A game's clauses as a sheet to edit, and the variant files that come of it.

An edit is kept in the user's data folder. So is each draft that has loaded, under the digest of
its text and never changed, because a saved game may name it.
"""

import contextlib
import hashlib
import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from pybridge.errors import ClauseboardError
from pybridge.lab.source_file import LIMIT, SourceFile
from pybridge.play.rules import Rules, is_file, rules_of
from pybridge.records import autosave
from pybridge.records.files import FilePath, make_folder, read_text
from pybridge.records.output import Output, anything, showing


class Switch(NamedTuple):
    name: str
    setting: str
    settings: list[str]


class Changes(NamedTuple):
    """`about` is the comment at the top of a variant, and `parts` its predicates and switches."""

    base: str
    about: str
    parts: list[str]


def changes_of(rules: Rules) -> Changes | None:
    """None unless `rules` are a variant."""
    if rules.file is None or (found := rules.ask("workshop.changes"))["base"] is None:
        return None
    top = re.match(r"\s*((?:%.*\n)*)", found["text"])
    about = re.sub(r"^%+", "", top[1] if top else "", flags=re.MULTILINE)
    return Changes(found["base"], " ".join(about.split()), found["changes"])


def folder() -> Path:
    return autosave.folder().with_name("workshop")


def origin(rules: Rules) -> Rules:
    """The game whose sheet made the draft `rules`; any other game is its own origin."""
    if rules.file is not None and rules.file.parent.parent == folder():
        with contextlib.suppress(ClauseboardError):
            return rules_of(read_text(rules.file.with_name("origin.txt"), LIMIT))
    return rules


class Sheet:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        found = rules.ask("workshop.text")
        self.original: str = found["text"]
        self.has_switches = bool(self.switches(self.original))
        self._base: str = found["base"]
        self._name = str(rules.file or rules.name)
        self.file_name = f"{Path(self._name).stem}_changed.pl"
        # So a change to a built-in rules.pl needs a migration of the edits that users have kept.
        self.file = SourceFile(
            folder() / f"{_digest(self._name, self.original)}.txt", self.original
        )
        """The sheet as it was last left."""
        if rules.example and not self.file.stamp:  # An upgrade may have moved or changed it.
            title = self.original.partition("\n")[0]
            for path in sorted(folder().glob("*.txt"), key=os.path.getmtime):
                if (kept := SourceFile(path)).text.partition("\n")[0] == title:
                    self.file = kept

    def switches(self, text: str) -> list[Switch]:
        return [Switch(*row) for row in self.rules.ask("workshop.switches", text=text)["switches"]]

    def turned(self, text: str, switch: str, setting: str) -> str:
        return str(
            self.rules.ask("workshop.turn", text=text, switch=switch, setting=setting)["text"]
        )

    def load(self, text: str) -> Rules:
        """The rules that `text` gives. An error's line in `file_name` is its line in `text`."""
        if text == self.original:
            return self.rules
        header, body = self._variant(text, self._base, "in_place")
        # A line of their own would move every other line. The editor tells of singletons.
        whole = f"{header} :- style_check(-singleton). {body}\n"
        draft = folder() / _digest(self._name, whole) / self.file_name
        if new := not draft.is_file():
            make_folder(draft.parent)
            Output(draft.with_name("origin.txt"), anything).write(self._name.encode())
            Output(draft, anything).write(whole.encode(errors="replace"))
        try:
            return rules_of(str(draft), self.rules.trusted)
        except ClauseboardError:
            if new:
                shutil.rmtree(draft.parent, ignore_errors=True)
            raise

    def save(self, text: str, path: FilePath) -> None:
        """Writes a variant file that has only what differs from the base."""
        base = self._base
        if is_file(base):
            with contextlib.suppress(ValueError):  # On another drive it stays absolute.
                base = Path(os.path.relpath(base, Path(path).parent)).as_posix()
        header, body = self._variant(text, base, "compact")
        about, body = re.findall(r"\A((?:%.*\n)*)([\s\S]*)", body)[0]
        parts = (part.strip() for part in (about, header, body))
        bases = [file for file in self.rules.files if file != self.rules.file]
        output = Output(path, showing(b"variant_of"), [self._base, *bases])
        output.write(("\n\n".join(filter(None, parts)) + "\n").encode(errors="replace"))

    def _variant(self, text: str, base: str, form: str) -> tuple[str, str]:
        made = self.rules.ask("workshop.variant", text=text, base=base, form=form)
        return made["header"], made["text"]


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:12]
