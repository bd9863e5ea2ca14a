"""Requests to Prolog: one JSON string goes in and one comes out, one request at a time.

Ctrl-C waits for the request that it lands in, so whatever may take long is a `Job`. Prolog starts
with the first request, in a thread of its own, where Ctrl-C cannot leave the start half done.
"""

import atexit
import contextlib
import gc
import json
import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from pybridge.engine import finalizers, installation, swipl
from pybridge.engine.spelling import for_prolog, readable
from pybridge.errors import BY_KIND, ClauseboardError, PrologMissing
from pybridge.message import Message

Json = dict[str, Any]

_HERE = Path(__file__).resolve().parent.parent
# Inside the package in a wheel, and beside it in a checkout.
PROLOG_DIR = _HERE / "prolog" if (_HERE / "prolog").is_dir() else _HERE.parent / "prolog"

INSTALL_HELP = (
    "install SWI-Prolog 9 or later (Debian, Ubuntu: sudo apt install swi-prolog-nox; "
    "Fedora: sudo dnf install pl; macOS: brew install swi-prolog; "
    "Windows: winget install SWI-Prolog.SWI-Prolog)"
)

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))
# Adding 0 turns -0.0 into 0.0.
_DECODER = json.JSONDecoder(strict=False, parse_float=lambda text: float(text) + 0)

_lock = threading.RLock()
_started = False
_load_problem = ""


def ask(op: str, **arguments: object) -> Json:
    """Prolog's reply to a short request. Arguments that are None are left out."""
    text = _encode(request(op, arguments))
    if not _started:
        _await_start()
    with _lock:
        answer = swipl.call("api", "request", text)
    if answer is None:
        raise ClauseboardError(Message("Prolog has no answer to the request {op}", {"op": op}))
    return unwrap(_DECODER.decode(answer))


def ask_until_done(op: str, seconds: float, **arguments: object) -> bool:
    """Repeats a request until its reply is `done`, but for no longer than `seconds`."""
    deadline, pause = time.monotonic() + seconds, 0.0002
    while not ask(op, **arguments)["done"]:
        if time.monotonic() >= deadline:
            return False
        time.sleep(pause)
        pause = min(pause * 1.5, 0.005)
    return True


def request(op: str, arguments: dict[str, object]) -> Json:
    return {"op": op} | {name: value for name, value in arguments.items() if value is not None}


def unwrap(answer: Json) -> Json:
    """The reply inside an answer, or the error that it stands for."""
    if "error" in answer:
        error = answer["error"]
        raise BY_KIND.get(error["kind"], ClauseboardError)(Message.from_json(error["reason"]))
    reply: Json = answer["ok"]
    return reply


def _encode(data: object) -> str:
    with contextlib.suppress(TypeError, ValueError):
        text = _ENCODER.encode(data)
        text.encode()
        return text
    try:
        return _ENCODER.encode(for_prolog(data))
    except (TypeError, ValueError) as error:
        raise ClauseboardError(f"bad argument: {error}") from None


def _await_start() -> None:
    news: SimpleQueue[Exception | None] = SimpleQueue()
    threading.Thread(target=_be_main_thread, args=[news], daemon=True).start()
    if error := news.get():
        cause = " ".join(str(error).split()) or type(error).__name__
        checks = [f"check {name} ({path})" for name, path in installation.set_by_user().items()]
        advice = ", or ".join([*checks, INSTALL_HELP])
        raise PrologMissing(f"cannot start SWI-Prolog: {cause}; {advice}") from error


def _be_main_thread(news: SimpleQueue[Exception | None]) -> None:
    global _started
    try:
        with _lock, _no_collection():
            if first := not _started:
                _start()
                _started = True
    except Exception as error:
        news.put(error)
        return
    news.put(None)
    if first:  # Prolog takes it that its main thread never ends.
        finalizers.run_forever(_is_freed)


def _is_freed(finalizer: finalizers.Finalizer) -> bool:
    with _lock, _no_collection(), contextlib.suppress(ClauseboardError):
        return bool(ask(finalizer.op, **finalizer.arguments).get("done", True))
    return True


@contextlib.contextmanager
def _no_collection() -> Iterator[None]:
    """Freeing a Tk object waits for Python's main thread, which may be waiting for this one."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _start() -> None:
    global _load_problem
    # Prolog reads the name of the working folder once, as UTF-8.
    here = os.getcwd()
    with contextlib.ExitStack() as afterwards:
        if readable(here).encode() != os.fsencode(here) and os.name == "posix":
            os.chdir(PROLOG_DIR)
            afterwards.callback(os.chdir, here)
        swipl.start()
        # A second try would take a half-loaded file for loaded.
        _load_problem = _load_problem or _load()
    if _load_problem:
        raise OSError(_load_problem)


def _load() -> str:
    """Loads the code that answers requests, and says what is wrong with it, if anything."""
    problem: str = swipl.first_solution(
        f"""set_prolog_flag(encoding, utf8),
            atom_codes(Folder, {[ord(char) for char in PROLOG_DIR.as_posix()]}),
            use_module(Folder/core/messages, []),
            atom_concat(Folder, '/api/api.pl', Api),
            catch(( messages:strictly(use_module(Api, [])), Problem = '' ),
                  error(Error, _),
                  ( messages:error_text(Error, Text), atom_string(Problem, Text) ))"""
    )["Problem"]
    return problem


@atexit.register
def _close() -> None:
    with _lock:  # A start that was interrupted runs to its end first.
        if _started:
            ask_until_done("job.cancel_all", 1)


def _before_fork() -> None:
    """Only the forking thread lives on in the child, so no other may be in the midst of things."""
    _lock.acquire()
    if _started:
        ask_until_done("job.before_fork", 5)


def _after_fork_in_parent() -> None:
    if _started:
        ask("job.in_parent")


def _after_fork_in_child() -> None:
    _lock._at_fork_reinit()  # type: ignore[attr-defined]
    finalizers.forget_all()
    if _started:
        ask("job.in_child")
        threading.Thread(target=finalizers.run_forever, args=[_is_freed], daemon=True).start()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork,
        after_in_parent=_after_fork_in_parent,
        after_in_child=_after_fork_in_child,
    )
    os.register_at_fork(after_in_parent=_lock.release)  # A C function, which Ctrl-C cannot skip.
