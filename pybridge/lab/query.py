"""A user's Prolog query about a position, answered in the sandbox one solution at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from pybridge.engine import prolog_client
from pybridge.engine.job import Job
from pybridge.engine.sandbox import Sandbox, printable
from pybridge.errors import ClauseboardError
from pybridge.lab.steps import Run
from pybridge.message import Message
from pybridge.play.search import StateJob
from pybridge.play.state import State
from pybridge.play.values import CellId, Move

STEPS, MOST_STEPS = 10_000, 100_000
SOLUTIONS = 100


@dataclass(frozen=True)
class Answer:
    """One solution, and the legal moves and the cells that it speaks of.

    A binding with no name is a constraint. `more` is False after the last solution.
    """

    bindings: tuple[tuple[str, str], ...]
    moves: tuple[Move, ...]
    cells: tuple[CellId, ...]
    more: bool

    @classmethod
    def from_reply(cls, reply: prolog_client.Json) -> Answer | None:
        """None when there is no further solution."""
        data = reply["answer"]
        if data is None:
            return None
        return cls(
            tuple((name, printable(text)) for name, text in data["bindings"]),
            tuple(Move.from_json(move) for move in data["moves"]),
            tuple(data["cells"]),
            data["more"],
        )

    def __str__(self) -> str:
        parts = [f"{name} = {text}" if name else text for name, text in self.bindings]
        return ", ".join(parts) or "true"


class Console:
    """A sandbox for queries, which may use the predicates of `file`. It keeps asserted facts."""

    def __init__(self, file: str | None = None) -> None:
        self.file = file
        self._sandbox = Sandbox()

    def first(self, state: State, text: str) -> Job:
        """Starts a query, in place of any that is open. See `Answer.from_reply`."""
        return self._job("query.first", state, text=text)

    def next(self, state: State) -> Job:
        """Starts looking for the next solution of the open query, which was about `state`."""
        return self._job("query.next", state)

    def answers(self, state: State, text: str) -> Iterator[Answer]:
        job = self.first(state, text)
        while (answer := Answer.from_reply(job.wait())) is not None:
            yield answer
            if not answer.more:
                return
            job = self.next(state)

    def trace(
        self,
        state: State,
        text: str,
        steps: int = STEPS,
        solutions: int = SOLUTIONS,
        rules: bool = True,
    ) -> StateJob[Run]:
        """Starts recording a query, in place of any that is open. `rules` enters the game's."""
        for limit in (steps, solutions):
            if not 1 <= limit <= MOST_STEPS:
                values = {"most": f"{MOST_STEPS:,}", "limit": limit}
                raise ClauseboardError(
                    Message("a limit must be from 1 to {most}, not {limit}", values)
                )

        def read(reply: prolog_client.Json) -> Run:
            return Run(state, text, reply, self.output())

        request = {"text": text, "steps": steps, "solutions": solutions, "rules": rules}
        where = {"sandbox": self._sandbox.id, "file": self.file}
        return StateJob(state, "query.trace", read, **where, **request)

    def output(self) -> str:
        """What the query printed on the way to its last answer."""
        return self._sandbox.output()

    def close(self) -> None:
        self._sandbox.close()

    def _job(self, op: str, state: State, **arguments: object) -> Job:
        return state.job(op, sandbox=self._sandbox.id, file=self.file, **arguments)
