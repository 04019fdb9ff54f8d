"""The condition of a known failure: the keys of an entry that say which cases it is about."""

from dataclasses import dataclass, replace
from functools import cached_property

from gradspec.findings.finding import Finding
from gradspec.findings.signature import ANY, Signature, Subject, Symptom
from gradspec.findings.traits import FURTHER_DERIVATIVES, FURTHER_WAYS, CaseTraits
from gradspec.oracle.failure import FailureKind
from gradspec.program.case import Case
from gradspec.program.modes import Mode


@dataclass(frozen=True)
class Condition:
    ops: frozenset[str]
    """All the ops of the case. Empty for a behaviour, and for a fault of any op."""
    spec: str | None
    """The id of a behaviour or of a spec of user code, or `ANY`. None for a fault of ops."""
    kind: FailureKind
    site: str
    modes: tuple[Mode, ...]
    traits: frozenset[str] = frozenset()
    dtypes: tuple[str, ...] = ()
    """Empty for all dtypes."""

    @staticmethod
    def of(finding: Finding) -> "Condition":
        own, failure = finding.signature, finding.failure
        # An error just beyond rounding in one dtype is invisible in a coarser one.
        dtypes = (finding.case.runnable.dtype,) if failure.kind == "precision" else ()
        ops, spec, traits = own.subject.ops, own.subject.behaviour, frozenset(own.traits)
        condition = Condition(ops, spec, failure.kind, failure.site, own.modes, traits, dtypes)
        return condition if condition.is_narrow else replace(condition, ops=frozenset(finding.ops))

    @cached_property
    def signature(self) -> Signature:
        # At any other site, what is wrong is a fact such as a layout, and not a tensor.
        symptom = Symptom.of_stored(self.kind, self.site, self.site in ("forward", "backward"))
        subject = Subject(self.ops, self.spec)
        return Signature(subject, symptom, self.modes, self.traits, self.dtypes)

    def signature_with(self, pinned: Case | None) -> Signature:
        """The condition holds for its pinned case, even if it does not name that case's size."""
        ways = CaseTraits(pinned).among(FURTHER_WAYS - FURTHER_DERIVATIVES) if pinned else ()
        return replace(self.signature, ways=frozenset(ways))

    @property
    def is_of_any_op(self) -> bool:
        return not (self.ops or self.spec)

    @property
    def is_narrow(self) -> bool:
        """Whether it leaves some failures of its kind unexcused, as every entry must."""
        if self.ops or self.spec not in (None, ANY) or self.kind == "raised":
            return True
        return not self.spec and bool(self.traits or all(mode.parts for mode in self.modes))

    def joined(self, other: "Condition") -> "Condition":
        """Return this condition with the modes and dtypes of `other` added."""
        modes = sorted({*self.modes, *other.modes}, key=lambda mode: mode.complexity)
        dtypes = sorted({*self.dtypes, *other.dtypes}) if self.dtypes and other.dtypes else ()
        return replace(self, modes=tuple(modes), dtypes=tuple(dtypes))
