"""Normalise text that users type, and make text from specs and backends safe to print."""

import unicodedata
from collections.abc import Sequence


def printable(text: str) -> str:
    """Put the text on one line, and escape its control characters."""
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)


def folded(word: str) -> str:
    """Normalise a keyword, so that its case, width and surrounding spaces do not matter."""
    return unicodedata.normalize("NFKC", word).strip().lower()


def comma_separated(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def from_system(text: str) -> str:
    """Decode a path or an argument in the same way in every locale and on every file system."""
    decoded = text.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return unicodedata.normalize("NFC", decoded)


def first_few(words: Sequence[str], count: int = 3) -> str:
    """List up to `count` words, and say how many more there are."""
    shown = ", ".join(words[:count])
    return f"{shown} and {len(words) - count} more" if len(words) > count else shown


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
