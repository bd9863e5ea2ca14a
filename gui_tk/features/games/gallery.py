"""The built-in games, the examples and the user's recent files, each with a picture."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from tkinter import ttk

from PIL import Image, ImageTk

from gui_tk.app import App
from gui_tk.art import picture
from gui_tk.art.layout import Layout
from gui_tk.games import style_for
from gui_tk.i18n import N_, _
from gui_tk.look import theme
from gui_tk.shell.view import View
from gui_tk.widgets.text import TextBox, unlocked
from pybridge import ClauseboardError
from pybridge.engine.job import Task
from pybridge.message import excerpt
from pybridge.play.board import scene
from pybridge.play.examples import examples
from pybridge.play.rules import built_ins
from pybridge.play.state import State
from pybridge.records.files import stamp
from pybridge.records.pdn import read_game
from pybridge.records.record import Record
from pybridge.records.settings import recent_files

SIZE = 116


class Gallery(View):
    """The pictures come one by one, as each game has to be loaded."""

    title = N_("Games")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.status.pack_forget()
        box = TextBox(self, cursor="arrow", wrap="char", padx=10, background=theme.PAPER)
        box.pack(fill="both", expand=True, padx=4)
        self._text, self._size = box.text, theme.dense(SIZE)
        self._text.tag_configure("heading", font=theme.BOLD, spacing1=6)
        self._photos: dict[str, ImageTk.PhotoImage] = {}
        with unlocked(self._text):
            self._heading(_("Built in"))
            for game in built_ins():
                self._add(game.name, _(game.title), partial(self._start, game.name))
            self._heading(_("Examples"))
            for name, example in examples().items():
                if example.kind in ("game", "variant"):
                    self._add(name, name, partial(self._start, name))
            if paths := [path for path in recent_files(app.settings) if stamp(path)]:
                self._heading(_("Recent files"))
            for path in paths:
                self._add(str(path), excerpt(path.name, 30), partial(self._open, path))
        self._draw(list(self.buttons))
        self.buttons[built_ins()[0].name].focus_set()

    def _heading(self, text: str) -> None:
        self._text.insert("end", "\n" * bool(self.buttons) + text + "\n", "heading")

    def _add(self, name: str, title: str, action: Callable[[], object]) -> None:
        blank = Image.new("RGB", (self._size, self._size), theme.TABLE)
        photo = self._photos[name] = ImageTk.PhotoImage(blank, master=self)
        button = ttk.Button(self._text, text=title, image=photo, compound="top", command=action)
        button.configure(style="Toolbutton", padding=4)
        self._text.window_create("end", window=button, padx=3, pady=2)
        self.buttons[name] = button
        for event in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
            button.bind(event, lambda e: self._scroll(up=e.num == 4 or e.delta > 0))
        button.bind("<Return>", lambda _event: action())

    def _scroll(self, up: bool) -> None:
        self._text.yview_scroll(-40 if up else 40, "pixels")

    def _draw(self, names: list[str]) -> None:
        def show(drawn: tuple[Image.Image, str]) -> None:
            self._photos[names[0]].paste(drawn[0])
            if names[0] in examples():
                self.buttons[names[0]].configure(text=_(drawn[1]))
            self._draw(names[1:])

        if names:
            drawing = partial(_picture, names[0], stamp(Path(names[0])), self._size)
            self.run(lambda: Task(drawing), show)

    def _start(self, game: str) -> None:
        def begin(state: State) -> None:
            self.app.close_view()
            self.app.replace_game(Record.starting_at(state))

        self.run(lambda: Task(partial(State.start, game)), begin)

    def _open(self, path: Path) -> None:
        self.app.close_view()
        self.app.commands["open"].run(path)

    def complain(self, error: ClauseboardError) -> None:
        self.app.show_error(error)


@lru_cache(maxsize=32)
def _picture(name: str, _stamp: str, size: int) -> tuple[Image.Image, str]:
    """A game's start, or the end of a record's first game, with its title; or else a blank."""
    try:
        is_record = Path(name).is_absolute() and Path(name).suffix.lower() != ".pl"
        state = read_game(name).root.end().state if is_record else State.start(name)
        layout = Layout(style_for(state.rules), 3 * size, 3 * size)
        board = picture.ground(layout, picture.figures(layout, scene(state.rules, state.position)))
    except ClauseboardError:
        return Image.new("RGB", (size, size), theme.TABLE), name
    return board.reduce(3), state.rules.title
