"""The move list, with its variations and comments, and a field for typing a move."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from itertools import accumulate
from tkinter import font, ttk

from gui_tk.app import App
from gui_tk.features.moves.editing import commands_for, set_mark
from gui_tk.features.moves.rows import Row, rows
from gui_tk.features.moves.stepping import ARROWS, FAR, walk
from gui_tk.i18n import _
from gui_tk.look import theme
from gui_tk.widgets.fit_to_screen import HideWhenShort
from gui_tk.widgets.text import unlocked
from pybridge import ClauseboardError
from pybridge.records.pdn.typed import move_and_mark
from pybridge.records.record import Node

INDENTS = 5
_MENU_KEYS = ("Menu", "App")


class MoveList(tk.Text):
    def __init__(self, parent: tk.Misc, app: App) -> None:
        super().__init__(parent, cursor="hand2", state="disabled", takefocus=True, spacing1=2)
        self._app, self._session = app, app.session
        self.menu: tk.Menu | None = None
        self._rows: list[Row] = []
        self.spans: dict[Node, tuple[str, str]] = {}
        self._set_columns()
        theme.follow(self, self._set_columns)
        self.tag_configure("asked", background=theme.HIGHLIGHT)
        self.tag_configure("current", background=theme.ACCENT, foreground=theme.FIELD)
        self.bind("<Button-1>", self._click)
        self.bind("<Configure>", lambda _event: self._point())
        self.bind("<Motion>", lambda event: self._name_cells(self._node_at(event)))
        self.bind("<Leave>", lambda _event: self._name_cells(None))
        self.bind("<B1-Motion>", lambda _event: "break")
        self.bind("<<ContextMenu>>", self._right_click)  # Tk knows which button that is.
        if self.tk.call("tk", "windowingsystem") == "aqua":
            self.bind("<Control-Button-1>", self._right_click)
        self.bind("<Shift-F10>", self._menu_key)
        self.bind(
            "<Key>", lambda event: self._menu_key(event) if event.keysym in _MENU_KEYS else None
        )
        for key, plies in ARROWS.items():
            self.bind(f"<{key}>", partial(self._arrow, plies))
        app.events.on("game record", self._write, owner=self)
        app.events.on("position", self._point, owner=self)
        self._write()

    def _set_columns(self) -> None:
        digit = font.nametofont("TkDefaultFont", self).measure("0")
        for depth in range(INDENTS):
            left = depth * 2 * digit
            stops = tuple(left + digit * width for width in (5, 15, 25))
            colour = theme.GOOD if depth else theme.INK
            self.tag_configure(f"moves{depth}", lmargin1=left, tabs=stops, foreground=colour)
            self.tag_configure(f"moves{depth}", lmargin2=stops[0])
            self.tag_configure(f"comment{depth}", lmargin1=stops[0], lmargin2=stops[0])
            self.tag_configure(f"comment{depth}", foreground=theme.FAINT)

    def _write(self) -> None:
        """Rewrites from the first row that has changed, which is usually the last."""
        old, new = self._rows, rows(self._session.record)
        same = next((i for i, row in enumerate(new) if i >= len(old) or row != old[i]), len(new))
        self._rows = new
        if same == 0:
            self.spans.clear()
        pieces: list[str] = []
        for line, row in enumerate(new[same:], same + 1):
            tag = f"{'comment' if row.is_comment else 'moves'}{min(row.depth, INDENTS - 1)}"
            pieces += [row.text + "\n", tag]
            column = 0
            for text, node in row.cells:
                if node is not None and not row.is_comment:
                    self.spans[node] = f"{line}.{column + 1}", f"{line}.{column + len(text)}"
                column += len(text)
        with unlocked(self):
            self.delete(f"{same + 1}.0", "end-1c")
            self.insert("end", *pieces or [""])
        self._point()

    def _point(self) -> None:
        self.tag_remove("current", "1.0", "end")
        span = self.spans.get(self._session.node)
        if span is not None:
            self.tag_add("current", *span)
        self.see(span[0] if span else "1.0")

    def _name_cells(self, node: Node | None) -> None:
        """A board without numbers shows the cells of the move that is pointed at."""
        board, move = self._app.board, node and node.state.move
        board.name_cells(move.path if move and not board.numbered else (), "listed")

    def _node_at(self, event: tk.Event[tk.Misc]) -> Node | None:
        line, column = map(int, self.index(f"@{event.x},{event.y}").split("."))
        if line > len(self._rows):
            return None
        cells = self._rows[line - 1].cells
        ends = accumulate(len(text) for text, _node in cells)
        later = (node for (_text, node), end in zip(cells, ends, strict=True) if end >= column)
        return next(filter(None, later), None)

    def _click(self, event: tk.Event[tk.Misc]) -> str:
        self.focus_set()
        if (node := self._node_at(event)) is not None:
            self._session.go(node)
        return "break"

    def _right_click(self, event: tk.Event[tk.Misc]) -> str:
        if (node := self._node_at(event)) is not None:
            self._offer(node, event.x_root, event.y_root)
        return "break"

    def _menu_key(self, _event: tk.Event[tk.Misc]) -> str:
        node = self._session.node
        x, y, _width, height = (node in self.spans and self.bbox(self.spans[node][0])) or (0,) * 4
        self._offer(node, self.winfo_rootx() + x, self.winfo_rooty() + y + height)
        return "break"

    def _offer(self, node: Node, x: int, y: int) -> None:
        """The board stays where it is, so that a move can be marked in the middle of a game."""
        if node.parent is None:
            return
        if self.menu is not None:
            self.menu.destroy()
        self.menu = self._app.commands.popup(self, commands_for(self._app, node))
        self.tag_add("asked", *self.spans[node])
        self.menu.bind("<Unmap>", lambda _event: self.tag_remove("asked", "1.0", "end"))
        # A little to the side, or letting the button go would choose the first entry.
        self.menu.tk_popup(x + 2, y + 2)
        if not self._app.closed and self.tk.call("tk", "windowingsystem") != "x11":
            self.tag_remove("asked", "1.0", "end")  # There the menu has closed by now.

    def _arrow(self, plies: int, _event: tk.Event[tk.Misc]) -> str:
        walk(self._session, plies)
        return "break"


class MovesPanel(ttk.Frame):
    def __init__(self, app: App, parent: tk.Misc) -> None:
        super().__init__(parent, padding=6)
        self._app, self._session = app, app.session
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=1)
        self.list = MoveList(self, app)
        self.list.grid(row=0, sticky="nsew")
        scrollbar = ttk.Scrollbar(self, command=self.list.yview)
        scrollbar.grid(row=0, column=1, sticky="ns")
        self.list.configure(yscrollcommand=scrollbar.set)

        strip = ttk.Frame(self)
        strip.grid(row=1, columnspan=2, sticky="ew", pady=5)
        for text, plies in {"|◀": -FAR, "◀": -1, "▶": 1, "▶|": FAR}.items():
            go = partial(walk, app.session, plies)
            ttk.Button(strip, text=text, command=go, takefocus=False).pack(side="left", padx=(0, 2))
        self.typed = ttk.Entry(strip, width=9)
        self.typed.pack(side="right")
        self.typed.bind("<Return>", self._play_typed)
        ttk.Label(strip, text=_("Move:")).pack(side="right", padx=4)

        below = ttk.Frame(self)
        below.grid(row=2, columnspan=2, sticky="ew")
        ttk.Label(below, text=_("Comment"), style="Faint.TLabel").pack(anchor="w")
        self.comment = tk.Text(below, height=2)
        self.comment.pack(fill="x")
        HideWhenShort(self.list, 50, below)
        self.comment.bind("<<Modified>>", lambda _event: self._keep_comment())
        self.comment.bind("<Tab>", self._to_board)
        self.comment.bind("<Escape>", self._to_board)
        self.typed.bind("<Escape>", self._to_board)
        self._commented, self._refused = app.session.node, ""
        app.events.on("position", self._drop_refused, owner=self)
        app.events.on("game", partial(self.typed.delete, 0, "end"), owner=self)
        app.events.on("position record", self._show_comment, owner=self)
        self._show_comment()

    def _to_board(self, _event: tk.Event[tk.Misc]) -> str:
        self._app.board.focus_set()
        return "break"

    def _play_typed(self, _event: tk.Event[tk.Misc]) -> None:
        session = self._session
        if not session.persons_turn and session.state.outcome is None:
            self._app.board.refuse_turn()
            return
        move, mark = move_and_mark(session.state, self.typed.get())
        if not move:
            return
        try:
            session.play(move)
        except ClauseboardError:
            self._refused, self._app.board.refused = self.typed.get(), move
            self.typed.select_range(0, "end")
            raise
        self.typed.delete(0, "end")
        if mark:
            set_mark(session, session.node, mark)

    def _drop_refused(self) -> None:
        """A refused move stays, to be put right, only while its position does."""
        if self.typed.get() == self._refused:
            self.typed.delete(0, "end")
        self._refused = ""

    def _show_comment(self) -> None:
        writing = str(self.tk.call("focus")) == str(self.comment)
        if writing and self._session.just_played:
            return  # The computer's move must not take the comment from under the user's hands.
        self._commented = self._session.node
        if self.comment.get("1.0", "end-1c") != self._commented.comment:
            self.comment.replace("1.0", "end", self._commented.comment)

    def _keep_comment(self) -> None:
        self.comment.edit_modified(False)
        text = self.comment.get("1.0", "end-1c")
        if text != self._commented.comment:
            self._commented.comment = text
            self._session.events.emit("record")
