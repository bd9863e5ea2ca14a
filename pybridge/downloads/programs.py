"""Finding the answer among all that one student has sent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pybridge.downloads.entries import Entry, Unreadable, zip_entries
from pybridge.errors import ClauseboardError
from pybridge.message import excerpt
from pybridge.records.files import text_of

PROGRAM_LIMIT = 256 * 2**10
ZIP_LIMIT = 32 * 2**20
BYTES_LIMIT = 64 * 2**20
FILES_LIMIT = 2_000
DEPTH_LIMIT = 3

_PROLOG = re.compile(r".*\.(pl|pro|prolog|swi|p)(\.txt)?", re.IGNORECASE | re.DOTALL)
_MAYBE_TEXT = re.compile(r"[^.]*|.*\.(txt|text|pl\b.*)", re.IGNORECASE | re.DOTALL)
_ARCHIVE = re.compile(r".*\.(rar|7z|tar|gz|tgz|xz|bz2)", re.IGNORECASE | re.DOTALL)
_AGAIN = re.compile(r"(?:-(\d{1,3})| ?\((\d{1,3})\))(?=\.\w+$)")
_LOADS = re.compile(r"^:- *(?:consult|ensure_loaded|use_module|include)?([(\[].*)", re.MULTILINE)
_EXERCISE = re.compile(r"^:- *starter *\.", re.MULTILINE)


class _TooMuch(Exception):
    """No more of this student's files are read."""


@dataclass(frozen=True)
class Wanted:
    """What tells the answer from other files: its usual name, and its predicates' names."""

    file: str
    predicates: Sequence[str]
    starter: str = ""


@dataclass(frozen=True)
class Program(Entry):
    text: str = ""

    @property
    def first_name(self) -> str:
        """Without the -1 or (1) that a second upload gets."""
        return _AGAIN.sub("", self.name)


class Work:
    """The `answer`, if there is one, and the files `beside` it by the names that it may load."""

    def __init__(self, entries: list[Entry], wanted: Wanted) -> None:
        self._wanted = wanted
        self._bytes, self._files = 0, 0
        self._faults: list[str] = []
        self._others: list[str] = []
        self._exercises: list[str] = []
        programs: list[Program] = []
        try:
            programs.extend(self._programs(entries, 0))
        except _TooMuch as error:
            self._faults.insert(0, str(error))
        self._defined: dict[str, int] = {}
        """How many of the wanted predicates the fullest version of each file defines."""
        for program in sorted(programs, key=lambda each: self._defines(each.text)):
            self._defined[program.first_name] = self._defines(program.text)
        loads = (line for each in programs for line in _LOADS.findall(each.text))
        self._loaded = set(re.findall(r"[\w-]+", " ".join(loads)))
        self.answer = max(reversed(programs), key=self._rank, default=None)
        self.beside: dict[str, str] = {}
        self.remark = self._remark(programs)
        for program in sorted(programs, key=lambda each: (_version(each), each.upload)):
            if self.answer and program.parts[:-1] == self.answer.parts[:-1]:
                self.beside |= dict.fromkeys((program.name, program.first_name), program.text)

    def _remark(self, programs: list[Program]) -> str:
        if self.answer is None:
            if self._faults:
                return self._faults[0]
            if self._exercises:
                return f"{self._exercises[0]} is the exercise itself, and no answer to it"
            names = ", ".join(map(excerpt, self._others[:3]))
            return f"no Prolog file was sent, only {names}" if names else "no file was sent"
        rivals = {each.text for each in programs if self._defines(each.text)}
        if len(rivals | {self.answer.text}) > 1:
            return f"of several files, {excerpt('/'.join(self.answer.parts))} was taken"
        return self._faults[0] if self._faults and not rivals else ""

    def _defines(self, text: str) -> int:
        heads = (rf"^[ \t]?'?{re.escape(name)}'?\(" for name in self._wanted.predicates)
        return sum(re.search(head, text, re.MULTILINE) is not None for head in heads)

    def _rank(self, program: Program) -> tuple[object, ...]:
        """First what makes it the answer, and then what makes it the latest version of that."""
        usual, name = self._wanted.file.casefold(), program.name.casefold()
        is_named = usual in (name, program.first_name.casefold())
        defines = self._defined[program.first_name]
        is_whole = defines == max(self._defined.values())
        is_version = is_named or (is_whole and name.startswith(usual.removesuffix(".pl")))
        return (
            is_named or self._defines(program.text) > 0,
            program.text.split() != self._wanted.starter.split(),
            is_named or program.name.rpartition(".")[0] not in self._loaded,
            program.late and (is_whole or is_named),
            is_version,
            is_version or defines,
            program.upload,
            is_named,
            name.endswith(".pl"),
            -len(program.parts),
            [int(digits) for digits in re.findall(r"\d{1,30}", "/".join(program.parts[:-1]))],
            _version(program),
        )

    def _programs(self, entries: list[Entry], depth: int) -> Iterator[Program]:
        for entry in entries:
            self._files += 1
            if self._files > FILES_LIMIT:
                raise _TooMuch(f"there are more than {FILES_LIMIT:,} files")
            if self._bytes > BYTES_LIMIT:
                raise _TooMuch(f"the files come to more than {BYTES_LIMIT // 2**20} MB")
            try:
                yield from self._in_file(entry, depth)
            except (Unreadable, ClauseboardError) as error:
                self._faults.append(str(error))

    def _in_file(self, entry: Entry, depth: int) -> Iterator[Program]:
        name, is_prolog = excerpt(entry.name), _PROLOG.fullmatch(entry.name)
        is_zip = entry.name.lower().endswith(".zip")
        if _ARCHIVE.fullmatch(entry.name):
            raise Unreadable(f"{name} is an archive, but not a zip")
        if not (is_zip or is_prolog or _MAYBE_TEXT.fullmatch(entry.name)):
            self._others.append(entry.name)
            return
        limit = ZIP_LIMIT if is_zip else PROGRAM_LIMIT
        self._bytes += limit  # A file that is too large has cost that much.
        data = entry.data(limit)
        self._bytes += len(data) - limit
        if is_zip or data.startswith(b"PK\x03\x04"):
            yield from self._programs(self._inside(entry, data, depth), depth + 1)
            return
        text = text_of(data, name)
        if _EXERCISE.search(text):
            self._exercises.append(name)
        elif is_prolog or self._defines(text):
            yield Program(entry.parts, None, entry.upload, entry.late, text)
        else:
            self._others.append(entry.name)

    def _inside(self, entry: Entry, data: bytes, depth: int) -> list[Entry]:
        name = excerpt(entry.name)
        if depth >= DEPTH_LIMIT:
            raise Unreadable(f"{name} lies within more than {DEPTH_LIMIT} zips")
        try:
            inner = [each for each in zip_entries(data) if each.read]
        except Unreadable as error:
            raise Unreadable(f"{name} {error}") from None
        # A zip that is sent again takes the place of the first.
        above = (*entry.parts[:-1], _AGAIN.sub("", entry.name))
        upload = entry.upload or _version(entry)
        return [Entry(above + each.parts, each.read, upload, entry.late) for each in inner]


def _version(entry: Entry) -> int:
    again = _AGAIN.search(entry.name)
    return int(again[1] or again[2]) if again else 0
