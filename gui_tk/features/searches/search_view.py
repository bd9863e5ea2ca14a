"""What the tree, the comparison and the quiz have in common."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from tkinter import filedialog, ttk

from gui_tk.i18n import _
from gui_tk.shell.view import View
from gui_tk.widgets.dialog import ask_prolog_file
from gui_tk.widgets.fit_to_screen import flow
from pybridge import ClauseboardError
from pybridge.records.files import FilePath
from pybridge.trees.export import TreeOutput, format_of


class SearchView(View):
    file: str | None = None
    """A student's file, whose search is shown beside ours."""

    def start(self) -> None:
        """Does the view's work for the position on the board."""
        raise NotImplementedError

    def add_file_button(self, changed: Callable[[], object]) -> ttk.Button:
        """It asks for a student's file, or puts away the one that is shown."""

        def choose() -> None:
            before = self.file
            self.file = None if before else ask_prolog_file(self, _("Your search…")) or None
            if self.file != before:
                self.buttons["file"]["text"] = _("Ours only") if self.file else _("Your search…")
                changed()

        return self.add_button(self.bar, "file", _("Your search…"), choose)

    def add_tree_field(self, text: str, action: Callable[[], object]) -> ttk.Entry:
        """A field for a textbook tree, with its button "typed"."""
        group = ttk.Frame(self.bar)
        ttk.Label(group, text=_("Textbook tree")).pack(side="left", padx=(2, 4))
        field = ttk.Entry(group, width=12)
        field.bind("<Return>", lambda _event: action())
        self.add_button(group, "typed", text, action).pack(side="right")
        field.pack(fill="x", expand=True, padx=(0, 6))
        flow(group)
        return field

    def save_tree(
        self,
        usual: str,
        forms: Collection[str],
        written: Callable[[str], str],
        inputs: Iterable[FilePath] = (),
    ) -> None:
        """Asks for a name like the `usual` one, and saves what is `written` in its format."""
        kinds = [(_("Text"), "*.txt") if f == "text" else (f.upper(), f"*.{f}") for f in forms]
        ending = Path(usual).suffix
        kinds.sort(key=lambda kind: not kind[1].endswith(ending))
        if name := filedialog.asksaveasfilename(
            parent=self, initialfile=usual, defaultextension=ending, filetypes=kinds
        ):
            try:
                form = format_of(Path(name), forms)
                TreeOutput(Path(name), form, inputs).save(written(form))
                self.tell(_("Saved {name}.").format(name=Path(name).name))
            except ClauseboardError as error:
                self.complain(error)
