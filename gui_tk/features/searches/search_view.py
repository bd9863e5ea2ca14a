"""What the tree, the comparison and the quiz have in common."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from tkinter import ttk

from gui_tk.i18n import _
from gui_tk.shell.view import View
from gui_tk.widgets.dialog import ask_prolog_file, ask_where_to_save
from pybridge import ClauseboardError
from pybridge.records.files import FilePath
from pybridge.trees.export import TreeOutput, format_of


class SearchView(View):
    file: str | None = None
    """A student's file, whose search is shown beside ours."""

    def add_file_button(self, changed: Callable[[str | None], object]) -> None:
        """It asks for a student's file, or puts away the one that is shown."""

        def choose() -> None:
            file = None if self.file else ask_prolog_file(self, _("Your search…")) or None
            if file != self.file:
                changed(file)

        self.add_button(self.bar, "file", _("Your search…"), choose)

    def use_file(self, file: str | None) -> None:
        self.file = file
        if "file" in self.buttons:
            self.buttons["file"]["text"] = _("Ours only") if file else _("Your search…")

    def add_tree_field(self, text: str, action: Callable[[], object]) -> ttk.Entry:
        """A field for a textbook tree, with its button "typed"."""
        field = self.add_field(self.more, _("Textbook tree"), ttk.Entry, stretch=True)
        field.configure(width=32)
        field.bind("<Return>", lambda _event: action())
        self.add_button(self.more, "typed", text, action)
        return field

    def save_tree(
        self,
        usual: str,
        forms: Collection[str],
        written: Callable[[str], str],
        inputs: Iterable[FilePath] = (),
    ) -> None:
        """Asks for a name like the `usual` one, and saves what is `written` in its format."""
        ending = Path(usual).suffix
        endings = sorted((".txt" if f == "text" else f".{f}" for f in forms), key=ending.__ne__)
        kinds = {each[1:].upper(): each for each in endings}
        if path := ask_where_to_save(self, _("Save"), Path(usual).stem, **kinds):
            try:
                form = format_of(path, forms)
                TreeOutput(path, form, inputs).save(written(form))
                self.tell(_("Saved {name}.").format(name=path.name))
            except ClauseboardError as error:
                self.complain(error)
