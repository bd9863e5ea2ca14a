"""Each command is registered once, and gets its menu entry, key and button from that."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from tkinter import ttk
from typing import TypeVar

from gui_tk.i18n import N_, _
from gui_tk.widgets import keys
from gui_tk.widgets.fit_to_screen import grid_if

T = TypeVar("T")
Label = str | Callable[[], str]

MENUS = {
    "file": N_("File"),
    "game": N_("Game"),
    "edit": N_("Edit"),
    "view": N_("View"),
    "help": N_("Help"),
}

# A text field has its own use for these.
_EDITING_KEYS = {"Control-c", "Control-v", "Control-z", "Control-y", "Home", "End", "Prior", "Next"}


@dataclass
class Command:
    """Something that the user can do.

    label    English, marked with N_; or a function that gives the text to show
    menu     a key of MENUS, "lab" for the list in the Lab, or None
    order    its place in the menu; a line is drawn between each ten
    key      a Tk key such as "Control-n"
    checked  makes it a tick box
    entries  makes it a submenu, filled each time that it opens
    button   "toolbar", or "prompt" for one beside the status line. That is there, and in its
             menu, only while it is enabled
    brief    English for the button, if it is not the label
    about    English for what it does, shown in the Lab
    """

    name: str
    label: Label
    action: Callable[..., object] = lambda: None
    menu: str | None = None
    order: int = 50
    key: str | None = None
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    entries: Callable[[], Iterable[Command]] | None = None
    button: str | None = None
    brief: str = ""
    about: str = ""

    @property
    def text(self) -> str:
        return _(self.label) if isinstance(self.label, str) else self.label()

    def run(self, *arguments: object, **named: object) -> None:
        if self.enabled():
            self.action(*arguments, **named)


def submenu(
    name: str,
    label: Label,
    entries: Callable[[], Iterable[Command]],
    menu: str,
    order: int,
    enabled: Callable[[], object] = lambda: True,
) -> Command:
    return Command(name, label, menu=menu, order=order, enabled=enabled, entries=entries)


def one_of(
    prefix: str,
    labels: Mapping[T, Label],
    chosen: Callable[[], object],
    choose: Callable[[T], object],
    menu: str | None = None,
    order: int = 0,
) -> list[Command]:
    """A command for each value that has a label. That of the `chosen` value is ticked."""

    def command(value: T) -> Command:
        name, action = f"{prefix}_{value}", partial(choose, value)
        return Command(name, labels[value], action, menu, order, checked=lambda: chosen() == value)

    return [command(value) for value in labels]


class Commands:
    def __init__(self, root: tk.Tk, toolbar: ttk.Frame, prompts: ttk.Frame) -> None:
        self._root = root
        self._bars = {"toolbar": toolbar, "prompt": prompts}
        self._all: dict[str, Command] = {}
        self._ticks: dict[str, tk.BooleanVar] = {}
        self._menubar: tk.Menu | None = None
        self.buttons: dict[str, ttk.Button] = {}

    def __getitem__(self, name: str) -> Command:
        return self._all[name]

    def __iter__(self) -> Iterator[Command]:
        return iter(sorted(self._all.values(), key=lambda command: command.order))

    def add(self, *commands: Command) -> None:
        for command in commands:
            keyed = (old.key for old in self._all.values())
            if command.name in self._all or (command.key is not None and command.key in keyed):
                raise ValueError(f"the name or the key of the command {command.name} is taken")
            self._all[command.name] = command
            if command.key is not None:
                keys.bind(self._root, command.key, partial(self._pressed, command))

    def build(self) -> None:
        """Makes the menus and the buttons, in the present language."""
        menubar = tk.Menu(self._root)
        taken: set[str] = set()
        for name, title in MENUS.items():
            text = _(title)
            free = [i for i, c in enumerate(text) if c.isascii() and c.isalpha()]
            letter = next((i for i in free if text[i].lower() not in taken), 0)
            taken.add(text[letter].lower())
            menu = self._menu(menubar, partial(self._in_menu, name))
            menubar.add_cascade(label=text, menu=menu, underline=letter)
        self._root.configure(menu=menubar)
        for old in filter(None, (self._menubar, *self.buttons.values())):
            old.destroy()
        self._menubar = menubar
        self.buttons = {}
        for command in self:
            if command.button is not None:
                style = "Accent.TButton" if command.button == "prompt" else "TButton"
                bar = self._bars[command.button]
                button = ttk.Button(bar, command=command.run, style=style, takefocus=False)
                self.buttons[command.name] = button
        self.refresh()

    def refresh(self) -> None:
        """Brings the buttons up to date with their commands' `enabled` tests."""
        for column, (name, button) in enumerate(self.buttons.items()):
            command = self._all[name]
            enabled = bool(command.enabled())
            button.configure(text=_(command.brief) or command.text.rstrip("…"))
            if command.button == "toolbar":
                button.state(["!disabled" if enabled else "disabled"])
                button.pack(side="left", fill="x", expand=True, padx=2)
            else:
                grid_if(enabled, button, row=0, column=column, padx=2)

    def popup(self, parent: tk.Misc, commands: Iterable[Command]) -> tk.Menu:
        """A menu for a right click, which the caller posts."""
        menu = tk.Menu(parent, tearoff=False)
        self._fill(menu, commands)
        return menu

    def _in_menu(self, name: str) -> list[Command]:
        mine = (command for command in self if command.menu == name)
        return [command for command in mine if command.button != "prompt" or command.enabled()]

    def _menu(self, parent: tk.Menu, entries: Callable[[], Iterable[Command]]) -> tk.Menu:
        menu = tk.Menu(parent, tearoff=False)
        menu.configure(postcommand=lambda: self._fill(menu, entries()))
        return menu

    def _fill(self, menu: tk.Menu, commands: Iterable[Command]) -> None:
        menu.delete(0, "end")
        for child in list(menu.children.values()):
            child.destroy()
        for index, (_tens, group) in enumerate(groupby(commands, lambda c: c.order // 10)):
            if index:
                menu.add_separator()
            for command in group:
                self._add_entry(menu, command)

    def _add_entry(self, menu: tk.Menu, command: Command) -> None:
        if command.entries is not None:
            menu.add_cascade(menu=self._menu(menu, command.entries))
        elif command.checked is not None:
            tick = self._ticks.setdefault(command.name, tk.BooleanVar(self._root))
            tick.set(command.checked())
            menu.add_checkbutton(command=command.run, variable=tick)
        else:
            menu.add_command(command=command.run)
        state = "normal" if command.enabled() else "disabled"
        shortcut = keys.label(command.key, keys.system(menu)) if command.key else ""
        menu.entryconfigure("end", label=command.text, accelerator=shortcut, state=state)

    def _pressed(self, command: Command, event: tk.Event[tk.Misc]) -> str | None:
        widget = event.widget
        typing = isinstance(widget, (tk.Entry, tk.Text)) and str(widget["state"]) == "normal"
        if typing and command.key in _EDITING_KEYS:
            return None
        command.run()
        return "break"
