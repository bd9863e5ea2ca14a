"""The window's colours and fonts."""

from __future__ import annotations

import tkinter as tk
from tkinter import font, ttk

PAPER = "#f4f5f9"
FIELD = "#ffffff"
INK = "#1c2133"
FAINT = "#5f677d"
LINE = "#c9cedd"
ACCENT = "#2a3fd1"
HIGHLIGHT = "#dde3ff"
ALARM = "#b3261e"
TABLE = "#12162b"
"""What the board lies on."""

BOLD = "ClauseboardBold"
HEADING = "ClauseboardHeading"


def apply(root: tk.Tk) -> None:
    base = font.nametofont("TkDefaultFont", root).actual()
    for name, grow in ((BOLD, 1.0), (HEADING, 1.4)):
        size = round(base["size"] * grow)
        root.tk.call("font", "create", name, "-family", base["family"], "-size", size)
        root.tk.call("font", "configure", name, "-weight", "bold")
    root.configure(background=PAPER)
    for option, value in {
        "*Menu.background": PAPER,
        "*Menu.foreground": INK,
        "*Menu.activeBackground": HIGHLIGHT,
        "*Menu.activeForeground": INK,
        "*Menu.activeBorderWidth": 0,
        "*Menu.borderWidth": 1,
        "*Toplevel.background": PAPER,
    }.items():
        root.option_add(option, value)

    style = ttk.Style(root)
    style.theme_use("clam")
    style.configure(".", background=PAPER, foreground=INK, bordercolor=LINE, troughcolor="#e2e5ef")
    style.configure(".", lightcolor=PAPER, darkcolor=PAPER, selectbackground=ACCENT)
    style.map(".", background=[("active", HIGHLIGHT)], foreground=[("disabled", "#9aa1b5")])
    style.configure("TButton", background=FIELD, padding=(9, 3), width=0)
    style.map("TButton", background=[("disabled", PAPER), ("active", HIGHLIGHT)])
    style.configure("Accent.TButton", background=ACCENT, foreground=FIELD)
    style.map("Accent.TButton", background=[("disabled", LINE), ("active", "#4358e8")])
    style.configure("TNotebook.Tab", background="#e2e5ef", padding=(8, 3))
    style.map("TNotebook.Tab", background=[("selected", PAPER)])
    style.map(
        "TCombobox",
        fieldbackground=[("disabled", PAPER), ("readonly", "focus", HIGHLIGHT), ("", FIELD)],
        foreground=[("disabled", "#9aa1b5"), ("readonly", INK)],
        selectbackground=[("readonly", HIGHLIGHT)],
        selectforeground=[("readonly", INK)],
    )
    style.configure("Treeview.Heading", background="#e2e5ef")
    style.map("Treeview", background=[("selected", ACCENT)])
    style.configure("TProgressbar", background=ACCENT)
    style.configure("Bold.TLabel", font=BOLD)
    style.configure("Heading.TLabel", font=HEADING)
    style.configure("Faint.TLabel", foreground=FAINT)
    style.configure("Alarm.TLabel", foreground=ALARM)
