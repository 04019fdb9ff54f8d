"""What a known failure of a user's function or step pins, since it can have no saved case."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from gradspec.program.case import Case, FunctionArguments
from gradspec.program.modes import Mode

_LARGEST_ERROR = 1e30
"""It also stands for an error that is not finite."""
_SAME_ERROR = 0.2
"""Another machine rounds differently, and in half precision that moves an error by percents."""


@dataclass(frozen=True)
class PinnedCheck:
    """The options with which the spec's check showed the fault, and what it measured."""

    seed: int
    profile: str = "quick"
    errors: Mapping[str, float] = field(default_factory=dict)
    """The relative error of each wrong tensor. If there are none, the fault may have any."""

    def draws_like(self, other: "PinnedCheck") -> bool:
        return (self.seed, self.profile) == (other.seed, other.profile)

    def unexplained(self, errors: Mapping[str, float]) -> list[str]:
        """List the tensors that are wrong, and were right or had another error."""
        return [
            name
            for name, error in errors.items()
            if self.errors
            and not math.isclose(error, self.errors.get(name, math.nan), rel_tol=_SAME_ERROR)
        ]


def rounded(errors: Mapping[str, float]) -> dict[str, float]:
    return {
        name: float(f"{error:.3g}") if abs(error) < _LARGEST_ERROR else _LARGEST_ERROR
        for name, error in errors.items()
    }


def case_without_arguments(mode: Mode, dtype: str) -> Case:
    """Return a case that only names a cell, for code whose arguments come from its spec."""
    return Case(FunctionArguments((), dtype, {}), mode, {})
