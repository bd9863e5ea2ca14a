"""Matches and round robins between levels, algorithms and bots."""

from pybridge.match.players import Forfeit, Player
from pybridge.match.runner import Match, Played
from pybridge.match.standings import Standing

__all__ = ["Forfeit", "Match", "Played", "Player", "Standing"]
