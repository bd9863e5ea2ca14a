"""Help: the rules of the game on the board, with pictures."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from PIL import ImageTk

from gui_tk import help_text
from gui_tk.art import examples
from gui_tk.shell.commands import Command
from gui_tk.shell.dialog import Dialog, tell
from gui_tk.shell.i18n import N_, _
from gui_tk.shell.session import game_title

if TYPE_CHECKING:
    from gui_tk.app import App

PER_PAGE = 4


class HelpWindow(Dialog):
    def __init__(self, app: App) -> None:
        game = app.session.game
        super().__init__(app.root, _("How to play {game}").format(game=game_title(game)))
        if app.board.style.is_race:
            rules = help_text.anima_rules()
            pages = {_("Pieces"): rules[:PER_PAGE], _("Powers and the end"): rules[PER_PAGE:]}
            self._game, self._examples = "anima", examples.ANIMA
        else:
            pages = {_("Rules"): help_text.checkers_rules(game)}
            self._game, self._examples = game, examples.CHECKERS
        self.pictures: list[ImageTk.PhotoImage] = []
        book = ttk.Notebook(self.body)
        book.pack(fill="both", expand=True)
        book.enable_traversal()
        for title, sections in {**pages, _("Controls"): help_text.controls()}.items():
            book.add(self._page(book, sections), text=title)
        self.add_button(_("Close"), default=True)
        self.show(modal=False, focus=book)

    def _page(self, parent: tk.Misc, sections: list[help_text.Section]) -> ttk.Frame:
        page = ttk.Frame(parent, padding=10)
        for section in sections:
            row = ttk.Frame(page)
            row.pack(fill="x", pady=4)
            if section.example is not None:
                image = examples.example_image(
                    self._game, self._examples[section.example], 170, 118
                )
                self.pictures.append(ImageTk.PhotoImage(image, master=self))
                ttk.Label(row, image=self.pictures[-1]).pack(side="left", padx=(0, 12))
            width = 520 if section.example else 700
            ttk.Label(row, text=section.title, style="Bold.TLabel").pack(anchor="w")
            ttk.Label(row, text=section.text, wraplength=width).pack(anchor="w")
        return page


def install(app: App) -> None:
    def about() -> None:
        text = _(
            "Clauseboard: board games whose rules are Prolog clauses. MIT licence.\n\n"
            "The Indonesian and Vietnamese translations were made by a language model."
        )
        tell(app.root, _("About Clauseboard"), text)

    app.commands.add(
        Command("help", N_("How to play"), lambda: HelpWindow(app), "help", 0, "F1"),
        Command("about", N_("About Clauseboard"), about, "help", 1),
    )
