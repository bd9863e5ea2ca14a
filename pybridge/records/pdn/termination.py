"""The Termination tag of a game that was resigned, or drawn by agreement."""

from __future__ import annotations

from collections.abc import Mapping

from pybridge.play.state import State
from pybridge.records.pdn import draughts
from pybridge.records.pdn.tags import result_text

TAG = "Termination"
_AGREED = "draw agreed"
_RESIGNED = " resigned"


def _is_ours(text: str, state: State) -> bool:
    return text == _AGREED or text in (player + _RESIGNED for player in state.players)


def written(end: State) -> dict[str, str]:
    if end.ended is None:
        return {}
    return {TAG: _AGREED if end.resigner is None else end.resigner + _RESIGNED}


def read(end: State, tags: Mapping[str, str]) -> State:
    """`end` as the tags say that it was ended, if the result agrees with them."""
    text, result = tags.get(TAG, ""), draughts.result(tags.get("Result", ""))
    if not _is_ours(text, end) or len(end.players) < 2 or end.outcome is not None:
        return end
    if text == _AGREED:
        return end.agreed() if result == result_text(end, None) else end
    loser = text.removesuffix(_RESIGNED)
    winners = (side for side in end.players if side != loser and result_text(end, side) == result)
    return next((end.resigned(loser, winner) for winner in winners), end)
