"""What the title and the status line say about a game that has been opened."""

from gui_tk.app import App
from gui_tk.features.saving.rows import players_of
from gui_tk.i18n import _
from gui_tk.session.status_text import StatusText
from pybridge.message import excerpt
from pybridge.records.pdn.writer import result, verdict


def retitle(app: App) -> None:
    record = app.session.record
    if (source := record.origin) is not None:
        players = players_of(record.tags) if source.games > 1 and not record.solution else ""
        parts = excerpt(players), excerpt(source.path.name), _(app.session.rules.title)
        app.root.title(" · ".join(filter(None, parts)))


def caption(app: App) -> str:
    """The names and the result, while a finished game is looked through."""
    session, record, state = app.session, app.session.record, app.session.state
    if record.tags.get("Result", "*") == "*" or len(session.people) < len(session.seats):
        return ""
    if (stated := result(record)) == "*" or app.board.entry.path:
        return ""
    words = StatusText(session)
    in_words = words.say(told) if (told := verdict(record)) else ""
    in_figures = state.rules.pdn.draughts or not in_words
    score = excerpt(stated, 20).replace("1/2", "½") if in_figures else ""
    head = " · ".join(filter(None, (excerpt(players_of(record.tags)), score, in_words)))
    in_variation = session.node.branch() is not None
    if state.outcome is not None:
        rest = f"{words.result() if in_variation else ''} {words.say(state.outcome.message)}"
    elif in_variation:
        rest = _("A variation, with {player} to move.").format(player=words.side(state.side))
    else:
        rest = _("The arrow keys and the wheel step through it.") if record.root.children else ""
    return f"{head} {rest.strip()}".strip()
