"""A finding is one fault with its shrunk case, however many cases fail because of it."""

import hashlib
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property

from gradspec.codegen.documented import Citation
from gradspec.findings.capture import Capture
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.headline import step_headline
from gradspec.findings.severity import Rating, rate
from gradspec.findings.signature import (
    ANY,
    MERGE_FINDINGS,
    MERGE_INTO_COMBINATION,
    Signature,
    Subject,
    Symptom,
    Wrong,
)
from gradspec.findings.traits import CONTEXT, CaseTraits
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.defined import defined_among
from gradspec.program.modes import Mode
from refgrad import OPS


@dataclass(frozen=True)
class StepDetails:
    """What a finding in a training step has in place of a case."""

    layer: str | None
    tensor: str | None
    table: tuple[str, ...]
    """The lines of the check's report below its message."""
    seconds: float = field(default=0.0, compare=False)
    """How long the check took. Its reproducer needs as long."""


@dataclass(frozen=True)
class Finding:
    spec: str
    backend: str
    case: Case
    failure: Failure
    modes: tuple[Mode, ...]
    """The modes in which the shrunk case fails, simplest first."""
    cells: frozenset[Cell] = frozenset()
    cases: int = 0
    """How many failed cases are attributed to it."""
    capture: Capture | None = None
    is_general: bool = False
    """Whether the control ops fail too, so that the mode or the usage is at fault."""
    function: str | None = None
    """The user's function that is at fault. The case then holds only its arguments."""
    source: str | None = None
    """The reproducer of a finding in a user's function."""
    citation: Citation | None = None
    """The place in the framework's docs that allows the fault."""
    step: StepDetails | None = None
    """Set if `function` is a training step."""

    @property
    def step_title(self) -> str | None:
        step = self.step
        return step_headline(self.failure.kind, str(self.function), step.layer) if step else None

    @cached_property
    def rating(self) -> Rating:
        return rate(self.case, self.failure, self.citation)

    @property
    def ops(self) -> list[str]:
        return self.case.runnable.ops

    @property
    def subject(self) -> Sequence[str]:
        """The subject in words. They go into the id, so they must not change."""
        ops, behaviour, function = self.signature.subject
        name = function or ("a behaviour" if behaviour == ANY else behaviour)
        return [name] if name else sorted(ops) or ["any op"]

    @property
    def diverges_at(self) -> int | None:
        """The vertex of the capture at which the fault starts, if one could be named."""
        return self.capture.divergence.vertex if self.capture and self.capture.divergence else None

    @property
    def diverges(self) -> str | None:
        """The first op to go wrong. A wrong value comes before a wrong derivative."""
        runnable = self.case.runnable
        if self.capture and self.diverges_at is not None:
            return self.capture.vertices[self.diverges_at].op
        return runnable.ops[0] if runnable.straight_nodes and len(runnable.ops) == 1 else None

    @cached_property
    def signature(self) -> Signature:
        if self.step:
            # With another model, the same step may have another fault.
            subject = Subject(behaviour=self.spec)
        elif self.function:
            subject = Subject(function=self.function)
        elif self.case.runnable.is_behaviour:
            # Behaviours that end in the same exception have hit the same fault.
            subject = Subject(behaviour=ANY if self.failure.kind == "raised" else self.spec)
        else:
            subject = Subject() if self.is_general else Subject(frozenset(self.ops))
        traits = frozenset(CaseTraits(self.case, self.failure))
        symptom, wrong = Symptom.of_failure(self.failure), Wrong.of(self.case, self.failure)
        return Signature(subject, symptom, self.modes, traits, wrong=wrong)

    @property
    def traits(self) -> frozenset[str]:
        return frozenset(self.signature.traits) - CONTEXT

    @property
    def id(self) -> str:
        """A hash that is equal for findings whose shrunk cases have the same fault."""
        traits, mode = sorted(self.traits), str(self.case.mode)
        what = (self.backend, self.subject, self.failure.symptom, traits, mode)
        # A defined op may be spelled like one of the catalogue, whose findings are others.
        namesakes = [op for op in defined_among(self.signature.subject.ops) if str(op) in OPS]
        text = repr((*what, "defined") if namesakes else what)
        return hashlib.sha256(text.encode()).hexdigest()[:6]

    @property
    def own_cells(self) -> frozenset[Cell]:
        """The cells in which the shrunk case fails, even if no drawn case failed there."""
        dtype = self.case.runnable.dtype
        return frozenset(Cell(self.spec, self.backend, str(mode), dtype) for mode in self.modes)

    def with_cases(self, cells: Set[Cell], cases: int) -> "Finding":
        return replace(self, cells=self.cells | cells, cases=self.cases + cases)

    def covers(self, other: "Finding") -> bool:
        """Whether `other` is the same fault, judged by its shrunk case alone."""
        rules = MERGE_INTO_COMBINATION if len(self.case.runnable.nodes) > 1 else MERGE_FINDINGS
        shrunk = replace(other.signature, modes=(other.case.mode,))
        return self.backend == other.backend and self.signature.covers(shrunk, rules)


def with_failures(results: Iterable[CellResult], findings: Sequence[Finding]) -> list[CellResult]:
    """Mark each cell of a finding as failed, even if every case drawn for it passed."""
    failing = {cell for finding in findings for cell in finding.cells}

    def marked(result: CellResult) -> CellResult:
        if result.cell in failing and result.verdict != "fail":
            result = replace(result, verdict="fail", reason=None, cases=result.cases + 1)
        own = (f for f in findings if result.cell in f.own_cells & f.cells)
        return result.with_wrong(finding.case.usage.derivative for finding in own)

    return list(map(marked, results))


def total_size(case: Case) -> int:
    return sum(array.size for array in case.values.values())


def merge(findings: Iterable[Finding]) -> list[Finding]:
    """Merge each finding into a simpler one that covers it. Their order does not matter.

    No finding is merged into a less severe one, which would hide it from `--fail-on`.
    """

    def complexity(f: Finding) -> tuple[object, ...]:
        is_elsewhere = f.spec not in [f"ops/{op}" for op in f.ops]
        return (
            f.rating.rank,
            f.case.mode.complexity,
            len(f.case.runnable.nodes),
            len(f.traits),
            is_elsewhere,
            -len(f.modes),
            total_size(f.case),
            f.spec,
            f.case.runnable.dtype,
        )

    merged: list[Finding] = []
    for finding in sorted(findings, key=complexity):
        index = next((i for i, kept in enumerate(merged) if kept.covers(finding)), None)
        if index is None:
            merged.append(finding)
        else:
            merged[index] = merged[index].with_cases(finding.cells, finding.cases)
    return sorted(merged, key=lambda f: (f.backend, f.spec, f.id))
