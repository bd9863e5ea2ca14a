"""Prolog source with colours and numbered lines, to show a clause or to edit."""

from __future__ import annotations

import tkinter as tk
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate

from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.widgets.text import TextBox, unlocked
from gui_tk.widgets.watch import Timer
from pybridge.lab.place import Place

COLOURS = {"variable": "#8a3fa8", "head": theme.ACCENT, "comment": "#4f7f62", "string": "#a1541c"}
MARKS = {"clause": "#eef1ff", "goal": "#ffe58f", "warning": "#ffe3b8", "wrong": "#ffc9c4"}
PAUSE_MS = 200
MOST_COLOURED = 100_000
"""In characters. A thousand take Pygments nearly a millisecond."""


class SourceView(TextBox):
    """With `changed` it is an editor, and calls that when the typing pauses."""

    def __init__(
        self, parent: tk.Misc, lines: int = 8, changed: Callable[[], object] | None = None
    ) -> None:
        super().__init__(parent, wrap="none", font=code_font(parent), height=lines)
        text, self.where = self.text, self.heading
        self._numbers = tk.Text(self, font=text["font"], foreground=theme.DISABLED, wrap="none")
        self._numbers.configure(background=theme.PAPER, takefocus=False, cursor="arrow")
        self._numbers.bindtags((str(self._numbers),))
        self._numbers.grid(row=1, column=0, sticky="ns")
        for tag, colour in COLOURS.items():
            text.tag_configure(tag, foreground=theme.tone(colour))
        for tag, colour in MARKS.items():
            text.tag_configure(tag, background=theme.tone(colour))
        text.tag_raise("sel")
        text.configure(yscrollcommand=self._scrolled)
        text.bind("<Configure>", lambda _event: self._reveal())
        self._source, self._timer = "", Timer(self)
        self._lit: tuple[int, int, int] | None = None
        """The first and the last line to keep in view, and the one that matters most."""
        if changed is None:
            self.where.configure(style="Faint.TLabel")
            self.where.grid(row=0, columnspan=3, sticky="ew")
        else:
            text.configure(state="normal", undo=True)
            # The window's keys, such as the one that takes back a move, mean other things here.
            text.bindtags((str(text), "Text"))
            text.bind("<<Modified>>", lambda _event: self._modified(changed))
            text.bind("<Tab>", self._indent)

    def get(self) -> str:
        return self.text.get("1.0", "end-1c")

    def set(self, source: str) -> None:
        """Replaces the text, as one step that can be undone."""
        text, top = self.text, self.text.index("@0,0")
        text.configure(autoseparators=False)
        text.edit_separator()
        with unlocked(text):
            text.replace("1.0", "end", source)
        text.edit_separator()
        text.configure(autoseparators=True)
        text.mark_set("insert", top)
        text.yview(top)
        self._colour(source)

    def show(self, place: Place | None) -> None:
        """Shows a clause in its file."""
        self.show_text(str(place or ""), "\n".join(place.lines()) if place else "")
        if place is not None:
            self.mark("goal", [place.line])
            self._light(place.first, place.last, place.line)

    def show_text(
        self,
        name: str,
        source: str,
        clause: tuple[int, int] | None = None,
        goal: tuple[int, int] = (0, 0),
        *,
        wrong: bool = False,
    ) -> None:
        """Shows any text. The `clause` and its `goal` are each from one character to another."""
        self.where.configure(text=name)
        if source != self._source:
            self.set(source)
        self.unmark()
        if clause is not None:
            start, end = _indices(source, goal)
            self.text.tag_add("wrong" if wrong else "goal", start, end)
            self._light(*(source.count("\n", 0, offset) + 1 for offset in (*clause, goal[0])))
            self.text.xview_moveto(0)
            self.text.see(start)

    def mark(self, tag: str, lines: Iterable[int]) -> None:
        """Gives whole lines one of the `MARKS`, and keeps the first of them in view."""
        for line in sorted(lines, reverse=True):
            self.text.tag_add(tag, f"{line}.0", f"{line + 1}.0")
            self._lit = line, line, line
        self._reveal()

    def unmark(self) -> None:
        self._lit = None
        for tag in MARKS:
            self.text.tag_remove(tag, "1.0", "end")

    def _light(self, first: int, last: int, line: int) -> None:
        self.text.tag_add("clause", f"{first}.0", f"{last + 1}.0")
        self._lit = first, last, line
        self._reveal()

    def _reveal(self) -> None:
        """Scrolls so that the clause is in the middle, or as much of it as shows the goal."""
        if self._lit is not None:
            first, last, line = self._lit
            spare = max(0, self.lines_in_view - (last - first + 1))
            top = max(1, first - spare // 2, line - self.lines_in_view + 2)
            self.text.yview(f"{min(top, line)}.0")

    def _indent(self, _event: object) -> str:
        self.text.insert("insert", "    ")
        return "break"

    def _modified(self, changed: Callable[[], object]) -> None:
        def paused() -> None:
            if (source := self.get()) != self._source:
                self._lit = None  # The user has moved on.
                self._colour(source)
            changed()

        if self.text.edit_modified():
            self.text.edit_modified(False)
            self._timer.start(PAUSE_MS, paused)

    def _colour(self, source: str) -> None:
        self._source = source
        for tag, indices in _coloured(source[:MOST_COLOURED]).items():
            self.text.tag_remove(tag, "1.0", "end")
            if indices:
                self.text.tag_add(tag, *indices)
        count = source.count("\n") + 1
        width = max(3, len(str(count)))
        self._numbers.configure(width=width)
        self._numbers.replace("1.0", "end", "\n".join(f"{n + 1:{width}}" for n in range(count)))
        self._numbers.yview_moveto(self.text.yview()[0])

    def _scrolled(self, first: float, last: float) -> None:
        self.down.set(first, last)
        self._numbers.yview_moveto(first)


@lru_cache(maxsize=8)
def _coloured(source: str) -> dict[str, list[str]]:
    """For each of the `COLOURS`, where its pieces of the text begin and end."""
    from pygments.lexers.prolog import PrologLexer  # The window opens sooner without.
    from pygments.token import Comment, Keyword, Name, String

    # To Pygments, the variable _ is a keyword.
    tags = {Name.Variable: "variable", Keyword: "variable", String.Double: "string"}
    tags |= {Comment.Single: "comment", Comment.Multiline: "comment"}
    offsets: dict[str, list[int]] = {tag: [] for tag in COLOURS}
    for start, kind, word in PrologLexer().get_tokens_unprocessed(source):
        is_head = word[:1].islower() and source[start - 1 : start] in ("", "\n")
        if tag := tags.get(kind, "head" if is_head else ""):
            offsets[tag] += start, start + len(word)
    return {tag: _indices(source, each) for tag, each in offsets.items()}


def _indices(source: str, offsets: Iterable[int]) -> list[str]:
    """Tk's `line.column` for each of these numbers of characters."""
    starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
    lines = ((bisect_right(starts, offset), offset) for offset in offsets)
    return [f"{line}.{offset - starts[line - 1]}" for line, offset in lines]
