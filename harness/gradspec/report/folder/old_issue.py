"""Render issue.md as gradspec 0.1.0 wrote it, which kept no checksums of its files.

Comparing with this text is the only way to tell whether the user has edited such a file.
"""

from collections.abc import Iterator

from gradspec.report.model import FindingRecord, Run, Tensor
from gradspec.report.render import summary
from gradspec.report.render.issue import MARKER
from gradspec.report.render.markup import code, document, table, text
from gradspec.text import printable

_MAX_SOURCE_LENGTH = 50_000


def old_issue(run: Run, finding: FindingRecord) -> str:
    return document(_blocks(run, finding))


def _blocks(run: Run, finding: FindingRecord) -> Iterator[str]:
    yield MARKER
    where = [mode for mode in finding.modes[:1] if mode != "eager"] + finding.traits
    title = f"{finding.symptom} in {finding.subject or ', '.join(finding.ops) or finding.spec}"
    title += f" ({', '.join(where)})" if where else ""
    yield f"# {text(title)}"
    yield code("\n".join(map(printable, summary.clipped(finding.message, 2000).split("\n"))))
    yield text(_diagnosis(run, finding))
    if finding.program:
        yield "The smallest failing program that was found, in framework-neutral notation:"
        yield code("\n".join(summary.clipped(printable(line), 400) for line in finding.program))
    for tensor in finding.tensors:
        yield from _tensor(tensor)
    if finding.tensors:
        yield summary.band_meaning(finding)
    yield "## To reproduce"
    caveat = summary.reproducer_caveat(finding)
    yield f"This script fails while the fault is there, and exits 0 once it is fixed{caveat}."
    is_short = 0 < len(finding.source) <= _MAX_SOURCE_LENGTH
    yield code(finding.source, "python") if is_short else "It is attached as `repro.py`."
    yield "## Environment"
    backend = next(backend for backend in run.backends if backend.name == finding.backend)
    facts = [
        backend.title,
        f"Fails in: {', '.join(finding.modes)}; {finding.dtype}",
        *(f"{name} {version}" for name, version in run.versions.items()),
        f"Finding {finding.id} of {finding.spec}; profile {run.profile}, seed {run.seed}",
    ]
    yield "\n".join(f"- {text(fact)}" for fact in facts)


def _diagnosis(run: Run, finding: FindingRecord) -> str:
    """0.1.0 knew only the backward order, whatever had gone wrong."""
    is_named = finding.diverges and [finding.diverges] != finding.ops
    first = f"In backward order, {finding.diverges} is the first op to diverge." if is_named else ""
    pattern = f"Pattern: {finding.pattern}." if finding.pattern else ""
    rest = summary.diagnosis(run, finding.model_copy(update={"pattern": None, "graph": None}))
    return " ".join(filter(None, [pattern, first, rest]))


def _tensor(tensor: Tensor) -> Iterator[str]:
    yield text(f"Elements of {tensor.key}, which has the shape {tensor.shape}:")
    rows = [
        [text(str(e.index)), "wrong" if e.wrong else "", *summary.formatted(e)]
        for e in tensor.elements
    ]
    yield table(["index", "", "observed", "right", "band"], rows, numbers=3)
