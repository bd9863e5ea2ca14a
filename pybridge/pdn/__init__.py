"""Games in files, as Portable Draughts Notation. docs/files.md says what is read and written."""

from pybridge.pdn.collection import Collection, read_game
from pybridge.pdn.writer import game_text, write_games

__all__ = ["Collection", "game_text", "read_game", "write_games"]
