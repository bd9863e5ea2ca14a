"""Help: the rules of the game on the board, with pictures, and how the board is worked."""

from pathlib import Path

from PIL import ImageTk

from gui_tk.app import App
from gui_tk.features.help.pictures import picture_image
from gui_tk.i18n import N_, _
from gui_tk.look import theme
from gui_tk.shell.commands import Command
from gui_tk.shell.view import View
from gui_tk.widgets.dialog import tell
from gui_tk.widgets.text import TextBox, unlocked
from pybridge.lab.workshop import changes_of
from pybridge.play.rules import Rules, Section, built_ins

CONTROLS = [
    Section(
        N_("With the mouse"),
        [
            N_(
                "Click a piece and then a marked cell, or drag it there. Click a move of several "
                "hops one hop at a time, or just its last cell. Where a move needs only one "
                "cell, click that. On a large board the wheel zooms, and dragging the board "
                "moves it."
            )
        ],
        page=N_("Controls"),
    ),
    Section(
        N_("With the keyboard"),
        [
            N_(
                "The arrow keys move a cursor over the board, Enter or Space clicks, and Escape "
                "puts the piece down. F2 lets you type a move. Page Up and Page Down go through "
                "the game. F10 opens the menus, which show the other keys."
            )
        ],
    ),
]


def _changes(rules: Rules) -> list[Section]:
    if (changes := changes_of(rules)) is None:
        return []
    base = next((_(each.title) for each in built_ins() if each.name == changes.base), "")
    text = _("This is {game}, with other clauses for: {parts}.").format(
        game=base or Path(changes.base).name, parts=", ".join(changes.parts) or "–"
    )
    return [Section(N_("What this variant changes"), [*filter(None, [changes.about]), text])]


class Help(View):
    title = N_("How to play")
    board_share = 0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.status.pack_forget()
        self.pictures: list[ImageTk.PhotoImage] = []
        box = TextBox(self, padx=10, spacing3=6, cursor="arrow")
        box.pack(fill="both", expand=True, padx=(4, 8))
        self._text, rules = box.text, app.session.rules
        self._text.tag_configure("page", font=theme.HEADING, spacing1=12)
        self._text.tag_configure("heading", font=theme.BOLD, spacing1=6)
        with unlocked(self._text):
            for section in (*_changes(rules), *rules.help(), *CONTROLS):
                self._add(section)
        self._text.focus_set()
        app.events.on("game", app.close_view, owner=self)

    def _add(self, section: Section) -> None:
        if section.page is not None:
            self._text.insert("end", f"{_(section.page)}\n", "page")
        words = " ".join(map(_, section.sentences))
        self._text.insert("end", f"{_(section.heading)}\n", "heading", f"{words}\n")
        if section.picture is not None:
            image = picture_image(section.picture, theme.dense(190), theme.dense(132))
            self.pictures.append(ImageTk.PhotoImage(image, master=self))
            self._text.image_create("end", image=self.pictures[-1])
            self._text.insert("end", "\n")


def install(app: App) -> None:
    def show() -> None:
        app.show_view(Help, "help")

    def manual(page: str = "") -> None:
        from gui_tk.features.help.manual import Manual  # Late, for a quick start.

        app.show_view(Manual, "manual", page).follow(page)

    def about() -> None:
        text = _(
            "Clauseboard: board games whose rules are Prolog clauses. MIT licence.\n\n"
            "The Indonesian and Vietnamese translations were made by a language model."
        )
        tell(app.root, _("About Clauseboard"), text)

    app.commands.add(
        Command("help", N_("How to play"), show, "help", 0, "F1"),
        Command("manual", N_("Manual"), manual, "help", 1),
        Command("about", N_("About Clauseboard"), about, "help", 2),
    )
