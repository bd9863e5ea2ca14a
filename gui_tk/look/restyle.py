"""Gives Tk's widgets the theme: those still to come, and those that are on the screen."""

import tkinter as tk
from collections.abc import Iterator
from tkinter import ttk

from gui_tk.look import fonts, theme
from gui_tk.look.theme import px


class Look:
    def __init__(self, root: tk.Tk, name: str, size: str) -> None:
        self._root = root
        self._density = fonts.prepare(root)
        ttk.Style(root).theme_use("clam")
        self._choose(name, size)

    def change(self, name: str, size: str) -> None:
        root, before = self._root, theme.scale
        self._choose(name, size)
        for path in list(_paths(root, ".")):
            _recolour(root, path)
            _stretch(root, path, theme.scale / before)
        for widget in list(_widgets(root)):
            if widget.bind(theme.CHANGED) and widget.winfo_exists():
                widget.winfo_id()  # A widget that has never been shown gets no events till then.
                widget.event_generate(theme.CHANGED)

    def _choose(self, name: str, size: str) -> None:
        theme.choose(name, size, self._density)
        fonts.resize(self._root)
        _set_defaults(self._root)
        _set_colours(ttk.Style(self._root))
        _set_sizes(ttk.Style(self._root), fonts.line_height(self._root))


def _set_defaults(root: tk.Tk) -> None:
    root.configure(background=theme.PAPER)
    defaults = {
        "Toplevel.background": theme.PAPER,
        "Menu.background": theme.PAPER,
        "Menu.foreground": theme.INK,
        "Menu.selectColor": theme.INK,
        "Menu.disabledForeground": theme.DISABLED,
        "Menu.activeBackground": theme.HIGHLIGHT,
        "Menu.activeForeground": theme.INK,
        "Menu.activeBorderWidth": max(0, px(2) - 2),
        "Menu.borderWidth": 1,
        "Menu.tearOff": 0,
        "Text.font": "TkDefaultFont",
        "Text.wrap": "word",
        "Text.width": 1,
        "Text.height": 1,
        "Text.padX": 4,
        "Text.relief": "flat",
        "Text.highlightThickness": 1,
        "Text.insertBackground": theme.INK,
        "Text.inactiveSelectBackground": theme.LINE,
    }
    for kind in ("Text", "Listbox"):
        defaults |= {
            f"{kind}.background": theme.FIELD,
            f"{kind}.foreground": theme.INK,
            f"{kind}.selectBackground": theme.ACCENT,
            f"{kind}.selectForeground": theme.FIELD,
            f"{kind}.highlightBackground": theme.LINE,
            f"{kind}.highlightColor": theme.ACCENT,
        }
    for option, value in defaults.items():
        root.option_add(f"*{option}", value)


def _set_colours(style: ttk.Style) -> None:
    paper, field, shade, ink = theme.PAPER, theme.FIELD, theme.SHADE, theme.INK
    accent, lit, disabled = theme.ACCENT, theme.HIGHLIGHT, theme.DISABLED
    style.configure(".", background=paper, foreground=ink, bordercolor=theme.LINE)
    style.configure(".", lightcolor=paper, darkcolor=paper, troughcolor=shade, arrowcolor=ink)
    style.configure(".", fieldbackground=field, insertcolor=ink, focuscolor=ink)
    style.configure(".", selectbackground=accent, selectforeground=field)
    style.map(".", background=[("active", lit)], foreground=[("disabled", disabled)])
    style.map(".", selectbackground=[("!focus", theme.LINE)], selectforeground=[("!focus", ink)])
    style.configure("TButton", background=shade if theme.dark else field, width=0)
    style.map("TButton", background=[("disabled", paper), ("active", lit)])
    style.map("TButton", lightcolor=[("pressed", theme.LINE)], darkcolor=[("pressed", theme.LINE)])
    style.configure("Accent.TButton", background=accent, foreground=field)
    hover = theme.tone("#4358e8")
    style.map("Accent.TButton", background=[("disabled", shade), ("active", hover)])
    style.map("Toolbutton", background=[("selected", lit), ("active", lit)])
    for name in ("TCheckbutton", "TRadiobutton"):
        style.configure(name, indicatorbackground=field, indicatorforeground=ink)
        style.configure(name, upperbordercolor=theme.FAINT, lowerbordercolor=theme.FAINT)
        style.map(name, indicatorbackground=[("pressed", lit), ("disabled", paper)])
    style.map("TNotebook.Tab", background=[("selected", paper), ("", shade)])
    style.map("TNotebook.Tab", lightcolor=[("selected", paper), ("", shade)])
    for name in ("TEntry", "TCombobox", "TSpinbox"):
        style.map(name, background=[("active", lit)], arrowcolor=[("disabled", disabled)])
        style.map(name, bordercolor=[("focus", accent)], lightcolor=[("focus", lit)])
    style.map(
        "TCombobox",
        fieldbackground=[("disabled", paper), ("readonly", "focus", lit), ("", field)],
        foreground=[("disabled", disabled), ("readonly", ink)],
        selectbackground=[("readonly", lit)],
        selectforeground=[("readonly", ink)],
    )
    style.configure("TScrollbar", background=theme.LINE if theme.dark else paper)
    style.configure("Treeview", background=field)
    style.configure("Treeview.Heading", background=shade)
    style.map("Treeview", background=[("selected", accent)], foreground=[("selected", field)])
    style.configure("TProgressbar", background=accent)
    style.configure("Bold.TLabel", font=theme.BOLD)
    style.configure("Heading.TLabel", font=theme.HEADING)
    style.configure("Faint.TLabel", foreground=theme.FAINT)
    style.configure("Alarm.TLabel", foreground=theme.ALARM)


