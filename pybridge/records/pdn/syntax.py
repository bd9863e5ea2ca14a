"""The pieces that PDN is made of, as real files spell them, and our limits on them."""

import re
from functools import cache

from pybridge.errors import ClauseboardError
from pybridge.message import Message

MAX_BYTES = 64_000_000
MAX_GAMES = 200_000
MAX_GAME_LENGTH = 4_000_000  # Characters.
MAX_MOVES = 50_000  # In one game, with its variations.
MAX_NESTING = 200
MAX_TAGS = 1_000
MAX_ASIDES = 10_000  # Lines of other text between two games.
TOO_MANY_MOVES = Message("the game has more than {limit} moves", {"limit": MAX_MOVES})
TOO_DEEP = Message("variations are nested more than {limit} deep", {"limit": MAX_NESTING})

compiled = cache(re.compile)
"""For the long patterns, which would delay the start of a window that reads no file."""

BLANKS = " \t\r\n"  # Not the no-break space, which in another encoding may be half of a letter.
DASH = r"[-‐‑‒–—−]"
_JOINT = rf"(?:{DASH}|[x×:>^])"
_GAP = r"\s{0,4}"
_SQUARE = r"(?:[0-9]{1,3}(?![0-9])|[a-h][1-8](?![0-9]))"
# After the first joint, "10-14 - 22-17" must stay two moves.
MOVE = (
    rf"(?<![0-9])(?<![0-9]{DASH})(?:(?<![a-z])|(?=[0-9]))"
    rf"(?:{_SQUARE}{_GAP}{_JOINT}{_GAP}{_SQUARE}|(?:[a-h][1-8]){{2,13}})"
    rf"(?:{_JOINT}\n?{_SQUARE}|{_GAP}{_JOINT}{_GAP}{_SQUARE}(?!{DASH}[0-9a-h])){{0,30}}"
    rf"(?![0-9]|{DASH}[0-9])"
)
# A game file writes its moves as it likes. One that does not look like this goes in quotes.
FREE_MOVE = r'[^\s{}()"](?:[^\s{}()]|\((?:[^\s()]|\([^\s()]*\))*\))*(?<![!?])'
QUOTED = r'"(?:[^"\\\n]|\\.)*"'
_NO_MOVE = re.compile(r"[0-9]+\.+|\$[0-9]+|\*|[!?]+|\[[A-Za-z].*")
_SCORES = {"1": "[01]", "0": "[012]", "2": "0", "1/2": "1/2", "½": "½", r"0\.5": r"0\.5"}
# The first character is matched before anything is asked of it, which makes searching quick.
RESULT = (
    "(?:"
    + "|".join(
        rf"{left[0]}(?<![0-9a-hx×:>^/].)(?<![0-9]{DASH}.)(?<![0-9] {_JOINT} .)"
        rf"{left[1:]} ?(?:{DASH}|:) ?{right}"
        for left, right in _SCORES.items()
    )
    + rf")(?![0-9]|{_JOINT}[0-9])"
)

_NAMES = "event|site|date|round|black|white|red|result|setup|fen|gametype|variant"
_QUOTE = "[\"“”„']"
_NAME = r"[ \t]{0,9}((?a:[a-z][a-z0-9_]{0,99}))\s{0,40}"
# As the standard has it; with bare quotes inside; with a quote or bracket missing; unquoted.
TAG = re.compile(
    rf'\[{_NAME}"([^"\\]*(?:\\.[^"\\]*){{0,2000}})"\s{{0,40}}\]'
    rf"|\[{_NAME}{_QUOTE}(.{{0,400}}?){_QUOTE}[ \t]{{0,9}}\]"
    rf'|\[{_NAME}"(.{{0,400}}?)["\]]?[ \t]{{0,9}}$'
    rf"|\[((?a:{_NAMES}))(?:[ \t:=]{{1,9}}\"?([^\]\n]{{0,2000}}?)\"?)?\]",
    re.IGNORECASE | re.MULTILINE,
)
NEXT_HEADER = re.compile(r'\n[ \t]{0,40}(?=\[[A-Za-z]\w{0,99}[ \t]{0,9}")')

_COMMENT = re.compile(r"\{[^{}]*(?:\{[^{}]*\}[^{}]*){0,20}\}")
_BRACE_OR_HEADER = re.compile(rf"\}}|{NEXT_HEADER.pattern}")
_ENTITY = re.compile(r"&#(38|123|125);")

