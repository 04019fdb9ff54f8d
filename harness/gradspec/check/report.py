"""The report of a check, and the exceptions that carry it."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from gradspec.text import printable

_REASONS_SHOWN = 4

FindingKind: TypeAlias = Literal[
    "value", "gradient", "nan", "shape", "placement", "mutation", "raised", "update", "buffer"
]


@dataclass(frozen=True)
class CheckFinding:
    kind: FindingKind
    message: str
    tensor: str | None = None
    """The wrong output, or the argument or parameter whose gradient is wrong."""
    index: tuple[int, ...] | None = None
    pattern: str | None = None
    mode: str = ""
    """The smallest set of modes that fails."""
    case: str = ""
    layer: str | None = None
    """The first layer of a module, in backward order, that is shown to cause the failure."""
    error: float | None = None
    allowed: float | None = None
    """The largest `error` that would have passed, if a number is wrong."""
    right: float | None = None
    """The number from which `error` is measured."""

    def __str__(self) -> str:
        fields = {key: getattr(self, key) for key in ("pattern", "layer", "mode", "case")}
        lines = [f"  {key}: {text}" for key, text in fields.items() if text]
        return "\n".join(map(printable, [self.message, *lines]))


@dataclass(frozen=True)
class ModeResult:
    mode: str
    verdict: Literal["pass", "fail", "unsupported", "undecided", "not run"]
    variant: str = ""
    cases: int = 0
    detectable: float | None = None
    """The smallest relative error in a gradient that would have been caught."""
    reason: str | None = None
    required: bool = False
    """Whether the caller asked for this mode by name."""

    def __str__(self) -> str:
        head = f"{self.variant or self.mode}: {self.verdict}"
        if self.detectable is not None and not self.reason:
            return f"{head} on {self.cases} cases; would catch an error of {self.detectable:.1e}"
        return f"{head}; {self.reason}" if self.reason else head


@dataclass(repr=False)
class Report:
    name: str
    framework: str
    seed: int
    truth: str = ""
    """What the gradients were compared with."""
    precision: str = ""
    """The precision that `fn` computes in: its tensors' dtype, or a measured coarser format."""
    checked: list[str] = field(default_factory=list)
    """The arguments and parameters for which a zero gradient would have failed, or is right."""
    results: list[ModeResult] = field(default_factory=list)
    findings: list[CheckFinding] = field(default_factory=list)
    dropped: dict[str, str] = field(default_factory=dict)
    """The cases that were not judged, each with its reason."""
    gaps: list[str] = field(default_factory=list)
    """Anything else that went unchecked. `check` gives a warning for each entry."""
    notes: list[str] = field(default_factory=list)
    cause: BaseException | None = None
    """The exception behind a finding, or behind the failure to run at all."""

    @property
    def detectable(self) -> float | None:
        """The largest `detectable` among the modes that passed."""
        return max((r.detectable for r in self.results if r.detectable is not None), default=None)

    def __repr__(self) -> str:
        against = f" against {self.truth}" if self.truth else ""
        lines = [f"{self.name}{against} ({self.framework}, seed {self.seed})"]
        lines += [f"  {result}" for result in self.results]
        if self.checked:
            lines.append(f"  gradients checked: {', '.join(self.checked)}")
        reasons = list(dict.fromkeys(self.dropped.values()))
        for reason in reasons[:_REASONS_SHOWN]:
            cases = [case for case, why in self.dropped.items() if why == reason]
            which = cases[0] if len(cases) == 1 else f"{len(cases)} cases, such as {cases[0]}"
            lines.append(f"  dropped {which}: {reason}")
        if len(reasons) > _REASONS_SHOWN:
            lines.append(f"  {len(self.dropped)} cases were dropped in all; see `dropped`")
        lines += [f"  {text}" for text in (*self.gaps, *self.notes)]
        return "\n".join([*map(str, self.findings), *map(printable, lines)])


class Mismatch(AssertionError):
    """A gradient, an output or a side effect is wrong."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report


class Undecided(Exception):
    """A gradient that was asked for could not be judged, or not in a mode that was named."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report
