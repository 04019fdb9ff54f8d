"""What an entry without an `extent` tells of its fault.

Earlier drafts recorded the wrong number of a pinned case nowhere but in the reason. The pattern
below is that of those stored files, and so does not follow the messages of this release.
"""

import math
import re

_NUMBER = r"(-?[0-9]+(?:\.[0-9]+)?(?:e[-+][0-9]+)?)"
_REASON = re.compile(rf" is {_NUMBER}(?: at \[[0-9, ]*\])?, but should be {_NUMBER}")


def drafted_miss(reason: str) -> tuple[float, float] | None:
    """The observed and the right number. None if the reason is rewritten, or has too few digits."""
    match = _REASON.search(reason)
    miss = match and (float(match[1]), float(match[2]))
    return miss if miss and miss[0] != miss[1] and all(map(math.isfinite, miss)) else None


def names_one_tensor(reason: str) -> bool:
    """A drafted reason described the first two of the tensors that were wrong."""
    return len(_REASON.findall(reason)) == 1
