"""Keeps each game of a match on disk as it ends, and finds those games again after a stop."""

import contextlib
import datetime
import hashlib
import itertools
from pathlib import Path

from pybridge.errors import ClauseboardError
from pybridge.match.played import EVENT, Played
from pybridge.match.runner import Match
from pybridge.records.files import shown, text_of
from pybridge.records.output import Output, anything
from pybridge.records.pdn import Collection, GamesFile, game_text
from pybridge.records.record import Record

TAG = "ClauseboardMatch"


def match_key(match: Match) -> str:
    """The same for two runs only if they play the same games, by the same rules and bots."""
    rules = match.start.rules
    players = [
        (each.name, Path(each.value).read_bytes() if each.kind == "bot" else each.value)
        for each in match.players
    ]
    game = rules.digest if rules.files else rules.name
    described = repr((game, match.start.position, players, match.settings))
    return hashlib.sha256(described.encode()).hexdigest()[:12]


def usual_path(match: Match, *, resume: bool) -> Path:
    """A new name in this folder; or to resume, the latest such file that has games of `match`."""
    if resume:
        mark = f'[{TAG} "{match_key(match)}"]'.encode()
        dated = sorted(Path().glob("match-*.pdn"), key=lambda path: -path.stat().st_mtime_ns)
        for path in dated:
            if path.is_file() and mark in path.read_bytes():
                return path
    names = (Path(f"match-{datetime.date.today()}-{number}.pdn") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


class Journal:
    def __init__(self, match: Match, path: Path) -> None:
        self._match, self._key = match, match_key(match)
        self.file = GamesFile(path, match.inputs)
        self._written: dict[int, bytes] = {}
        """This match's games by their numbers, in the order in which the file has them."""
        # A name that the file cannot hold is refused before any game is played.
        self.file.encoded(" ".join(player.name for player in match.players))

    def resume(self) -> None:
        """Counts in the games that the file has of this match."""
        match = self._match
        self._drop_torn_end()
        if not (text := text_of(self.file.read(), shown(self.file.path))).strip():
            return
        games = Collection(text, match.start.game)
        saved = {
            games.tags(number).get("Round"): number
            for number in range(1, len(games) + 1)
            if games.tags(number).get(TAG) == self._key and games.is_closed(number)
        }
        found: dict[int, int] = {}
        seen = 0
        while seen < len(match.fixtures):  # A Swiss round follows from the results before it.
            for fixture in match.fixtures[seen:]:
                if number := saved.get(str(fixture.number)):
                    match.count_in(Played.from_record(fixture, games.record(number)))
                    found[number] = fixture.number
            seen = len(match.fixtures)
            match.plan_round()
        for number in sorted(found):
            self._written[found[number]] = self.file.encoded(games.text(number) + "\n")

    def keep(self, played: Played) -> None:
        if played.number not in self._written:
            self._written[played.number] = self.file.add(self._record(played))

    def close(self) -> None:
        """Adds what is still missing. Games end in any order, so they are then put in order."""
        missing = [each for each in self._match.played if each.number not in self._written]
        data = self.file.read()
        for played in missing:
            # Ctrl-C may have come between the writing of a game and the note of it.
            if data.endswith(game := self.file.encoded(game_text(self._record(played)))):
                self._written[played.number] = game
        for played in missing:
            self.keep(played)
        if list(self._written) == sorted(self._written):
            return
        gap, data = self.file.encoded("\n"), self.file.read()
        before = data.removesuffix(gap.join(self._written.values()))
        if before != data:  # Or else something else has been written since.
            ordered = (self._written[number] for number in sorted(self._written))
            with contextlib.suppress(ClauseboardError):  # With no room for a copy, all is kept.
                self.file.write(before + gap.join(ordered))

    def _record(self, played: Played) -> Record:
        record = played.record()
        record.tags[TAG] = self._key
        return record

    def _drop_torn_end(self) -> None:
        """A power cut may have left the first part of a game."""
        data, encoded = self.file.read(), self.file.encoded
        head = encoded(f'[Event "{EVENT}"]')
        whole, star, rest = data.rpartition(encoded("*\n\n"))
        torn = rest.startswith(head) or (rest and head.startswith(rest))
        if torn and encoded("*") not in rest:
            Output(self.file.path, anything).write(whole + star.removesuffix(encoded("\n")))
