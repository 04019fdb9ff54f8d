"""The report of a check, and the exceptions that carry it."""

from dataclasses import dataclass, field, replace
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
    derivative: str = ""
    """"second order", "forward" or "vmap", or "" for the first derivative."""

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
    derivative: str = ""
    """"second order", "forward" or "vmap", or "" for the first derivative."""
    is_lacking: bool = False
    """Whether this derivative cannot be checked in this mode, whatever the function is."""

    @property
    def is_absent(self) -> bool:
        """Whether the framework lacks this derivative in every mode."""
        return self.is_lacking and self.mode == "eager"

    @property
    def is_needed(self) -> bool:
        """Whether the check is undecided unless this passes."""
        return self.required and (self.is_absent or not self.is_lacking)

    @property
    def title(self) -> str:
        return ", ".join(filter(None, [self.derivative, "" if self.is_absent else self.mode]))

    def __str__(self) -> str:
        head = f"{replace(self, mode=self.variant or self.mode).title}: {self.verdict}"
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
    derivatives: list[str] = field(default_factory=list)
    """What passed in at least one mode: "first order", and any that `derivatives=` asked for."""
    results: list[ModeResult] = field(default_factory=list)
    findings: list[CheckFinding] = field(default_factory=list)
    dropped: dict[str, str] = field(default_factory=dict)
    """The cases that were not judged, each with its reason."""
    gaps: list[str] = field(default_factory=list)
    """Anything else that went unchecked. `check` gives a warning for each entry."""
    notes: list[str] = field(default_factory=list)
    cause: BaseException | None = None
    """The exception behind a finding, or behind the failure to run at all."""
    stopped: str = ""
    """Why the check ended early, if its device stopped working."""

    @property
    def detectable(self) -> float | None:
        """The largest `detectable` among the modes that passed."""
        return max((r.detectable for r in self.results if r.detectable is not None), default=None)

    @property
    def is_undecided(self) -> bool:
        """Whether a derivative passed in no mode, or not in a named one, or the check stopped."""
        passed = {x.derivative for x in self.results if x.verdict == "pass"}
        return bool(self.stopped) or any(
            x.is_needed or not (x.derivative in passed or x.is_absent)
            for x in self.results
            if x.verdict != "pass"
        )

    @property
    def warnings(self) -> list[str]:
        """What went unchecked, except a default mode that no function has a derivative in."""
        unjudged = (x for x in self.results if x.verdict != "pass")
        shown = (x for x in unjudged if x.required or x.is_absent or not x.is_lacking)
        return [*(f"{x.title}: {x.reason}" for x in shown), *self.gaps]

    def __repr__(self) -> str:
        against = f" against {self.truth}" if self.truth else ""
        lines = [f"{self.name}{against} ({self.framework}, seed {self.seed})"]
        lines += [f"  {result}" for result in self.results]
        if self.checked:
            lines.append(f"  gradients checked: {', '.join(self.checked)}")
        if self.derivatives:
            lines.append(f"  derivatives checked: {', '.join(self.derivatives)}")
        reasons = list(dict.fromkeys(self.dropped.values()))
        for reason in reasons[:_REASONS_SHOWN]:
            cases = [case for case, why in self.dropped.items() if why == reason]
            which = cases[0] if len(cases) == 1 else f"{len(cases)} cases, such as {cases[0]}"
            lines.append(f"  dropped {which}: {reason}")
        if len(reasons) > _REASONS_SHOWN:
            lines.append(f"  {len(self.dropped)} cases were dropped in all; see `dropped`")
        lines += [f"  {text}" for text in (*self.gaps, *self.notes, self.stopped) if text]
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