def _set_sizes(style: ttk.Style, line: int) -> None:
    style.configure(".", arrowsize=px(14), sliderlength=px(30))
    style.configure("TSpinbox", arrowsize=px(10), padding=(px(2), 0, px(10), 0))
    style.configure("TMenubutton", arrowsize=px(5))
    style.configure("TButton", padding=(px(9), px(3)))
    style.configure("Toolbutton", padding=(px(10), px(2)))
    style.configure("TNotebook.Tab", padding=(px(8), px(3)))
    style.map("TNotebook.Tab", padding=[("selected", f"{px(8)} {px(4)} {px(8)} {px(3)}")])
    for name in ("TCheckbutton", "TRadiobutton"):
        style.configure(name, indicatorsize=px(12), indicatormargin=(1, 1, px(5), 1))
    for name in ("TEntry", "TCombobox"):
        style.configure(name, padding=px(1), insertwidth=px(1))
    style.configure("Treeview", rowheight=line + px(4), indent=px(20))
    style.configure("Item", indicatorsize=px(12))
    style.configure("Sash", sashthickness=px(6))


def _paths(root: tk.Misc, path: str) -> Iterator[str]:
    """Tk's own widgets too, such as a drop-down list, of which Python knows nothing."""
    yield path
    for child in root.tk.splitlist(root.tk.call("winfo", "children", path)):
        yield from _paths(root, str(child))


def _widgets(widget: tk.Misc) -> Iterator[tk.Misc]:
    yield widget
    for child in widget.children.values():
        yield from _widgets(child)


def _recolour(root: tk.Misc, path: str) -> None:
    call, split = root.tk.call, root.tk.splitlist

    def swap(*configure: object) -> None:
        for option in map(split, split(call(path, *configure))):
            if (new := theme.counterpart(str(option[-1]))) != str(option[-1]):
                call(path, *configure, option[0], new)

    swap("configure")
    kind = call("winfo", "class", path)
    if kind == "Text":
        for tag in split(call(path, "tag", "names")):
            swap("tag", "configure", tag)
    elif kind == "Canvas" and str(call(path, "cget", "-background")) != theme.TABLE:
        for item in split(call(path, "find", "all")):
            swap("itemconfigure", item)
    elif kind == "Treeview":
        for tag in split(call(path, "tag", "names")):
            for option in ("-foreground", "-background"):
                colour = str(call(path, "tag", "configure", tag, option))
                call(path, "tag", "configure", tag, option, theme.counterpart(colour))


def _stretch(root: tk.Misc, path: str, factor: float) -> None:
    """Keeps as many words in a line, and in a column, as there were."""
    call = root.tk.call
    kind = call("winfo", "class", path)
    if kind == "TLabel" and (length := str(call(path, "cget", "-wraplength"))):
        if not call("bind", path, "<Configure>") and str(call(path, "cget", "-width")) != "1":
            call(path, "configure", "-wraplength", round(float(length) * factor))
    elif kind == "Treeview":
        for column in ("#0", *root.tk.splitlist(call(path, "cget", "-columns"))):
            width = int(call(path, "column", column, "-width"))
            call(path, "column", column, "-width", round(width * factor))
