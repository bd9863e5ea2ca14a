"""./run says what it needs, and installs no more than it must."""

import importlib.util
import os
import shutil
import subprocess

import pytest
from helpers import ROOT, posix_only


def run_without_prolog(tmp_path, stdin=subprocess.DEVNULL, **scripts):
    """Runs a copy of ./run with only a few tools on the path, and with `scripts` as mocks."""
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ("dirname", "uname", "env"):
        (tools / name).symlink_to(shutil.which(name))
    for name, script in scripts.items():
        mock = tools / name.replace("_", "-")
        mock.write_text(f"#!/bin/sh\n{script}\n")
        mock.chmod(0o755)
    script = shutil.copy(ROOT / "run", tmp_path)
    return subprocess.run(
        [script], stdin=stdin, env={"PATH": str(tools)}, capture_output=True, text=True, timeout=60
    )


@posix_only
def test_run_says_what_to_type_where_it_cannot_install(tmp_path):
    done = run_without_prolog(tmp_path)
    assert done.returncode == 1
    for words in ("dnf install", "brew install", "run.cmd", "environment.yml"):
        assert words in done.stderr


@posix_only
def test_run_shows_the_command_before_it_installs(tmp_path):
    done = run_without_prolog(tmp_path, id="echo 0", apt_get='echo "mock $*"')
    shown = done.stderr.index("apt-get install -y --no-install-recommends swi-prolog-nox")
    assert shown < done.stderr.index("mock install -y --no-install-recommends swi-prolog-nox")


@posix_only
@pytest.mark.parametrize(("answer", "installs"), [(b"n\n", False), (b"\n", True)])
def test_run_asks_a_person_first(tmp_path, answer, installs):
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    done = run_without_prolog(tmp_path, terminal, id="echo 0", apt_get='echo "mock $*"')
    os.close(keyboard)
    os.close(terminal)
    assert "Go ahead?" in done.stderr
    assert ("mock install" in done.stderr) == installs


def test_only_a_new_place_gets_a_new_environment(tmp_path, monkeypatch):
    def steps(root, extras):
        """Which of venv and pip the launcher in `root` would run."""
        spec = importlib.util.spec_from_file_location("launch", root / "tools" / "launch.py")
        launch, called = importlib.util.module_from_spec(spec), []
        spec.loader.exec_module(launch)

        def call(command, **_options):
            called.append(command[2])
            launch.BIN.mkdir(parents=True, exist_ok=True)
            launch.PYTHON.touch()
            return 0

        monkeypatch.setattr(subprocess, "call", call)
        launch.prepare(extras)
        return called

    root = tmp_path / "trò chơi"
    (root / "tools").mkdir(parents=True)
    shutil.copy(ROOT / "tools" / "launch.py", root / "tools")
    (root / "pyproject.toml").write_text("old")
    assert [steps(root, ""), steps(root, "")] == [["venv", "pip"], []]
    (root / "pyproject.toml").write_text("new")
    assert [steps(root, "[test]"), steps(root, "[test]"), steps(root, "")] == [["pip"], [], []]
    assert steps(root.rename(tmp_path / "moved"), "")[0] == "venv"
