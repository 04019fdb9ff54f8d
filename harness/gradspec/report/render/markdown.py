"""Render report.md, which stays short enough for a pull request however large the run is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from gradspec.report.folder.names import issue_path
from gradspec.report.gate import Gate
from gradspec.report.model import BackendRecord, Cause, FindingRecord, Run
from gradspec.report.outcome import outcome_of
from gradspec.report.render import summary
from gradspec.report.render.markup import code, document, link, table, text
from gradspec.report.score import STATES, Score, ScoreCount, score_of
from gradspec.text import counted, first_few, printable

TITLE = "# gradspec report"
_CAUSES_SHOWN = 20
_FURTHER_HIGH_SHOWN = 30
_MEMBERS_SHOWN = 5
"""The further members of a cause share one row."""
_MEMBER_MARK, _SEPARATOR = "\u21b3", "\u00b7"
_OTHERS_SHOWN = 5
_STEPS_SHOWN = 20
_TABLE_LINES_SHOWN = 80


def render_markdown(run: Run) -> str:
    return document(_blocks(run))


def _blocks(run: Run) -> Iterator[str]:
    yield f"{TITLE}: {text(outcome_of(run).line)}"
    yield from warnings(run)
    yield from causes(run)
    yield from _wrong_steps(run)
    for backend in run.backends:
        yield from score_section(score_of(run, backend))
        yield from _passed_steps(run, backend)
        yield from _known_and_unjudged(run, backend)
    yield "---"
    yield f"{about(run)} Everything else is in [report.html](report.html)."


def warnings(run: Run) -> Iterator[str]:
    lines = list(summary.warnings(run))
    yield from (f"**{text(summary.clipped(line, 300))}**" for line in lines[:_OTHERS_SHOWN])
    yield _more(lines, _OTHERS_SHOWN)


def about(run: Run) -> str:
    version = run.environment.get("gradspec", "of unknown version")
    settings = text(f"Profile {run.profile}, seed {run.seed}, gradspec {version}.")
    return f"{summary.SCORE} {summary.PARTIAL} {settings}"


def score_section(score: Score) -> Iterator[str]:
    total = score.total
    shares = f"correctness {total.correctness.percent}, coverage {total.coverage.percent}"
    yield f"## {text(score.backend.title)}: {shares}"
    rows = [(text(mode), count) for mode, count in score.modes.items()] + [("**all**", total)]
    states = [state for state in STATES if state != "missing" or total.states[state]]
    headers = ["mode", "correctness", "coverage", *states, "partial passes"]
    yield table(headers, ([mode, *_numbers(x, states)] for mode, x in rows), len(headers) - 1)
    if kinds := score.derivatives:
        shown = [(mode, count) for mode, count in rows if count.correctness.whole]
        cells = ([mode, *(count.derivatives[kind] for kind in kinds)] for mode, count in shown)
        yield table(["correctness by derivative", *kinds], cells, len(kinds))
    yield text(summary.clipped(score.as_run, 1000))
    yield from filter(None, [text(score.backend.on_complex_gradients)])


def _numbers(count: ScoreCount, states: Sequence[str]) -> list[str]:
    numbers = (*(count.states[state] for state in states), count.partial)
    coverage = count.coverage.percent if count.coverage.whole else "not selected"
    return [count.correctness.percent, coverage, *(f"{number:,}" for number in numbers)]


def causes(run: Run, has_files: bool = True) -> Iterator[str]:
    """List the most severe causes. Link to the findings' files if they lie beside the document."""
    if not (ranked := run.causes()):
        return
    gate, shown, rest = Gate.of(run), ranked[:_CAUSES_SHOWN], ranked[_CAUSES_SHOWN:]
    yield f"## {counted(len(ranked), 'cause')}, the most severe first"
    for severity, group in groupby(shown, lambda cause: cause.severity):
        yield f"**{severity.capitalize()} severity:** {summary.SEVERITY_MEANINGS[severity]}."
        rows = [row for cause in group for row in _rows(run, gate, cause, has_files)]
        yield table(["finding", "spec", "fails in", "what is wrong"], rows)
    if rest:
        severities = Counter(cause.severity for cause in rest)
        tally = ", ".join(f"{count} {severity}" for severity, count in severities.items())
        yield f"{_more(ranked, _CAUSES_SHOWN)} By severity: {tally}."
    high = [cause for cause in rest if cause.severity == "high"][:_FURTHER_HIGH_SHOWN]
    yield "\n".join(f"- High: {_title(run, x.leader)} ({_ids(x.members)})" for x in high)


