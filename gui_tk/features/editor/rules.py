"""Putting edited rules in force, and the workshop, where the game on the board is edited."""

from collections.abc import Callable, Iterable
from functools import partial

from gui_tk.app import App
from gui_tk.art.style import GREEN
from gui_tk.editor import editor_of
from gui_tk.i18n import N_, _
from gui_tk.look.fonts import code_font
from gui_tk.rule_change import Action, changing
from gui_tk.shell.commands import Command, one_of
from gui_tk.shell.view import View
from gui_tk.widgets.dialog import ask_where_to_save
from gui_tk.widgets.text import Listing, Row
from pybridge import ClauseboardError, Move
from pybridge.engine.job import Task
from pybridge.lab.workshop import Sheet, changes_of, origin
from pybridge.play.rules import Rules
from pybridge.play.state import State

RED = "#ff4d4d"
MOST_MOVES = 12
GAMES = 6
"""Of each game, for the button. One game may take some seconds."""


class Report(View):
    title = N_("What did my rule do?")

    def __init__(self, report: str, app: App) -> None:
        super().__init__(app)
        listing = Listing(self, font=code_font(self, 1), wrap="word", padx=10)
        listing.pack(fill="both", expand=True)
        listing.show(map(Row, report.splitlines()))


class RuleChanges:
    """Draws the moves that the last change has made legal in green, and the reverse in red."""

    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._change: tuple[Rules, Rules, object] | None = None
        """The rules before and after, and the file in which the change was made."""
        app.events.on("position mode", self._show_difference)

    def apply(
        self,
        load: Callable[[], Rules],
        then: Action | None = None,
        failed: Callable[[ClauseboardError], object] | None = None,
    ) -> None:
        def done(change: Action) -> None:
            earlier = self._session.rules
            change()
            self._change = earlier, self._session.rules, editor.file
            self._show_difference()
            if then is not None:
                then()

        editor = editor_of(self._app)
        failed = failed or partial(editor.complain, advice=_("The last good rules stay."))
        editor.run(partial(changing, self._app, load), done, failed)

    def measure(self) -> None:
        rules, played, editor = self._session.rules, [0], editor_of(self._app)

        def reported() -> tuple[str, str | None]:
            from pybridge.lab.effect import effect_of, report  # Slow to import.

            effect = effect_of(rules.name, GAMES, on_game=lambda: played.append(1))
            return report(effect, _), effect.difference.position if effect.difference else None

        def done(found: tuple[str, str | None]) -> None:
            text, position = found
            self._app.show_view(partial(Report, text))
            if position is not None:
                self._app.show_position(rules, position)

        if changes_of(rules) is None:
            editor.tell(_("Change a rule first."))
        else:
            editor.run(partial(Task, reported), done, progress=lambda: sum(played) / (2 * GAMES))
            editor.tell(_("Playing the variant and its base…"))

    def _show_difference(self) -> None:
        """What the last change does to the moves of the position that is now on the board."""
        if self._change is None:
            return
        (earlier, now, file), editor = self._change, editor_of(self._app)
        state = self._session.state.reopened()
        try:
            before = State.start(earlier, state.position).legal_moves
        except ClauseboardError:  # Only the new rules have such a position.
            before = ()
        came = [move for move in state.legal_moves if move not in before]
        went = [] if state.outcome else [move for move in before if move not in state.legal_moves]
        holds = now is self._session.rules and file is editor.file
        for moves, colour, layer in ((came, GREEN, "came"), (went, RED, "went")):
            self._app.board.highlight(moves * (holds and self._app.mode != "play"), colour, layer)
        kinds = (_("Now legal (green): {moves}"), came), (_("No longer legal (red): {moves}"), went)
        lines = [text.format(moves=_listed(moves)) for text, moves in kinds if moves]
        if file is editor.file and not editor.busy:
            same = _("The rules are in force. Here the moves are the same.")
            editor.tell(("\n".join(lines) or same) * holds)
        if not holds:
            self._change = None


class Workshop:
    def __init__(self, app: App, changes: RuleChanges) -> None:
        self._app, self._changes = app, changes
        self._sheet: Sheet | None = None

    @property
    def is_stale(self) -> bool:
        """Another game has come on the board."""
        return self._sheet is not None and origin(self._app.session.rules) is not self._sheet.rules

    def open(self) -> None:
        def apply(then: Action | None = None) -> None:
            editor.save()
            self._changes.apply(partial(sheet.load, editor.source.get()), then)

        def rewrite(text: str) -> None:
            editor.source.set(text)
            apply()

        def turn(name: str, setting: str) -> None:
            rewrite(sheet.turned(editor.source.get(), name, setting))

        def switches() -> Iterable[Command]:
            for place, (name, now, known) in enumerate(sheet.switches(editor.source.get())):
                labels = {each: partial(str, f"{name}: {each}") for each in known}
                yield from one_of(
                    name, labels, partial(str, now), partial(turn, name), None, place * 10
                )

        def save() -> None:
            if path := ask_where_to_save(editor, _("Save as a variant…"), name, Prolog=".pl"):
                sheet.save(editor.source.get(), path)
                editor.tell(_("The variant is saved as {name}.").format(name=path.name))

        if self._sheet is None or self.is_stale:
            self._sheet = Sheet(origin(self._app.session.rules))
        sheet, editor, name = self._sheet, editor_of(self._app), self._sheet.file_name
        buttons = [
            Command("apply", N_("Play"), apply),
            *[Command("switches", N_("Switches"), entries=switches)] * sheet.has_switches,
            Command("revert", N_("Revert"), partial(rewrite, sheet.original)),
            Command("save", N_("Save as a variant…"), partial(apply, save)),
            Command("measure", Report.title, partial(apply, self._changes.measure)),
        ]
        editor.open(sheet.file, buttons, name)


def _listed(moves: list[Move]) -> str:
    return "  ".join(map(str, moves[:MOST_MOVES])) + (" …" if len(moves) > MOST_MOVES else "")
