"""Between a file's bytes and its text, in whatever encoding people have saved it."""

import codecs
import re

WINDOWS = "cp1252 cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 cp874"
DOS = "cp850 cp852 cp857 cp866 cp737"
_OTHERS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
_OTHERS += " cp932 gb18030 big5 cp949"
_ODDS = 2.5
# A word with a byte outside ASCII, less the brace that may close a comment after it. Shift JIS
# and GBK would take that brace for half of a letter.
_WORD = re.compile(rb'(?<![A-Za-z])([A-Za-z]*[\x80-\xff][^\s",;]*?)\}?\){0,200}(?=[\s",;]|$)')


def encoding_of(data: bytes, code_pages: str = WINDOWS) -> str:
    """The name of a codec that keeps a byte order mark as text, and adds none.

    A few names fit several `code_pages` about equally, so the first is given better odds.
    """
    if not (sample := _sample(data)):
        return "utf-8"
    import chardet  # A tenth of a second, which plain ASCII need not wait for.

    usual, *_ = among = f"{code_pages} {_OTHERS}".split()
    guesses = chardet.detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=len(sample),
        compat_names=False,
        include_encodings=among,
        no_match_encoding=usual,
    )
    best = max(guesses, key=lambda g: g["confidence"] * (_ODDS if g["encoding"] == usual else 1))
    name = codecs.lookup(best["encoding"] or "utf-8").name.removesuffix("-sig")
    return name + ("-le" if data[0] == 0xFF else "-be") if name in ("utf-16", "utf-32") else name


def decoded(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace")


def _sample(data: bytes) -> bytes:
    """chardet weighs only the first 16 kB, which may be all moves. So it gets the words."""
    if b"\0" in data:  # UTF-16 or UTF-32, where a word is no run of bytes.
        return data
    lines = [] if data.isascii() else [line for line in data.splitlines() if not line.isascii()]
    return b"".join(word + b" " for word in dict.fromkeys(_WORD.findall(b"\n".join(lines))))
