"""Flipping, square numbers, zoom, the theme and the language."""

from functools import partial

from gui_tk.app import App
from gui_tk.board.mouse import ZOOM_STEP
from gui_tk.board.name_labels import start_row
from gui_tk.games import style_for
from gui_tk.i18n import LANGUAGES, N_
from gui_tk.look.theme import SIZES, THEMES
from gui_tk.shell.commands import Command, one_of, submenu
from gui_tk.widgets import keys


def install(app: App) -> None:
    board, session = app.board, app.session

    def flip() -> None:
        board.flipped = not board.flipped
        board.redraw()

    def can_flip() -> bool:
        return bool(board.style.cells) and not board.style.upright

    def numbers_setting() -> tuple[str, bool]:
        """Messages name squares by number, so they show, except where they would be a crowd."""
        style = style_for(session.rules)
        return style.numbers_setting, not style.crowded

    def numbered() -> bool:
        return app.setting(*numbers_setting())

    def show_numbers() -> None:
        if board.numbered != numbered():
            board.numbered = numbered()
            board.redraw()

    def number() -> None:
        app.remember(numbers_setting()[0], not numbered())

    def turn_to_the_person() -> None:
        """Turns the board so that a lone person's home is at the bottom."""
        if len(session.people) == 1:
            above = start_row(session.record.root.state, session.people[0]) < -0.5
            if board.flipped != (above and not style_for(session.rules).upright):
                flip()

    def zoom(name: str, label: str, factor: float, order: int, key: str) -> Command:
        return Command(name, label, partial(board.zoom_by, factor), "view", order, key)

    languages = one_of("language", LANGUAGES, lambda: app.language, app.set_language)
    looks = one_of("look", THEMES, lambda: app.look[0], partial(app.set_look, "theme"))
    set_size = partial(app.set_look, "text_size")
    looks += one_of("look", SIZES, lambda: app.look[1], set_size, order=10)
    app.events.on("game", turn_to_the_person)
    app.events.on("game rules settings", show_numbers)
    keys.bind(app.root, "Control-equal", lambda _event: board.zoom_by(ZOOM_STEP))
    app.commands.add(
        Command("flip", N_("Flip the board"), flip, "view", 0, "Control-f", can_flip),
        Command("numbers", N_("Square numbers"), number, "view", 1, "Control-u", checked=numbered),
        zoom("zoom_in", N_("Zoom in"), ZOOM_STEP, 10, "Control-plus"),
        zoom("zoom_out", N_("Zoom out"), 1 / ZOOM_STEP, 11, "Control-minus"),
        zoom("zoom_fit", N_("Show the whole board"), 0, 12, "Control-Key-0"),
        submenu("look", N_("Appearance"), lambda: looks, "view", 31),
        submenu("language", N_("Language"), lambda: languages, "view", 31),
    )
