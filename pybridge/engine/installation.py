"""Finds SWI-Prolog's library and home folder, by asking the `swipl` that the user would type."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

# pyswip reads these two, and a user may set them. Each overrides what `swipl` says.
LIBRARY, HOME = "LIBSWIPL_PATH", "SWI_HOME_DIR"


def set_by_user() -> dict[str, str]:
    return {name: value for name in (LIBRARY, HOME) if (value := os.environ.get(name))}


def find() -> dict[str, str]:
    """The values for LIBRARY and HOME. An OSError says why there are none."""
    given = set_by_user()
    return given if len(given) == 2 else _ask(_program()) | given


def _program() -> Path:
    """A `swipl` that is not on the PATH is put there, so that child processes find the same."""
    if not (program := shutil.which("swipl")):
        program = shutil.which("swipl", path=os.pathsep.join(map(str, usual_folders(sys.platform))))
        if not program:
            raise OSError("there is no swipl on the PATH")
        os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), os.path.dirname(program)])
    return Path(program).resolve()


def usual_folders(platform: str) -> list[Path]:
    """Where installers put `swipl`."""
    homes = [Path(home) for home in (os.environ.get(HOME), *_registered_homes()) if home]
    folders = [home / "bin" for home in homes]
    if platform == "win32":
        return [*folders, Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "swipl/bin")]
    if platform == "darwin":
        app = "Applications/SWI-Prolog.app/Contents/MacOS"
        folders += [parent / "MacOS" for home in homes for parent in home.parents[:2]]
        folders += [Path.home() / app, Path("/", app), Path("/opt/homebrew/bin")]
    return [*folders, Path("/usr/local/bin"), Path("/usr/bin")]


def _registered_homes() -> list[str]:
    homes: list[str] = []
    if sys.platform == "win32":
        import winreg

        for root in (winreg.HKEY_CURRENT_USER, winreg.HKEY_LOCAL_MACHINE):
            with contextlib.suppress(OSError), winreg.OpenKey(root, r"Software\SWI\Prolog") as key:
                homes.append(winreg.QueryValueEx(key, "home")[0])
    return homes


def _ask(program: Path) -> dict[str, str]:
    output = subprocess.run(
        [program, "--dump-runtime-variables"],
        env={name: value for name, value in os.environ.items() if name != HOME},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    ).stdout.decode(errors="replace")
    said = dict(re.findall(r'^(PL\w+)="(.+)";', output, re.MULTILINE))
    if "PLBASE" not in said:
        raise OSError(f"{program} does not run")
    # Old versions name no library, and Windows garbles a name that is outside its code page.
    top = program.parents[1]
    folders = [Path(said.get("PLLIBDIR", program)), program.parent, top / "Frameworks"]
    names = ("libswipl.dll", "libswipl*.dylib", "libswipl.so*")
    libraries = [Path(said.get("PLLIBSWIPL", ""))]
    libraries += [path for folder in folders for name in names for path in folder.glob(name)]
    library = next((path for path in libraries if path.is_file()), None)
    if library is None:
        raise OSError(f"{program} has no shared library, libswipl")
    home = said["PLBASE"] if os.path.isdir(said["PLBASE"]) else top
    return {LIBRARY: str(library), HOME: str(home)}
