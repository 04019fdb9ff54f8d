"""The `judged` section of a known-failure file, as data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from gradspec.findings.known.entry import is_spelling_of

MOST_AXES = 8
OF_VALUES = ("zero", "large", "tiny")
OF_TENSORS = (*(f"{n}-d" for n in range(MOST_AXES)), "long", "empty", "strided", *OF_VALUES)
"""The features of shapes and values. Files store these names, so none may be renamed."""


class BackendDevice(NamedTuple):
    backend: str
    device: str
    """The kind of device, without an index."""

    @staticmethod
    def of(backend: str, device: str) -> "BackendDevice":
        return BackendDevice(backend, device.partition(":")[0])

    def means(self, other: "BackendDevice") -> bool:
        """Whether this pair, as a user may have spelled it, names `other`."""
        return is_spelling_of(self.backend, other.backend) and self.device == other.device


@dataclass(frozen=True, order=True)
class Check:
    """One thing that a run judged: a cell, a derivative in a cell, or a feature in a mode."""

    spec: str
    mode: str
    dtype: str = ""
    derivative: str = ""
    feature: str = ""

    @property
    def cell(self) -> "Check":
        return Check(self.spec, self.mode, self.dtype)


Record: TypeAlias = Mapping[BackendDevice, frozenset[Check]]
"""The checks that were judged on each backend and device."""


def checks_of(record: Record, wanted: BackendDevice) -> frozenset[Check]:
    return frozenset[Check]().union(*(own for key, own in record.items() if key.means(wanted)))


@dataclass(frozen=True)
class Loss:
    """A recorded check that can no longer be judged."""

    check: Check
    reason: str


@dataclass(frozen=True)
class Features:
    """The features of the calls of one spec in one mode."""

    judged: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    """The features and derivatives that only refused cases had."""


def is_refused(feature: str, refused: Iterable[str]) -> bool:
    """Whether the feature is in `refused`. A refused option takes all of its values with it."""
    names = {feature, feature.partition("=")[0], feature.removesuffix(".grad")}
    return not names.isdisjoint(refused)
