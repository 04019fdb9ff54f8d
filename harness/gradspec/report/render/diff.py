"""Describe the differences between two runs, as the lines that `gradspec diff` prints."""

from collections.abc import Iterator, Sequence

from gradspec.report.diff.changes import Change, RunDiff
from gradspec.report.diff.outcome import cells_with
from gradspec.report.model import Key, Run
from gradspec.report.render import summary
from gradspec.report.score import score_of
from gradspec.text import counted, first_few


def change_lines(comparison: RunDiff) -> Iterator[str]:
    old, new = comparison.old, comparison.new
    compared = counted(comparison.compared, "cell")
    yield f"{old.backend.title} -> {new.backend.title}: {compared} compared"
    for change in filter(comparison.changes.__contains__, Change):
        yield from ("", f"{change}:")
        yield from _listed(comparison, change)
    before, after = (score_of(side.run, side.backend).total for side in (old, new))
    selections = "" if old.asked == new.asked else " (of different selections)"
    yield ""
    yield f"correctness: {before.correctness.percent} -> {after.correctness.percent}{selections}"
    for name, share in after.derivatives.items():
        if (earlier := before.derivatives[name]).percent != share.percent:
            yield f"  {name}: {earlier.percent} -> {share.percent}"
    yield f"coverage: {before.coverage.percent} -> {after.coverage.percent}{selections}"
    yield ""


def _listed(comparison: RunDiff, change: Change) -> Iterator[str]:
    """List the findings by cause, the most severe first, and then the other changes."""
    changes = dict(comparison.changes[change])
    described: dict[int, list[str]] = {}
    for what in filter(comparison.findings.__contains__, changes):
        described.setdefault(id(comparison.findings[what]), []).append(what)
    sides = (comparison.new, comparison.old)
    for cause in (cause for side in sides for cause in side.run.causes(side.backend)):
        for member in cause.members:
            for what in described.pop(id(member), ()):
                yield from (f"  {what}", f"    {_where(changes.pop(what))}")
                yield f"    {member.severity.capitalize()}: {summary.severity_reason(member)}"
                if others := [other.id for other in cause.members if other is not member]:
                    shared = f" ({member.shared})" if member.shared else ""
                    yield f"    Probably the same cause as {', '.join(others)}{shared}."
    for what, cells in changes.items():
        yield from (f"  {what}", f"    {_where(cells)}")


def caveats(old: Run, new: Run, comparisons: Sequence[RunDiff]) -> Iterator[str]:
    paired = {
        "OLD": (old, [comparison.old.backend for comparison in comparisons]),
        "NEW": (new, [comparison.new.backend for comparison in comparisons]),
    }
    for name, (run, backends) in paired.items():
        if not run.complete:
            yield f"{name} was interrupted, and is incomplete."
        if run.part:
            yield f"{name} is only part {run.part} of a run."
        if run.errors:
            yield f"{name} could not run {first_few(sorted({error.spec for error in run.errors}))}."
        for backend in (backend for backend in run.backends if backend not in backends):
            yield f"Not compared: only {name} ran {backend.title}."
    if comparisons and (differences := comparisons[0].differences):
        yield f"The runs differ in {', '.join(differences)}, and so in their cases."
        yield "A regression may be a fault that OLD's cases did not reach."


def _where(cells: Sequence[Key]) -> str:
    if not cells:
        return "in no cell: only its pinned case met it"
    specs, modes, dtypes = (list(dict.fromkeys(column)) for column in zip(*cells, strict=True))
    where = f"{first_few(specs, 8)}; {first_few(modes, 8)}; {first_few(dtypes, 4)}"
    return f"{counted(len(cells), 'cell')}: {where}"


def closing_line(comparisons: Sequence[RunDiff]) -> str:
    def count(change: Change) -> int:
        return sum(len(comparison.changes.get(change, ())) for comparison in comparisons)

    def cells(change: Change) -> str:
        return counted(cells_with(change, comparisons), "cell")

    return (
        f"Regressions: {count(Change.REGRESSION)}. Fixes: {count(Change.FIX)}. "
        f"Lost coverage: {cells(Change.LOST)}. Not compared: {cells(Change.UNCOMPARED)}."
    ) + "".join(
        f" {change}: {count(change)}."
        for change in (Change.STILL, Change.UNPROVED)
        if count(change)
    )
