"""Modes: the ways in which one program can be run."""

from __future__ import annotations

import itertools
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

from gradspec.errors import CannotRun, unknown
from gradspec.text import folded

FEATURES = ("static", "recompute", "sharded")
RANKS = 2
MOST_RANKS = 16
"""The most ranks on which a user's training step may run."""

Mesh: TypeAlias = tuple[int, ...]
"""The shape of a grid of ranks."""


@dataclass(frozen=True)
class Mode:
    """The features that are on, each with its variant. An empty variant means the default."""

    parts: tuple[tuple[str, str], ...] = ()

    @staticmethod
    def parse(text: str) -> Mode:
        words = [folded(word) for word in text.split("+")]
        if words == ["eager"]:
            return Mode()
        variants: dict[str, str] = {}
        for word in words:
            feature, _, variant = map(str.strip, word.partition(":"))
            if feature == "eager":
                raise CannotRun(f"mode {text!r}: 'eager' stands alone, and has no variants")
            if feature not in FEATURES:
                raise CannotRun(unknown("mode", feature, ("eager", *FEATURES)))
            if feature in variants:
                raise CannotRun(f"mode {text!r} names {feature!r} twice")
            variants[feature] = variant
        return Mode(tuple((f, variants[f]) for f in FEATURES if f in variants))

    def __str__(self) -> str:
        return "+".join(f"{f}:{variant}" if variant else f for f, variant in self.parts) or "eager"

    def __contains__(self, feature: str) -> bool:
        return feature in dict(self.parts)

    def variant(self, feature: str) -> str:
        return dict(self.parts)[feature]

    @property
    def is_dynamic(self) -> bool:
        """Whether functions are compiled for symbolic sizes from their first call."""
        return ("static", "dynamic") in self.parts

    @property
    def complexity(self) -> tuple[int, list[int], str]:
        """Return a sort key that puts the simplest mode first."""
        return len(self.parts), [FEATURES.index(feature) for feature, _ in self.parts], str(self)


def combinations(features: Collection[str]) -> list[Mode]:
    """Return eager mode and every combination of these features, simplest first."""
    parts = [(feature, "") for feature in FEATURES if feature in features]
    sizes = range(len(parts) + 1)
    return [Mode(chosen) for size in sizes for chosen in itertools.combinations(parts, size)]
