"""Text as people type it, and text from specs, backends and exceptions made safe to show."""

import unicodedata


def printable(text: str) -> str:
    """On one line, with control characters spelled out."""
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)


def folded(word: str) -> str:
    """The form in which the spellings of a keyword are equal."""
    return unicodedata.normalize("NFKC", word).strip().lower()


def comma_separated(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def from_system(text: str) -> str:
    """A path or an argument, the same in every locale and on every file system."""
    decoded = text.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return unicodedata.normalize("NFC", decoded)
