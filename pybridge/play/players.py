"""Who can play a side (a person, a level, an algorithm or a bot), and who does in one game."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pybridge.engine.job import Work
from pybridge.engine.sandbox import Sandbox
from pybridge.engine.spelling import readable
from pybridge.errors import ClauseboardError
from pybridge.message import excerpt
from pybridge.play.examples import bot_file, examples
from pybridge.play.rules import Rules
from pybridge.play.search import Search, SearchResult
from pybridge.play.state import State

_SETTINGS: dict[str, Callable[[str], object]] = {
    "algorithm": str,
    "depth": int,
    "exploration": float,
    "playouts": int,
    "seconds": float,
    "without": lambda text: re.split(r"[,+]", text.lower()),
}


@dataclass(frozen=True)
class Player:
    """`kind` is "person", "level", "algorithm", "bot" or "dice", and `value` says which.

    `settings` are further options of its search. Override `think` to bring in another engine.
    """

    kind: str
    value: str = ""
    settings: Mapping[str, object] = field(default_factory=dict, hash=False)
    name: str = ""
    """What a match calls it."""

    @classmethod
    def parse(cls, text: str, rules: Rules) -> Player:
        """The player for text like `hard`, `alphabeta:depth=4`, `material` or `ann.pl:depth=2`."""
        if bot := re.fullmatch(r"(.*\.pl)(:.*)?", text, re.IGNORECASE | re.DOTALL):
            path, tail = Path(bot[1]), bot[2] or ""
            if not path.is_file():
                raise ClauseboardError(f"there is no file {path}")
            name = readable(path.stem) + tail
            player = cls("bot", str(path.resolve()), _settings(tail[1:]), name)
        else:
            name, _, tail = text.partition(":")
            kind = _kind(name, rules)
            player = cls(kind, bot_file(name) if kind == "bot" else name, _settings(tail), text)
        rules.ask("think.plan", options=player.options)
        return player

    @property
    def is_person(self) -> bool:
        return self.kind == "person"

    @property
    def options(self) -> dict[str, object]:
        return {**self.settings, self.kind: self.value}

    def think(self, state: State, **usual: object) -> Work[SearchResult]:
        """Starts on a move. The player's own options come before the `usual` ones."""
        return Search(state, **usual | self.options)


PERSON = Player("person")
DICE = Player("dice")


def _kind(name: str, rules: Rules) -> str:
    if name in rules.levels:
        return "level"
    if name in rules.algorithms:
        return "algorithm"
    bots = [example.name for example in examples().values() if example.kind == "bot"]
    if name in bots:
        return "bot"
    names = ", ".join(dict.fromkeys(rules.levels + rules.algorithms + bots))
    raise ClauseboardError(
        f'there is no player "{excerpt(name)}";'
        f" give a bot file, a folder of bots, or one of {names}"
    )


def _settings(text: str) -> dict[str, object]:
    settings = {}
    for part in filter(None, re.split(r"[,:](?=\w+=)", text)):
        name, _, value = part.partition("=")
        if name not in _SETTINGS:
            raise ClauseboardError(
                f'there is no setting "{excerpt(name)}"; the settings are {", ".join(_SETTINGS)}'
            )
        try:
            settings[name] = _SETTINGS[name](value)
        except ValueError:
            raise ClauseboardError(f'{name} cannot be "{excerpt(value)}"') from None
    return settings


class Table:
    """`seats` has the player for each side. What a bot remembers lasts as long as its table.

    A `seed` makes the searches and the rolls repeat. The `dice` have random numbers of their own,
    so the seed that a bot is given says nothing of them.
    """

    def __init__(self, seats: Mapping[str, Player], seed: int | str | None = None) -> None:
        self.seats = dict(seats)
        self.dice = random.Random(None if seed is None else f"dice {seed}")
        self._seeds = None if seed is None else random.Random(seed)
        self._sandboxes: dict[str, Sandbox] = defaultdict(Sandbox)

    @property
    def people(self) -> list[str]:
        return [side for side, player in self.seats.items() if player.is_person]

    def think(self, state: State, instead: Player | None = None) -> Work[SearchResult]:
        """Starts the search of the player who is to move, or of another `instead`."""
        player = instead or self.seats[state.turn]
        seed = self._seeds and self._seeds.getrandbits(31)
        sandbox = self.sandbox(state.turn).id if player.kind == "bot" else None
        return player.think(state, seed=seed, sandbox=sandbox)

    def play_on(self, state: State) -> Iterator[State]:
        """The state after each roll and each move of the computer, until a person is to move."""
        while state.outcome is None and state.turn not in self.people:
            if state.roller:
                state = state.rolled(self.dice)
            else:
                state = state.play(self.think(state).wait().move)
            yield state

    def stops_at(self, state: State) -> bool:
        """Undo and redo stop where a person is to move, or anywhere if there is none."""
        return not self.people or state.turn in self.people

    def sandbox(self, side: str) -> Sandbox:
        return self._sandboxes[side]

    def forget(self) -> None:
        """Ends the bots' processes, with all that they remember."""
        while self._sandboxes:
            self._sandboxes.popitem()[1].close()
