"""Whose each file is. The layouts are Moodle's, Canvas's, Gradescope's, and one by plain names."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from pybridge.downloads.entries import Entry, Unreadable, zip_entries
from pybridge.downloads.programs import ZIP_LIMIT
from pybridge.errors import ClauseboardError
from pybridge.message import excerpt

# Moodle's number is a participant's or a team's, and its default team has none.
_MOODLE = re.compile(
    r"(?P<name>.*?)(_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
_CANVAS = re.compile(
    r"((?P<name>.+?)_)??(?P<late>LATE_)?(?P<id>(?<=_)\d+|(?<![^_])anon_[a-z\d]{5})_"
    r"((?P<upload>\d{1,30})_|(?=(text|link)\.html$))(?P<file>.+)",
    re.IGNORECASE,
)
_GRADESCOPE = ("submission_metadata.yml",)
_LOOSE = re.compile(r"(?P<name>.+?)( ?\((?P<upload>\d\d?)\))?((\.pl)?\.\w+)?", re.I | re.S)
_PROGRAM = re.compile(r".+\.(pl|pro|prolog|zip)", re.IGNORECASE)
_TEACHERS = re.compile(
    r".+\.(csv|tsv|xlsx?|ods|json|ya?ml|html?|md|pdn|resume)|(readme|notes)(\.txt)?", re.IGNORECASE
)


@dataclass
class Owner:
    """`id` is what the `site` knows the student by."""

    name: str
    id: str = ""
    site: str = ""
    team: str = ""
    loose: bool = False
    """Known only by the name of a file."""
    entries: list[Entry] = field(default_factory=list)


def owners(entries: list[Entry], answer: str) -> tuple[list[Owner], list[str]]:
    """Everyone who has sent something, and the names of the files that are nobody's."""
    entries = _unwrapped(entries, answer)
    found: dict[tuple[str, str], Owner] = {}
    strays: list[Entry] = []
    for entry in sorted(entries, key=lambda each: each.parts):
        if named := _named(entry):
            site, id = "canvas" if named.re is _CANVAS else "moodle", named["id"] or ""
            name = named["name"].replace("_", " ") if site == "moodle" else named["name"] or id
            owner = found.setdefault((name, id), Owner(name, id, site))
            inside = tuple(filter(None, (named["file"], *entry.parts[1:])))
            if site == "canvas":
                entry = replace(entry, upload=int(named["upload"] or 0), late=bool(named["late"]))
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
        if entry.parts == _GRADESCOPE:
            return _submitters(entry, list(found.values())), []
        is_students = is_flat and not _TEACHERS.fullmatch(entry.name)
        is_work = is_students or _PROGRAM.fullmatch(entry.name)
        if is_work and (named := _LOOSE.fullmatch(entry.name)):
            owner = found.setdefault((named["name"], ""), Owner(named["name"], loose=True))
            owner.entries.append(replace(entry, upload=int(named["upload"] or 0)))
        else:
            left.append(entry.name)
    return list(found.values()), left


def must_be_students(found: list[Owner]) -> None:
    """Refuses the folders and zips that hold a whole class or group, and not one student's work."""
    plain = [owner for owner in found if not owner.site]
    for owner in plain:
        if is_from_a_site(owner.entries) or any(is_from_a_site(unzipped(e)) for e in owner.entries):
            raise ClauseboardError(
                f'"{excerpt(owner.name)}" is a download, and not one student\'s work;'
                " unpack all the downloads into one folder, the latest last"
            )
    paths = [(o.name, *e.parts) for o in plain for e in o.entries if _PROGRAM.fullmatch(e.name)]
    # Inner folders are no students if most have the same one, such as src, or attempt2.
    inner = Counter(name for _, name in {(p[0], re.sub(r"\d", "", p[1])) for p in paths})
    is_deep = bool(paths) and all(len(path) > 2 for path in paths)
    if is_deep and 2 * max(inner.values()) <= len({path[0] for path in paths}):
        raise ClauseboardError(
            f"cannot tell whose {excerpt('/'.join(paths[0]), 200)} is; give one folder"
            " that has a folder for each student, with the answer directly in it"
        )


def is_from_a_site(entries: list[Entry]) -> bool:
    """A name of Canvas's form may be chance, so all must have it."""
    if any(_MOODLE.fullmatch(part) or (part,) == _GRADESCOPE for e in entries for part in e.parts):
        return True
    return {bool(_CANVAS.fullmatch(each.name)) for each in entries if each.read} == {True}


def unzipped(entry: Entry) -> list[Entry]:
    """What is in it, if it is a sound zip."""
    try:
        is_zip = entry.name.lower().endswith(".zip")
        return list(zip_entries(entry.data(ZIP_LIMIT))) if is_zip else []
    except Unreadable:
        return []


def _submitters(metadata: Entry, folders: list[Owner]) -> list[Owner]:
    """Gradescope numbers the folders, and lists beside them who has sent each."""
    import yaml  # Slow to import, and seldom needed.

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Both make only texts, lists and maps.
    try:
        about = yaml.load(metadata.data(ZIP_LIMIT), loader)
        return [
            Owner(who[":name"], id, "gradescope", folder.name, entries=folder.entries)
            for folder in folders
            for who in about[folder.name][":submitters"] or [{":name": folder.name}]
            for id in [who.get(":sid") or who.get(":email", "")]
        ]
    except (yaml.YAMLError, Unreadable, LookupError, TypeError, AttributeError):
        raise ClauseboardError(f"{metadata.name} does not say who has sent each folder") from None


def _unwrapped(entries: list[Entry], answer: str) -> list[Entry]:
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
