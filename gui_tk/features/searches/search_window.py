"""What the tree's window and the comparison's have in common."""

from __future__ import annotations

from gui_tk.i18n import _
from gui_tk.shell.lab_window import LabWindow
from gui_tk.widgets.dialog import ask_prolog_file


class SearchWindow(LabWindow):
    """Its button "file" calls `choose_file`."""

    file: str | None = None
    """A student's file, whose search is shown beside ours."""

    def choose_file(self) -> None:
        """Asks for a student's file, or puts away the one that is shown."""
        if self.file is not None:
            self.file = None
        elif name := ask_prolog_file(self, _("Your search…")):
            self.file = name
        else:
            return
        self.buttons["file"]["text"] = _("Ours only") if self.file else _("Your search…")
        self.file_changed()

    def file_changed(self) -> None:
        self.start()
