"""A game's tags: who played, where and when."""

from tkinter import ttk

from gui_tk.app import App
from gui_tk.i18n import _, word
from gui_tk.widgets.dialog import Dialog
from pybridge.records.pdn.tags import side_tag
from pybridge.records.pdn.writer import result

_OTHERS_SHOWN = 8


class DetailsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.root, _("Game details"))
        self._app, self._record = app, app.session.record
        self._before = self._record.tags | {"Result": result(self._record)}
        labels = {"Event": _("Event"), "Site": _("Site"), "Date": _("Date"), "Round": _("Round")}
        labels |= {side_tag(name): word(name) for name in self._record.root.state.players}
        labels["Result"] = _("Result")
        others = [name for name in self._before if name not in labels]
        labels |= {name: name for name in others[:_OTHERS_SHOWN]}
        self.fields: dict[str, ttk.Entry] = {}
        self.body.columnconfigure(1, weight=1)
        for row, (name, label) in enumerate(labels.items()):
            ttk.Label(self.body, text=label).grid(row=row, column=0, sticky="w", padx=(0, 10))
            self.fields[name] = field = ttk.Entry(self.body, width=44)
            field.insert(0, self._before.get(name, ""))
            field.grid(row=row, column=1, sticky="ew", pady=2)
        self.add_button(_("Cancel"))
        self.add_button(_("OK"), default=True).configure(command=self._accept)
        self.show(focus=self.fields["Event"])

    def _accept(self) -> None:
        typed = {name: field.get() for name, field in self.fields.items()}
        changes = {name: text for name, text in typed.items() if text != self._before.get(name, "")}
        self.destroy()
        if "Result" in changes:
            self._record.read_end = self._record.root.end()
        if changes:
            self._record.tags |= changes
            self._app.events.emit("record")
            self._app.show_turn()
