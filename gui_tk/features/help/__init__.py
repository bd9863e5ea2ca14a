"""Help: the rules of the game on the board, with pictures, and how the board is worked."""

from __future__ import annotations

import tkinter as tk
from pathlib import Path
from tkinter import ttk

from PIL import ImageTk

from gui_tk.app import App
from gui_tk.features.help.pictures import picture_image
from gui_tk.i18n import N_, _
from gui_tk.look import theme
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import Dialog, tell
from pybridge.lab.workshop import changes_of
from pybridge.play.rules import Rules, Section, built_ins

CONTROLS = [
    Section(
        N_("With the mouse"),
        [
            N_(
                "Click a piece and then a marked cell, or drag it there. Click a move of several "
                "hops one hop at a time, or just its last cell. Where a move needs only one "
                "cell, click that. On a large board the wheel zooms, and dragging the board "
                "moves it."
            )
        ],
        page=N_("Controls"),
    ),
    Section(
        N_("With the keyboard"),
        [
            N_(
                "The arrow keys move a cursor over the board, Enter or Space clicks, and Escape "
                "puts the piece down. F2 lets you type a move. Page Up and Page Down go through "
                "the game. F10 opens the menus, which show the other keys."
            )
        ],
    ),
]


def _changes(rules: Rules) -> list[Section]:
    if (changes := changes_of(rules)) is None:
        return []
    base = next((_(each.title) for each in built_ins() if each.name == changes.base), "")
    text = _("This is {game}, with other clauses for: {parts}.").format(
        game=base or Path(changes.base).name, parts=", ".join(changes.parts) or "–"
    )
    return [Section(N_("What this variant changes"), [*filter(None, [changes.about]), text])]


class HelpWindow(Dialog):
    def __init__(self, parent: tk.Misc, rules: Rules) -> None:
        super().__init__(parent, _("How to play {game}").format(game=_(rules.title)))
        self.pictures: list[ImageTk.PhotoImage] = []
        book = ttk.Notebook(self.body)
        book.pack(fill="both", expand=True)
        book.enable_traversal()
        page = None
        for section in (*_changes(rules), *rules.help(), *CONTROLS):
            if page is None or section.page is not None:
                page = ttk.Frame(book, padding=10)
                book.add(page, text=_(section.page or N_("Rules")))
            self._add(page, section)
        self.add_button(_("Close"), default=True)
        self.show(modal=False, focus=book)

    def _add(self, page: ttk.Frame, section: Section) -> None:
        row = ttk.Frame(page)
        row.pack(fill="x", pady=4)
        if section.picture is not None:
            image = picture_image(section.picture, theme.dense(170), theme.dense(118))
            self.pictures.append(ImageTk.PhotoImage(image, master=self))
            ttk.Label(row, image=self.pictures[-1]).pack(side="left", padx=(0, 12))
        text, width = " ".join(map(_, section.sentences)), 600 if section.picture else 780
        ttk.Label(row, text=_(section.heading), style="Bold.TLabel").pack(anchor="w")
        ttk.Label(row, text=text, wraplength=theme.px(width)).pack(anchor="w")


def install(app: App) -> None:
    def show() -> None:
        HelpWindow(app.root, app.session.rules)

    def about() -> None:
        text = _(
            "Clauseboard: board games whose rules are Prolog clauses. MIT licence.\n\n"
            "The Indonesian and Vietnamese translations were made by a language model."
        )
        tell(app.root, _("About Clauseboard"), text)

    app.commands.add(
        Command("help", N_("How to play"), show, "help", 0, "F1"),
        Command("about", N_("About Clauseboard"), about, "help", 2),
    )
