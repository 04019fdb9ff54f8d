"""Decide whether two failures are the same fault.

A finding, a failed case, a known failure and a record in results.json each give a `Signature`.
`Signature.covers` compares two of them under one of the rule sets at the end of this file.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from gradspec.findings.severity import is_gross
from gradspec.findings.traits import (
    CONTEXT,
    FURTHER_DERIVATIVES,
    FURTHER_WAYS,
    SECOND_FAULT,
    CaseTraits,
)
from gradspec.oracle.failure import Failure
from gradspec.oracle.orders import is_single_op, key_orders
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.signature import signature

ANY = "any"
_WRONG_NUMBERS = ("value", "gradient", "precision", "placement")

ModeRule: TypeAlias = Literal["ignored", "listed", "contained", "contained in any variant"]


@dataclass(frozen=True)
class Rules:
    """How far a failure may differ from a signature and still be covered by it."""

    more_ops: bool = False
    """Whether the failure may have further ops."""
    wildcards: Literal["literal", "own kind", "everything"] = "own kind"
    """What "any op" and "any behaviour" cover: themselves, all ops or all behaviours, or both."""
    symptom: Literal["ignored", "same", "same or later", "no worse"] = "same"
    """With "same or later", a forward fault covers a backward one that needs more traits. With
    "no worse", a loss of precision does not cover a grossly wrong number."""
    modes: ModeRule = "listed"
    """With "contained", `static` covers `static+sharded`. In any variant, also `static:jit`."""
    modes_if_raised: ModeRule | None = None
    """The rule for exceptions, if it differs. An exception names its own cause, whereas a wrong
    number may come from any code that the case runs."""
    same_ways: bool = False
    """Whether the failure may have none of `FURTHER_WAYS` that the signature lacks.
    This never applies to exceptions."""
    traits: Literal["ignored", "without context", "all"] = "all"
    """Which of the signature's traits the failure must have. See `CONTEXT`."""
    dtypes: bool = True
    """Whether the dtypes are compared."""
    other_may_be_wider: bool = False
    """Whether the other side may be the one with the wildcard, or with fewer traits."""
    tells_faults_apart: bool = True
    """Whether a failure that needs more traits is another fault if other tensors are wrong."""


class Subject(NamedTuple):
    """What is at fault. With no field set, it stands for any op."""

    ops: frozenset[str] = frozenset()
    behaviour: str | None = None
    """The id of the spec of a behaviour or a training step, or `ANY`."""
    function: str | None = None

    @staticmethod
    def of_case(spec: str, case: Case) -> "Subject":
        return Subject(frozenset(case.runnable.ops), None if case.runnable.straight_nodes else spec)

    @property
    def is_wildcard(self) -> bool:
        return not (self.ops or self.function) and self.behaviour in (None, ANY)

    def covers(self, other: "Subject", rules: Rules) -> bool:
        if self.is_wildcard and rules.wildcards != "literal":
            is_same_kind = (self.behaviour is None) == (other.behaviour is None)
            return is_same_kind or rules.wildcards == "everything"
        if self.ops and rules.more_ops:
            return self.ops <= other.ops
        return self.behaviour == other.behaviour if self.behaviour else self == other


class Symptom(NamedTuple):
    kind: str
    site: str
    is_wrong_number: bool
    """Wrong numbers are one symptom, since their kind changes with the dtype and the shape."""

    @staticmethod
    def of_failure(failure: Failure) -> "Symptom":
        return Symptom(failure.kind, failure.site, failure.is_wrong_number)

    @staticmethod
    def of_stored(kind: str, site: str, is_of_tensors: bool = True) -> "Symptom":
        return Symptom(kind, site, is_of_tensors and kind in _WRONG_NUMBERS)

    def is_same(self, other: "Symptom") -> bool:
        if self.site != other.site or self.is_wrong_number != other.is_wrong_number:
            return False
        return self.is_wrong_number or self.kind == other.kind

    def is_milder_than(self, other: "Symptom") -> bool:
        return self.kind == "precision" and other.kind != "precision"


class Wrong(NamedTuple):
    """Which derivatives of a single op are far off. It is empty for any other failure."""

    traits: frozenset[str] = frozenset()
    """The traits of the first wrong derivative, which a fault in a simpler one would not have."""
    inputs: frozenset[str] = frozenset()
    """The op's parameters whose first gradient is wrong."""

    @staticmethod
    def of(case: Case, failure: Failure | None) -> "Wrong":
        runnable = case.runnable
        if not (failure and failure.order and is_single_op(runnable) and is_gross(case, failure)):
            return Wrong()
        (node,), orders = runnable.straight_nodes, key_orders(runnable)
        steps = (s for s in runnable.observe_steps if s.key in failure.observed)
        names = {s.of for s in steps if s.role == "gradient" and orders[s.key] == 1}
        given = zip(signature(node.op).inputs, node.arguments, strict=True)
        inputs = frozenset(name for name, argument in given if argument in names)
        traits = ["second order", "third order"][: failure.order - 1]
        if runnable.derivative.is_forward and failure.order == runnable.derivative.order:
            traits.append("forward mode")
        return Wrong(frozenset(traits), inputs)


