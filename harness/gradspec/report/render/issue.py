"""A finding as Markdown for the framework's own tracker."""

from collections.abc import Iterator

from gradspec.report.model import FindingRecord, Run, Tensor
from gradspec.report.render import summary
from gradspec.report.render.markup import code, document, table, text
from gradspec.text import printable

MARKER = "<!-- Written by gradspec. The heading is the title, and the rest is the body. -->"
_LONGEST_SOURCE = 50_000
"""GitHub takes 65,536 characters in all."""


def render_issue(run: Run, finding: FindingRecord) -> str:
    return document(_blocks(run, finding))


def _title(finding: FindingRecord) -> str:
    where = [mode for mode in finding.modes[:1] if mode != "eager"] + finding.traits
    return finding.title + f" ({', '.join(where)})" * bool(where)


def _blocks(run: Run, finding: FindingRecord) -> Iterator[str]:
    yield MARKER
    yield f"# {text(_title(finding))}"
    yield code("\n".join(map(printable, summary.clipped(finding.message, 2000).split("\n"))))
    yield text(summary.diagnosis(run, finding))
    if finding.program:
        yield "The smallest failing program that was found, in framework-neutral notation:"
        yield code("\n".join(summary.clipped(printable(line), 400) for line in finding.program))
    for tensor in finding.tensors:
        yield from _tensor(tensor)
    yield summary.band_meaning(finding) * bool(finding.tensors)
    yield "## To reproduce"
    doubt = summary.doubt(finding)
    yield f"This script fails while the fault is there, and exits 0 once it is fixed{doubt}."
    is_short = 0 < len(finding.source) <= _LONGEST_SOURCE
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


def _tensor(tensor: Tensor) -> Iterator[str]:
    yield text(f"Elements of {tensor.key}, which has the shape {tensor.shape}:")
    rows = [[text(str(e.index)), "wrong" * e.wrong, *summary.spelled(e)] for e in tensor.elements]
    yield table(["index", "", "observed", "right", "band"], rows, numbers=3)
