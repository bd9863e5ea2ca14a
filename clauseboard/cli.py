"""Runs a command, and turns whatever stops it into one line and an exit code.

The rest of Clauseboard is imported only inside `main`, where Ctrl-C is caught.
"""

import errno
import io
import os
import signal
import sys


def main(argv: "list[str] | None" = None) -> int:
    """With no `argv` this is the whole program, and looks after its streams and signals too."""
    signals: list[int] = []

    def stop(number: int, _frame: object) -> None:
        signals.append(number)
        if len(signals) == 1:  # A terminal that closes may say so twice.
            raise KeyboardInterrupt

    try:
        try:
            if argv is None:
                _open_streams()
                for name in ("SIGTERM", "SIGHUP"):
                    number = getattr(signal, name, None)
                    if number and signal.getsignal(number) == signal.SIG_DFL:  # Not under nohup.
                        signal.signal(number, stop)
            return _run(sys.argv[1:] if argv is None else list(argv))
        finally:
            if argv is None:  # All is saved by now.
                for number in (signal.SIGINT, signal.SIGTERM):
                    signal.signal(number, signal.SIG_DFL)
    except KeyboardInterrupt:
        _flush()
        if not signals and os.isatty(2):
            print(file=sys.stderr)
        return 128 + (signals[0] if signals else signal.SIGINT)


def _run(argv: "list[str]") -> int:
    from clauseboard.arguments import parse
    from pybridge import ClauseboardError
    from pybridge.play.rules import trust_file

    try:
        args = parse(argv)
        if getattr(args, "trust", False) and getattr(args, "game", None):
            trust_file(args.game)
        code = int(args.run(args) or 0)
        sys.stdout.flush()
    except ClauseboardError as error:
        problem = str(error)
    except OSError as error:
        if _is_closed_pipe(error):
            _flush()
            return 141
        problem = f"{error.filename or 'the output'}: {error.strerror or error}"
    else:
        return code
    _flush()
    print(f"clauseboard: {problem}", file=sys.stderr)
    return 1


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_windows_says


def _open_streams() -> None:
    """Pipes and files are UTF-8. A stream that was closed reads nothing, and takes anything."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            utf8 = "utf-8-sig" if mode == "r" else "utf-8"  # PowerShell may send a byte order mark.
            stream.reconfigure(encoding=None if stream.isatty() else utf8, errors="replace")


def _flush() -> None:
    """What cannot be written is dropped, or Python would complain of it again at its exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
