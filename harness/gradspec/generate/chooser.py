"""Hypothesis as a reproducible source of choices."""

import hashlib
import random
from collections.abc import Callable, Sequence
from typing import TypeVar
from unittest import mock

import hypothesis
from hypothesis import strategies as st
from hypothesis.internal.conjecture.providers import HypothesisProvider

T = TypeVar("T")


class Chooser:
    def __init__(self, integer: Callable[[int, int], int]) -> None:
        self.integer = integer
        """Draws from a range, with both of its ends."""

    def forked(self) -> "Chooser":
        """For a search that throws most draws away. Hypothesis allows only so many in a test."""
        return Chooser(random.Random(self.integer(0, 2**62)).randint)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def chance(self, percent: int) -> bool:
        return self.integer(0, 19) * 5 < percent

    def shuffled(self, items: Sequence[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.integer(0, len(rest) - 1)) for _ in items]

    def subset(self, items: Sequence[T]) -> list[T]:
        """At least one item, in their order."""
        certain = self.integer(0, len(items) - 1)
        return [item for i, item in enumerate(items) if i == certain or self.chance(50)]


def derive_seed(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:7])


def draw(build: Callable[[Chooser], T], seed: int) -> T:
    """One random result of `build`, which depends on nothing but the seed.

    Hypothesis starts with the minimal example and later mutates earlier ones, so only its second
    example is an independent draw. It also mixes in constants from whatever local modules happen
    to be loaded; that is switched off.
    """
    results: list[T] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=2,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(st.booleans(), st.data())
    def collect(past_minimal: bool, data: st.DataObject) -> None:
        if past_minimal and not results:
            # The draw of `st.integers`, without its bookkeeping, which costs twice as much.
            results.append(build(Chooser(data.conjecture_data.draw_integer)))

    with mock.patch.object(HypothesisProvider, "_maybe_draw_constant", lambda *_, **__: None):
        collect()
    return results[0]
