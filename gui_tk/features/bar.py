"""The bar at the top: the modes, the game's name, and the buttons of the view that is open."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from gui_tk.app import MODES, App
from gui_tk.i18n import N_, _
from gui_tk.shell.commands import Command
from gui_tk.widgets import keys
from gui_tk.widgets.text import Listing, Row


class Bar(ttk.Frame):
    def __init__(self, app: App) -> None:
        super().__init__(app.frame.bar, name="bar")
        self.pack(fill="x")
        self._app, self._mode = app, tk.StringVar(self)
        self.buttons: dict[str, ttk.Button | ttk.Radiobutton] = {}
        for mode in MODES:
            choose = partial(app.set_mode, mode)
            self.buttons[mode] = ttk.Radiobutton(self, value=mode, variable=self._mode)
            self.buttons[mode].configure(command=choose)
        self.buttons["gallery"] = ttk.Button(self, command=lambda: app.commands["gallery"].run())
        for name, button in self.buttons.items():
            button.configure(style="Toolbutton", takefocus=False)
            button.pack(side="left", padx=(18 if name == "gallery" else 1, 0))
        self._of_view = ttk.Frame(self)
        for name, action in (("close", app.close_view), ("fill", app.fill_window)):
            self.buttons[name] = ttk.Button(self._of_view, command=action, style="Toolbutton")
            self.buttons[name].pack(side="right", padx=1)
        self._title = ttk.Label(self._of_view, style="Bold.TLabel")
        self._title.pack(side="right", padx=12)
        app.events.on("game rules language mode view", self._show)

    def _show(self) -> None:
        app = self._app
        self._mode.set(app.mode)
        texts = {mode: _(text) for mode, text in MODES.items()} | {
            "gallery": f"{_(app.session.rules.title)} ▾",
            "fill": _("Show the board") if app.filled else _("Fill the window"),
            "close": "× " + _("Close"),
        }
        for name, text in texts.items():
            self.buttons[name].configure(text=text)
        self._of_view.pack(side="right") if app.view else self._of_view.pack_forget()
        self.buttons["fill"].state(
            ["disabled" if not app.commands["full_screen"].enabled() else "!disabled"]
        )
        self._title.configure(text=_(app.view.title) if app.view else "")


class LabPanel(Listing):
    """The commands whose menu is "lab", each with its key and with what it is for."""

    def __init__(self, app: App, parent: tk.Misc) -> None:
        super().__init__(parent, padx=8)
        self.text.tag_configure("link", spacing1=7)
        self.text.tag_configure("faint", lmargin1=12, lmargin2=12)
        rows = []
        for command in (command for command in app.commands if command.menu == "lab"):
            key = f"  ({keys.label(command.key, keys.system(self))})" if command.key else ""
            rows.append(Row(key, ("link",), command.run, (command.text, "bold")))
            if command.about:
                rows.append(Row(_(command.about), ("faint",), command.run))
        self.show(rows)


def install(app: App) -> None:
    def full_screen() -> None:
        app.fill_window()
        app.root.attributes("-fullscreen", app.filled)

    def shrink() -> None:
        if not app.filled and app.root.attributes("-fullscreen"):
            app.root.attributes("-fullscreen", False)

    def has_view() -> bool:
        return app.view is not None and app.view.board_share > 0

    def go_back() -> None:
        app.close_view() if app.view and not has_view() else app.show_game()

    Bar(app)
    app.panels.offer("lab", N_("Lab"), partial(LabPanel, app), "lab")
    app.events.on("mode", lambda: app.mode == "lab" and app.panels.show("lab"))
    app.events.on("view", shrink)
    app.root.bind("<Escape>", lambda _event: app.fill_window() if app.filled else None, add="+")
    back = N_("Back to the game")
    app.commands.add(
        Command("full_screen", N_("Full screen"), full_screen, "view", 13, "F11", has_view),
        Command("close_view", N_("Close"), app.close_view, key="Control-w"),
        Command("show_game", back, go_back, enabled=lambda: app.cover, button="prompt"),
    )
