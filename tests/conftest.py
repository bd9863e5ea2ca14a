import gc
import os
import shutil
import subprocess
import tempfile
import threading

import pytest

from gui_tk import i18n


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    gc.freeze()  # The modules and tests last, and would slow down every collection.


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    """No test reads or writes the settings and saves of whoever runs it."""
    home = tempfile.mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp())
    for name in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", os.path.join(home, name.lower()))
    monkeypatch.setenv("XDG_DOCUMENTS_DIR", os.path.join(home, "Documents"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", home)
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(scope="session")
def display():
    """A virtual screen of our own, so that no test takes over the real mouse."""
    if shutil.which("Xvfb") is None:
        pytest.skip("the window's tests need Xvfb")
    read_end, write_end = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(write_end), "-screen", "0", "1366x768x24", "-nolisten", "tcp",
         "-terminate"],
        pass_fds=[write_end],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )  # fmt: skip
    os.close(write_end)
    with os.fdopen(read_end) as pipe:
        os.environ["DISPLAY"] = f":{pipe.readline().strip()}"
    # Tk keeps its connection until this process ends, and dies if the server goes first.
    # So a first connection is made here, and -terminate ends the server after the last.
    import tkinter

    tkinter.Tk().destroy()
    yield os.environ["DISPLAY"]
    assert server.poll() is None


@pytest.fixture
def window(display):
    """Opens windows, as `window("english", position)`, and checks that no callback failed."""
    from gui import Driver

    drivers = []

    def open_window(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    gc.disable()  # As in App.run: Tk objects must be freed by the thread that made them.
    yield open_window
    for driver in drivers:
        driver.app.close()
    faults = [fault for driver in drivers for fault in driver.app.faults]
    for thread in threading.enumerate():
        if thread.name == "task":
            thread.join()
    drivers.clear()
    i18n.set_language("en")
    gc.collect()
    gc.enable()
    assert not faults
