"""Games in files, as Portable Draughts Notation. docs/files.md says what is read and written."""

from pybridge.records.pdn.collection import Collection, RulesNeeded, read_game
from pybridge.records.pdn.games_file import GamesFile, save_back
from pybridge.records.pdn.splice import GameChanged, NeedsUtf8
from pybridge.records.pdn.writer import game_text

__all__ = [
    "Collection",
    "GameChanged",
    "GamesFile",
    "NeedsUtf8",
    "RulesNeeded",
    "game_text",
    "read_game",
    "save_back",
]
