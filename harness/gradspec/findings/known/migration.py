"""Recover the error of the pinned case from the `reason` of an entry that has no `extent`.

Some stored files record that error nowhere else. The pattern below is part of their format, so it
must not change when messages are reworded.
"""

import math
import re

_NUMBER = r"(-?[0-9]+(?:\.[0-9]+)?(?:e[-+][0-9]+)?)"
_REASON = re.compile(rf" is {_NUMBER}(?: at \[[0-9, ]*\])?, but should be {_NUMBER}")


def drafted_miss(reason: str) -> tuple[float, float] | None:
    """Return the observed and the right number, if the reason gives them with enough digits."""
    match = _REASON.search(reason)
    miss = match and (float(match[1]), float(match[2]))
    return miss if miss and miss[0] != miss[1] and all(map(math.isfinite, miss)) else None


def names_one_tensor(reason: str) -> bool:
    """Whether only one tensor was wrong. A drafted reason describes the first two."""
    return len(_REASON.findall(reason)) == 1
