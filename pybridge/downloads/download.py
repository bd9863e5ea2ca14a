"""Unpacks each student's answer into a folder of its own, where it can load nobody else's."""

import contextlib
import hashlib
import os
import re
import shutil
import tempfile
import weakref
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from pybridge.downloads import entries
from pybridge.downloads.entries import Entry
from pybridge.downloads.owners import Owner, is_from_a_site, must_be_students, owners, unzipped
from pybridge.downloads.programs import Wanted, Work
from pybridge.errors import ClauseboardError
from pybridge.message import one_line
from pybridge.records.files import cause, shown

STUDENTS_LIMIT = 5_000
BESIDE_LIMIT = 40
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Submission:
    """`student` is `name`, made unique. With no `file`, `remark` says why there is none."""

    student: str
    name: str
    id: str = ""
    late: bool = False
    file: Path | None = None
    digest: str = ""
    remark: str = ""
    site: str = ""
    team: str = ""
    upload: int = 0
    """Canvas's number for one of the files, by which it takes feedback back."""


class Download:
    """The `submissions` in a folder or a zip. Their files last until `close`, or as long as this.

    With `alone`, all of it is one student's. Nothing at or below the paths `without` is read.
    """

    def __init__(
        self, path: Path, wanted: Wanted, *, alone: bool = False, without: Iterable[Path] = ()
    ) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="clauseboard-"))
        self.close = weakref.finalize(self, _remove, self.folder, os.getpid())
        self._wanted = wanted
        with _listing(path) as listed:
            listed = _apart_from(listed, path, without)
            files = [each for each in listed if each.read]
            if len(files) == 1 and is_from_a_site(inner := unzipped(files[0])):
                listed = inner  # A site's zip that was zipped again, or is alone in a folder.
            if len(listed) > entries.FILES_LIMIT:
                raise ClauseboardError(f"{shown(path)} has more than {entries.FILES_LIMIT:,} files")
            found, self.strays = owners(listed, wanted.file)
            if alone:
                in_folders = len(found) > 1 and not any(each.loose for each in found)
                if in_folders or sum(bool(each.id) for each in found) > 1:
                    raise ClauseboardError(f"{shown(path)} has the work of several students")
                name = found[0].name if len(found) == 1 and found[0].id else path.resolve().stem
                found, self.strays = [Owner(name, entries=[e for e in listed if e.read])], []
            else:
                must_be_students(found)
            if not found:
                raise ClauseboardError(f"there is no student's work in {shown(path)}")
            if len(found) > STUDENTS_LIMIT:
                raise ClauseboardError(f"{shown(path)} has more than {STUDENTS_LIMIT:,} students")
            found.sort(key=lambda owner: (owner.name.casefold(), owner.id))
            unpacked = [self._unpacked(owner, number) for number, owner in enumerate(found, 1)]
        names = distinct([each.name for each in unpacked], [each.id for each in unpacked])
        self.submissions = [replace(s, student=n) for s, n in zip(unpacked, names, strict=True)]

    def _unpacked(self, owner: Owner, number: int) -> Submission:
        work = Work(owner.entries, self._wanted)
        name = " ".join(one_line(owner.name).split())[:200] or "(no name)"
        sent = work.answer or max(owner.entries, key=lambda each: each.upload, default=Entry(()))
        who = Submission(name, name, owner.id, site=owner.site, team=owner.team)
        submission = replace(who, late=sent.late, upload=sent.upload, remark=work.remark)
        if work.answer is None:
            return submission
        main = file_name(re.sub(r"(\.pl)?(\.\w+)?$", "", work.answer.name, count=1), ".pl")
        files = {main: work.answer.text}
        for other, text in work.beside.items():
            is_new = other.casefold() not in map(str.casefold, files)
            if is_new and other == file_name(other[:-3], ".pl") and len(files) <= BESIDE_LIMIT:
                files[other] = text
        folder = self.folder / str(number)
        try:
            folder.mkdir()
            for other, text in files.items():
                (folder / other).write_bytes(text.encode(errors="replace"))
        except OSError as error:
            raise ClauseboardError(f"cannot unpack into {shown(folder)}: {cause(error)}") from None
        digest = hashlib.sha256(ascii(list(files.items())).encode()).hexdigest()
        return replace(submission, file=folder / main, digest=digest)


def is_download(path: Path) -> bool:
    """It is a zip, or a folder that is more than a row of .pl files."""
    if not path.is_dir():
        return path.suffix.lower() == ".zip"
    listed = entries.folder_entries(path)
    loose = sum(len(each.parts) == 1 and each.name.lower().endswith(".pl") for each in listed)
    found = owners(listed, "")[0]
    packed = 0
    for owner in found:
        endings = ".zip" if owner.loose else (".pl", ".zip")
        packed += any(each.name.lower().endswith(endings) for each in owner.entries)
    return 2 * sum(bool(each.site) for each in found) > len(found) or packed > loose


def distinct(people: list[str], ids: Iterable[str] = ()) -> list[str]:
    """A name of their own for each of the `people`. Namesakes get their `ids`, or else numbers."""
    counts = Counter(map(str.casefold, people))
    taken: set[str] = set()
    names = []
    for name, id in zip_longest(people, ids, fillvalue=""):
        first = unique = f"{name} ({id})" if id and counts[name.casefold()] > 1 else name
        number = 1
        while unique.casefold() in taken:
            number += 1
            unique = f"{first} ({number})"
        taken.add(unique.casefold())
        names.append(unique)
    return names


def file_name(stem: str, suffix: str = "") -> str:
    """A name that every system can store, and that leads to no other folder."""
    plain = re.sub(r'[<>:"/\\|?*]', "_", one_line(stem))
    short = plain.encode()[:150].decode(errors="ignore").strip(" .") or "_"
    try:
        os.fsencode(short)
    except UnicodeEncodeError:
        short = short.encode("ascii", "replace").decode().replace("?", "_")
    return f"_{short}{suffix}" if _DEVICES.fullmatch(short) else short + suffix


@contextlib.contextmanager
def _listing(path: Path) -> Iterator[list[Entry]]:
    if path.is_dir():
        yield entries.folder_entries(path)
        return
    try:
        file = path.open("rb")
    except (OSError, ValueError) as error:
        raise ClauseboardError(f"cannot read {shown(path)}: {cause(error)}") from None
    with file:
        if path.suffix.lower() == ".pl":
            yield [Entry((path.name,), file.read)]
            return
        try:
            listed = list(entries.zip_entries(file))
        except entries.Unreadable as error:
            raise ClauseboardError(f"{shown(path)} {error}; give a folder or a zip") from None
        yield listed


def _apart_from(listed: list[Entry], top: Path, without: Iterable[Path]) -> list[Entry]:
    top = top.resolve()
    inside = [path.resolve() for path in without]
    skipped = [path.relative_to(top).parts for path in inside if top in path.parents]
    return [each for each in listed if not any(each.parts[: len(s)] == s for s in skipped)]


def _remove(folder: Path, maker: int) -> None:
    if os.getpid() == maker:  # After a fork, the folder is still the parent's.
        shutil.rmtree(folder, ignore_errors=True)
