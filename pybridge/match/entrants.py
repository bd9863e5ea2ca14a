"""Who takes part in a match."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.players import Player
from pybridge.play.rules import Rules


def entrants(entries: Iterable[str | Player], rules: Rules) -> list[Player]:
    """The players, each with a name of its own. A folder stands for all the bots in it."""
    players: list[Player] = []
    for entry in entries:
        if isinstance(entry, Player):
            players.append(entry)
        else:
            players += [Player.parse(text, rules) for text in _unfolded(entry, rules)]
    seen: Counter[str] = Counter()
    for index, player in enumerate(players):
        seen[player.name] += 1
        if seen[player.name] > 1:
            players[index] = replace(player, name=f"{player.name} ({seen[player.name]})")
    return players


def _unfolded(text: str, rules: Rules) -> list[str]:
    parts = re.fullmatch(r"(.*?)(:\w+=.*)?", text, re.DOTALL)
    assert parts is not None
    name, tail = parts[1], parts[2] or ""
    if not name or name in rules.levels + rules.algorithms or not Path(name).is_dir():
        return [text]
    files = sorted(
        path
        for path in Path(name).iterdir()
        if path.suffix.lower() == ".pl" and not path.name.startswith(".") and path.is_file()
    )
    if not files:
        raise ClauseboardError(Message("there is no .pl file in {folder}", {"folder": name}))
    return [f"{path}{tail}" for path in files]
