"""The errors that all packages share, and suggestions for a misspelled word."""

import difflib
from collections.abc import Iterable
from typing import Literal, TypeAlias

from gradspec.text import folded

LONGEST_WORD = 100
FEW_WORDS = 12

LossCause: TypeAlias = Literal["exit", "signal", "memory", "timeout", "deadlock", "device"]
"""How a worker was lost. "memory": it exceeded the limit. "device": its device stopped working."""


class CannotRun(Exception):
    """Bad input or a missing part. The message names the place and cause, and the status is 2."""


class Miscall(CannotRun):
    """Generated source itself raised an error that means a wrong call, such as a TypeError."""

    exception = ""
    detail = ""


class MovedApi(CannotRun):
    """A private API of a framework is missing or has changed. The message names it."""

    release = ""
    """The framework's name and version."""


class Unsupported(Exception):
    """An adapter raises this, with the reason, for a case that its framework does not support."""


def nearest(word: str, valid: Iterable[str]) -> str | None:
    by_spelling = {folded(own): own for own in sorted(valid)}
    close = difflib.get_close_matches(folded(word[:LONGEST_WORD]), by_spelling, 1)
    return by_spelling[close[0]] if close else None


def unknown(what: str, word: str, valid: Iterable[str]) -> str:
    """Say that a word is unknown. Suggest the nearest valid word, or list them if they are few."""
    words = sorted(valid)
    message = f"unknown {what} {word[:LONGEST_WORD]!r}"
    if close := nearest(word, words):
        return f"{message}; did you mean {close!r}?"
    if 0 < len(words) <= FEW_WORDS:
        return f"{message}; expected one of: {', '.join(words)}"
    return message
