"""Normalise text that users type, and make text from specs and backends safe to print."""

import unicodedata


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
