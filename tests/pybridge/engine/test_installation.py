"""Finding SWI-Prolog, in made-up copies of each installer's layout."""

import os
import shutil

import pytest
from helpers import run

from pybridge.engine import installation, prolog_client
from pybridge.engine.installation import HOME, LIBRARY

APP = "Applications/SWI-Prolog.app/Contents"
CELLAR = "Cellar/swi-prolog/9.2.9/lib/swipl"
# The program, its home, its library's folder as it says it, and its library.
LAYOUTS = {
    "Debian": ("bin/swipl", "lib/swi-prolog", "lib", "lib/libswipl.so.9"),
    "Windows": ("swipl/bin/swipl", "swipl", "swipl/bin", "swipl/bin/libswipl.dll"),
    "Homebrew": (
        f"{CELLAR}/bin/arm64-darwin/swipl", CELLAR, f"{CELLAR}/lib/arm64-darwin",
        f"{CELLAR}/lib/arm64-darwin/libswipl.9.dylib",
    ),
    "app 9": (
        f"{APP}/MacOS/swipl", f"{APP}/swipl", f"{APP}/swipl/lib/fat-darwin",
        f"{APP}/Frameworks/libswipl.9.dylib",
    ),
    "app 10": (
        f"{APP}/MacOS/swipl", f"{APP}/Resources/swipl", f"{APP}/Frameworks",
        f"{APP}/Frameworks/libswipl.10.dylib",
    ),
}  # fmt: skip


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a layout, and gives its program and what should be found. The PATH has no swipl."""
    if os.name != "posix":
        pytest.skip("the made-up swipl is a shell script")
    root = tmp_path / "trò chơi"
    for name in (HOME, LIBRARY):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(root / "path"))

    def make(layout, **changes):
        program, home, folder, library = (root / path for path in LAYOUTS[layout])
        for each in (program.parent, home, library.parent, root / "path"):
            each.mkdir(parents=True, exist_ok=True)
        library.touch()
        said = {"PLBASE": home, "PLLIBDIR": folder, "PLLIBSWIPL": library} | changes
        lines = [f"printf '{name}=\"%s\";\\r\\n' '{said[name]}'" for name in said if said[name]]
        program.write_text("\n".join(["#!/bin/sh", *lines]), "utf-8")
        program.chmod(0o755)
        return program, {LIBRARY: str(library), HOME: str(home)}

    make.root = root
    return make


def link_on_path(install, program):
    (install.root / "path" / "swipl").symlink_to(program)


@pytest.mark.parametrize("says", [{}, {"PLLIBSWIPL": ""}, {"PLLIBSWIPL": "@rpath/libswipl.dylib"}])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_swipl_on_the_path_is_enough(install, layout, says):
    program, expected = install(layout, **says)
    link_on_path(install, program)
    assert installation.find() == expected


def test_names_that_windows_garbles(install):
    program, expected = install("Windows", PLBASE="c:/tr?", PLLIBDIR="c:/tr?", PLLIBSWIPL="c:/tr?")
    link_on_path(install, program)
    assert installation.find() == expected


@pytest.mark.parametrize(
    ("platform", "layout", "variable"),
    [
        ("win32", "Windows", "PROGRAMFILES"),
        ("win32", "Windows", HOME),
        ("darwin", "app 9", "HOME"),
        ("darwin", "app 10", "HOME"),
        ("darwin", "app 9", HOME),
        ("darwin", "app 10", HOME),
    ],
)
def test_a_swipl_off_the_path_is_found_and_put_there(
    install, monkeypatch, platform, layout, variable
):
    program, expected = install(layout)
    monkeypatch.setenv(variable, expected.get(variable, str(install.root)))
    folders = installation.usual_folders(platform)
    monkeypatch.setattr(installation, "usual_folders", lambda _: folders)
    assert installation.find() == expected
    assert shutil.which("swipl") == str(program)


@pytest.mark.parametrize("name", [HOME, LIBRARY])
def test_each_variable_overrides_its_half(install, monkeypatch, name):
    program, expected = install("Debian")
    link_on_path(install, program)
    monkeypatch.setenv(name, "mine")
    assert installation.find() == expected | {name: "mine"}


def test_each_lack_is_named(install, monkeypatch):
    program, expected = install("Debian")
    monkeypatch.setattr(installation, "usual_folders", lambda _: [])
    with pytest.raises(OSError, match="no swipl on the PATH"):
        installation.find()
    link_on_path(install, program)
    os.remove(expected[LIBRARY])
    with pytest.raises(OSError, match="no shared library"):
        installation.find()
    program.write_text("#!/bin/sh\nexit 1")
    with pytest.raises(OSError, match="does not run"):
        installation.find()


def test_this_process_and_its_children_run_the_swipl_on_the_path():
    version = prolog_client.ask("system.version")["version"]
    child = prolog_client.ask("bots.plain", game="hunting", position="W:W22:B1")["command"][0]
    for program in ("swipl", child):
        assert f"version {version} " in run([program, "--version"]).stdout
