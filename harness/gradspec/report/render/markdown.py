"""Render report.md, which stays short enough for a pull request however large the run is."""

from collections.abc import Iterator, Sequence

from gradspec.report.folder.names import issue_path
from gradspec.report.model import BackendRecord, FindingRecord, Run
from gradspec.report.render import summary
from gradspec.report.render.markup import document, table, text
from gradspec.report.score import STATES, Score, ScoreCount, score_of
from gradspec.text import counted, first_few

TITLE = "# gradspec report"
_FINDINGS_SHOWN = 20
_OTHERS_SHOWN = 5


def render_markdown(run: Run) -> str:
    return document(_blocks(run))


def _blocks(run: Run) -> Iterator[str]:
    yield TITLE
    warnings = list(summary.warnings(run))
    yield from (f"**{text(summary.clipped(line, 300))}**" for line in warnings[:_OTHERS_SHOWN])
    yield _more(warnings, _OTHERS_SHOWN)
    for backend in run.backends:
        score = score_of(run, backend)
        yield f"## {text(backend.title)}: {score.total.percent}"
        yield from (score_table(score), text(summary.clipped(score.as_run, 1000)))
        yield from _findings(run, backend)
        yield from _known_and_unjudged(run, backend)
    yield "---"
    yield f"{about(run)} Everything else is in [report.html](report.html)."


def about(run: Run) -> str:
    version = run.environment.get("gradspec", "of unknown version")
    settings = text(f"Profile {run.profile}, seed {run.seed}, gradspec {version}.")
    return f"{summary.SCORE} {summary.PARTIAL} {settings}"


def score_table(score: Score) -> str:
    states = [state for state in STATES if state != "missing" or score.total.states[state]]

    def row(label: str, percent: str, count: ScoreCount) -> list[str]:
        numbers = (count.cells, *(count.states[state] for state in states), count.partial)
        return [label, percent, *(f"{number:,}" for number in numbers)]

    rows = [row(text(mode), count.percent, count) for mode, count in score.modes.items()]
    rows.append(row("**all**", f"**{score.total.percent}**", score.total))
    rows += [row(text(mode), "not scored", count) for mode, count in score.unscored.items()]
    headers = ["mode", "score", "cells", *states, "partial passes"]
    return table(headers, rows, numbers=len(headers) - 1)


def _findings(run: Run, backend: BackendRecord) -> Iterator[str]:
    findings = run.findings_of(backend)
    if not findings:
        return
    yield f"### {counted(len(findings), 'finding')}"
    shown = max(_FINDINGS_SHOWN // len(run.backends), _OTHERS_SHOWN)
    rows = [
        [
            f"[{text(finding.id)}]({issue_path(finding.id)})",
            text(summary.clipped(finding.spec)),
            text(first_few(finding.modes)),
            text(f"{summary.clipped(_what(finding), 80)}: {summary.clipped(finding.message)}"),
            f"[repro.py]({finding.script}){summary.reproducer_caveat(finding)}",
        ]
        for finding in findings[:shown]
    ]
    yield table(["finding", "spec", "fails in", "what is wrong", "reproducer"], rows)
    yield _more(findings, shown)


def _what(finding: FindingRecord) -> str:
    """Return the finding's title, or only its symptom if the spec's name already gives the op."""
    is_named = finding.spec in (finding.subject, f"ops/{finding.subject}")
    return finding.symptom if is_named else finding.title


def _known_and_unjudged(run: Run, backend: BackendRecord) -> Iterator[str]:
    if entries := run.entries_of(backend):
        yield f"Known failures: {text(summary.entry_states(entries))}."
    results = run.results_of(backend)
    yield from (text(summary.clipped(x, 300)) for x in summary.unrepeated(results)[:_OTHERS_SHOWN])
    lines = [
        f"- {verdict}: {text(summary.clipped(first_few(specs)))}: {text(summary.clipped(why))}"
        for verdict in ("undecided", "unsupported")
        for why, specs in summary.reasons(results, verdict)[:_OTHERS_SHOWN]
    ]
    if lines:
        yield "The commonest reasons for cells that were not judged:"
        yield "\n".join(lines)


def _more(items: Sequence[object], shown: int) -> str:
    return f"And {len(items) - shown} more." if len(items) > shown else ""
