"""What results.json holds. Keys that this release does not know are ignored."""

import re
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from gradspec.findings.cells import JUDGED, Verdict
from gradspec.findings.known.coverage.record import Check
from gradspec.report.folder.names import is_version_of, reproducer_path

Count: TypeAlias = Annotated[int, Field(ge=0, lt=2**53)]
Number: TypeAlias = float | Literal["nan", "inf", "-inf"]
Key: TypeAlias = tuple[str, str, str]
"""A cell of one backend: its spec, mode and dtype."""
TIMES = ("seconds in frameworks", "seconds in gradspec")
"""The keys of `environment` that differ between any two runs."""
_SYMPTOMS = {
    "value": "Wrong result",
    "gradient": "Wrong gradient",
    "nan": "NaN or infinity",
    "precision": "LossRecord of precision",
    "shape": "Wrong shape or dtype",
    "placement": "Wrong result across ranks",
    "behaviour": "Wrong behaviour",
    "mutation": "Overwritten argument",
    "raised": "Exception",
    "crash": "Crash",
    "timeout": "Hang",
}


class _Part(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False, defer_build=True)


class Group(_Part):
    """Each of these specs is asked for each of these pairs of a mode and a dtype."""

    specs: list[str]
    cells: list[Annotated[list[str], Field(min_length=2, max_length=2)]]


class BackendRecord(_Part):
    name: str
    version: str = ""
    device: str = "cpu"
    by_name: bool | None = None
    """Whether it was given by this name, and not as `module:attr`. None if that is unknown."""
    other_python: bool = False
    """Whether it ran with `--python`."""
    modes: list[str]
    dtypes: list[str]
    selection: list[Group] = []

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".rstrip() + f" on {self.device}" * (
            self.device != "cpu"
        )

    @property
    def asked(self) -> list[Key]:
        cells = ((s, m, d) for g in self.selection for s in g.specs for m, d in g.cells)
        return list(dict.fromkeys(cells))


class ResultRecord(_Part):
    spec: str
    backend: str
    mode: str
    dtype: str
    verdict: Verdict
    cases: Count
    variant: str = ""
    reason: str = ""
    detectable: float | None = None
    derivatives: list[str] = Field(default_factory=list)
    declined: list[str] = Field(default_factory=list)
    conventions: list[str] = Field(default_factory=list)
    assembled: list[str] = Field(default_factory=list)
    notes: list[str] = Field(default_factory=list)
    findings: list[str] = Field(default_factory=list)
    known: list[str] = Field(default_factory=list)

    @property
    def key(self) -> Key:
        return self.spec, self.mode, self.dtype

    @property
    def refusals(self) -> list[str]:
        return [note for note in self.notes if note.startswith("some cases were refused")]

    @property
    def pinned(self) -> list[str]:
        return [note for note in self.notes if " was drawn only at its default" in note]

    @property
    def is_narrowed(self) -> bool:
        """Whether it left out some of the cases that the spec describes."""
        return bool(self.declined or self.refusals or self.pinned)

    @property
    def is_partial(self) -> bool:
        return self.verdict == "pass" and self.is_narrowed


class Element(_Part):
    index: list[Count]
    observed: Number
    right: Number
    band: Number
    wrong: bool


class Tensor(_Part):
    key: str
    shape: list[Count]
    wrong: Count
    elements: list[Element]
    picture: list[Annotated[str, Field(pattern=r"^[-.123!]{1,64}$")]] = Field(max_length=64)
    block: list[Count] = Field(min_length=2, max_length=2)


class Gradient(_Part):
    observed: list[Number] | None = None
    right: list[Number] | None = None
    agrees: bool | None = None


class NodeRecord(_Part):
    name: str
    op: str
    shape: list[Count]
    reads: list[Count]
    source: str = ""
    gradient: Gradient | None = None


class Graph(_Part):
    nodes: list[NodeRecord]
    notes: list[str] = []


class Fault(_Part):
    """What a finding and a known failure have in common."""

    id: str
    backend: str
    ops: list[str] = []
    kind: str = ""
    site: str = ""
    modes: list[str] = []
    traits: list[str] = []
    program: list[str] = []

    @property
    def symptom(self) -> str:
        return _SYMPTOMS.get(self.kind, self.kind or "Failure")


