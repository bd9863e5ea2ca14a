"""The window's language. The translations are the gettext files beside this one."""

import gettext
import io
import locale
import os
from collections.abc import Iterator
from pathlib import Path

from pybridge.message import Message, sentence

LANGUAGES = {"en": "English", "id": "Bahasa Indonesia", "vi": "Tiếng Việt"}
LOCALE_DIR = Path(__file__).parent

_translations = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _translations
    if code == "en":
        _translations = gettext.NullTranslations()
        return
    import polib  # The .po files are read as they are, so that there is no build step to forget.

    compiled = polib.pofile(str(LOCALE_DIR / f"{code}.po")).to_binary()
    _translations = gettext.GNUTranslations(io.BytesIO(compiled))


def system_language() -> str:
    """The first language of the user's locale that we speak."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    wanted = next(filter(None, names), None) or locale.getlocale()[0] or ""
    # Windows spells the name out.
    wanted = wanted.lower().replace("indonesian", "id")
    return next((part[:2] for part in wanted.split(":") if part[:2] in LANGUAGES), "en")


def _(text: str) -> str:
    return _translations.gettext(text) if text else text


def N_(text: str) -> str:
    """Marks a text that is translated later, when it is shown."""
    return text


def filled(template: str, **values: object) -> str:
    """A text marked with N_, translated and filled in. A count of one gets a singular."""
    return Message(template, values).translated(_)


def capital(text: str) -> str:
    """A first word with a digit in it is a name, like the square d3, and keeps its spelling."""
    is_name = any(map(str.isdigit, text.partition(" ")[0]))
    return text if is_name else text[:1].upper() + text[1:]


def word(name: str) -> str:
    """A name that comes from Prolog, such as a player or a level, as a label."""
    return capital(_(name))


def say(message: Message) -> str:
    """A message from Prolog or the bridge, as a sentence."""
    text = message.translated(_)
    # A name, such as a file's, keeps its spelling at the start of a sentence.
    if not text.startswith(tuple(_names(message))):
        text = capital(text)
    return sentence(text)


def _names(message: Message) -> Iterator[str]:
    for name, value in message.values.items():
        if isinstance(value, Message):
            yield from _names(value)
        elif name not in (*message.words, "text") and str(value):
            yield str(value)
