"""Starting SWI-Prolog and calling it: the one module that uses pyswip.

pyswip's queries are Python code, which Ctrl-C can leave half done for good, and the finalizers of
its terms swallow Ctrl-C. So `call` uses its bindings of the C interface, where a whole query is one
C call, which nothing in Python can split.
"""

import atexit
import contextlib
import ctypes
import importlib.util
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from typing import Any

from pybridge.engine import installation

_ARGUMENTS = ["./", "-q", "--nosignals", "-f", "none", "--no-packs"]
_TRIAL_START = """
import ctypes, os, sys
library, *arguments = sys.argv[1:]
arguments = (ctypes.c_char_p * len(arguments))(*map(os.fsencode, arguments))
os._exit(not ctypes.CDLL(library, ctypes.RTLD_GLOBAL).PL_initialise(len(arguments), arguments))
"""
_CATCH_EXCEPTION = 0x8  # PL_Q_CATCH_EXCEPTION in SWI-Prolog.h
_AS_STRING = 0x2 | 0x10000  # CVT_STRING | BUF_STACK

_core: Any = None


def start() -> None:
    """Starts Prolog, whose main thread this one becomes. Any exception names the cause."""
    global _core
    # pyswip encodes the arguments, for no purpose, and fails if Python could not decode one.
    own_exit, arguments, sys.argv = sys.exit, sys.argv, [""]
    try:
        if "pyswip" not in sys.modules:
            _import_without_init_file()
        import pyswip.core
    except Exception:
        for name in ("pyswip", "pyswip.core"):
            sys.modules.pop(name, None)
        raise
    finally:
        # pyswip's exit hook crashes while a Prolog thread runs, and on sys.exit("text").
        sys.exit, sys.argv = own_exit, arguments
    _core = pyswip.core
    atexit.unregister(_core.cleanupProlog)


def call(module: str, name: str, text: str) -> str | None:
    """The string Out of `module:name(Text, Out)`, or None if that fails or throws."""
    with_engine = _core.PL_thread_self() > 0
    if not with_engine and _core.PL_thread_attach_engine(None) < 0:
        raise MemoryError("no room for a Prolog engine")
    try:
        return _call(_core.PL_predicate(name, 2, module), text.encode())
    finally:
        # Nothing else would free the engine. The main thread keeps its own, for speed.
        if not with_engine and threading.get_ident() != threading.main_thread().ident:
            _core._lib.PL_thread_destroy_engine()


def first_solution(goal: str) -> dict[str, Any]:
    """The bindings of `goal`. Only for a thread that Ctrl-C does not reach."""
    solutions: list[dict[str, Any]] = list(sys.modules["pyswip"].Prolog.query(f"once(({goal}))"))
    return solutions[0]


def _call(predicate: object, text: bytes) -> str | None:
    core, mark, out = _core, _core.buf_mark_t(), ctypes.c_char_p()
    core.PL_mark_string_buffers(ctypes.byref(mark))
    frame = core.PL_open_foreign_frame()
    try:
        terms = core.PL_new_term_refs(2)
        if (
            core.PL_put_chars(terms, core.PL_STRING | core.REP_UTF8, len(text), text)
            and core.PL_call_predicate(None, _CATCH_EXCEPTION, predicate, terms)
            and core.PL_get_chars(terms + 1, ctypes.byref(out), _AS_STRING | core.REP_UTF8)
        ):
            return (out.value or b"").decode(errors="replace")
        return None
    finally:
        core.PL_discard_foreign_frame(frame)
        core.PL_release_string_buffers_from_mark(mark)


def _import_without_init_file() -> None:
    """Starts Prolog between pyswip's loading it and pyswip's own start, which then does nothing.

    pyswip would load the user's init.pl, which may print, or set flags that break pyswip and us.
    """
    spec = importlib.util.find_spec("pyswip")
    if spec is None or spec.loader is None:
        raise ImportError("the Python package pyswip is not installed")
    with _environment(_utf8_locale()):
        found = installation.find()
        arguments = [*_ARGUMENTS, f"--home={found[installation.HOME]}"]
        if installation.set_by_user():
            _try_start(found[installation.LIBRARY], arguments)
        package = sys.modules["pyswip"] = importlib.util.module_from_spec(spec)
        with _environment(found):
            core = importlib.import_module("pyswip.core")
            atexit.unregister(core.cleanupProlog)  # Python may exit in the midst of the start.
            if not core.PL_initialise(len(arguments), arguments):
                raise OSError("PL_initialise failed")
    spec.loader.exec_module(package)


def _try_start(library: str, arguments: list[str]) -> None:
    """Starts Prolog in another process, since with a wrong home it aborts the one it is in."""
    command = [sys.executable, "-S", "-c", _TRIAL_START, library, *arguments]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode != 0:
        lines = done.stderr.decode(errors="replace").strip().splitlines()
        raise OSError(lines[-1].strip("\t ]") if lines else f"exit status {done.returncode}")


def _utf8_locale() -> dict[str, str]:
    """In the C locale Prolog could name no file outside ASCII."""
    if os.name != "posix" or sys.getfilesystemencoding() not in ("utf-8", "ascii"):
        return {}
    return {"LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}


@contextlib.contextmanager
def _environment(values: dict[str, str]) -> Iterator[None]:
    old = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            del os.environ[name]
        os.environ.update(old)
