"""What ./run and run.cmd do once they have found a Python: keep .venv up to date, and use it."""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if WINDOWS else "python")


def noted(name):
    return (VENV / name).read_bytes() if (VENV / name).exists() else b""


def step(doing, command, advice):
    print(f"{doing} ...", file=sys.stderr, flush=True)
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) != 0:
        sys.exit(f"That failed. {advice}")


def prepare(extras):
    """A new place or Python needs a new environment. A new pyproject.toml needs only pip."""
    made_for = os.fsencode(f"{ROOT}\n{os.path.realpath(sys.executable)}\n")
    if not (noted("made-for").startswith(made_for) and PYTHON.exists()):
        command = [sys.executable, "-m", "venv", "--clear", VENV]
        step(f"Making a virtual environment in {VENV}", command, "Can you write in that folder?")
        (VENV / "made-for").write_bytes(made_for)
    project = (ROOT / "pyproject.toml").read_bytes()
    if noted(f"has{extras}") != project:
        pip = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        advice = "Check the network connection, and try again."
        step("Installing the Python packages", [*pip, "-e", f".{extras}"], advice)
        # On Windows, older Pythons misread this link to ROOT if that is not ASCII.
        for link in VENV.glob("Lib/site-packages/*clauseboard.pth"):
            link.write_text("../../..\n", "ascii")
        for name in ("has", f"has{extras}"):
            (VENV / name).write_bytes(project)


def become(command):
    if not WINDOWS:
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to act on.
    sys.exit(subprocess.call(command))


def main(arguments):
    if arguments[:1] != ["test"]:
        prepare("")
        become([BIN / "clauseboard", *arguments])
    prepare("[test]")
    os.chdir(ROOT)
    os.environ["PATH"] = os.pathsep.join([str(BIN), *os.get_exec_path()])
    if WINDOWS:
        os.environ["PYTHONUTF8"] = "1"  # The tests take it that their own files are UTF-8.
    become([PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]])


if __name__ == "__main__":
    if not sys.stderr.isatty():
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
