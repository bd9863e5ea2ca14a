"""An installed Clauseboard plays from anywhere, and ./run says what it needs."""

import os
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, run

PIP = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
SHIPPED = ["clauseboard", "examples", "gui_tk", "pybridge", "prolog"]


def plays_from(target, tmp_path):
    def python(*arguments, stdin=""):
        env = {"PYTHONPATH": str(target)}
        return run([sys.executable, *arguments], stdin=stdin, cwd=tmp_path, env=env).stdout

    where = python("-c", "from pybridge.engine import door; print(door.PROLOG_DIR)")
    assert where.strip() == str(target / "pybridge" / "prolog")
    assert "black plays" in python(target / "bin" / "clauseboard", "--text", stdin="22-18\n")
    assert (target / "gui_tk" / "i18n" / "vi.po").exists()


def test_a_wheel(tmp_path):
    built = run([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist"])
    assert built.returncode == 0, built.stderr
    run([*PIP, "--target", tmp_path / "site", *(tmp_path / "dist").glob("*.whl")])
    plays_from(tmp_path / "site", tmp_path)


@pytest.mark.skipif(shutil.which("git") is None, reason="needs git")
def test_a_git_url(tmp_path):
    source = tmp_path / "source"
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, source / folder)
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, source)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        assert run([*git, *step], cwd=source).returncode == 0
    run([*PIP, "--target", tmp_path / "site", f"git+{source.as_uri()}"])
    plays_from(tmp_path / "site", tmp_path)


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


def test_run_says_what_to_type_where_it_cannot_install(tmp_path):
    done = run_without_prolog(tmp_path)
    assert done.returncode == 1
    for words in ("dnf install", "brew install", "winget install", "environment.yml"):
        assert words in done.stderr


def test_run_shows_the_command_before_it_installs(tmp_path):
    done = run_without_prolog(tmp_path, id="echo 0", apt_get='echo "mock $*"')
    shown = done.stderr.index("apt-get install -y --no-install-recommends swi-prolog-nox")
    assert shown < done.stderr.index("mock install -y --no-install-recommends swi-prolog-nox")


@pytest.mark.parametrize(("answer", "installs"), [(b"n\n", False), (b"\n", True)])
def test_run_asks_a_person_first(tmp_path, answer, installs):
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    done = run_without_prolog(tmp_path, terminal, id="echo 0", apt_get='echo "mock $*"')
    os.close(keyboard)
    os.close(terminal)
    assert "Go ahead?" in done.stderr
    assert ("mock install" in done.stderr) == installs
