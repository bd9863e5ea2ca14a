"""The customs of draughts records, which a game follows if it declares `draughts`."""

import re

from pybridge.message import Message
from pybridge.records.pdn import syntax

# The numbers of the standard's GameType tag.
GAME_TYPES = {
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

# Which openings may be played does not change the rules.
_FILLERS = re.compile(
    r"(?:checkers?|chequers|draughts)\b|8 ?x ?8|go as you please|from ?position"
    r"|\b(?:[23]|two|three) ?moves?\b|\b(?:11|eleven) ?man\b"
    r"|\b(?:standard|normal|classic|gayp|ballot|restriction|rules|style|and|or|aka)\b"
)
_LETTERED = re.compile(r"([a-h])([1-8])")
_JOINTS = re.compile(rf"({syntax.DASH})|[×:]|\s+")


def name_keys(name: str) -> list[str]:
    """The words of a game's name, without those that do not tell one draughts from another."""
    return _FILLERS.sub(" ", re.sub(r"[\W_]", " ", name.lower().replace("×", "x"))).split()


def plain_result(stated: str) -> str:
    return re.sub(r"½|0[.,]5", "1/2", re.sub(f"{syntax.DASH}|:", "-", stated.replace(" ", "")))


def result(stated: str) -> str:
    """In our own spelling. Some score a win as 2-0, which the standard allows only on 10x10."""
    plain = plain_result(stated)
    known = {"2-0": "1-0", "0-2": "0-1", "1-1": "1/2-1/2", "1/2": "1/2-1/2"}
    return known.get(plain, plain if plain in known.values() else stated)


def spelled(written: str, turned: bool = False) -> str:
    """A move in our own spelling: square numbers, with no spaces and no leading zeros."""
    text = _JOINTS.sub(_plain_joint, written.lower())
    if text != "pass" and _LETTERED.search(text):
        text = numbered(re.sub(r"(?<=[1-8])(?=[a-h])", "-", text), turned)
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", text) if "0" in text else text


def _plain_joint(match: re.Match[str]) -> str:
    return "-" if match[1] else "" if match[0].isspace() else "x"


def has_letters(fen: str, moves: list[str]) -> bool:
    """Some square is written as a letter and a digit. The "B1" of ":B1,2" is none."""
    return bool(re.search("(?<!:)[a-h][1-8]", " ".join([fen, *moves]).lower().replace(": ", ":")))


def numbered(text: str, turned: bool) -> str:
    """Lettered squares as numbers: g1 is 1 and h8 is 29, or on a `turned` board b8 and a1.

    A light square has no number.
    """

    def number(match: re.Match[str]) -> str:
        column, row = "abcdefgh".index(match[1]), int(match[2]) - 1
        square = row * 4 + 4 - column // 2
        return match[0] if (column + row) % 2 else str(33 - square if turned else square)

    return _LETTERED.sub(number, text)


def positions(fen: str, *, lettered: bool, turned: bool) -> list[str]:
    """A FEN as other programs write it, in our own spelling. With `?` either side may move."""
    # Some call Black red, and some add counts of moves after the squares.
    text = re.sub(r"(?::[hf][0-9]+)+\.?$", "", fen[:2000].lower()).replace("r", "b")
    if lettered:
        text = ":".join(side[:1] + numbered(side[1:], turned) for side in text.split(":"))
    return [side + text[1:] for side in "bw"] if text.startswith("?") else [text]


def advance(position: str) -> int:
    """How far the men of a FEN in our own spelling are from their own ends of the board."""
    return sum(
        int(square) if side[0] == "B" else 33 - int(square)
        for side in position.split(":")[1:]
        for square in side[1:].split(",")
        if square.isdigit()
    )


def with_guess(reason: Message, fen: str, moves: list[str]) -> Message:
    """Names the variant that a game with no game tag seems to be, when it fails as ours."""
    written = " ".join([fen, *moves]).lower()
    large = {int(n) for n in re.findall("[0-9]+", written) if len(n) == 2 and int(n) > 32}
    opening = not fen and moves and re.fullmatch("3[1-5]-(2[6-9]|30)", moves[0])
    if opening or (len(large) > (0 if fen else 1) and max(large) <= 50):
        return Message(
            "this looks like international draughts (10x10), "
            "which Clauseboard does not play: {reason}",
            {"reason": reason},
        )
    if has_letters(fen, moves):
        return Message(
            "{reason}; if this is Russian or Brazilian draughts, Clauseboard does not play it",
            {"reason": reason},
        )
    return reason
