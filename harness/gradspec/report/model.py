"""The schema of results.json, for writing it and reading it. Unknown keys are ignored."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import Field

from gradspec.findings.cells import Verdict
from gradspec.findings.headline import headline, step_headline, symptom_name
from gradspec.findings.known.coverage.record import Check
from gradspec.findings.severity import SEVERITIES, Severity
from gradspec.findings.traits import derivative_with
from gradspec.program.conventions import DESCRIPTIONS, Convention
from gradspec.program.dtypes import is_complex_dtype
from gradspec.program.usage import Derivative
from gradspec.report.folder.names import reproducer_path, usual_name
from gradspec.report.graph_records import Graph
from gradspec.report.record import Count, Number, Record

FORMAT: Final = 1
Key: TypeAlias = tuple[str, str, str]
"""A cell of one backend: its spec, mode and dtype."""
TIMES = ("seconds in frameworks", "seconds in gradspec")
"""The keys of `environment` that differ between any two runs."""


class Group(Record):
    """Specs that were all selected for the same pairs of mode and dtype."""

    specs: list[str]
    cells: list[Annotated[list[str], Field(min_length=2, max_length=2)]]


class BackendRecord(Record):
    name: str
    version: str = ""
    device: str = "cpu"
    python: str = ""
    by_name: bool | None = None
    """Whether the user gave the backend by name, and not as `module:attr`. None if unknown."""
    other_python: bool = False
    """Whether the backend ran with `--python`."""
    modes: list[str]
    dtypes: list[str]
    convention: Convention = "torch"
    """Its convention for the gradient of a complex tensor."""
    selection: list[Group]

    @property
    def on_complex_gradients(self) -> str:
        """State its convention, if it ran in a complex dtype."""
        if not any(map(is_complex_dtype, self.dtypes)):
            return ""
        own = f"The gradient at x + iy is {DESCRIPTIONS[self.convention]}."
        is_shown = self.convention == "torch"
        return own if is_shown else f"{own} Reports show its conjugate, and reproducers do not."

    @property
    def title(self) -> str:
        title = f"{self.name} {self.version}".rstrip()
        return title if self.device == "cpu" else f"{title} on {self.device}"

    @property
    def asked(self) -> list[Key]:
        """The cells that the command line selected, whether or not the backend could run them."""
        cells = ((s, m, d) for g in self.selection for s in g.specs for m, d in g.cells)
        return list(dict.fromkeys(cells))


class ResultRecord(Record):
    """The verdict of one cell. `CellResult` describes the fields."""

    omitted_if_empty = (
        *("reason", "derivatives", "wrong_derivatives", "stopped_early"),
        *("declined", "refusals", "unsupported_options", "unrepeated"),
        *("conventions", "assembled", "notes", "findings", "known", "capture"),
        *("summary", "gaps", "extras", "unsupported_extras"),
    )
    spec: str
    backend: str
    mode: str
    variant: str = ""
    dtype: str
    verdict: Verdict
    cases: Count
    redrawn: Count = 0
    detectable: float | None = None
    reason: str = ""
    derivatives: list[str] = Field(default_factory=list)
    stopped_early: bool = False
    wrong_derivatives: list[str] = Field(default_factory=list)
    declined: list[str] = Field(default_factory=list)
    refusals: list[str] = Field(default_factory=list)
    unsupported_options: list[str] = Field(default_factory=list)
    unrepeated: list[str] = Field(default_factory=list)
    conventions: list[str] = Field(default_factory=list)
    assembled: list[str] = Field(default_factory=list)
    notes: list[str] = Field(default_factory=list)
    findings: list[str] = Field(default_factory=list)
    known: list[str] = Field(default_factory=list)
    capture: str = ""
    summary: str = ""
    gaps: list[str] = Field(default_factory=list)
    extras: list[str] = Field(default_factory=list)
    unsupported_extras: dict[str, str] = Field(default_factory=dict)

    @property
    def key(self) -> Key:
        return self.spec, self.mode, self.dtype

    @property
    def is_narrowed(self) -> bool:
        """Whether the cell left out some of the cases that its spec describes."""
        return bool(self.declined or self.refusals or self.unsupported_options)

    @property
    def is_partial(self) -> bool:
        return self.verdict == "pass" and self.is_narrowed


class Element(Record):
    index: list[Count]
    observed: Number
    right: Number
    band: Number
    wrong: bool


class MissRecord(Record):
    """The element of a finding that lies furthest outside its band."""

    key: str
    index: list[Count]
    observed: Number
    right: Number


class Tensor(Record):
    key: str
    shape: list[Count]
    wrong: Count
    elements: list[Element]
    picture: list[Annotated[str, Field(pattern=r"^[-.123!]{1,64}$")]] = Field(max_length=64)
    block: list[Count] = Field(min_length=2, max_length=2)


class StepRecord(Record):
    """Where a training step goes wrong. `StepDetails` describes the fields."""

    function: str
    layer: str | None = None
    tensor: str | None = None
    table: list[str] = Field(default_factory=list)


class _FaultRecord(Record):
    """The fields that a finding and a known failure have in common."""

    id: str
    backend: str
    ops: list[str] = Field(default_factory=list)
    kind: str = ""
    site: str = ""
    modes: list[str] = Field(default_factory=list)
    traits: list[str] = Field(default_factory=list)
    program: list[str] = Field(default_factory=list)

    @property
    def symptom(self) -> str:
        return symptom_name(self.kind)


class FindingRecord(_FaultRecord):
    omitted_if_empty = ("phase", "documented", "shared", "step")
    severity: Severity = "high"
    severity_reason: str = ""
    """One sentence on why it has that severity. It is empty only in the files of 0.1.0."""
    documented: str = ""
    """The address of the framework's docs that allow the fault."""
    cause: str = ""
    """The id of the finding that leads its group, which may be its own."""
    shared: str = ""
    """What the findings of its cause have in common, as a noun phrase."""
    spec: str
    subject: str = ""
    kind: str
    modes: list[str]
    dtype: str = ""
    message: str
    phase: str = ""
    """The pass that raised the exception, "forward" or "backward", if that is known."""
    tensors: list[Tensor] = Field(default_factory=list)
    miss: MissRecord | None = None
    pattern: str | None = None
    diverges: str | None = None
    diverges_at: Count | None = None
    """The index in `graph.nodes` of the op that `diverges` names."""
    derivative: str = ""
    cases: Count = 0
    shapes: dict[str, list[Count]] = Field(default_factory=dict)
    reproducer: str
    source: str = ""
    case: str | None = ""
    confirmed: bool | None = None
    graph: Graph | None = None
    step: StepRecord | None = None

    @property
    def table(self) -> list[str]:
        return self.step.table if self.step else []

    @property
    def is_of_user_code(self) -> bool:
        """Whether the finding is in a user's function or step, which has no saved case."""
        return self.case is None

    @property
    def script(self) -> str:
        """The reproducer's path, which stays in the finding's folder whatever the file says."""
        usual = reproducer_path(self.id)
        return self.reproducer if usual_name(self.reproducer) == usual else usual

    @property
    def title(self) -> str:
        """The headline. It names the kind of derivative, unless that is a plain backward pass."""
        if self.step:
            return step_headline(self.kind, self.step.function, self.step.layer)
        subject = self.subject or ", ".join(self.ops) or self.spec
        return headline(self.kind, self.site, subject, self.stack)

    @property
    def stack(self) -> Derivative:
        """The derivative that fails. The results of 0.1.0 tell it only by their traits."""
        try:
            return Derivative(self.derivative)
        except ValueError:
            return derivative_with(self.traits)


