"""The recent files, and the dialog that asks for one."""

import tkinter as tk
from pathlib import Path

from gui_tk.app import App
from gui_tk.i18n import _
from pybridge.records.files import stamp
from pybridge.records.settings import recent_files

RECENT = 10
# On Linux the file dialog is Tk's own, which would list every hidden file.
_HIDE_DOT_FILES = """catch {
    auto_load ::tk::dialog::file::
    set ::tk::dialog::file::showHiddenBtn 1
    set ::tk::dialog::file::showHiddenVar 0
}"""


class Places:
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def recent(self) -> list[Path]:
        return recent_files(self._app.settings)

    def add_recent(self, path: Path) -> None:
        paths = [path, *(other for other in self.recent if other != path)]
        self._app.remember("recent", [str(path) for path in paths[:RECENT]])

    def ask(self, command: str, title: str, *options: str) -> Path | None:
        root = self._app.root
        folder = next((path.parent for path in self.recent if stamp(path.parent)), Path())
        ours: tuple[str, tuple[str, ...]] = _("Games (PDN)"), (".pdn", ".PDN")
        if command == "tk_getOpenFile":
            ours = _("Games and Prolog files"), (".pdn", ".PDN", ".pl")
        kinds = ours, (_("All files"), "*")
        usual = ("-parent", root, "-title", title, "-initialdir", folder, "-filetypes", kinds)
        root.tk.eval(_HIDE_DOT_FILES)
        try:
            name = root.tk.call(command, *usual, *options)
        except tk.TclError:
            if not self._app.closed:
                raise
            return None
        return Path(str(name)).absolute() if name and not self._app.closed else None
