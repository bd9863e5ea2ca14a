"""The one module that calls pyswip.

pyswip mangles compound terms, escapes nothing, and allows one open query in the whole process.
So one escaped JSON string goes in and one comes out, under one lock, and the query is always
read to its end. A query cannot be interrupted: whatever may take long is a `Job`.
"""

from __future__ import annotations

import atexit
import contextlib
import importlib.util
import json
import os
import platform
import re
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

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

_lock = threading.RLock()
_prolog: Any = None


def ask(op: str, **arguments: object) -> Json:
    """Prolog's reply to a short request. Arguments that are None are left out."""
    goal = f"api:request({quoted(_encode(request(op, arguments)))}, Reply)"
    with _lock:
        if _prolog is None:
            _start()
        reply = _once(_prolog, goal)["Reply"]
    return unwrap(json.loads(reply, strict=False))


def request(op: str, arguments: dict[str, object]) -> Json:
    return {"op": op} | {name: value for name, value in arguments.items() if value is not None}


def unwrap(answer: Json) -> Json:
    """The reply inside an answer, or the error that it stands for."""
    if "error" in answer:
        error = answer["error"]
        raise BY_KIND.get(error["kind"], ClauseboardError)(Message.from_json(error["reason"]))
    reply: Json = answer["ok"]
    return reply


def quoted(text: str) -> str:
    """`text` as a Prolog string literal, in plain ASCII."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + re.sub(r"[^ -~]", lambda match: f"\\x{ord(match[0]):x}\\", escaped) + '"'


def _encode(data: Json) -> str:
    try:
        text = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except (TypeError, ValueError) as error:
        raise ClauseboardError(f"bad argument: {error}") from None
    # Undecodable bytes in a file name or an argument reach Python as lone surrogates.
    return re.sub(r"[\ud800-\udfff]", "\ufffd", text)


def _once(prolog: Any, goal: str) -> Json:
    solutions: list[Json] = list(prolog.query(f"once(({goal}))"))
    return solutions[0]


def _start() -> None:
    global _prolog
    prolog = _import_pyswip()
    _once(prolog, "set_prolog_flag(encoding, utf8)")
    problem = _once(
        prolog,
        f"""use_module({quoted((PROLOG_DIR / "core" / "loading.pl").as_posix())}, []),
            catch(( loading:load_strictly({quoted((PROLOG_DIR / "api" / "api.pl").as_posix())}),
                    Problem = '' ),
                  Error,
                  ( loading:message_text(Error, Text), atom_string(Problem, Text) ))""",
    )["Problem"]
    if problem:
        raise ClauseboardError(f"cannot load the rules: {problem}")
    _prolog = prolog
    atexit.register(_close)


def _import_pyswip() -> Any:
    own_exit = sys.exit
    try:
        if "pyswip" not in sys.modules:
            _import_without_init_file()
        import pyswip
        import pyswip.core
    except Exception as error:  # Without SWI-Prolog, pyswip raises no ImportError.
        sys.modules.pop("pyswip", None)
        raise PrologMissing(f"cannot start SWI-Prolog: {INSTALL_HELP}") from error
    # pyswip's exit hook crashes while a Prolog thread runs, and on sys.exit("text").
    atexit.unregister(pyswip.core.cleanupProlog)
    sys.exit = own_exit
    return pyswip.Prolog


def _import_without_init_file() -> None:
    """Starts Prolog between pyswip's finding it and pyswip's own start, which then does nothing.

    pyswip would load the user's init.pl, which may print, or set flags that break pyswip and us.
    """
    spec = importlib.util.find_spec("pyswip")
    assert spec is not None and spec.loader is not None
    package = sys.modules["pyswip"] = importlib.util.module_from_spec(spec)
    with _utf8_locale():
        core = importlib.import_module("pyswip.core")
        arguments = ["./", "-q", "--nosignals", "-f", "none", "--no-packs"]
        arguments += [f"--home={core.SWI_HOME_DIR}"] if core.SWI_HOME_DIR else []
        if not core.PL_initialise(len(arguments), arguments):
            raise OSError("PL_initialise failed")
    spec.loader.exec_module(package)


@contextlib.contextmanager
def _utf8_locale() -> Iterator[None]:
    """In the C locale Python names files in UTF-8, and Prolog can name none outside ASCII."""
    if os.name != "posix" or sys.getfilesystemencoding() != "utf-8":
        yield
        return
    old = os.environ.pop("LC_ALL", None)
    os.environ["LC_ALL"] = "en_US.UTF-8" if platform.system() == "Darwin" else "C.UTF-8"
    try:
        yield
    finally:
        del os.environ["LC_ALL"]
        if old is not None:
            os.environ["LC_ALL"] = old


def _close() -> None:
    ask("job.cancel_all")
