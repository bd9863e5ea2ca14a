"""What a game's tags say: which game it is, where it starts, and how it ended."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pybridge.engine.spelling import readable
from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt
from pybridge.play.examples import example_game
from pybridge.play.rules import Rules, built_ins, is_file
from pybridge.play.state import State
from pybridge.records.pdn import draughts

FORMAT = 1
FORMAT_TAG = "ClauseboardFormat"
RULES_TAG = "ClauseboardRules"
_AGREED, _RESIGNED = "draw agreed", " resigned"
# These are written from the game itself, so a Record does not keep them.
STRUCTURAL = ("GameType", "Variant", "FEN", FORMAT_TAG, RULES_TAG)

_ABOUT = ("Event", "Site", "Date", "Round", "Result", "Termination", *STRUCTURAL)
_SPELLING = {name.lower(): name for name in (*_ABOUT, "Black", "White")}


def tag_name(written: str) -> str:
    """A tag's name as the standard spells it."""
    return _SPELLING.get(written.lower()) or written[0].upper() + written[1:]


def side_tag(side: str) -> str:
    """The tag that says who played a side."""
    name = re.sub(r"[^A-Za-z0-9]", "_", side[:90]).capitalize()
    return name if name[:1].isalpha() and name not in _ABOUT else f"Side_{name}"


def player_names(tags: Mapping[str, str]) -> list[str]:
    """Who played, as far as the tags alone show. A Variant may have sides of any name."""
    names = [tags[side] for side in ("Black", "White") if tags.get(side)]
    if names or "Variant" not in tags:
        return names
    others = (name for name in tags if name not in _ABOUT and not name.startswith("Clauseboard"))
    return [tags[name] for name in others if tags[name]]


def untagged_game() -> str:
    return next(each.name for each in built_ins() if each.pdn.untagged)


def names_file(tags: Mapping[str, str]) -> bool:
    """The Variant tag names a game file: by its path, or as one of the examples.

    What other programs call "russian" or "giveaway" is numbered otherwise than our variants.
    """
    variant = tags.get("Variant", "")
    example = example_game(variant)
    return is_file(variant) or bool(example and (example.kind == "game" or FORMAT_TAG in tags))


def named_game(tags: Mapping[str, str]) -> str | None:
    """Our name for the game that the tags name, or the path of its file, if they name one."""
    version = tags.get(FORMAT_TAG, str(FORMAT)).strip()
    if version != str(FORMAT):
        values = {"version": excerpt(version)}
        raise ClauseboardError(
            Message("the game is in format {version}, which needs a newer Clauseboard", values)
        )
    variant, kind = tags.get("Variant", ""), tags.get("GameType", "").replace(" ", "")
    if names_file(tags):
        return variant
    if ours := _by_name(variant) or _by_name(kind):
        return ours
    number, *details = kind.split(",")
    typed = next((each.name for each in built_ins() if str(each.pdn.game_type) == number), None)
    if typed and details[1:3] not in ([], ["8", "8"]):
        raise _not_played("x".join(details[1:3]) + " draughts")
    if not typed and number not in ("", "?"):
        known = draughts.GAME_TYPES.get(int(number)) if re.fullmatch("[0-9]{1,3}", number) else None
        raise _not_played(known or f"GameType {kind}")
    if draughts.name_keys(variant):
        raise _not_played(variant)
    return typed


def _by_name(name: str) -> str | None:
    """The game that has this name, or each of these names, as in "American/English"."""
    words, bare = draughts.name_keys(name), re.sub(r"[\W_]|8x8", "", name.lower())
    joined = "".join(words) or bare.removeprefix("standard")
    for each in built_ins():
        names = set(each.pdn.names)
        if joined in names or (words and set(words) <= names):
            return each.name
    return None


def _not_played(name: str) -> ClauseboardError:
    return ClauseboardError(
        Message("this is {variant}, which Clauseboard does not play", {"variant": excerpt(name)})
    )


class Start(NamedTuple):
    """`notes` say what had to be mended. `turned` is for `draughts.numbered`."""

    state: State
    notes: list[Message]
    turned: bool = False


def starts(rules: Rules, tags: Mapping[str, str], moves: list[str]) -> list[Start]:
    """Each start that the tags may mean, the likeliest first. Letters may run either way up."""
    fen = tags.get("FEN", "")
    if not rules.pdn.draughts:
        return [Start(State.start(rules, fen) if fen.strip() else _usual_start(rules), [])]
    ways = (False, True) if draughts.has_letters(fen, moves) else (False,)
    if not fen.strip():
        return [Start(_usual_start(rules), [], turned) for turned in ways]
    found = []
    for turned in ways:
        # Without a game tag, lettered squares are most likely Russian, whose colours differ.
        for text in draughts.positions(fen.strip(), lettered=bool(named_game(tags)), turned=turned):
            mended = rules.ask("replay.mend", position=text)
            notes = [Message.from_json(note) for note in mended["notes"]]
            found.append(Start(State.start(rules, mended["position"]), notes, turned))
    return sorted(found, key=_unlikeliness)


def _unlikeliness(start: Start) -> tuple[int, int, bool]:
    state = start.state
    return len(start.notes), draughts.advance(state.position), state.turn != state.players[0]


@lru_cache(maxsize=8)
def _usual_start(rules: Rules) -> State:
    return State.start(rules)


def structural_tags(start: State) -> dict[str, str]:
    """The tags that tell a reader the game, its first position and so who starts."""
    rules = start.rules
    usual = start.position == _usual_start(rules).position
    if rules.file is not None:
        # A tag cannot hold a line end.
        setup = {} if usual and "\n" in start.position else {"FEN": start.position}
        variant = rules.example or readable(str(rules.file))
        named = {"Variant": variant, **setup, RULES_TAG: rules.digest}
    elif rules.pdn.game_type is None:
        named = {"Variant": rules.name, "FEN": start.position}
    else:
        named = {"GameType": str(rules.pdn.game_type), **({} if usual else {"FEN": start.position})}
    return named | {FORMAT_TAG: str(FORMAT)}


def result_text(end: State, winner: str | None) -> str:
    """In draughts the first figure is for the side that usually starts. Else: the winner's name."""
    if winner is None:
        return "1/2-1/2"
    if not end.rules.pdn.draughts:
        return winner
    return "1-0" if winner == end.players[0] else "0-1"


def termination(end: State) -> dict[str, str]:
    """The tag of a game that was resigned, or drawn by agreement."""
    if end.ended is None:
        return {}
    return {"Termination": _AGREED if end.resigner is None else end.resigner + _RESIGNED}


def terminated(end: State, tags: Mapping[str, str]) -> State:
    """`end` as that tag says that it was ended, if the result agrees with it."""
    text, result = tags.get("Termination", ""), draughts.result(tags.get("Result", ""))
    loser = next((side for side in end.players if text == side + _RESIGNED), None)
    if (loser is None and text != _AGREED) or len(end.players) < 2 or end.outcome is not None:
        return end
    if loser is None:
        return end.agreed() if result == result_text(end, None) else end
    winners = (side for side in end.players if side != loser and result_text(end, side) == result)
    return next((end.resigned(loser, winner) for winner in winners), end)
