"""Drives the window with real events. The `window` fixture of conftest.py makes a Driver."""

import time
import tkinter as tk

from gui_tk.app import App
from gui_tk.editor import editor_of
from gui_tk.widgets.dialog import Dialog
from pybridge.play.state import State
from pybridge.records.record import Record


class Driver:
    def __init__(
        self, game="hunting", position=None, *, people=None, settings=None, record=None, **more
    ):
        """`people` are the players that the computer leaves alone; "all" is everyone."""
        record = record or Record.starting_at(State.start(game, position))
        people = record.root.state.players if people == "all" else people
        self.app = App(record, settings, people, **more)
        self.session, self.board = self.app.session, self.app.board
        self.board.pace = 0
        shown = []
        self.app.events.on("shown", lambda: shown.append(True))
        self.until(lambda: shown and self.board.winfo_viewable() and self.board.layout.width > 300)
        self.settle()

    def settle(self):
        """Waits until the board has been drawn for the size that it has now."""
        board = self.board
        self.until(
            lambda: (
                board.layout.width == board.winfo_width()
                and board.layout.height == round(board.winfo_height() * board.height_share)
            )
        )

    @property
    def status(self):
        return self.app.status["text"]

    @property
    def position(self):
        return self.session.state.position

    def until(self, condition, seconds=30):
        """Runs the event loop until `condition()` holds, and returns what it gave."""
        deadline = time.monotonic() + seconds
        while True:
            self.app.root.update()
            assert not self.app.faults
            if result := condition():
                return result
            assert time.monotonic() < deadline, f"waited in vain; the status is {self.status!r}"
            time.sleep(0.002)

    def idle(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end)

    def mouse(self, widget, sequence, x, y):
        widget.event_generate(sequence, x=round(x), y=round(y))
        if not self.app.closed:
            self.app.root.update()

    def click_at(self, widget, x=None, y=None):
        """Clicks a widget: a button, or a point of a canvas, list or text."""
        self.until(widget.winfo_viewable)
        x = widget.winfo_width() / 2 if x is None else x
        y = widget.winfo_height() / 2 if y is None else y
        for sequence in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
            self.mouse(widget, sequence, x, y)

    def click(self, *cells, board=None):
        board = board or self.board
        for cell in cells:
            self.click_at(board, *board.layout.centres[cell])

    def hover(self, cell):
        self.mouse(self.board, "<Motion>", *self.board.layout.centres[cell])

    def drag(self, start, end):
        centres = self.board.layout.centres
        self.mouse(self.board, "<Button-1>", *centres[start])
        self.mouse(self.board, "<B1-Motion>", *centres[end])
        self.mouse(self.board, "<ButtonRelease-1>", *centres[end])

    def key(self, *keys, widget=None):
        """Presses keys such as "Control-z", with the focus on `widget` or else on the board."""
        widget = widget or self.board
        self.until(lambda: widget.focus_force() or widget.focus_get() is widget)
        for key in keys:
            widget.event_generate(f"<Key-{key}>" if len(key) == 1 else f"<{key}>")
            self.app.root.update()

    def type(self, characters, widget):
        """Presses a key for each character."""
        names = {"\n": "Return"}
        self.key(*(names.get(c, f"U{ord(c):04X}") for c in characters), widget=widget)

    def click_text(self, text, words):
        """Clicks on the first `words` of a Text, once they are there."""
        index = self.until(lambda: text.search(words, "1.0"))
        x, y, _width, height = self.until(lambda: text.see(index) or text.bbox(index))
        self.click_at(text, x + 2, y + height / 2)

    @property
    def editor(self):
        """Waits until the editor is in sight, and has read its file."""
        editor = editor_of(self.app)
        self.until(lambda: editor.source.text.winfo_viewable() and editor.outline)
        return editor

    def told(self):
        """What stands below the editor, once its work is done."""
        editor = self.editor
        self.until(lambda: not (editor.busy or editor._reading.running))
        return "\n".join(row.text for row in editor.output.rows)

    def choose(self, button, label):
        """Clicks a button that drops a menu down, and then an entry."""
        self.click_at(button)
        (menu,) = button.winfo_children()
        self.until(menu.winfo_viewable)
        for sequence in ("<Enter>", "<Motion>", "<Button-1>", "<ButtonRelease-1>"):
            self.mouse(menu, sequence, 20, menu.yposition(label) + 5)

    def command(self, name):
        """Runs a command as its menu entry does."""
        assert self.app.commands[name].enabled()
        self.app.commands[name].run()
        self.app.root.update()

    def menu(self, *labels):
        """Picks an entry with the mouse, by the labels from the menu bar down."""
        menu = self.app.root.nametowidget(self.app.root["menu"])
        for label in labels[:-1]:
            menu = menu.nametowidget(menu.entrycget(label, "menu"))
            menu.tk.call(menu["postcommand"])
        menu.post(0, 0)
        self.until(menu.winfo_viewable)
        assert menu.entrycget(labels[-1], "state") != "disabled"
        for sequence in ("<Enter>", "<Motion>", "<Button-1>", "<ButtonRelease-1>"):
            self.mouse(menu, sequence, 20, menu.yposition(labels[-1]) + 5)
        if menu.winfo_exists():
            menu.unpost()

    def press(self, name):
        """Clicks the button of a command."""
        self.click_at(self.app.commands.buttons[name])

    def view(self, command):
        """Opens a view, and waits until its first work is done."""
        self.command(command)
        self.until(lambda: self.app.view.winfo_viewable() and not self.app.view.busy)
        return self.app.view

    def choose_game(self, name):
        self.click_at(self.app.frame.bar.children["bar"].buttons["gallery"])
        record = self.session.record
        self.click_at(self.app.view.buttons[name])
        self.until(lambda: self.session.record is not record)
        self.settle()

    def reach(self, widget):
        """Unfolds the view's further controls, if the widget is among them."""
        view = self.app.view
        if str(widget).startswith(f"{view.more}.") and not view.more.winfo_manager():
            self.click_at(view.buttons["more"])
        return widget

    def push(self, *names):
        """Clicks buttons of the view, and waits for the work of each."""
        for name in names:
            self.click_at(self.reach(self.app.view.buttons[name]))
            self.until(lambda: not self.app.view.busy)

    def enter(self, field, text):
        field.delete(0, "end")
        field.insert(0, text)
        self.key("Return", widget=self.reach(field))
        self.until(lambda: not self.app.view.busy)

    def set_level(self, level):
        for side in set(self.session.seats) - set(self.session.people):
            self.seat(side, f"Computer: {level}")

    def seat(self, side, label):
        """Chooses in the list beside a player."""
        chooser = self.app.side.children["players"].rows[side].seat
        chooser.set(label)
        chooser.event_generate("<<ComboboxSelected>>")
        self.app.root.update()

    def dialogs(self):
        return [w for w in descendants(self.app.root) if isinstance(w, Dialog)]

    def dialog(self):
        """Waits for a dialog to be on the screen, and returns the newest."""
        return self.until(lambda: [d for d in self.dialogs() if d.winfo_viewable()])[-1]

    def answer(self, text):
        """Clicks the button of the newest dialog that says `text`."""
        self.click_at(self.dialog().buttons[text])


def descendants(widget):
    for child in widget.children.values():
        yield child
        yield from descendants(child)


def texts(widget):
    """Everything written in the labels, buttons and text boxes below `widget`."""
    found = []
    for child in descendants(widget):
        if isinstance(child, tk.Text):
            found.append(child.get("1.0", "end"))
        elif "text" in child.keys():  # noqa: SIM118 (a widget is no dict)
            found.append(str(child["text"]))
    return "\n".join(found)


def on_canvas(view):
    items = [item for item in view.canvas.find_all() if view.canvas.type(item) == "text"]
    return [view.canvas.itemcget(item, "text") for item in items]


def picks(driver, path):
    """Stands in for the platform's file dialogs."""
    for name in ("tk_getOpenFile", "tk_getSaveFile"):
        driver.app.root.tk.createcommand(name, lambda *_options: str(path))


def opened(driver, path):
    record = driver.session.record
    picks(driver, path)
    driver.key("Control-o")
    driver.until(lambda: driver.session.record is not record or driver.dialogs())
    return driver


def moves(record):
    return " ".join(str(node.state.move) for node in record.root.line()[1:])
