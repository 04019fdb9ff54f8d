"""Render a finding as Markdown for the framework's issue tracker."""

import re
from collections.abc import Iterator

from gradspec.findings.severity import LOUD_KINDS
from gradspec.report.model import BackendRecord, FindingRecord, Run, Tensor
from gradspec.report.render import issue_words, summary
from gradspec.report.render.markup import code, document, link, table, text
from gradspec.text import printable

MARKER = "<!-- Written by gradspec. The heading is the title, and the rest is the body. -->"
_MAX_SOURCE_LENGTH = 40_000
"""A longer reproducer is left out, because a GitHub issue holds at most 65,536 characters."""
_RELATED_SHOWN = 50
_FOLDERS = re.compile(
    r"(?<![^\s\"'(\[=])/(?:(?:[\w.+@~-]+/)*(?:site|dist)-packages/|(?:[\w.+@~-]+/){2,})"
)
"""The start of an absolute path: up to the installed package, or else up to the file's name."""
_CAVEATS = {
    True: "",
    False: "This happened in a longer test run, but the script alone did not repeat it.",
    None: "This happened in a longer test run. The script alone has not been tried.",
}
_AT_A_KINK = (
    "The function has no derivative at this point. Any subgradient would do, but the observed "
    "values are none; the expected values show the even split."
)


def render_issue(run: Run, finding: FindingRecord) -> str:
    return document(_blocks(run, finding))


def _blocks(run: Run, finding: FindingRecord) -> Iterator[str]:
    backend = next(backend for backend in run.backends if backend.name == finding.backend)
    yield MARKER
    yield f"# {text(issue_words.title(finding))}"
    yield text(issue_words.introduction(run, finding))
    yield from _reproducer(finding)
    yield _CAVEATS[finding.confirmed]
    yield "## Observed and expected"
    yield from _observed(run, finding)
    yield from _related(run, finding)
    yield "## Versions"
    yield "\n".join(f"- {text(fact)}" for fact in _versions(run, backend))
    yield text(f"Found with gradspec {run.environment.get('gradspec', '')}".rstrip() + ".")


def _reproducer(finding: FindingRecord) -> Iterator[str]:
    if 0 < len(finding.source) <= _MAX_SOURCE_LENGTH:
        yield code(finding.source, "python")
        return
    yield "The script is attached as `repro.py`."
    if finding.program:
        yield "In outline, it computes:"
        yield code("\n".join(summary.clipped(printable(x), 400) for x in finding.program[:40]))


def _observed(run: Run, finding: FindingRecord) -> Iterator[str]:
    # The script may use another dtype, as for finite differences.
    yield text(f"In {finding.dtype}:") if finding.dtype else ""
    yield code("\n".join(map(printable, _message(finding, 2000).split("\n"))))
    if finding.table:
        yield code("\n".join(summary.clipped(printable(x), 200) for x in finding.table[:200]))
    if finding.kind in LOUD_KINDS:
        yield "The input is valid, so the script should run to its end."
    # The message gives the worst element, so a table or a pattern of one would only repeat it.
    tensors = [tensor for tensor in finding.tensors if tensor.elements[1:]]
    yield from map(_elements, tensors)
    if "kink" in finding.traits:
        yield _AT_A_KINK
    is_single = finding.tensors and not tensors
    shown = finding.model_copy(update={"pattern": None}) if is_single else finding
    yield text(summary.diagnosis(run, shown))
    if finding.documented:
        yield f"{text(finding.severity_reason)} See {link('the docs', finding.documented)}."


def _message(finding: FindingRecord, length: int) -> str:
    """Return the message without the folders of the machine that it comes from."""
    return summary.clipped(_FOLDERS.sub("", finding.message[: 2 * length]), length)


def _elements(tensor: Tensor) -> str:
    rows = [
        [text(str(e.index)), *summary.formatted(e)[:2], "wrong" if e.wrong else ""]
        for e in tensor.elements
    ]
    return table([text(tensor.key), "observed", "expected", ""], rows, numbers=3)


def _related(run: Run, finding: FindingRecord) -> Iterator[str]:
    others = [other for other in run.cause_of(finding).members if other.id != finding.id]
    if not others:
        return
    yield "## Probably the same cause"
    if finding.shared:
        yield text(f"These failures have this in common with the one above: {finding.shared}.")
    lines = [f"{issue_words.title(x)}: {_message(x, 200)}" for x in others[:_RELATED_SHOWN]]
    if len(others) > _RELATED_SHOWN:
        lines.append(f"And {len(others) - _RELATED_SHOWN} more")
    yield "\n".join(f"- {text(line)}" for line in lines)


def _versions(run: Run, backend: BackendRecord) -> Iterator[str]:
    yield backend.title
    # With --python, the run's environment is gradspec's and not the framework's.
    own = {} if backend.other_python else run.environment
    versions = {"Python": backend.python or own.get("python"), "NumPy": own.get("numpy")}
    yield from (f"{name} {version}" for name, version in versions.items() if version)
    yield from filter(None, [run.environment.get("platform")])
