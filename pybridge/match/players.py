"""Who plays: a level, an algorithm or a bot file, with its settings."""

from __future__ import annotations

import re
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from pybridge.engine import door, sandbox
from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt
from pybridge.play.search import Search, abilities
from pybridge.play.state import State
from pybridge.play.values import Move

_SETTINGS: dict[str, Callable[[str], object]] = {
    "algorithm": str,
    "depth": int,
    "exploration": float,
    "playouts": int,
    "seconds": float,
    "without": lambda text: re.split(r"[,+]", text.lower()),
}


class Forfeit(ClauseboardError):
    """A player has lost its game by a fault of its own."""


class Stopped(Exception):
    """The match was ended while a game was going on."""


@dataclass(frozen=True)
class Turn:
    """What a player is told besides the state. `seat` names one side of one game."""

    seed: int
    seat: str
    stop: threading.Event


@dataclass(frozen=True, eq=False)
class Player:
    """A name for the table, and the options of a search. Override `choose` for another engine."""

    name: str
    options: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str, game: str) -> Player:
        """The player for text like `hard`, `alphabeta:depth=4` or `bots/ann.pl:depth=2`."""
        if bot := re.fullmatch(r"(.*\.pl)(:.*)?", text, re.IGNORECASE | re.DOTALL):
            path, tail = Path(bot[1]), bot[2] or ""
            if not path.is_file():
                raise ClauseboardError(Message("there is no file {file}", {"file": str(path)}))
            player = cls(path.stem + tail, {**_settings(tail[1:]), "bot": str(path.resolve())})
        else:
            name, _, tail = text.partition(":")
            player = cls(text, {**_settings(tail), **_engine(name, game)})
        door.ask("think.plan", game=game, options=dict(player.options))
        return player

    def choose(self, state: State, turn: Turn) -> Move:
        """The move to play. Raises Forfeit to lose the game."""
        seat = turn.seat if "bot" in self.options else None
        search = Search(state, **{"seed": turn.seed, "seat": seat, **self.options})
        pause = 0.0005
        try:
            while (found := search.poll()) is None:
                if turn.stop.wait(pause):
                    search.cancel()
                    raise Stopped
                pause = min(pause * 1.3, 0.01)
        except ClauseboardError as error:
            if error.message.rule.startswith("bot_"):
                raise Forfeit(error.message) from None
            raise
        return found.move

    def leave(self, seat: str) -> None:
        """The game is over. A bot takes nothing from it into the next."""
        if "bot" in self.options:
            sandbox.dismiss(seat)


def entrants(entries: Iterable[str | Player], game: str) -> list[Player]:
    """The players, each with a name of its own. A folder stands for all the bots in it."""
    players: list[Player] = []
    for entry in entries:
        if isinstance(entry, Player):
            players.append(entry)
        else:
            players += [Player.parse(text, game) for text in _unfolded(entry, game)]
    seen: Counter[str] = Counter()
    for index, player in enumerate(players):
        seen[player.name] += 1
        if seen[player.name] > 1:
            players[index] = replace(player, name=f"{player.name} ({seen[player.name]})")
    return players


def _unfolded(text: str, game: str) -> list[str]:
    parts = re.fullmatch(r"(.*?)(:\w+=.*)?", text, re.DOTALL)
    assert parts is not None
    name, tail = parts[1], parts[2] or ""
    known = abilities(game)
    if not name or name in known.levels + known.algorithms or not Path(name).is_dir():
        return [text]
    files = sorted(
        path
        for path in Path(name).iterdir()
        if path.suffix.lower() == ".pl" and not path.name.startswith(".") and path.is_file()
    )
    if not files:
        raise ClauseboardError(Message("there is no .pl file in {folder}", {"folder": name}))
    return [f"{path}{tail}" for path in files]


def _engine(name: str, game: str) -> dict[str, object]:
    known = abilities(game)
    if name in known.levels:
        return {"level": name}
    if name in known.algorithms:
        return {"algorithm": name}
    names = ", ".join(dict.fromkeys(known.levels + known.algorithms))
    raise ClauseboardError(
        Message(
            'there is no player "{name}"; give a bot file, a folder of bots, or one of {names}',
            {"name": excerpt(name), "names": names},
        )
    )


def _settings(text: str) -> dict[str, object]:
    settings = {}
    for part in filter(None, re.split(r"[,:](?=\w+=)", text)):
        name, _, value = part.partition("=")
        if name not in _SETTINGS:
            raise ClauseboardError(
                Message(
                    'there is no setting "{name}"; the settings are {names}',
                    {"name": excerpt(name), "names": ", ".join(_SETTINGS)},
                )
            )
        try:
            settings[name] = _SETTINGS[name](value)
        except ValueError:
            raise ClauseboardError(
                Message('{name} cannot be "{value}"', {"name": name, "value": excerpt(value)})
            ) from None
    return settings