_WORDS = re.compile(r"[^\W\d_]{3}|[*=#~_-]{3}")
_PLAY = rf"(?i)(?<![0-9])1 ?\.[. ]{{0,5}}{MOVE}|{MOVE}[!?*,; ]{{1,5}}(?:[0-9]{{1,4}}\. ?)?{MOVE}"
_OPENS_GAME = re.compile(r'\s*(?:1\.(?! ?\.)|\[\w+ ?")')
_FIRST_MOVE = rf"(?i){MOVE}"
_OPENING_MOVE = rf"(?i)(?:[0-9]{{1,4}}\.[. ]*{MOVE}|{MOVE}[!?*]* *[(;]|pass\b|/)"


class Fault(ClauseboardError):
    """What is wrong with one game, and at which character of the file."""

    def __init__(self, message: Message, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


def tag_parts(match: re.Match[str]) -> tuple[str, str]:
    """The name and value of a TAG. A backslash is special only before a quote."""
    name, value = match.group(1, 2)
    if name is None:
        name, value, *_ = (*(group for group in match.groups() if group is not None), "")
    if "\\" in value:
        value = re.sub(r'(\\+)("?)', _unescaped, value)
    return name, value.replace("\n", " ")


def _unescaped(match: re.Match[str]) -> str:
    count, quote = len(match[1]), match[2]
    closing = match.end() == len(match.string) and count % 2 == 0
    return "\\" * (count // 2) + quote if quote or closing else match[0]


def escape_tag(value: str) -> str:
    def escaped(match: re.Match[str]) -> str:
        slashes, quote = match[1], match[2]
        if quote:
            return slashes * 2 + '\\"'
        return slashes * 2 if match.end() == len(value) else slashes

    return re.sub(r'(?=[\\"])(\\*)("?)', escaped, value)


def quote_move(text: str) -> str:
    if re.fullmatch(FREE_MOVE, text) and not _NO_MOVE.fullmatch(text):
        return text
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def unquote_move(written: str) -> str:
    return re.sub(r"\\(.)", r"\1", written[1:-1]) if written.startswith('"') else written


def comment_end(text: str, start: int, limit: int) -> int | None:
    """Just past the comment that opens at `start`. None if the next game comes first."""
    whole = _COMMENT.match(text, start, limit)
    if whole and not ("{" in whole[0][1:] and NEXT_HEADER.search(whole[0])):
        return whole.end()
    stop = _BRACE_OR_HEADER.search(text, start, limit)
    return stop.end() if stop and stop[0] == "}" else None


def unescape_comment(text: str) -> str:
    return _ENTITY.sub(lambda match: chr(int(match[1])), text)


def escape_comment(text: str) -> str:
    """PDN has no way to put a brace in a comment, so HTML's is used."""
    return re.sub(r"[{}]|&(?=#(?:38|123|125);)", lambda match: f"&#{ord(match[0])};", text)


def title_end(text: str, start: int, after_tags: bool) -> int | None:
    """The end of the line at `start`, which is before a game's moves, if it is only words.

    The numbers in a title such as "Games 1-20, won 2-0" are not moves and results.
    """
    if compiled(_OPENING_MOVE).match(text, start):
        return None
    window = text[start : start + 500].partition("\n")[0]
    line = re.split(r'\{|\[\w+ ?"', window)[0]
    if not _WORDS.search(line):
        return None
    if line.startswith("(") and line.count("(") != line.count(")"):
        return None
    end = start + len(line)
    game_follows = _OPENS_GAME.match(text, end)
    if after_tags and game_follows and "[" in game_follows[0]:
        game_follows = None  # Those are the next game's tags, so this line may be the moves.
    if compiled(_FIRST_MOVE).match(line) and (after_tags or not game_follows):
        return None
    heading = game_follows and line[:2].isalpha()
    return end if heading or not compiled(_PLAY).search(line) else None


def never_closed(text: str, start: int) -> Message:
    """Why the comment at `start` has no end within the limit. It may have one further on."""
    return too_long() if comment_end(text, start, len(text)) else Message('a "{{" is never closed')


def too_long() -> Message:
    return Message("the game is longer than {limit} characters", {"limit": MAX_GAME_LENGTH})
