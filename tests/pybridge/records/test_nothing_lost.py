"""Atomic saves, the autosave's files and the settings, with things going wrong."""

import errno
import os
import random
import subprocess
import sys
import time

import pytest
from helpers import ROOT, posix_only, python

from pybridge import ClauseboardError
from pybridge.records import autosave
from pybridge.records.autosave import Kept, Slot
from pybridge.records.output import Output, anything
from pybridge.records.pdn import Collection
from pybridge.records.settings import load_settings, save_settings, settings_path


def fails_with(number):
    def fail(*_arguments):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize(
    ("call", "number", "words"),
    [
        ("fsync", errno.ENOSPC, "the disk is full"),
        ("replace", errno.EROFS, "the disk is read-only"),
        ("replace", errno.EACCES, "permission is denied"),
    ],
)
def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch, call, number, words):
    path = tmp_path / "game.pdn"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, call, fails_with(number))
    with pytest.raises(ClauseboardError, match=f"cannot save .*game.pdn: {words}"):
        Output(path, anything).write(b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@posix_only
def test_a_write_that_the_system_cuts_short_leaves_the_old_file(tmp_path):
    path = tmp_path / "game.pdn"
    path.write_bytes(b"old")
    done = python(
        "import resource; from pybridge.records.output import Output, anything\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))\n"
        f"Output({str(path)!r}, anything).write(bytes(100_000))"
    )
    assert "cannot save" in done.stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@posix_only
def test_a_save_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real.pdn", tmp_path / "link.pdn"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    Output(link, anything).write(b"new")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert real.stat().st_mode & 0o777 == 0o640


WRITER = """
from pybridge.records.autosave import Slot
slot = Slot()
while True:
    for letter in (b"a", b"b"):
        slot.write(letter * 300_000)
        print(flush=True)
"""


def test_a_kill_at_any_moment_leaves_a_whole_save_that_is_offered():
    chooser = random.Random(1)
    for _ in range(3):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER], cwd=ROOT, stdout=subprocess.PIPE
        ) as writer:
            try:
                writer.stdout.readline()
                assert Slot.left_behind() is None  # Its window is still open.
                time.sleep(chooser.random() / 50)
            finally:
                writer.kill()
        for _ in range(3000):  # A busy system may be late in freeing the dead writer's lock.
            if slot := Slot.left_behind():
                break
            time.sleep(0.01)
        assert slot.path.read_bytes() in (b"a" * 300_000, b"b" * 300_000)
        slot.release(remove=True)
        assert list(autosave.folder().iterdir()) == []


def test_a_snapshot_has_the_place_in_a_variation():
    record = Collection('[Event "x"] 10-14 22-17 (23-18 14x23 (9-13)) (24-19 7-10 27-24)').record(1)
    node = record.root.children[0].children[-1].children[0]
    slot = Slot()
    slot.write(autosave.snapshot(Kept(record, node, {"note": 'a "b"\\'})))
    slot.release()
    again = autosave.restore(slot.path)
    assert (again.node.state.position, again.details["note"]) == (node.state.position, 'a "b"\\')
    assert again.record.tags == {"Event": "x", "Result": "*"}


def test_settings_of_two_windows_are_merged():
    assert load_settings() == {}
    save_settings({"level": "hard", "numbers": True})
    save_settings({"language": "vi", "numbers": False})
    assert load_settings() == {"level": "hard", "numbers": False, "language": "vi"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_edited_in_notepad(encoding):
    save_settings({"level": "easy"})
    settings_path().write_bytes('{\r\n"level": "hard"}\r\n'.encode(encoding))
    assert load_settings() == {"level": "hard"}


@pytest.mark.parametrize(
    "damage", [b"", b'{"level": "ha', b"[1]", bytes(99), b"[" * 100_000], ids=len
)
def test_damaged_settings_are_reported_and_set_aside(damage):
    save_settings({"level": "easy"})
    settings_path().write_bytes(damage)
    told = []
    assert load_settings(told.append) == {}
    assert "cannot be read" in str(*told)
    save_settings({"level": "hard"})
    assert load_settings() == {"level": "hard"}
    assert settings_path().with_suffix(".damaged.json").read_bytes() == damage
