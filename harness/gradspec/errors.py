"""Errors that end a command with status 2: the run could not be done."""

import difflib
from collections.abc import Iterable


class CannotRun(Exception):
    """Bad input or a missing part. The message names the place and the cause."""


def unknown(what: str, word: str, valid: Iterable[str]) -> str:
    """Say that a word is unknown, with the nearest valid one, or all of them if they are few."""
    words = sorted(valid)
    message = f"unknown {what} {word!r}"
    if nearest := difflib.get_close_matches(word, words, 1):
        return f"{message}; did you mean {nearest[0]!r}?"
    return f"{message}; expected one of: {', '.join(words)}" if 0 < len(words) <= 12 else message
