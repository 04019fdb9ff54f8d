"""The `judged` section of a known-failure file, as data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.text import folded

MOST_AXES = 8
OF_VALUES = ("zero", "large", "tiny")
OF_TENSORS = (*(f"{n}-d" for n in range(MOST_AXES)), "long", "empty", "strided", *OF_VALUES)
"""The features of shapes and values. Files store these names, so none may be renamed."""


class BackendDevice(NamedTuple):
    backend: str
    device: str
    """Its kind, without an index."""

    @staticmethod
    def of(backend: str, device: str) -> "BackendDevice":
        return BackendDevice(backend, device.partition(":")[0])

    def means(self, other: "BackendDevice") -> bool:
        """Whether this one, as a user may have spelled it, is the other."""
        own = folded(self.backend)
        return (
            folded(other.backend) in (own, BACKEND_SPELLINGS.get(own))
            and self.device == other.device
        )


@dataclass(frozen=True, order=True)
class Check:
    """A cell, a derivative in a cell, or a feature of the calls in a mode."""

    spec: str
    mode: str
    dtype: str = ""
    derivative: str = ""
    feature: str = ""

    @property
    def cell(self) -> "Check":
        return Check(self.spec, self.mode, self.dtype)


Record: TypeAlias = Mapping[BackendDevice, frozenset[Check]]


def checks_of(record: Record, wanted: BackendDevice) -> frozenset[Check]:
    return frozenset[Check]().union(*(own for key, own in record.items() if key.means(wanted)))


@dataclass(frozen=True)
class Loss:
    check: Check
    reason: str


@dataclass(frozen=True)
class Features:
    """Of the calls of one spec in one mode."""

    judged: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    """The features and derivatives that only refused cases had."""


def is_refused(feature: str, refused: Iterable[str]) -> bool:
    """Whether the feature is in `refused`. A refused option takes all of its values with it."""
    names = {feature, feature.partition("=")[0], feature.removesuffix(".grad")}
    return not names.isdisjoint(refused)