@dataclass(frozen=True)
class Cause:
    """The findings of one backend that probably have one cause, the leader first."""

    members: Sequence[FindingRecord]

    @property
    def leader(self) -> FindingRecord:
        return self.members[0]

    @property
    def severity(self) -> Severity:
        return min((member.severity for member in self.members), key=SEVERITIES.index)


class EntryRecord(_FaultRecord):
    """An entry of a known-failure file, and what the run found out about it."""

    spec: str | None = None
    place: str
    reason: str
    state: str
    mode: str = ""
    """The mode of the entry's pinned case."""
    message: str | None = None
    excused: Count = 0
    skipped: Count = 0
    seed: int | None = None
    """The seed of the pinned check, for an entry of a user's function or step."""

    @property
    def is_of_user_code(self) -> bool:
        return self.seed is not None

    @property
    def title(self) -> str:
        behaviour = "a behaviour" if self.spec == "any" else self.spec
        return f"{self.symptom} in {behaviour or ', '.join(self.ops) or 'any op'}"


class Error(Record):
    """A spec that could not be run, because of a bug in gradspec or in the adapter."""

    spec: str
    backend: str
    message: str

    @property
    def sentence(self) -> str:
        cause = self.message.partition("\n")[0]
        return f"Could not run {self.spec} on {self.backend}: {cause}"


