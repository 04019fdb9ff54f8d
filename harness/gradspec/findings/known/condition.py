"""What tells one known failure from every other."""

from dataclasses import dataclass, replace

import numpy as np

from gradspec.findings.finding import Finding
from gradspec.findings.traits import traits, value_traits
from gradspec.oracle.failure import Failure, FailureKind
from gradspec.program.case import Case
from gradspec.program.modes import Mode

ANY = "any"
TRAITS = (
    *(
        "zero",
        "large",
        "tiny",
        "empty",
        "kink",
        "slight",
        "partial",
        "empty shard",
        "strided",
        "in place",
    ),
    *("forward mode", "second order", "first call without gradients", "tensor twice"),
    *("unused output", "overwritten input", "earlier call"),
)
"""Files name these, so none may be renamed."""
FURTHER = frozenset(["forward mode", "second order"])
_NO_FAILURE = Failure("crash", "", "")


def case_traits(case: Case, failure: Failure = _NO_FAILURE) -> frozenset[str]:
    """Those of a finding, and the circumstances without which "any op" would say too little."""
    if not case.runnable.straight_nodes:
        return traits(case, failure)
    tests = {
        "unused output": case.runnable.idle_nodes,
        "overwritten input": case.script.overwritten,
        "earlier call": case.earlier,
    }
    return traits(case, failure) | {trait for trait, holds in tests.items() if holds}


def traits_at_miss(case: Case, failure: Failure) -> frozenset[str] | None:
    """Those of the inputs at the place of the wrong element. None if no input lines up with it."""
    if not (miss := failure.miss) or miss.key not in failure.bounds:
        return None
    shape = failure.bounds[miss.key].truth.shape
    inputs = case.runnable.eager.inputs
    aligned = {x.name for x in inputs if x.shape == shape and x.kind == "float"}
    values = {x.name: case.values[x.name][miss.index] if x.name in aligned else 1 for x in inputs}
    spot = {name: np.asarray(value) for name, value in values.items()}
    return value_traits(replace(case, values=spot)) - {"empty"} if aligned else None


@dataclass(frozen=True)
class Condition:
    ops: frozenset[str]
    """All the ops of the case. Empty for a behaviour, and for a fault of any op."""
    spec: str | None
    """For a behaviour: its id, or `ANY`."""
    kind: FailureKind
    site: str
    modes: tuple[Mode, ...]
    traits: frozenset[str] = frozenset()
    dtypes: tuple[str, ...] = ()
    """Empty for all."""

    @staticmethod
    def of(finding: Finding) -> "Condition":
        case, failure = finding.case, finding.failure
        own = Condition(
            frozenset(finding.ops),
            None,
            failure.kind,
            failure.site,
            finding.modes,
            case_traits(case, failure),
            # An error that is just beyond rounding in one dtype is invisible in a coarser one.
            (case.runnable.dtype,) * (failure.kind == "precision"),
        )
        if not case.runnable.straight_nodes:
            spec = ANY if failure.kind == "raised" else finding.spec
            return replace(own, ops=frozenset(), spec=spec)
        general = replace(own, ops=frozenset())
        return general if finding.is_general and general.is_narrow else own

    @property
    def is_of_any_op(self) -> bool:
        return not (self.ops or self.spec)

    @property
    def is_narrow(self) -> bool:
        if self.ops or self.spec not in (None, ANY) or self.kind == "raised":
            return True
        return not self.spec and bool(self.traits or all(mode.parts for mode in self.modes))

    @property
    def symptom(self) -> tuple[str, str]:
        is_of_a_fact = self.site not in ("forward", "backward")
        return Failure(self.kind, self.site, "", facts={"": []} if is_of_a_fact else {}).symptom

    @property
    def is_of_numbers(self) -> bool:
        return self.site in ("forward", "backward") and Failure(self.kind, "", "").is_wrong_number

    def has_subject(self, spec: str, case: Case) -> bool:
        if not case.runnable.straight_nodes:
            return self.spec in (ANY, spec)
        return self.is_of_any_op or self.ops == set(case.runnable.ops)

    def matches(self, spec: str, case: Case, failure: Failure) -> bool:
        if failure.symptom != self.symptom or not self.has_subject(spec, case):
            return False
        found = case_traits(case, failure)
        # An exception names its cause. A wrong number may come from any code that the case runs.
        if self.kind == "raised":
            return self.is_within(case) and self.traits <= found
        return (
            case.mode in self.modes
            and self.is_within(case)
            and self.traits <= found
            and found & FURTHER <= self.traits
        )

    def may_hit(self, spec: str, case: Case) -> bool:
        """Whether a case holds all that the fault needs, perhaps among other things."""
        holds_ops = self.ops and self.ops <= set(case.runnable.ops)
        return (
            bool(holds_ops or self.has_subject(spec, case))
            and self.is_within(case)
            and self.traits <= case_traits(case)
        )

    def is_within(self, case: Case) -> bool:
        parts = {*case.mode.parts, *((feature, "") for feature, _ in case.mode.parts)}
        has_mode = any(set(mode.parts) <= parts for mode in self.modes)
        return has_mode and (not self.dtypes or case.runnable.dtype in self.dtypes)

    def is_like(self, other: "Condition") -> bool:
        """Whether it would match all that the other does, given the other's modes and dtypes."""
        return (
            (self.ops, self.spec, self.symptom) == (other.ops, other.spec, other.symptom)
            and self.traits <= other.traits
            and (self.kind == "raised" or other.traits & FURTHER <= self.traits)
        )

    def joined(self, other: "Condition") -> "Condition":
        modes = sorted({*self.modes, *other.modes}, key=lambda mode: mode.complexity)
        dtypes = sorted({*self.dtypes, *other.dtypes}) if self.dtypes and other.dtypes else ()
        return replace(self, modes=tuple(modes), dtypes=tuple(dtypes))

    def covers(self, other: "Condition") -> bool:
        has_dtypes = not self.dtypes or bool(other.dtypes and {*other.dtypes} <= {*self.dtypes})
        return self.is_like(other) and {*other.modes} <= {*self.modes} and has_dtypes
