"""Matches and round robins between levels, algorithms and bots."""

from pybridge.match.played import Played
from pybridge.match.runner import Match
from pybridge.match.standings import Standing

__all__ = ["Match", "Played", "Standing"]
