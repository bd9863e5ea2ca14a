"""Games in files, as Portable Draughts Notation. docs/files.md says what is read and written."""

from pybridge.records.pdn.collection import Collection, RulesNeeded, read_game
from pybridge.records.pdn.writer import append_game, game_text, write_games

__all__ = ["Collection", "RulesNeeded", "append_game", "game_text", "read_game", "write_games"]
