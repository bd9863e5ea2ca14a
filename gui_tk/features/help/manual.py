"""The manual, from the Markdown files of docs/, which lie beside the examples in any copy."""

from tkinter import ttk

from gui_tk.app import App
from gui_tk.i18n import N_, _
from gui_tk.shell.view import View
from gui_tk.widgets.markdown_view import MarkdownView
from pybridge.lab.source_file import examples_folder


class Manual(View):
    title = N_("Manual")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.status.pack_forget()
        paths = sorted(examples_folder().with_name("docs").glob("*.md"))
        self._pages = {path.name: path.read_text("utf-8") for path in paths}
        names = list(self._pages)
        titles = [text.partition("\n")[0].lstrip("# ") for text in self._pages.values()]
        self.page = self.add_field(self.bar, _("Page"), ttk.Combobox, stretch=True)
        self.page.configure(state="readonly", values=titles, height=len(titles))
        self.page.bind("<<ComboboxSelected>>", lambda _e: self.follow(names[self.page.current()]))
        self.text = MarkdownView(self, self.follow)
        self.text.pack(fill="both", expand=True, padx=8)
        self._name = "playing.md"
        self.follow(self._name)

    def follow(self, link: str) -> None:
        name, _hash, anchor = link.partition("#")
        if name and name not in self._pages:
            self.app.show_status(_("That is outside the manual: {link}").format(link=link))
            return
        self._name = name or self._name
        self.page.current(list(self._pages).index(self._name))
        self.text.show(self._pages[self._name], anchor)
        self.text.text.focus_set()
