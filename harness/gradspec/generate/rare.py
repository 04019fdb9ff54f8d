"""Draw the entries under a spec's `rarely`: a size of 0, a param at its limit, and so on.

Such a case tests little else, so a draw takes at most one entry, and most draws take none.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from gradspec.generate.chooser import derive_seed, draw
from gradspec.generate.instances import AnyInstance, DrawOptions, draw_instance
from gradspec.spec.loader import Spec
from gradspec.spec.place import InvalidDraw, SpecError

_ATTEMPTS = 40
"""An entry may fit only a few choices of the other params."""


def draw_rare(spec: Spec, entry: int, pinned: Mapping[str, Any], seed: int) -> AnyInstance:
    """Draw an instance of one entry. Raises `SpecError` if no draw fits it."""
    build = partial(draw_instance, spec, pinned=pinned, options=DrawOptions(rare=entry))
    cause = ""
    for attempt in range(_ATTEMPTS):
        try:
            return draw(build, derive_seed("rarely", seed, spec.seed_name, entry, attempt))
        except InvalidDraw as invalid:
            cause = invalid.cause
    raise InvalidDraw(spec.place("rarely", entry), f"no draw fits this entry: {cause}")


def rare_instances(spec: Spec, pinned: Mapping[str, Any], seed: int) -> Iterator[AnyInstance]:
    """Yield an instance of each entry that the pinned params allow, in an order set by the seed."""
    entries = spec.body.rare_entries(pinned)
    for entry in draw(lambda choose: choose.shuffled(entries), seed) if entries else ():
        with suppress(SpecError):
            yield draw_rare(spec, entry, pinned, seed)
