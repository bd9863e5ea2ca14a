"""A view of a Prolog file, with one clause and one goal lit."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from pybridge.lab.place import Place

TOKENS = re.compile(
    r'(?P<comment>/\*.*?\*/|%[^\n]*)|(?P<string>"(?:\\c\n|\\.|[^"\\\n])*")'
    r"|(?P<head>^[a-z]\w*)|(?P<variable>\b[A-Z_]\w*)",
    re.DOTALL | re.MULTILINE,
)
COLOURS = {
    "variable": "#8a3fa8",
    "head": theme.ACCENT,
    "comment": "#4f7f62",
    "string": "#a1541c",
    "number": "#9aa1b5",
}
_GUTTER = 4


def _numbered(line: int) -> str:
    return f"{line:{_GUTTER - 1}} "


class SourceView(ttk.Frame):
    """`clicked` is told the number of a line that is clicked."""

    def __init__(
        self, parent: tk.Misc, lines: int = 8, clicked: Callable[[int], object] | None = None
    ) -> None:
        super().__init__(parent)
        self._file: tuple[str, ...] = ()
        self.where = ttk.Label(self, style="Faint.TLabel", width=1)
        self.text = text = tk.Text(
            self,
            width=1,
            height=lines,
            wrap="none",
            font=code_font(self),
            state="disabled",
            background=theme.FIELD,
            foreground=theme.INK,
            relief="flat",
            highlightthickness=1,
            highlightbackground=theme.LINE,
        )
        down = ttk.Scrollbar(self, command=text.yview)
        across = ttk.Scrollbar(self, command=text.xview, orient="horizontal")
        text.configure(yscrollcommand=down.set, xscrollcommand=across.set)
        self.where.grid(row=0, column=0, columnspan=2, sticky="ew")
        text.grid(row=1, column=0, sticky="nsew")
        down.grid(row=1, column=1, sticky="ns")
        across.grid(row=2, column=0, sticky="ew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        for tag, colour in COLOURS.items():
            text.tag_configure(tag, foreground=theme.tone(colour))
        text.tag_configure("clause", background=theme.tone("#eef1ff"))
        text.tag_configure("goal", background=theme.tone("#ffe58f"))
        text.tag_configure("wrong", background=theme.tone("#ffc9c4"))
        text.tag_raise("sel")
        text.bind("<Configure>", lambda _event: self._reveal())
        if clicked is not None:
            text.configure(cursor="hand2")
            text.bind("<Button-1>", lambda event: self._click(clicked, event))
        self.place_shown: Place | None = None
        self._lit: tuple[int, int, int] | None = None
        """The first and the last line of the clause, and the line of the goal."""

    def show(self, place: Place | None) -> None:
        self.place_shown = place
        file = (place.file, place.digest) if place else ()
        self._open(str(place or ""), file, place.lines if place else list)
        if place is not None:
            self._light(place.first, place.last, place.line)
            self.text.tag_add("goal", f"{place.line}.0", f"{place.line + 1}.0")

    def show_text(
        self,
        name: str,
        text: str,
        clause: tuple[int, int] | None = None,
        goal: tuple[int, int] = (0, 0),
        *,
        wrong: bool = False,
    ) -> None:
        """Shows any text. The `clause` and its `goal` are each from one character to another."""

        def line(offset: int) -> int:
            return text.count("\n", 0, offset) + 1

        def index(offset: int) -> str:
            gutter = len(_numbered(line(offset)))
            column = offset - text.rfind("\n", 0, offset) - 1
            return f"{line(offset)}.{gutter + column}"

        self.place_shown = None
        self._open(name, (text,), lambda: text.removesuffix("\n").split("\n"))
        if clause is not None:
            self._light(line(clause[0]), line(clause[1]), line(goal[0]))
            self.text.tag_add("wrong" if wrong else "goal", index(goal[0]), index(goal[1]))
            self.text.xview_moveto(0)
            self.text.see(index(goal[0]))

    def _open(self, name: str, file: tuple[str, ...], lines: Callable[[], list[str]]) -> None:
        self.where.configure(text=name)
        if file != self._file:
            self._file = file
            self._load(lines())
        self._lit = None
        for tag in ("clause", "goal", "wrong"):
            self.text.tag_remove(tag, "1.0", "end")

    def _light(self, first: int, last: int, line: int) -> None:
        self._lit = first, last, line
        self.text.tag_add("clause", f"{first}.0", f"{last + 1}.0")
        self._reveal()

    def _click(self, clicked: Callable[[int], object], event: tk.Event[tk.Text]) -> str:
        clicked(int(self.text.index(f"@{event.x},{event.y}").split(".")[0]))
        return "break"

    def _reveal(self) -> None:
        """Scrolls so that the clause is in the middle, or as much of it as shows the goal."""
        if self._lit is not None:
            first, last, line = self._lit
            height = int(self.tk.call("font", "metrics", self.text["font"], "-linespace"))
            rows = max(1, self.text.winfo_height() // height)
            spare = max(0, rows - (last - first + 1))
            top = max(1, first - spare // 2, line - rows + 2)
            self.text.yview(f"{min(top, line)}.0")

    def _load(self, lines: list[str]) -> None:
        source = "\n".join(lines)
        text = self.text
        text.configure(state="normal")
        text.delete("1.0", "end")
        parts: list[str] = []
        done = 0
        for token in TOKENS.finditer(source):
            parts += [source[done : token.start()], "", token[0], str(token.lastgroup)]
            done = token.end()
        text.insert("end", *parts, source[done:])
        for number in range(1, len(lines) + 1):
            text.insert(f"{number}.0", _numbered(number), "number")
        text.configure(state="disabled")
