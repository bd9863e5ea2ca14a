"""Whose each file is, going by the names that Moodle and Canvas give, or by its folder."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from pybridge.downloads.entries import Entry

_MOODLE = re.compile(
    r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
_CANVAS = re.compile(
    r"(?P<name>.+?)_(?P<late>LATE_)?(?P<id>\d+)_(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)",
    re.IGNORECASE,
)
_PROGRAM = re.compile(r".+\.(pl|pro|prolog|zip)", re.IGNORECASE)
_TEACHERS = re.compile(
    r".+\.(csv|tsv|xlsx?|ods|json|ya?ml|html?|md|pdn|resume)|(readme|notes)(\.txt)?", re.IGNORECASE
)


@dataclass
class Owner:
    """`id` is Moodle's or Canvas's number for the student. The oldest of `entries` is first."""

    name: str
    id: str = ""
    late: bool = False
    loose: bool = False
    """Known only by the name of a file."""
    entries: list[Entry] = field(default_factory=list)


def owners(entries: list[Entry], answer: str) -> tuple[list[Owner], list[str]]:
    """Everyone who has sent something, and the names of the files that are nobody's."""
    entries = unwrapped(entries, answer)
    found: dict[tuple[str, str], Owner] = {}
    strays: list[Entry] = []
    for entry in sorted(entries, key=_upload):
        if named := _named(entry):
            name = named["name"] if named.re is _CANVAS else named["name"].replace("_", " ")
            owner = found.setdefault((name, named["id"]), Owner(name, named["id"]))
            owner.late |= bool(named.groupdict().get("late"))
            inside = tuple(filter(None, (named["file"], *entry.parts[1:])))
        elif len(entry.parts) > 1 or entry.read is None:
            owner = found.setdefault((entry.parts[0], ""), Owner(entry.parts[0]))
            inside = entry.parts[1:]
        else:
            strays.append(entry)
            continue
        if entry.read is not None:
            owner.entries.append(replace(entry, parts=inside or entry.parts))
    # In a folder of files that are named after students, ann.pdf is Ann's work too.
    is_flat = sum(bool(_PROGRAM.fullmatch(each.name)) for each in strays) >= len(found)
    left = []
    for entry in strays:
        if _PROGRAM.fullmatch(entry.name) or (is_flat and not _TEACHERS.fullmatch(entry.name)):
            name = re.sub(r"(?<=.)(\.pl)?\.\w+$", "", entry.name, flags=re.IGNORECASE)
            found.setdefault((name, ""), Owner(name, loose=True)).entries.append(entry)
        else:
            left.append(entry.name)
    return list(found.values()), left


def unwrapped(entries: list[Entry], answer: str) -> list[Entry]:
    """Without the folder that a whole download has been put into. One student's folder stays."""
    while len({entry.parts[0] for entry in entries}) == 1 and not _named(entries[0]):
        inner = [replace(each, parts=each.parts[1:]) for each in entries if len(each.parts) > 1]
        files = [each.name for each in inner if len(each.parts) == 1 and each.read]
        programs = [name for name in files if _PROGRAM.fullmatch(name)]
        has_folders = any(len(each.parts) > 1 or each.read is None for each in inner)
        is_class = len(programs) > 1 or (has_folders and not programs)
        is_answer = answer.casefold() in map(str.casefold, files)
        if not any(map(_named, inner)) and (is_answer or not is_class):
            break
        entries = inner
    return entries


def _named(entry: Entry) -> re.Match[str] | None:
    is_file = len(entry.parts) == 1 and entry.read is not None
    return _MOODLE.fullmatch(entry.parts[0]) or (_CANVAS.fullmatch(entry.name) if is_file else None)


def _upload(entry: Entry) -> tuple[int, tuple[str, ...]]:
    named = _named(entry)
    upload = named.groupdict().get("upload") if named else None
    return int((upload or "0")[:30]), entry.parts
