"""Values that JSON or Prolog cannot take as they are."""

import math
import os
import re

from pybridge.errors import ClauseboardError
from pybridge.message import Message


def readable(text: str) -> str:
    """Takes as UTF-8 the bytes of an argument or a file's name that Python left undecoded."""
    whole = re.sub(r"[\ud800-\udc7f\udd00-\udfff]", "\ufffd", text)
    return whole.encode(errors="surrogateescape").decode(errors="replace")


def for_prolog(value: object) -> object:
    """`nan` goes as a word, which whoever wants a number will refuse by name."""
    if isinstance(value, dict):
        return {name: for_prolog(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [for_prolog(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if not isinstance(value, str):
        return value
    text = readable(value)
    if text != value and "\ufffd" in text and os.path.exists(value):
        raise ClauseboardError(Message("rename {file}: its path is not in UTF-8", {"file": text}))
    return text
