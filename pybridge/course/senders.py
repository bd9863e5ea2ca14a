"""Who on the class list sent which work: a team's name or an id decides, and then a name."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from pybridge.course.roster import Roster, Student, words
from pybridge.downloads import Submission

NOTHING_SENT = "nothing was sent"

Pairs = list[tuple[Student, Submission]]


class Sender(NamedTuple):
    """`note` says why `student` or `work` is missing, or what is in doubt about the two."""

    student: Student | None
    work: Submission | None
    note: str = ""


def senders(roster: Roster, submissions: list[Submission]) -> list[Sender]:
    """The class list in its order, and then the work that is not surely anyone's on it."""
    found: dict[Student, Sender] = {}
    doubts: Pairs = []

    def free(pairs: Pairs) -> Pairs:
        taken = {each.work for each in found.values()}
        return [(s, work) for s, work in pairs if s not in found and work not in taken]

    def take(pairs: Pairs, note: Callable[[Student, Submission], str], team: bool = False) -> None:
        pairs = free(pairs)
        claims = Counter(each for pair in pairs for each in pair)
        for student, work in pairs:
            if claims[student] == 1 and (team or claims[work] == 1):
                found[student] = Sender(student, work, note(student, work))
            else:
                doubts.append((student, work))

    def sharing(
        listed: Callable[[Student], Iterable[str]], sent: Callable[[Submission], Iterable[str]]
    ) -> Pairs:
        by_key = defaultdict(list)
        for student in roster.students:
            for key in filter(None, listed(student)):
                by_key[key].append(student)
        return list({(s, work) for work in submissions for key in sent(work) for s in by_key[key]})

    near = sharing(lambda s: _forms(s.name), lambda w: _forms(w.name))
    named = {work for _, work in near}
    teams = sharing(
        lambda s: [_team(group, site) for group in s.groups for site in ("", "canvas")],
        lambda w: [] if w in named else [_team(w.name, w.site)],
    )
    take(teams, lambda _, work: f"with {work.name}", team=True)
    if not any(work.site == "moodle" for _, work in teams):  # Its numbers are the teams' then.
        same_id = sharing(lambda s: s.aliases, lambda w: [w.id])
        # A site's own number is not to be confused with the registry's.
        same_id = [(s, w) for s, w in same_id if w.site != roster.site or w.id == s.id]
        is_blind = len(submissions) > 1 and len({work.name for work in submissions}) == 1
        agreed = [(s, w) for s, w in same_id if _fits(s, w)]
        # A list's numbers may be its own, or of another assignment. Names show if they are not.
        sites = {work.site for work in submissions} - {""}
        is_sites = sites <= {roster.site, "gradescope"}
        decides = is_sites and bool(agreed or is_blind or roster.site == "canvas")
        take(same_id if decides else agreed, lambda s, w: "" if _fits(s, w) else _sent_as(w))
        if decides or 2 * len(agreed) > len(submissions):
            near = [(s, w) for s, w in near if not (s.id and w.id) or (s, w) in agreed]
        exact = [(s, w) for s, w in near if _written(s.name) == _written(w.name)]
        take(exact, lambda s, w: _sent_as(w) if is_sites and s.id and w.id else "")
        logins = sharing(lambda s: map(str.casefold, s.aliases), lambda w: [w.name.casefold()])
        take(logins, lambda _, work: _sent_as(work))
        take(near, lambda _, work: _sent_as(work))
    taken = {each.work for each in found.values()}
    unsure = {each for pair in free(doubts) + teams for each in pair}
    rows = []
    for student in roster.students:
        why = "see the work of this name below" if student in unsure else NOTHING_SENT
        rows.append(found.get(student, Sender(student, None, why)))
    for work in submissions:
        if work not in taken:
            why = "the name fits more than one" if work in unsure else "not on the class list"
            rows.append(Sender(None, work, why))
    return rows


def _team(name: str, site: str) -> str:
    """As far as it is kept in the name of a file."""
    kept = re.sub(r"[^\w .-]", "", name.replace("_", " ")).casefold()
    return f"canvas/{_joined(name)}" if site == "canvas" else kept


def _sent_as(work: Submission) -> str:
    return f'sent as "{work.name}" ({work.id})' if work.id else f'sent as "{work.name}"'


def _fits(student: Student, work: Submission) -> bool:
    """By name; in blind marking, by "Participant 101"."""
    is_participant = _joined(work.name + work.id) in map(_joined, student.aliases)
    return is_participant or bool(_forms(student.name) & _forms(work.name))


def _written(name: str) -> list[str]:
    """Its words as they are spelt, with "Lee, Ann" as "Ann Lee"."""
    family, _, given = name.casefold().partition(",")
    return re.findall(r"[^\s_.,-]+", f"{given} {family}")


def _joined(name: str) -> str:
    return "".join(words(name))


@cache
def _forms(name: str) -> set[str]:
    """The same for any order and accents. Canvas joins surname and given name."""
    plain = words(name)
    return {" ".join(sorted(plain))} | {"".join(plain[n:] + plain[:n]) for n in range(len(plain))}
