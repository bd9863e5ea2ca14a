"""Who takes part in a match."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pybridge.downloads import Download, Wanted
from pybridge.downloads.download import is_download
from pybridge.engine.job import Job
from pybridge.engine.sandbox import Sandbox
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.players import Player
from pybridge.play.rules import Rules

_BOT = Wanted("bot.pl", ("evaluate", "choose"))


@dataclass(frozen=True)
class StudentsBot(Player):
    """A bot from a class's download, which it keeps unpacked. `remark` is the submission's."""

    remark: str = ""
    download: Download | None = field(default=None, compare=False, repr=False)

    @property
    def is_empty(self) -> bool:
        """The student has sent no program."""
        return self.download is not None and Path(self.value).parent == self.download.folder


def entrants(
    entries: Iterable[str | Player], rules: Rules, forbid: Sequence[str] = ()
) -> list[Player]:
    """The players, each with a name of its own. A folder or a zip stands for all its bots."""
    players: list[Player] = []
    for entry in entries:
        if isinstance(entry, Player):
            players.append(entry)
        else:
            players += _unfolded(entry, rules)
    if forbid:
        Job("bots.words", game=rules.id, words=list(forbid)).wait()
        players = [
            replace(each, settings={**each.settings, "forbid": [*forbid]}) for each in players
        ]
    seen: Counter[str] = Counter()
    for index, player in enumerate(players):
        seen[player.name] += 1
        if seen[player.name] > 1:
            players[index] = replace(player, name=f"{player.name} ({seen[player.name]})")
    return players


def is_no_bot(player: Player, rules: Rules) -> bool:
    """The player is a file that does not load, or defines neither evaluate/3 nor choose/3."""
    sandbox = Sandbox()
    try:
        if player.kind == "bot":
            Job("bots.check", game=rules.id, file=player.value, sandbox=sandbox.id).wait()
    except ClauseboardError as error:
        if not error.message.rule.startswith("bot_"):
            raise
        return True
    finally:
        sandbox.close()
    return False


def _unfolded(text: str, rules: Rules) -> list[Player]:
    parts = re.fullmatch(r"(.*?)(:\w+=.*)?", text, re.DOTALL)
    assert parts is not None
    name, tail = parts[1], parts[2] or ""
    if not name or name in rules.levels + rules.algorithms or not Path(name).exists():
        return [Player.parse(text, rules)]
    if is_download(Path(name)):
        return _students(Path(name), tail, rules)
    if not Path(name).is_dir():
        return [Player.parse(text, rules)]
    files = sorted(
        path
        for path in Path(name).iterdir()
        if path.suffix.lower() == ".pl" and not path.name.startswith(".") and path.is_file()
    )
    if not files:
        raise ClauseboardError(Message("there is no .pl file in {folder}", {"folder": name}))
    return [Player.parse(f"{path}{tail}", rules) for path in files]


def _students(path: Path, tail: str, rules: Rules) -> list[Player]:
    """Whoever has sent no program gets an empty one, and so stays in the table with forfeits."""
    download = Download(path, _BOT)
    empty = download.folder / "nothing.pl"
    empty.touch()
    settings = Player.parse(f"{empty}{tail}", rules).settings
    return [
        StudentsBot("bot", str(each.file or empty), settings, each.student, each.remark, download)
        for each in download.submissions
    ]
