"""Markdown as formatted text, with links and examples to click."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.widgets.text import TextBox, unlocked

Action = Callable[[], object]

_LINE_ENDS = ("paragraph", "heading", "tr")


class MarkdownView(TextBox):
    """`follow` gets the address of a link that is clicked.

    `example` gets each line of a block of code, and may give the text to show in its place with
    what a click on that does. Pictures and blocks of HTML are left out, and a table's
    row has its first cell on a line of its own.
    """

    def __init__(
        self,
        parent: tk.Misc,
        follow: Callable[[str], object] = str,
        example: Callable[[str], tuple[str, Action] | None] = lambda _line: None,
    ) -> None:
        super().__init__(parent, wrap="word", cursor="arrow", width=1, height=1, padx=10)
        self._follow, self._example = follow, example
        self._actions: dict[str, Action] = {}
        indent, style = theme.px(16), self.text.tag_configure
        style("paragraph", spacing1=3, spacing3=3)
        style("heading", font=theme.BOLD, spacing1=10, spacing3=2)
        style("h1", font=theme.HEADING)
        style("list_item", lmargin1=4, lmargin2=indent + 4)
        style("tr", lmargin2=indent * 2, tabs=indent * 2, spacing1=2)
        for tag in ("strong", "em", "th"):
            style(tag, font=theme.BOLD)
        style("code_inline", font=code_font(self))
        style("code", font=code_font(self), background=theme.PAPER, lmargin2=indent * 2)
        for tag, colour in (("link", theme.ACCENT), ("good", theme.GOOD), ("alarm", theme.ALARM)):
            style(tag, foreground=colour)
        style("faint", foreground=theme.FAINT)
        self.text.tag_raise("sel")
        self.text.bind("<Button-1>", self._clicked)
        self.text.bind("<Motion>", self._pointed)

    def show(self, source: str, anchor: str = "") -> None:
        """Replaces the text. `anchor` is a heading's name as on GitHub, or the start of one."""
        with unlocked(self.text):
            self.text.delete("1.0", "end")
        self._actions.clear()
        self.text.mark_unset(*self.text.mark_names())
        self.add(source)
        marks = sorted(
            name for name in map(str, self.text.mark_names()) if name.startswith(f"#{anchor}")
        )
        self.text.yview(marks[0] if anchor and marks else "1.0")

    def add(self, source: str) -> None:
        self._draw(SyntaxTreeNode(MarkdownIt().enable("table").parse(source)), ())

    def write(
        self, text: str, *tags: str, action: Action | None = None, plain: bool = False
    ) -> None:
        """Adds plain text at the end. With an `action` it is a link, which may look `plain`."""
        if action is not None:
            self._actions[name := f"action{len(self._actions)}"] = action
            tags += (name,) if plain else ("link", name)
        with unlocked(self.text):
            self.text.insert("end", text, tags)

    def _draw(
        self, node: SyntaxTreeNode, tags: tuple[str, ...], link: Action | None = None
    ) -> None:
        kind, earlier = node.type, node.previous_sibling
        tags += (kind, node.tag) if kind == "heading" else (kind,)
        if kind in ("fence", "code_block"):
            for line in node.content.splitlines():
                shown, action = self._example(line) or (line, None)
                self.write(shown + "\n", "code", action=action)
        elif kind in ("text", "code_inline", "html_inline", "softbreak", "hardbreak"):
            self.write(node.content or " " * (kind == "softbreak"), *tags, action=link)
        elif kind == "link":
            link = partial(self._follow, str(node.attrs["href"]))
        elif kind == "heading":
            name = re.sub(r"[^\w -]", "", node.children[0].content.lower()).replace(" ", "-")
            self.text.mark_set(f"#{name}", "end-1c")
            self.text.mark_gravity(f"#{name}", "left")
        elif kind == "list_item":
            self.write(f"{node.info}. " if node.info else "•  ", "paragraph", *tags)
        elif kind in ("th", "td") and earlier is not None:
            self.write("  ·  " if earlier.previous_sibling else "\n\t", *tags)
        for child in node.children if kind != "image" else ():
            self._draw(child, tags, link)
        if kind in _LINE_ENDS:
            self.write("\n", *tags)

    def _action_at(self, event: tk.Event[tk.Text]) -> Action | None:
        names = self.text.tag_names(f"@{event.x},{event.y}")
        return next((self._actions[name] for name in names if name in self._actions), None)

    def _pointed(self, event: tk.Event[tk.Text]) -> None:
        self.text.configure(cursor="hand2" if self._action_at(event) else "arrow")

    def _clicked(self, event: tk.Event[tk.Text]) -> str | None:
        if (action := self._action_at(event)) is None:
            return None
        action()
        return "break"
