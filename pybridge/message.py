"""A sentence that the window can show in another language."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

# Of the three languages, only English has plurals.
_NOUNS = "cell disc game move node piece playout position round second"
_SINGULAR = {f"{noun}s": noun for noun in _NOUNS.split()} | {"plies": "ply"}
_COUNTED = re.compile(rf"\{{(\w+)\}} ({'|'.join(_SINGULAR)})\b")


@dataclass(frozen=True)
class Message:
    """An English template with `{name}` holes, and what fills them.

    `words` names the values that are words to translate too, and `rule` is the name of the
    Prolog term that the message comes from. A value may itself be a Message.
    """

    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    words: tuple[str, ...] = ()
    rule: str = ""

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Message:
        values = {
            name: cls.from_json(value) if isinstance(value, dict) else value
            for name, value in data["values"].items()
        }
        return cls(data["template"], values, tuple(data["words"]), str(data["rule"]))

    def translated(self, translate: Callable[[str], str]) -> str:
        values = dict(self.values)
        for name, value in values.items():
            if isinstance(value, Message):
                values[name] = value.translated(translate)
            elif name in self.words:
                values[name] = translate(str(value))

        def agreeing(match: re.Match[str]) -> str:
            one = str(values.get(match[1])) == "1"
            return f"{{{match[1]}}} {_SINGULAR[match[2]]}" if one else match[0]

        text = _COUNTED.sub(agreeing, translate(self.template)).format_map(values)
        # A value may end with a stop of its own.
        ends_in_hole = self.template.endswith("}.")
        return sentence(text[:-1]) if ends_in_hole and text.endswith(".") else text

    def __str__(self) -> str:
        return self.translated(str)


def sentence(text: str) -> str:
    """The text with one stop at its end."""
    return text if text.endswith((".", "?", "!")) else text + "."


def one_line(text: str) -> str:
    """With a space for each character that cannot be printed."""
    return "".join(char if char.isprintable() else " " for char in text)


def excerpt(text: str, limit: int = 60) -> str:
    """A user's text, made short and printable enough to quote in a one-line error."""
    shown = one_line(text[:limit]).strip()
    return shown + "..." if len(text) > limit else shown
