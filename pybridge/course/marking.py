"""Marks a class, several answers at a time, and keeps each result on disk as it comes."""

import contextlib
import hashlib
import json
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from pybridge.course.exercise import Lesson
from pybridge.downloads import Submission
from pybridge.engine.job import Job, in_parallel, job_count, wait_for
from pybridge.engine.prolog_client import Json
from pybridge.engine.sandbox import Sandbox
from pybridge.errors import ClauseboardError
from pybridge.records.output import Output, showing

_SIGN = b'{"clauseboard marks": 1}\n'


class Marking:
    """`replies` has what Prolog said of each answer, by its digest: the same files are run once.

    A reply has `parts`, `output` and `likeness`, the digests by which similarity is judged, or
    else an `error`.
    """

    def __init__(
        self, lesson: Lesson, submissions: Iterable[Submission], journal: Path | None = None
    ) -> None:
        self.lesson = lesson
        self.files = {each.digest: each.file for each in submissions if each.file}
        self.replies: dict[str, Json] = {}
        self.starter: frozenset[str] = frozenset()
        """The similarity digests of the starter."""
        exercise = ascii((lesson.request["text"], lesson.rules and lesson.rules.digest))
        self._key = hashlib.sha256(exercise.encode()).hexdigest()[:16]
        self._journal = Output(journal, showing(_SIGN)) if journal else None
        self.saved: dict[str, Json] = {}
        """The replies of the run before this one."""
        self._reusable: set[str] = set()
        for line in journal.read_bytes().splitlines() if journal and journal.is_file() else ():
            with contextlib.suppress(ValueError, KeyError, TypeError):  # A power cut may tear one.
                saved = json.loads(line)
                reply = {name: saved["reply"][name] for name in ("parts", "output", "likeness")}
                self.saved[saved["answer"]] = reply
                if saved["exercise"] == self._key:
                    self._reusable.add(saved["answer"])

    def resume(self) -> None:
        """Takes the saved results of those answers that are the same, to the same exercise."""
        self.replies |= {each: self.saved[each] for each in self.files if each in self._reusable}

    def run(self, jobs: int | None = None, on_answer: Callable[[], object] = lambda: None) -> None:
        """Marks what is left, `jobs` answers at a time: by default one for each core."""
        waiting = [digest for digest in self.files if digest not in self.replies]
        sandboxes = [Sandbox() for _ in range(job_count(jobs))]
        if waiting and self.lesson.has_reference and not self.lesson.number:
            self.lesson.try_out()
        elif waiting:
            self.lesson.job("key").wait()
        if self._journal is not None:
            self._journal.write(_SIGN + b"".join(map(self._line, self.replies)))

        def on_result(result: tuple[str, Json]) -> None:
            digest, self.replies[digest] = result
            if self._journal is not None and "error" not in self.replies[digest]:
                with contextlib.suppress(ClauseboardError):  # The marks matter more.
                    self._journal.append(self._line(digest))
            on_answer()

        idle = list(sandboxes)
        try:
            starter = self._similarity(self.lesson.starter, sandboxes[0]).wait()
            self.starter = frozenset(starter["digests"] or ())
            for digest, reply in self.replies.items():  # All must be digested in the same way.
                program = _with_its_parts(self.files[digest])
                reply["likeness"] = self._similarity(program, sandboxes[0]).wait()["digests"]
            in_parallel(partial(self._mark, idle), iter(waiting), len(idle), on_result)
        finally:
            for sandbox in sandboxes:
                sandbox.close()

    def _mark(self, idle: list[Sandbox], digest: str) -> tuple[str, Json]:
        def pause() -> None:
            time.sleep(0.025)  # Polling more often would take the time from the answers.

        file, sandbox = self.files[digest], idle.pop()
        try:
            job = self.lesson.job("mark", file=str(file), sandbox=sandbox.id)
            reply = wait_for(job, pause)
            alike = wait_for(self._similarity(_with_its_parts(file), sandbox), pause)
        except ClauseboardError as error:
            return digest, {"error": str(error)}
        finally:
            idle.append(sandbox)
        return digest, reply | {"likeness": alike["digests"]}

    def _similarity(self, program: str, sandbox: Sandbox) -> Job:
        return self.lesson.job("similarity", program=program, sandbox=sandbox.id)

    def _line(self, digest: str) -> bytes:
        saved = {"exercise": self._key, "answer": digest, "reply": self.replies[digest]}
        return json.dumps(saved).encode() + b"\n"


def _with_its_parts(answer: Path) -> str:
    """The text of an answer, and of the files beside it that it names."""
    text = answer.read_text("utf-8")
    parts = [each for each in answer.parent.glob("*.pl") if each != answer and each.stem in text]
    return "\n".join([text, *(each.read_text("utf-8") for each in sorted(parts))])
