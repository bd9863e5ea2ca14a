"""A dialog that takes the input but not the event loop: its buttons call back."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import filedialog, ttk

from gui_tk.i18n import _
from gui_tk.look import theme

Answer = tuple[str, Callable[[], object] | None]
"""A button's text, and what it does."""


class Dialog(tk.Toplevel):
    """Fill `body`, add buttons, then `show`. Escape closes it, and Return presses the default."""

    def __init__(self, parent: tk.Misc, title: str, text: str = "") -> None:
        super().__init__(parent)
        self.withdraw()
        self.title(title)
        self._over = parent.winfo_toplevel()
        self.transient(self._over)
        self._bar = ttk.Frame(self, padding=(theme.dense(16), 4, theme.dense(12), theme.dense(12)))
        self._bar.pack(side="bottom", fill="x")
        self.body = ttk.Frame(self, padding=theme.dense(16))
        self.body.pack(fill="both", expand=True)
        if text:
            ttk.Label(self.body, text=text, wraplength=theme.px(460)).pack(anchor="w")
        self.buttons: dict[str, ttk.Button] = {}
        self.bind("<Escape>", lambda _event: self.destroy())

    def add_button(
        self, text: str, action: Callable[[], object] | None = None, *, default: bool = False
    ) -> ttk.Button:
        """A button that closes the dialog and then calls `action`. The first is rightmost."""

        def press() -> None:
            self.destroy()
            if action is not None:
                action()

        def enter(event: tk.Event[tk.Misc]) -> None:
            (event.widget if isinstance(event.widget, ttk.Button) else button).invoke()

        style = "Accent.TButton" if default else "TButton"
        button = ttk.Button(self._bar, text=text, command=press, style=style, width=-8)
        button.pack(side="right", padx=4)
        button.lower()  # Tab goes from left to right.
        if default:
            self.bind("<Return>", enter)
        self.buttons[text] = button
        return button

    def show(self, *, modal: bool = True, focus: tk.Misc | None = None) -> None:
        self.update_idletasks()
        widest, tallest = self.winfo_screenwidth(), self.winfo_screenheight() - 50
        width, height = self.winfo_reqwidth(), self.winfo_reqheight()
        if width > widest or height > tallest:  # The buttons are the last to be cut off.
            width, height = min(width, widest), min(height, tallest)
            self.geometry(f"{width}x{height}")
        x = self._over.winfo_rootx() + (self._over.winfo_width() - width) // 2
        y = self._over.winfo_rooty() + (self._over.winfo_height() - height) // 3
        self.geometry(f"+{max(0, x)}+{max(0, min(y, tallest - height))}")

        def mapped(event: tk.Event[tk.Misc]) -> None:
            if event.widget is self:
                self.unbind("<Visibility>")
                (focus or self).focus_force()
                if modal:
                    self.grab_set()

        self.bind("<Visibility>", mapped)
        self.deiconify()

    def destroy(self) -> None:
        if not self.winfo_exists():
            return
        had_focus = str(self.tk.call("focus")).startswith(str(self))
        super().destroy()
        if had_focus and (last := self._over.focus_lastfor()) is not None:
            last.focus_force()


def ask(parent: tk.Misc, title: str, text: str, *answers: Answer, default: int = -1) -> Dialog:
    """Shows a text with a button for each answer, from the right. `default` is the index of one."""
    dialog = Dialog(parent, title, text)
    for answer in answers:
        dialog.add_button(*answer, default=answer is answers[default])
    dialog.show()
    return dialog


def tell(parent: tk.Misc, title: str, text: str) -> Dialog:
    return ask(parent, title, text, (_("OK"), None))


def ask_prolog_file(parent: tk.Misc, title: str) -> str:
    """The file that the user picks, or nothing."""
    kinds = [("Prolog", "*.pl"), (_("All files"), "*")]
    return filedialog.askopenfilename(parent=parent, title=title, filetypes=kinds) or ""


def ask_where_to_save(parent: tk.Misc, title: str, name: str, **kinds: str) -> Path | None:
    """Offers `name`. The `kinds` are like `SVG=".svg"`; a name with no ending gets the chosen."""
    kind = tk.StringVar(parent, next(iter(kinds)))
    chosen = filedialog.asksaveasfilename(
        parent=parent,
        title=title,
        initialfile=name,
        filetypes=[(label, f"*{ending}") for label, ending in kinds.items()],
        defaultextension=kinds[kind.get()] if len(kinds) == 1 else "",
        typevariable=kind,
    )
    return Path(chosen if Path(chosen).suffix else chosen + kinds[kind.get()]) if chosen else None
