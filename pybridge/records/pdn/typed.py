"""Moves and games that are typed or pasted, as they stand in books and files."""

import re

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.records.files import plain
from pybridge.records.pdn import draughts, syntax
from pybridge.records.pdn.collection import Collection, RulesNeeded


def move_and_mark(state: State, text: str) -> tuple[str, str]:
    """For `3... 22-17!`, the move and `!`. A game file's move may itself look like that."""
    text = text.strip()
    if state.rules.file is not None and any(move.text == text for move in state.legal_moves):
        return text, ""
    text = re.sub(r"^[0-9]{1,6} ?[.…]+[ .…]*(?=[^ .…])", "", text)
    move = text.rstrip("!?")
    mark = text[len(move) :][:8]
    if state.rules.pdn.draughts and re.fullmatch(syntax.MOVE, move.strip(), re.IGNORECASE):
        move = draughts.spelled(move)
    return move.strip(), mark


def pasted_games(text: str, rules: Rules) -> Collection:
    """Moves with no game tag are taken as in a file, or else as moves of `rules`."""
    if len(text) > syntax.MAX_BYTES:
        raise ClauseboardError(syntax.too_long())
    text, failure = plain(text), None
    for game in (None, rules.name):
        try:
            games = Collection(text, game)
            if len(games) == 1:
                games.record(1)
        except RulesNeeded as needed:
            if rules.file != needed.file:
                return games
        except ClauseboardError as error:
            failure = failure or error
        else:
            return games
    raise failure or ClauseboardError(Message("there is no game in {name}", {"name": "PDN"}))


def looks_like_game(text: str) -> bool:
    """It has a numbered move, two moves, or a tag that is more than a position."""
    signs = rf'(?<!\S)1\.+ ?[^\s.]|\[(?!FEN)\w+ ?"|(?<!\S){syntax.MOVE}[!?,]*\s+{syntax.MOVE}'
    return bool(re.search(signs, text[:20_000], re.IGNORECASE))
