"""A finished game of a match, and its record."""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from functools import cached_property

from pybridge.match.schedule import Fixture
from pybridge.play.players import Player
from pybridge.play.state import State
from pybridge.records.pdn import tags
from pybridge.records.record import Record

EVENT = "Clauseboard match"
IDLE = "ClauseboardNoBot"


@dataclass(frozen=True)
class Played:
    """`seats` is by side. If the game did not end by its rules, `cause` says why it stopped.

    `forfeit` is the side that has lost by a fault of its own, if one has, and `awarded` the side
    that was adjudged to win. The `idle` sides have a file that is no bot, and forfeit too.
    """

    number: int
    seats: dict[str, Player]
    end: State
    cause: str
    forfeit: str | None = None
    awarded: str | None = None
    idle: tuple[str, ...] = ()

    @classmethod
    def from_record(cls, fixture: Fixture, record: Record) -> Played:
        end = record.root.end()
        forfeit = end.state.turn if record.tags.get("Termination") == "forfeit" else None
        by_result = {tags.result_text(end.state, side): side for side in fixture.seats}
        adjudged = record.tags.get("Termination") == "adjudication"
        awarded = by_result.get(record.tags.get("Result", "")) if adjudged else None
        idle = tuple(side for side in fixture.seats if side in record.tags.get(IDLE, "").split(","))
        return cls(fixture.number, fixture.seats, end.state, end.comment, forfeit, awarded, idle)

    @property
    def reason(self) -> str:
        return self.cause if self.end.outcome is None else self.end.outcome.reason

    @cached_property
    def points(self) -> dict[str, float]:
        winner = self.end.outcome.winner if self.end.outcome else self.awarded
        sharing = [winner] if winner else [side for side in self.seats if side != self.forfeit]
        sharing = [side for side in sharing if side not in self.idle]
        return {side: (side in sharing) / max(1, len(sharing)) for side in self.seats}

    def points_of(self, player: Player) -> float:
        return sum(self.points[side] for side, seated in self.seats.items() if seated is player)

    @property
    def winner(self) -> str | None:
        return next((side for side, points in self.points.items() if points == 1), None)

    def record(self) -> Record:
        record = Record.of_line(self.end)
        record.tags = {
            "Event": EVENT,
            "Date": f"{datetime.date.today():%Y.%m.%d}",
            "Round": str(self.number),
            **{tags.side_tag(side): player.name for side, player in self.seats.items()},
        }
        if self.idle:
            record.tags[IDLE] = ",".join(self.idle)
        if self.end.outcome is None:
            record.root.end().comment = self.reason
            record.tags["Result"] = tags.result_text(self.end, self.winner)
            record.tags["Termination"] = "forfeit" if self.forfeit else "adjudication"
        return record
