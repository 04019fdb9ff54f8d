"""Choose which tensors require a gradient, since backward may take another path for each choice."""

import re
from collections.abc import Collection, Iterator
from itertools import combinations

from gradspec.check.subject.function import FunctionUnderTest

_FEW = 3
"""With up to this many tensors, every subset is tried."""
_MOST = 16
_NAMED = 3


def of_the_example(subject: FunctionUnderTest) -> frozenset[str] | None:
    """Return the example's tensors that require a gradient, or None if all or none do."""
    own = frozenset(subject.requiring_grad if subject.framework.marks_arguments else ())
    return own if 0 < len(own) < len(subject.differentiated) else None


def others(subject: FunctionUnderTest) -> list[frozenset[str]]:
    """Return the further subsets to try."""
    skipped = (frozenset[str](), frozenset(subject.differentiated), of_the_example(subject))
    choices = dict.fromkeys(map(frozenset, _choices(subject)))
    return [choice for choice in choices if choice not in skipped][:_MOST]


def _choices(subject: FunctionUnderTest) -> Iterator[Collection[str]]:
    names = subject.differentiated
    singly = subject.framework.supports_partial_freezing
    arguments = [name for name in names if subject.slots[name].role == "argument"]
    if len(names) <= _FEW and (singly or arguments == names):
        for count in range(1, len(names)):
            yield from combinations(names, count)
        return
    # All weights are frozen together, and all biases, so that one case serves every layer.
    groups: dict[str, list[str]] = {}
    for name in names:
        kind = re.split("[./]", name)[-1] if singly else ""
        groups.setdefault(name if name in arguments else f".{kind}", []).append(name)
    yield arguments
    for group in groups.values():
        yield [name for name in names if name not in group]
        yield group


def described(wanted: Collection[str], subject: FunctionUnderTest) -> str:
    on = [name for name in subject.differentiated if name in wanted]
    off = [name for name in subject.differentiated if name not in wanted]
    names = on if len(on) <= len(off) else off
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    listed = ", ".join(names[:_NAMED]) + more
    how = "with requires_grad only on" if names is on else "without requires_grad on"
    return f"{how} {listed}"