@dataclass(frozen=True)
class Signature:
    subject: Subject
    symptom: Symptom
    modes: tuple[Mode, ...] = ()
    traits: Iterable[str] = frozenset()
    dtypes: tuple[str, ...] = ()
    """Empty for all dtypes."""
    wrong: Wrong = field(default_factory=Wrong)
    ways: frozenset[str] = frozenset()
    """Those of `FURTHER_WAYS` that the fault has been seen with, although it does not need them."""

    @staticmethod
    def of_case(spec: str, case: Case, failure: Failure | None = None) -> "Signature":
        """Describe a failed case, or without `failure` a case that has not run yet."""
        return Signature(
            Subject.of_case(spec, case),
            Symptom.of_failure(failure) if failure else Symptom("", "", False),
            (case.mode,),
            CaseTraits(case, failure),
            (case.runnable.dtype,),
            Wrong.of(case, failure),
        )

    def covers(self, other: "Signature", rules: Rules) -> bool:
        """Whether `other` counts as the fault that this signature describes."""
        is_raised = self.symptom.kind == "raised"
        mode_rule = rules.modes_if_raised if is_raised and rules.modes_if_raised else rules.modes
        is_wider = rules.other_may_be_wider and other.subject.is_wildcard
        if not (
            (is_wider or self.subject.covers(other.subject, rules))
            and all(self._has_mode(mode, mode_rule) for mode in other.modes)
            and (not rules.dtypes or self._has_dtypes(other.dtypes))
        ):
            return False
        if rules.traits == "ignored":
            return self._has_symptom(other.symptom, rules, has_more_traits=False)
        ignored = frozenset() if rules.traits == "all" else CONTEXT
        needed, found = frozenset(self.traits) - ignored, frozenset(other.traits) - ignored
        if rules.same_ways and not is_raised and (found - needed - self.ways) & FURTHER_WAYS:
            return False
        if rules.tells_faults_apart and self._is_another_fault(other, found - needed):
            return False
        has_traits = needed <= found or (rules.other_may_be_wider and found <= needed)
        return has_traits and self._has_symptom(other.symptom, rules, needed < found)

    def _is_another_fault(self, other: "Signature", more_traits: frozenset[str]) -> bool:
        """Whether `other` is wrong in a tensor that this fault does not account for."""
        is_second = SECOND_FAULT in more_traits
        if is_second and self.symptom.site != other.symptom.site:
            return True
        if self.subject.is_wildcard:
            return False
        if more_traits & (FURTHER_DERIVATIVES if is_second else other.wrong.traits):
            return True
        # One fault often shows in either input, but then it needs the same of both.
        own, others = self.wrong.inputs, other.wrong.inputs
        return bool(more_traits and own and others) and own.isdisjoint(others)

    def _has_mode(self, mode: Mode, rule: ModeRule) -> bool:
        if rule in ("ignored", "listed"):
            return rule == "ignored" or mode in self.modes
        parts = set(mode.parts)
        if rule == "contained in any variant":
            parts |= {(feature, "") for feature, _ in mode.parts}
        return any(parts.issuperset(own.parts) for own in self.modes)

    def _has_dtypes(self, dtypes: tuple[str, ...]) -> bool:
        return not self.dtypes or (bool(dtypes) and set(dtypes) <= set(self.dtypes))

    def _has_symptom(self, other: Symptom, rules: Rules, has_more_traits: bool) -> bool:
        own = self.symptom
        is_later = (own.site, other.site) == ("forward", "backward")
        if rules.symptom == "same or later" and is_later and has_more_traits:
            # A wrong constant makes the result wrong, but at a zero only the gradient shows it.
            other = other._replace(site="forward")
        if rules.symptom == "no worse" and own.is_milder_than(other):
            return False
        return rules.symptom == "ignored" or own.is_same(other)


# A finding, against a failed case of the same task.

ATTRIBUTE_CASE = Rules(
    more_ops=True,
    modes="contained",
    modes_if_raised="contained in any variant",
    traits="without context",
)
"""The finding explains the case, which therefore need not be shrunk."""
GUESS_IN_MODE = Rules(more_ops=True, traits="ignored")
"""The finding is the likely cause. Used once shrinking keeps arriving at the same findings."""
GUESS_IN_ANY_MODE = replace(GUESS_IN_MODE, modes="ignored")
"""The finding is the likely cause. Used for a hang when the task may wait for no more hangs."""

# A finding, against another finding.

MERGE_FINDINGS = replace(
    ATTRIBUTE_CASE, more_ops=False, wildcards="literal", symptom="same or later"
)
"""The two findings are reported as one."""
MERGE_INTO_COMBINATION = replace(MERGE_FINDINGS, more_ops=True)
"""The same for ops that fail only together: further ops are ones that shrinking did not remove."""

# A known failure, against a case.

EXCUSE_CASE = Rules(modes_if_raised="contained in any variant", same_ways=True)
"""The entry describes the failed case as it is."""
SHRINKS_TO_KNOWN = Rules(modes="contained in any variant", tells_faults_apart=False)
"""Shrinking the mode and the derivative could turn the failed case into one that is excused."""
SKIP_CASE = Rules(more_ops=True, symptom="ignored", modes="contained in any variant")
"""The case, which has not run, has everything that the known crash or timeout needs."""

# A known failure, against a drafted one.

ALREADY_LISTED = Rules(wildcards="literal", same_ways=True)
"""The entry matches every case that the draft matches, so the draft is not added to the file."""
MERGE_DRAFTS = replace(ALREADY_LISTED, modes="ignored", dtypes=False)
"""The entry would do so after taking on the draft's modes and dtypes."""

# A fault of one run, against a fault of another.

COMPARE_RUNS = Rules(
    wildcards="everything", symptom="no worse", modes="ignored", traits="without context"
)
"""Both runs have the fault."""
COMPARE_WITH_ENTRY = replace(COMPARE_RUNS, other_may_be_wider=True)
"""The same for a finding against a known failure, which may be wider than its fault."""
