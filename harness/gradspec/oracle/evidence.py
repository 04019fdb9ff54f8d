"""Check that a mode really ran, since compilers and checkpoints can fall back silently."""

from dataclasses import dataclass
from typing import Literal

from gradspec.program.dtypes import Shape
from gradspec.program.modes import Mode
from gradspec.program.observation import Observation
from gradspec.program.script import Runnable
from gradspec.program.steps import Layout


@dataclass(frozen=True)
class MissingEvidence:
    """A feature of a mode that an observation does not show to have taken effect."""

    feature: Literal["static", "recompute", "autocast", "threads", "sharded"]
    cause: str

    def __str__(self) -> str:
        return f"{self.feature}: {self.cause}"


NOT_COMPILED = MissingEvidence(
    "static", "the Python function ran on every call, so nothing shows that it was compiled"
)
NOT_SYMBOLIC = MissingEvidence("static", "the compiler kept no size symbolic")
NOT_RECOMPUTED = MissingEvidence("recompute", "no region ran a second time")
NOT_AUTOCAST = MissingEvidence("autocast", "a product of float32 matrices kept its dtype")
NOT_THREADED = MissingEvidence("threads", "the number of threads was not the one that was set")
NOT_SPLIT = MissingEvidence("sharded", "every rank held every input whole")
NOT_TOLD_APART = MissingEvidence(
    "sharded", "local_shapes gives less than the whole for a replicated tensor too"
)


def missing_evidence(
    runnable: Runnable, mode: Mode, observation: Observation
) -> MissingEvidence | None:
    reports, script = observation.evidence or [{}], runnable.eager
    if "static" in mode and not all(report.get("compiled") for report in reports):
        return NOT_COMPILED
    if mode.is_dynamic and not all(report.get("symbolic") for report in reports):
        return NOT_SYMBOLIC
    if "recompute" in mode and not all(report.get("recomputed") for report in reports):
        return NOT_RECOMPUTED
    if not all(report.get("autocast", True) for report in reports):
        return NOT_AUTOCAST
    if not all(report.get("threads", True) for report in reports):
        return NOT_THREADED
    if not all(report.get("replicas are whole", True) for report in reports):
        return NOT_TOLD_APART
    is_split = any(
        _is_shard(tuple(local), script.types[name].shape, script.layout(name))
        for report in reports
        for name, shapes in report.get("local shapes", {}).items()
        for local in shapes
    )
    # Replicas, partial sums and a single rank's shard all have the full shape. The evidence is then
    # a mesh that was read from a tensor, or the backend's report that it ran on one rank.
    has_mesh = any(
        isinstance(fact, dict) and "mesh" in fact
        for facts in observation.facts.values()
        for fact in facts
    ) or any(report.get("on one rank") for report in reports)
    return NOT_SPLIT if "sharded" in mode and not (is_split or has_mesh) else None


def _is_shard(local: Shape, whole: Shape, layout: Layout) -> bool:
    """Return whether `local` is shorter than `whole`, and only along axes that are to be split."""
    if len(local) != len(whole) or local == whole:
        return False
    sizes = enumerate(zip(local, whole, strict=True))
    return all(own <= size if axis in layout else own == size for axis, (own, size) in sizes)