class Unjudged(Record):
    """A requested set of cells, none of which was judged. A field that is None matches any."""

    omitted_if_empty = ("extra",)
    backend: str | None = None
    specs: str | None = None
    mode: str | None = None
    dtype: str | None = None
    extra: str | None = None
    reason: str

    @property
    def place(self) -> str:
        parts = {"of": self.specs, "on": self.backend, "in mode": self.mode, "in": self.dtype}
        parts["for the extra"] = self.extra and repr(self.extra)
        return " ".join(f"{word} {value}" for word, value in parts.items() if value)

    @property
    def message(self) -> str:
        return " ".join(filter(None, ["nothing was judged", self.place, f"({self.reason})"]))

    @property
    def sentence(self) -> str:
        return f"{self.message[0].upper()}{self.message[1:]}."


class FeaturesRecord(Record):
    """The options, inputs, shapes and values that one spec was called with in one mode."""

    omitted_if_empty = ("judged", "refused")
    spec: str
    backend: str
    mode: str
    judged: list[str] = Field(default_factory=list)
    refused: list[str] = Field(default_factory=list)


class LossRecord(Record):
    """A check that a known-failure file expects, and that the backend can no longer run."""

    omitted_if_empty = ("dtype", "derivative", "feature")
    spec: str
    backend: str
    mode: str
    dtype: str = ""
    derivative: str = ""
    feature: str = ""
    reason: str

    @property
    def check(self) -> Check:
        return Check(self.spec, self.mode, self.dtype, self.derivative, self.feature)


class Run(Record):
    """The whole of results.json."""

    omitted_if_empty = ("part",)
    format: Literal[1]
    seed: int
    profile: str = "unknown"
    complete: bool
    part: str | None = None
    fail_on: Severity = "low"
    """The lowest severity of a finding that fails the run."""
    environment: dict[str, str]
    backends: list[BackendRecord]
    specs: list[str]
    results: list[ResultRecord]
    findings: list[FindingRecord]
    known: list[EntryRecord] = Field(default_factory=list)
    lost: list[LossRecord] = Field(default_factory=list)
    features: list[FeaturesRecord] = Field(default_factory=list)
    errors: list[Error] = Field(default_factory=list)
    unjudged: list[Unjudged] = Field(default_factory=list)
    files: list[str] = Field(default_factory=list)

    @property
    def seconds(self) -> float:
        """The time spent in specs, summed over jobs, or 0 if the file does not say."""
        texts = (self.environment.get(key, "") for key in TIMES)
        return sum(float(text) for text in texts if re.fullmatch(r"[0-9]{1,12}(\.[0-9]*)?", text))

    @property
    def versions(self) -> dict[str, str]:
        return {name: text for name, text in self.environment.items() if name not in TIMES}

    @cached_property
    def assembled(self) -> set[tuple[str, str]]:
        """Each backend and op for which gradspec had to build the op from others."""
        return {(result.backend, op) for result in self.results for op in result.assembled}

    def results_of(self, backend: BackendRecord) -> list[ResultRecord]:
        return [result for result in self.results if result.backend == backend.name]

    def findings_of(self, backend: BackendRecord) -> list[FindingRecord]:
        return [finding for finding in self.findings if finding.backend == backend.name]

    def causes(self, backend: BackendRecord | None = None) -> list[Cause]:
        """Group the findings of one backend or of all, and put the most severe causes first."""
        return _causes(self.findings_of(backend) if backend else self.findings)

    def cause_of(self, finding: FindingRecord) -> Cause:
        key = finding.backend, finding.cause
        return _causes([f for f in self.findings if (f.backend, f.cause) == key])[0]

    def entries_of(self, backend: BackendRecord) -> list[EntryRecord]:
        """Return the backend's known failures, except those outside the selection."""
        own = (entry for entry in self.known if entry.backend == backend.name)
        return [entry for entry in own if entry.state != "not selected"]


def _causes(findings: Sequence[FindingRecord]) -> list[Cause]:
    groups: dict[tuple[str, str], list[FindingRecord]] = {}
    for finding in sorted(findings, key=lambda f: (f.id != f.cause, _urgency(f))):
        groups.setdefault((finding.backend, finding.cause), []).append(finding)
    return sorted(map(Cause, groups.values()), key=_cause_order)


def _urgency(finding: FindingRecord) -> tuple[object, ...]:
    """Sort by severity, then by how few things a user must do to meet the fault."""
    needs = len(finding.traits) + sum(
        mode.count("+") + (mode != "eager") for mode in finding.modes[:1]
    )
    is_further = derivative_with(finding.traits) != Derivative.REVERSE
    return SEVERITIES.index(finding.severity), is_further, needs, -finding.cases, finding.id


def _cause_order(cause: Cause) -> tuple[object, ...]:
    _, *rest = _urgency(cause.leader)
    # Among exceptions, the size of a group says most about how many users meet it.
    size = -len(cause.members) if cause.severity == "medium" else 0
    return SEVERITIES.index(cause.severity), size, *rest