class FindingRecord(Fault):
    spec: str
    kind: str
    modes: list[str]
    message: str
    reproducer: str
    subject: str = ""
    dtype: str = ""
    derivative: str = ""
    pattern: str | None = None
    diverges: str | None = None
    cases: Count = 0
    confirmed: bool | None = None
    source: str = ""
    tensors: list[Tensor] = []
    graph: Graph | None = None
    case: str | None = ""

    @property
    def is_of_a_function(self) -> bool:
        """A user's function, of which no case can be saved."""
        return self.case is None

    @property
    def script(self) -> str:
        """The path of the reproducer. Whatever the file says, it lies in the finding's folder."""
        usual = reproducer_path(self.id)
        return self.reproducer if is_version_of(self.reproducer, usual) else usual

    @property
    def title(self) -> str:
        return f"{self.symptom} in {self.subject or ', '.join(self.ops) or self.spec}"


class EntryRecord(Fault):
    spec: str | None = None
    place: str
    reason: str
    state: str
    mode: str = ""
    """That of its pinned case."""
    message: str | None = None
    excused: Count = 0
    skipped: Count = 0

    @property
    def title(self) -> str:
        behaviour = "a behaviour" if self.spec == "any" else self.spec
        return f"{self.symptom} in {behaviour or ', '.join(self.ops) or 'any op'}"


class Error(_Part):
    spec: str
    backend: str
    message: str

    @property
    def sentence(self) -> str:
        cause = self.message.partition("\n")[0]
        return f"Could not run {self.spec} on {self.backend}: {cause}"


class Unjudged(_Part):
    """Something that the run had to judge, and did not. None stands for any."""

    backend: str | None = None
    specs: str | None = None
    mode: str | None = None
    dtype: str | None = None
    reason: str

    @property
    def message(self) -> str:
        parts = {"of": self.specs, "on": self.backend, "in mode": self.mode, "in": self.dtype}
        where = "".join(f" {word} {value}" for word, value in parts.items() if value)
        return f"nothing was judged{where} ({self.reason})"

    @property
    def sentence(self) -> str:
        return f"{self.message[0].upper()}{self.message[1:]}."


class FeaturesRecord(_Part):
    """Of the calls of one spec in one mode: options, inputs, shapes and values."""

    spec: str
    backend: str
    mode: str
    judged: list[str] = []
    refused: list[str] = []


class LossRecord(_Part):
    """What a known-failure file expects to be judged, and no longer can be."""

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


class Run(_Part):
    format: Literal[1]
    seed: int
    complete: bool
    environment: dict[str, str]
    results: list[ResultRecord]
    findings: list[FindingRecord]
    profile: str = "unknown"
    backends: list[BackendRecord] = []
    specs: list[str] = []
    known: list[EntryRecord] = []
    lost: list[LossRecord] = []
    features: list[FeaturesRecord] = []
    errors: list[Error] = []
    unjudged: list[Unjudged] = []
    part: str | None = None

    @property
    def has_judged(self) -> bool:
        return any(result.verdict in JUDGED for result in self.results)

    @property
    def seconds(self) -> float:
        """In specs, summed over jobs. It is 0 if the file does not say."""
        texts = (self.environment.get(key, "") for key in TIMES)
        return sum(float(text) for text in texts if re.fullmatch(r"[0-9]{1,12}(\.[0-9]*)?", text))

    @property
    def versions(self) -> dict[str, str]:
        return {name: text for name, text in self.environment.items() if name not in TIMES}

    @cached_property
    def assembled(self) -> set[tuple[str, str]]:
        """Each backend and op that some result marks so."""
        return {(result.backend, op) for result in self.results for op in result.assembled}

    def results_of(self, backend: BackendRecord) -> list[ResultRecord]:
        return [result for result in self.results if result.backend == backend.name]

    def findings_of(self, backend: BackendRecord) -> list[FindingRecord]:
        return [finding for finding in self.findings if finding.backend == backend.name]

    def entries_of(self, backend: BackendRecord) -> list[EntryRecord]:
        """The known failures that bear on what was run."""
        own = (entry for entry in self.known if entry.backend == backend.name)
        return [entry for entry in own if entry.state != "not selected"]
