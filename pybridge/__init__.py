"""Clauseboard's games from Python. What this file exports is the public interface."""

from pybridge.errors import (
    AmbiguousMove,
    ClauseboardError,
    IllegalMove,
    InvalidPosition,
    PrologMissing,
    UnreadableMove,
)
from pybridge.play.game import Game
from pybridge.play.search import Search, SearchResult
from pybridge.play.solving import Solution
from pybridge.play.values import Move, Outcome

__all__ = [
    "AmbiguousMove",
    "ClauseboardError",
    "Game",
    "IllegalMove",
    "InvalidPosition",
    "Move",
    "Outcome",
    "PrologMissing",
    "Search",
    "SearchResult",
    "Solution",
    "UnreadableMove",
]