def _rows(run: Run, gate: Gate, cause: Cause, has_files: bool) -> Iterator[list[str]]:
    for member in cause.members[:_MEMBERS_SHOWN]:
        is_leader, title = member is cause.leader, _title(run, member)
        title = f"[{title}]({issue_path(member.id)})" if has_files else title
        name = f"**{title}**" if is_leader else f"{_MEMBER_MARK} {title}"
        script = f", [repro.py]({member.script})" if has_files else ""
        notes = summary.reproducer_caveat(member) + summary.gate_note(gate, member)
        words = [text(summary.clipped(member.message, 160 if is_leader else 100) + notes)]
        if member.severity == "low" or member.severity != cause.severity:
            words.append(f"{member.severity.capitalize()}: {_reason(member)}")
        if is_leader and cause.members[1:]:
            words.append(f"**{text(summary.clipped(summary.same_cause(cause), 300))}**")
        where = [text(summary.clipped(member.spec)), text(first_few(member.modes, 2))]
        yield [f"{name} ({text(member.id)}{script})", *where, f" {_SEPARATOR} ".join(words)]
    if rest := cause.members[_MEMBERS_SHOWN:]:
        titles = (f"{_title(run, member)} ({text(member.id)})" for member in rest)
        yield [f"{_MEMBER_MARK} and {len(rest)} more", "", "", "; ".join(titles)]


def _wrong_steps(run: Run) -> Iterator[str]:
    steps = [cause.leader for cause in run.causes() if cause.leader.step]
    for finding in steps[:_OTHERS_SHOWN]:
        yield f"### {_title(run, finding)} ({text(finding.id)})"
        yield text(summary.clipped(finding.message, 1000))
        lines = finding.table[:_TABLE_LINES_SHOWN]
        yield code("\n".join(summary.clipped(printable(line), 200) for line in lines))
    if steps[_OTHERS_SHOWN:]:
        yield "The tables of the other steps are in their issues."


def _passed_steps(run: Run, backend: BackendRecord) -> Iterator[str]:
    steps = list(summary.passed_steps(run.results_of(backend)))
    yield "\n".join(
        f"{'  - ' if number else '- '}{text(summary.clipped(line, 300))}"
        for passed, gaps in steps[:_STEPS_SHOWN]
        for number, line in enumerate([passed, *gaps[:_OTHERS_SHOWN]])
    )
    yield _more(steps, _STEPS_SHOWN)


def _title(run: Run, finding: FindingRecord) -> str:
    backend = f"{finding.backend}: " if run.backends[1:] else ""
    return text(summary.clipped(backend + finding.title, 120))


def _ids(findings: Sequence[FindingRecord]) -> str:
    return text(", ".join(finding.id for finding in findings))


def _reason(finding: FindingRecord) -> str:
    docs = f" See {link('the docs', finding.documented)}." if finding.documented else ""
    return text(summary.clipped(finding.severity_reason, 300)) + docs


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
    extras = (text(summary.clipped(line, 300)) for line in summary.extras(results, _OTHERS_SHOWN))
    yield "\n".join(f"- {line}" for line in extras)


def _more(items: Sequence[object], shown: int) -> str:
    return f"And {len(items) - shown} more." if len(items) > shown else ""
