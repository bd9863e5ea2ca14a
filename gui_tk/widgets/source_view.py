"""Prolog source with colours and numbered lines, to show a clause or to edit."""

import sys
import tkinter as tk
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import accumulate

from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.widgets import keys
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
        wrap = "word" if changed else "none"
        super().__init__(parent, wrap=wrap, font=code_font(parent), height=lines)
        text, self.where = self.text, self.heading
        self._numbers = tk.Canvas(self, background=theme.PAPER, highlightthickness=0, height=1)
        self._numbers.grid(row=1, column=0, sticky="ns")
        for tag, colour in COLOURS.items():
            text.tag_configure(tag, foreground=theme.tone(colour))
        for tag, colour in MARKS.items():
            text.tag_configure(tag, background=theme.tone(colour))
        text.tag_raise("sel")
        text.tag_configure("all", lmargin2=theme.px(58))
        text.configure(yscrollcommand=self._scrolled)
        text.bind("<Configure>", lambda _event: self._reveal())
        theme.follow(self, self._number)
        self._source, self._timer = "", Timer(self)
        self._lit: tuple[int, int, int] | None = None
        """The first and the last line to keep in view, and the one that matters most."""
        if changed is None:
            self.where.configure(style="Faint.TLabel")
            self.where.grid(row=0, columnspan=3, sticky="ew")
        else:
            text.configure(state="normal", undo=True)
            # The window's keys, such as the one that takes back a move, mean other things here.
            text.bindtags((str(text), "Text", "OnlyFunctionKeys", str(self.winfo_toplevel())))
            self.tk.call("bind", "OnlyFunctionKeys", "<Key>", "if {![string match F?* %K]} break")
            text.bind("<<Modified>>", lambda _event: self._modified(changed))
            text.bind("<Tab>", lambda _event: self._type("    "))
            text.bind("<Return>", self._new_line)
            for event in ("<Button>", "<MouseWheel>"):
                text.bind(event, lambda _event: setattr(self, "_lit", None))
            for key, action in (("a", "<<SelectAll>>"), ("y", "<<Redo>>")):
                keys.bind(text, f"Control-{key}", partial(self._edit, action))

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
        """Gives these lines, and no others, one of the `MARKS`."""
        self.text.tag_remove(tag, "1.0", "end")
        for line in lines:
            self.text.tag_add(tag, f"{line}.0", f"{line + 1}.0")

    def go_to(self, line: int) -> None:
        """Puts the cursor on a line, and the start of its paragraph at the top."""
        self.text.mark_set("insert", f"{line}.0")
        self.mark("clause", [line])
        top = line
        while top > 1 and self.text.get(f"{top - 1}.0") != "\n":
            top -= 1
        self._lit = top, sys.maxsize, line
        self._reveal()

    def find(self, words: str, *, again: bool) -> bool:
        """Goes to `words` at the cursor or, `again`, after it. False if they are nowhere."""
        text = self.text
        text.tag_remove("goal", "1.0", "end")
        if at := words and text.search(words, f"insert+{int(again)}c", nocase=True):
            text.tag_add("goal", at, f"{at}+{len(words)}c")
            text.mark_set("insert", at)
            self._lit = None
            text.yview(f"{at} -{self.lines_in_view // 3} lines")
        return bool(at)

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
            if not self.text.dlineinfo(f"{line}.0") and self.text.winfo_viewable():
                self.text.yview(f"{line}.0")  # The lines above it are long.
        elif str(self.tk.call("focus")) == str(self.text):
            self.text.see("insert")
        self._number()

    def _type(self, characters: str) -> str:
        self.tk.call("tk::TextInsert", self.text, characters)  # It replaces a selection.
        self.text.edit_separator()
        return "break"

    def _new_line(self, _event: object) -> str:
        """Indents like the line above, or begins a body, or ends one."""
        line = self.text.get("insert linestart", "insert")
        code, indent = line.strip(), len(line) - len(line.lstrip())
        return self._type("\n" + " " * (4 if code.endswith(":-") else indent * (code[-1:] != ".")))

    def _edit(self, action: str, _event: object) -> str:
        self.text.event_generate(action)
        return "break"

    def _modified(self, changed: Callable[[], object]) -> None:
        def paused() -> None:
            if (source := self.get()) != self._source:
                self._lit = None  # The user has moved on.
                self.mark("clause", [])
                self._colour(source)
            changed()

        if self.text.edit_modified():
            self.text.edit_modified(False)
            self._timer.start(PAUSE_MS, paused)

    def _colour(self, source: str) -> None:
        self._source = source
        for tag, indices in coloured(source[:MOST_COLOURED]).items():
            self.text.tag_remove(tag, "1.0", "end")
            if indices:
                self.text.tag_add(tag, *indices)
        self.text.tag_add("all", "1.0", "end")
        self._number()

    def _scrolled(self, first: float, last: float) -> None:
        self.down.set(first, last)
        self._number()

    def _number(self) -> None:
        """Numbers the lines that are in view. A long one may take several rows."""
        text, font = self.text, self.text["font"]
        first, last = (int(text.index(f"@0,{y}").split(".")[0]) for y in (0, text.winfo_height()))
        width = int(self.tk.call("font", "measure", font, f" {last:3}"))
        self._numbers.configure(width=width + 4)
        self._numbers.delete("all")
        for line in range(first, last + 1):
            if row := text.dlineinfo(f"{line}.0"):
                self._numbers.create_text(
                    width, row[1], text=line, anchor="ne", font=font, fill=theme.DISABLED
                )


@lru_cache(maxsize=8)
def coloured(source: str) -> dict[str, list[str]]:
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
