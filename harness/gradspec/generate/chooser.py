"""Draw random choices from Hypothesis's strategies, so that a seed alone decides them.

Hypothesis's usual search starts with the minimal example, mutates earlier ones, and mixes in
constants from whichever local modules are loaded. `fuzz_one_input` does none of that: it parses the
bytes that it is given as one example.
"""

import hashlib
import random
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any, TypeVar

import hypothesis
from hypothesis import strategies as st

T = TypeVar("T")

_BYTES_PER_EXAMPLE = 8192
_CHOICES_PER_EXAMPLE = 250
"""Hypothesis ends an example at 8 KiB, and one choice can take 16 bytes on average."""

_test_body: ContextVar[Callable[[st.DrawFn], None]] = ContextVar("test_body")


class Chooser:
    """The choices of one example. It is valid until the function given to `draw` returns."""

    def __init__(self, draw_from: st.DrawFn, rng: random.Random) -> None:
        self._draw_from = draw_from
        self._rng = rng
        self._count = 0

    def integer(self, low: int, high: int) -> int:
        """Draw from a range, with both of its ends."""
        # Older releases of Hypothesis parse bytes correctly only for a range that starts at 0.
        strategy = _up_to(high - low)
        self._count += 1
        if self._count <= _CHOICES_PER_EXAMPLE:
            return low + self._draw_from(strategy)
        return low + _example(lambda draw_from: draw_from(strategy), self._rng)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def chance(self, percent: int) -> bool:
        return self.integer(0, 19) * 5 < percent

    def shuffled(self, items: Sequence[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.integer(0, len(rest) - 1)) for _ in items]

    def subset(self, items: Sequence[T]) -> list[T]:
        """Draw at least one item, and keep their order."""
        certain = self.integer(0, len(items) - 1)
        return [item for i, item in enumerate(items) if i == certain or self.chance(50)]

    def separately(self, build: Callable[["Chooser"], T]) -> T:
        """Run `build` in an example of its own. Past the size of one example, choices are slow."""
        return draw(build, self._rng.getrandbits(64))


def derive_seed(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:7])


def draw(build: Callable[[Chooser], T], seed: int) -> T:
    """Return one random result of `build`, which depends on nothing but the seed."""
    rng = random.Random(seed)
    return _example(lambda draw_from: build(Chooser(draw_from, rng)), rng)


def _example(build: Callable[[st.DrawFn], T], rng: random.Random) -> T:
    results: list[T] = []
    errors: list[Exception] = []

    def body(draw_from: st.DrawFn) -> None:
        try:
            results.append(build(draw_from))
        except Exception as error:  # Hypothesis would add a note to it, and study its traceback.
            errors.append(error)

    token = _test_body.set(body)
    try:
        _test().hypothesis.fuzz_one_input(rng.randbytes(_BYTES_PER_EXAMPLE))
    finally:
        _test_body.reset(token)
    if errors:
        raise errors.pop()
    return results[0]


@lru_cache(maxsize=1024)
def _up_to(high: int) -> st.SearchStrategy[int]:
    return st.integers(0, high)


@cache
def _test() -> Any:
    """Make the one Hypothesis test that runs every draw, since making a test is slow."""

    # A draw in a composite strategy takes less than half the time of one from `st.data()`.
    @st.composite
    def example(draw_from: st.DrawFn) -> None:
        _test_body.get()(draw_from)

    @hypothesis.settings(hypothesis.settings.get_profile("default"), database=None)
    @hypothesis.given(example())
    def test(_: None) -> None:
        """Drawing the argument has done the work."""

    return test
