"""report.md."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tabulate import tabulate

from gradspec.report import summary
from gradspec.report.results import Results
from gradspec.text import printable

TITLE = "# gradspec report"


def render_markdown(document: Results) -> str:
    return "\n\n".join(_blocks(document)) + "\n"


def _text(text: str) -> str:
    entities = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "&#64;"}
    escaped = re.sub(r"[\\`*\[\]|~$!#]|(?<!\w)_|_(?!\w)|:(?=//)", r"\\\g<0>", printable(text))
    return re.sub("[&<>@]", lambda match: entities[match[0]], escaped)


def _table(rows: Sequence[Sequence[object]], headers: Sequence[str]) -> str:
    cells = [[_text(str(cell)) for cell in row] for row in rows]
    return tabulate(cells, [_text(header) for header in headers], "github", disable_numparse=True)


def _blocks(document: Results) -> Iterator[str]:
    yield TITLE
    version = document["environment"]["gradspec"]
    yield f"Profile {document['profile']}, seed {document['seed']}, gradspec {version}."
    if not document["complete"]:
        yield "**The run was interrupted. These results are incomplete.**"
    for error in document["errors"]:
        cause = error["message"].split("\n")[0]
        yield _text(f"Could not run {error['spec']} on {error['backend']}: {cause}")
    for backend in document["backends"]:
        yield from _backend(document, backend)


def _backend(document: Results, backend: Mapping[str, Any]) -> Iterator[str]:
    results = summary.results_of(document, backend["name"])
    yield f"## {_text(backend['name'])} {_text(backend['version'])}".rstrip()
    yield f"One result for each spec, mode and dtype ({', '.join(backend['dtypes'])})."
    rows = [
        [variant, *summary.totals([result for result in results if result["mode"] == mode])]
        for mode, variant in zip(backend["modes"], summary.variants(document, backend), strict=True)
    ]
    yield _table(rows, ["mode", *summary.VERDICTS, "cases"])
    for finding in document["findings"]:
        if finding["backend"] == backend["name"]:
            yield from _finding(finding)
    if entries := summary.entries_of(document, backend["name"]):
        yield "### Known failures"
        entries.sort(key=lambda entry: entry["state"] == "live")
        columns = ["id", "state", "excused", "skipped", "reason", "place", "message"]
        yield _table([["" if e[c] is None else e[c] for c in columns] for e in entries], columns)
    yield "### Specs by mode"
    yield _table(summary.grid(document, backend), ["spec", *backend["modes"]])
    yield summary.LEGEND
    for verdict in ("undecided", "unsupported"):
        if reasons := summary.reasons(results, verdict):
            yield f"### {verdict.capitalize()}"
            yield _table(
                [[summary.some(specs), why] for why, specs in reasons], ["specs", "reason"]
            )


def _finding(finding: Mapping[str, Any]) -> Iterator[str]:
    yield f"### Finding {finding['id']}: {finding['kind']} in {_text(finding['subject'])}"
    yield _text(f"In {finding['spec']}, {finding['dtype']}: {finding['message']}")
    yield from map(_text, filter(None, [summary.diagnosis(finding)]))
    yield "\n".join(f"    {printable(line)}" for line in finding["program"])
    path = finding["reproducer"]
    modes = _text(", ".join(finding["modes"]))
    yield f"Fails in: {modes}. Reproducer: [{path}]({path}){summary.doubt(finding)}"
