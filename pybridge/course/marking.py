"""Marks a class, several answers at a time, and keeps each result on disk as it comes."""

from __future__ import annotations

import contextlib
import hashlib
import json
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from pybridge.course.exercise import Lesson
from pybridge.downloads import Submission
from pybridge.engine.cores import job_count
from pybridge.engine.job import Job
from pybridge.engine.prolog_client import Json
from pybridge.engine.sandbox import Sandbox
from pybridge.engine.steps import Steps, awaiting
from pybridge.errors import ClauseboardError
from pybridge.records.output import Output, showing

_SIGN = b'{"clauseboard marks": 1}\n'
_PAUSE = 0.02


class Marking:
    """`replies` has what Prolog said of each answer, by its digest: the same files are run once.

    A reply has `parts`, `output` and the digests of its `likeness`, or else an `error`.
    """

    def __init__(
        self, lesson: Lesson, submissions: Iterable[Submission], journal: Path | None = None
    ) -> None:
        self.lesson = lesson
        self.files = {each.digest: each.file for each in submissions if each.file}
        self.replies: dict[str, Json] = {}
        self.starter: frozenset[str] = frozenset()
        """The likeness of the starter."""
        exercise = ascii((lesson.request["text"], lesson.rules.digest))
        self._key = hashlib.sha256(exercise.encode()).hexdigest()[:16]
        self._journal = Output(journal, showing(_SIGN)) if journal else None

    def resume(self) -> None:
        """Takes the saved results of those answers that are the same, to the same exercise."""
        if self._journal is None or not self._journal.path.is_file():
            return
        for line in self._journal.path.read_bytes().splitlines():
            with contextlib.suppress(ValueError, KeyError, TypeError):  # A power cut may tear one.
                saved = json.loads(line)
                if saved["exercise"] == self._key and saved["answer"] in self.files:
                    self.replies[saved["answer"]] = {
                        name: saved["reply"][name] for name in ("parts", "output", "likeness")
                    }

    def run(self, jobs: int | None = None, on_answer: Callable[[], object] = lambda: None) -> None:
        """Marks what is left, `jobs` answers at a time: by default one for each core."""
        waiting = [digest for digest in self.files if digest not in self.replies]
        judges = [Sandbox() for _ in range(job_count(jobs))]
        if waiting and self.lesson.has_reference and not self.lesson.number:
            self.lesson.try_out()
        elif waiting:
            self.lesson.job("key").wait()
        if self._journal is not None:
            self._journal.write(_SIGN + b"".join(map(self._line, self.replies)))
        workers = [self._work(waiting, judge, on_answer) for judge in judges]
        try:
            starter = self._likeness(self.lesson.starter, judges[0]).wait()
            self.starter = frozenset(starter["digests"] or ())
            while workers := [each for each in workers if next(each, each) is not each]:
                time.sleep(_PAUSE)
        finally:
            for worker in workers:
                worker.close()
            for judge in judges:
                judge.close()

    def _work(
        self, waiting: list[str], judge: Sandbox, on_answer: Callable[[], object]
    ) -> Steps[None]:
        while waiting:
            digest = waiting.pop(0)
            file = self.files[digest]
            try:
                reply = yield from awaiting(
                    self.lesson.job("mark", file=str(file), sandbox=judge.id)
                )
                alike = yield from awaiting(self._likeness(file.read_text("utf-8"), judge))
            except ClauseboardError as error:
                self.replies[digest] = {"error": str(error)}
            else:
                self.replies[digest] = reply | {"likeness": alike["digests"]}
                if self._journal is not None:
                    with contextlib.suppress(ClauseboardError):  # The marks matter more.
                        self._journal.append(self._line(digest))
            on_answer()

    def _likeness(self, program: str, judge: Sandbox) -> Job:
        return self.lesson.job("likeness", program=program, sandbox=judge.id)

    def _line(self, digest: str) -> bytes:
        saved = {"exercise": self._key, "answer": digest, "reply": self.replies[digest]}
        return json.dumps(saved).encode() + b"\n"
