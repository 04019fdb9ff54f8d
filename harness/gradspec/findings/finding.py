"""Findings: one for each fault, however many cases it spoils."""

import hashlib
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from gradspec.findings.capture import Capture
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.traits import traits
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode


@dataclass(frozen=True)
class Finding:
    spec: str
    backend: str
    case: Case
    failure: Failure
    modes: tuple[Mode, ...]
    """Those in which the shrunk case fails, simplest first."""
    cells: frozenset[Cell] = frozenset()
    cases: int = 0
    """How many failed cases are put down to it."""
    capture: Capture | None = None
    is_general: bool = False
    """Whether other ops fail alike, so that the fault is that of the mode or the usage."""
    function: str | None = None
    """The user's function that is at fault. Then the case holds only its arguments."""
    source: str | None = None
    """The reproducer, for such a function."""

    @property
    def ops(self) -> list[str]:
        return self.case.runnable.ops

    @property
    def subject(self) -> Sequence[str]:
        """What is at fault. Behaviours that end in the same exception have met the same fault."""
        if self.function:
            return [self.function]
        if not self.case.runnable.is_behaviour:
            return ["any op"] if self.is_general else sorted(self.ops)
        return ["a behaviour"] if self.failure.kind == "raised" else [self.spec]

    @property
    def diverges(self) -> str | None:
        """The first op, in backward order, that gets a right gradient and passes on a wrong one."""
        runnable = self.case.runnable
        if runnable.straight_nodes and len(runnable.ops) == 1:
            return runnable.ops[0]
        vertex = self.capture and self.capture.first_diverging()
        return vertex.op if vertex else None

    @cached_property
    def traits(self) -> frozenset[str]:
        return traits(self.case, self.failure)

    @property
    def id(self) -> str:
        """The same for the same fault, as far as the cases show."""
        what = (
            self.backend,
            self.subject,
            self.failure.symptom,
            sorted(self.traits),
            str(self.case.mode),
        )
        return hashlib.sha256(repr(what).encode()).hexdigest()[:6]

    @property
    def own_cells(self) -> frozenset[Cell]:
        """Where the shrunk case fails, whether or not a drawn case failed there."""
        dtype = self.case.runnable.dtype
        return frozenset(Cell(self.spec, self.backend, str(mode), dtype) for mode in self.modes)

    def explains(self, case: Case, failure: Failure) -> bool:
        parts = set(case.mode.parts)
        if failure.kind == "raised":  # The same exception from another variant is the same fault.
            parts |= {(feature, "") for feature, _ in parts}
        return (
            self.is_like(case, failure)
            and any(set(mode.parts) <= parts for mode in self.modes)
            and self.traits <= traits(case, failure)
        )

    def may_explain(self, case: Case, failure: Failure) -> bool:
        return self.is_like(case, failure) and case.mode in self.modes

    def is_like(self, case: Case, failure: Failure) -> bool:
        is_of_any_op = self.is_general or self.case.runnable.is_behaviour
        has_ops = is_of_any_op or set(self.ops) <= set(case.runnable.ops)
        return has_ops and failure.symptom == self.failure.symptom

    def with_cases(self, cells: Set[Cell], cases: int) -> "Finding":
        return replace(self, cells=self.cells | cells, cases=self.cases + cases)

    def covers(self, other: "Finding") -> bool:
        # Where ops fail only together, more ops around them are what shrinking did not get rid of.
        is_part = len(self.case.runnable.nodes) > 1 and set(self.subject) <= set(other.subject)
        if self.backend != other.backend or not (self.subject == other.subject or is_part):
            return False
        failure = other.failure
        if self.failure.site == "forward" and failure.site == "backward":
            # A wrong constant spoils the value first, and shows in the gradient alone at a zero.
            failure = replace(failure, site="forward") if self.traits < other.traits else failure
        return self.explains(other.case, failure)


def with_failures(results: Iterable[CellResult], findings: Iterable[Finding]) -> list[CellResult]:
    """Each cell of a finding fails, even if every case that was drawn for it agreed."""
    failing = {cell for finding in findings for cell in finding.cells}
    return [
        replace(result, verdict="fail", reason=None, cases=result.cases + 1)
        if result.cell in failing and result.verdict != "fail"
        else result
        for result in results
    ]


def _size(case: Case) -> int:
    return sum(array.size for array in case.values.values())


def merge(findings: Iterable[Finding]) -> list[Finding]:
    """Fold each finding into a plainer one that covers it. The order given does not matter."""

    def plainness(f: Finding) -> tuple[object, ...]:
        is_elsewhere = f.spec not in [f"ops/{op}" for op in f.ops]
        return (
            f.case.mode.complexity,
            len(f.case.runnable.nodes),
            len(f.traits),
            is_elsewhere,
            -len(f.modes),
            _size(f.case),
            f.spec,
            f.case.runnable.dtype,
        )

    merged: list[Finding] = []
    for finding in sorted(findings, key=plainness):
        index = next((i for i, kept in enumerate(merged) if kept.covers(finding)), None)
        if index is None:
            merged.append(finding)
        else:
            merged[index] = merged[index].with_cases(finding.cells, finding.cases)
    return sorted(merged, key=lambda f: (f.backend, f.spec, f.id))
