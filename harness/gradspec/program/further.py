"""What a check of a user's function can judge besides the first derivative."""

import re
from enum import StrEnum
from typing import Any

from gradspec.errors import nearest, unknown

ALL, FIRST_ORDER = "all", "first order"


class Further(StrEnum):
    SECOND_ORDER = "second order"
    FORWARD = "forward"
    VMAP = "vmap"


SPELLINGS: dict[str, tuple[Further, ...]] = {
    spelling: meaning
    for meaning, spellings in {
        (): "first order, first, reverse, reverse mode, backward, vjp, grad",
        (Further.SECOND_ORDER,): (
            "second order, second, 2nd order, second derivative, second derivatives,"
            " double backward, gradgrad, grad of grad, reverse over reverse"
        ),
        (Further.FORWARD,): "forward, forward mode, forward ad, fwd, jvp",
        (Further.VMAP,): "vmap, batched, batching, per sample gradients",
        tuple(Further): ALL,
    }.items()
    for spelling in spellings.split(", ")
}


def _letters(word: str) -> str:
    return re.sub(r"[\s_-]", "", word.casefold())


def usual_spelling(word: str) -> str:
    """Return "first order", "all", or the name of one further derivative."""
    meaning = parse_derivatives(word)
    return ALL if len(meaning) > 1 else str(next(iter(meaning), FIRST_ORDER))


def parse_derivatives(words: Any) -> dict[Further, bool]:
    """Return each derivative with whether it was named, and not only included in "all"."""
    words = [words] if isinstance(words, str) else () if words is None else words
    if not isinstance(words, list | tuple | set) or not all(isinstance(x, str) for x in words):
        raise ValueError(f"expected a list such as ['second order', 'vmap'], and got {words!r}")
    meanings = {_letters(spelling): meaning for spelling, meaning in SPELLINGS.items()}
    found: dict[Further, bool] = {}
    for word in words:
        if _letters(word) not in meanings:
            close = unknown("derivative", word, SPELLINGS)
            plain = unknown("derivative", word, [*map(str, Further), ALL])
            raise ValueError(close if nearest(word, SPELLINGS) else plain)
        for derivative in meanings[_letters(word)]:
            found[derivative] = found.get(derivative, False) or _letters(word) != ALL
    return {derivative: found[derivative] for derivative in Further if derivative in found}
