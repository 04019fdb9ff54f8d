"""Further ways to differentiate or call a program, which every op, program and graph gets.

Each module of this package with a list `EXTRAS` is one family. A run takes from the families in
turn, so that even a few structures are of different families.
"""

import pkgutil
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from itertools import cycle, islice

from gradspec.errors import CannotRun, unknown
from gradspec.generate.chooser import Chooser, derive_seed, draw
from gradspec.generate.extras.request import Extra, Request, Source
from gradspec.generate.kinds import Kind
from gradspec.generate.structures import Drawn
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.modes import Mode
from gradspec.spec.place import SpecError
from gradspec.text import folded

ALL = "all"
_ATTEMPTS = 4


@cache
def all_extras() -> list[Extra]:
    """List the extras, with each family's spread evenly among the others'."""
    modules = (
        import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    families = [getattr(module, "EXTRAS", ()) for module in modules]
    placed = [(n / len(family), extra) for family in families for n, extra in enumerate(family)]
    return [extra for _, extra in sorted(placed, key=lambda pair: pair[0])]


def parse_extras(words: Sequence[str]) -> tuple[str, ...] | None:
    """Read the extras that a user names, or raise `CannotRun`. None leaves them to the profile."""
    known = {_key(extra.name): extra.name for extra in all_extras()}
    keys = set(map(_key, words))
    for word in (word for word in words if _key(word) not in (*known, ALL, "none")):
        raise CannotRun(unknown("extra", word, [*known.values(), ALL, "none"]))
    if "none" in keys and len(keys) > 1:
        raise CannotRun("the extra 'none' stands alone")
    if ALL in keys:
        return (ALL,)
    return tuple(name for key, name in known.items() if key in keys) if words else None


def _key(name: str) -> str:
    return " ".join(re.split(r"[-_\s]+", folded(name)))


def extras_of(mode: Mode, names: Collection[str] | None = None) -> list[Extra]:
    is_open = names is None or ALL in names
    return [x for x in all_extras() if x.suits(mode) and (is_open or x.name in (names or ()))]


def schedule(source: Source, mode: Mode, count: int) -> Iterator[tuple[Extra, int]]:
    """Yield `count` extras, each with the number of times that it came before.

    The start depends on the spec and the seed, so that a short run of many specs meets every extra.
    """
    if not (extras := extras_of(mode, source.extras)):
        return
    start = (derive_seed(source.spec.seed_name) + source.seed * count) % len(extras)
    for position, extra in enumerate(islice(cycle(extras), start, start + count)):
        yield extra, position // len(extras)


def draw_extra(
    source: Source, extra: Extra, repetition: int, dtype: str, redraw: int = 0
) -> Drawn | None:
    """Draw a structure, which depends only on the arguments. Return None if the spec has none."""

    def build(attempt: int, choose: Chooser) -> Drawn:
        request = Request(source, dtype, choose, repetition, attempt)
        structure = extra.build(request)
        if isinstance(structure, Structure):
            structure.eager  # noqa: B018  This raises if the parts do not fit together.
        assert request.drawn
        kind = Kind.EXTRA_WITH_OPS if request.adds_ops else Kind.EXTRA
        return Drawn(request.drawn, structure, choose.integer(0, 2**32), kind, True, extra.name)

    for attempt in range(_ATTEMPTS):
        number = redraw * _ATTEMPTS + attempt
        seed = derive_seed(extra.name, source.seed, source.spec.seed_name, repetition, number)
        with suppress(SpecError, *SHAPE_ERRORS):
            return draw(partial(build, attempt), seed)
    return None
