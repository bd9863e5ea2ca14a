"""What a game's tags say: which game it is, and where it starts."""

from __future__ import annotations

import re
from functools import cache

from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt
from pybridge.play.state import State
from pybridge.records.pdn.movetext import numbered

FORMAT = 1
FORMAT_TAG = "ClauseboardFormat"
# These are written from the game itself, so a Record does not keep them.
STRUCTURAL = ("GameType", "Variant", "FEN", FORMAT_TAG)
CHECKERS = ("english", "hunting")

_USUAL = ("Event", "Site", "Date", "Round", "Black", "White", "Result", *STRUCTURAL)
_SPELLING = {name.lower(): name for name in _USUAL}
_ENGLISH = "21"
_OURS = {
    **dict.fromkeys(("english", "american", "checkers", "straight"), "english"),
    "hunting": "hunting",
    "anima": "anima",
    "animatrio": "anima",
    "animaquick": "anima-quick",
    "animatrioquick": "anima-quick",
}
_SAYS_NOTHING = ("", "standard", "normal", "fromposition")
# The numbers of the standard's GameType tag.
_OTHERS = {
    0: "chess",
    1: "Chinese chess",
    20: "international draughts (10x10)",
    22: "Italian draughts",
    23: "pool checkers",
    24: "Spanish draughts",
    25: "Russian draughts",
    26: "Brazilian draughts",
    27: "Canadian draughts (12x12)",
    28: "Portuguese draughts",
    29: "Czech draughts",
    30: "Turkish draughts",
    31: "Thai draughts",
    40: "Frisian draughts (10x10)",
    41: "Spantsiretti draughts (10x8)",
    50: "Othello",
}


def tag_name(written: str) -> str:
    """A tag's name as the standard spells it."""
    return _SPELLING.get(written.lower()) or written[0].upper() + written[1:]


def named_game(tags: dict[str, str]) -> str | None:
    """Our name for the game that the tags name, if they name one."""
    version = tags.get(FORMAT_TAG, str(FORMAT)).strip()
    if version != str(FORMAT):
        values = {"version": excerpt(version)}
        raise ClauseboardError(
            Message("the game is in format {version}, which needs a newer Clauseboard", values)
        )
    variant, kind = tags.get("Variant", ""), tags.get("GameType", "").replace(" ", "")
    if ours := _OURS.get(_key(variant)) or _OURS.get(_key(kind)):
        return ours
    number, *details = kind.split(",")
    if number == _ENGLISH and details[1:3] not in ([], ["8", "8"]):
        raise _not_played("x".join(details[1:3]) + " draughts")
    if number not in (_ENGLISH, "", "?"):
        known = _OTHERS.get(int(number)) if re.fullmatch("[0-9]{1,3}", number) else None
        raise _not_played(known or f"GameType {kind}")
    if _key(variant) not in _SAYS_NOTHING:
        raise _not_played(variant)
    return "english" if number == _ENGLISH else None


def _key(name: str) -> str:
    letters = re.sub(r"[\W_]|8x8", "", name.lower())
    return re.sub(r"(?<=.)(?:checkers|draughts)$", "", letters)


def _not_played(name: str) -> ClauseboardError:
    return ClauseboardError(
        Message("this is {variant}, which Clauseboard does not play", {"variant": excerpt(name)})
    )


def first_state(game: str, tags: dict[str, str]) -> State:
    position = tags.get("FEN", "").strip()
    if not position:
        return _usual_start(game)
    if game in CHECKERS:
        # Some programs call Black red, and some add counts of moves after the squares.
        position = re.sub(r"(?::[hf][0-9]+)+\.?$", "", position[:2000].lower()).replace("r", "b")
        # Without a game tag, lettered squares are most likely Russian, whose colours differ.
        if named_game(tags):
            position = ":".join(side[:1] + numbered(side[1:]) for side in position.split(":"))
    return State.start(game, position)


@cache
def _usual_start(game: str) -> State:
    return State.start(game)


def structural_tags(start: State) -> dict[str, str]:
    """The tags that tell a reader the game, its first position and so who starts."""
    if start.game != "english":
        return {"Variant": start.game, "FEN": start.position, FORMAT_TAG: str(FORMAT)}
    usual = start.position == _usual_start(start.game).position
    setup = {} if usual else {"FEN": start.position}
    return {"GameType": _ENGLISH, **setup, FORMAT_TAG: str(FORMAT)}
