"""Print the summary of a run on the terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gradspec.engine.known.status import STALE
from gradspec.report import model
from gradspec.report.model import BackendRecord, EntryRecord, FindingRecord, ResultRecord, Run
from gradspec.report.render import summary
from gradspec.report.score import STATES, Score, score_of
from gradspec.text import counted, first_few, printable

_NOT_RUN = "."
_LEGEND = f"n/a: unsupported, ?: undecided, 1/2: one result of two passed, '{_NOT_RUN}': not run"
_MARKS = {"fail": "FAIL", "known": "known", "undecided": "?", "unsupported": "n/a", "pass": "pass"}
"""The mark of each verdict, worst first."""
_STYLES = {
    "pass": "green",
    "FAIL": "bold red",
    "known": "cyan",
    "?": "yellow",
    "n/a": "dim",
    _NOT_RUN: "dim",
}
_SHORT = {"static": "stat", "recompute": "recom", "sharded": "shard"}
_ROWS_SHOWN = 30
_FINDINGS_IN_FULL = 10
_REASONS_SHOWN = 5


def print_summary(run: Run, folder: Path) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 1000
    for backend in run.backends:
        console.print(_line(f"{backend.title} ({', '.join(backend.dtypes)})", "bold"))
        console.print(_grid(run, backend, console.width))
        for line in _below_the_grid(run, score_of(run, backend), folder):
            console.print(line, soft_wrap=True)
    # Without this line, an entry with a misspelt backend would be ignored silently.
    if others := sorted({e.backend for e in run.known} - {b.name for b in run.backends}):
        unused = f"Known failures of backends that were not run: {', '.join(map(repr, others))}"
        console.print(_line(unused, "dim"), soft_wrap=True)
    if run.results and set(model.TIMES) <= run.environment.keys():
        theirs, ours = (float(run.environment[key]) for key in model.TIMES)
        share = f"{100 * ours / max(theirs + ours, 0.01):.0f}%"
        times = f"Time in specs: {theirs:.1f} s in the framework, {ours:.1f} s in gradspec"
        console.print(_line(f"{times} ({share})", "dim"), soft_wrap=True)
    for loss in summary.lost_coverage(run):
        console.print(_line(loss, "bold red"), soft_wrap=True)
    for warning in summary.part_notice(run):
        console.print(_line(warning, "bold"), soft_wrap=True)
    if not run.complete:
        console.print(_line(summary.INTERRUPTED, "bold"), soft_wrap=True)
    closing = f"Findings: {len(run.findings)}. Report: {folder / 'report.html'}"
    console.print(_line(closing), soft_wrap=True)


def _line(text: str = "", style: str = "") -> Text:
    return Text(printable(text), style)


def _below_the_grid(run: Run, score: Score, folder: Path) -> Iterator[Text]:
    backend = score.backend
    yield _line(_LEGEND, "dim")
    parts = {part for ran in score.variants.values() for part in ran.split("+")}
    if named := sorted(part for part in parts if ":" in part):
        yield _line(f"variants: {', '.join(named)}", "dim")
    results = run.results_of(backend)
    for verdict in ("undecided", "unsupported"):
        for why, specs in summary.reasons(results, verdict)[:_REASONS_SHOWN]:
            yield _line(f"{verdict}: {first_few(specs)}: {summary.clipped(why)}", "dim")
    yield from (_line(line, "yellow") for line in summary.unrepeated(results)[:_REASONS_SHOWN])
    yield _line()
    findings = run.findings_of(backend)
    for finding in findings:
        yield from _finding(run, finding, folder, in_full=len(findings) <= _FINDINGS_IN_FULL)
    yield from _known(run.entries_of(backend))
    verdicts = Counter[str](result.verdict for result in results)
    tally = ", ".join(f"{verdicts[state]} {state}" for state in STATES if state in _MARKS)
    yield _line(f"{backend.name}: {tally}; {sum(r.cases for r in results)} cases", "bold")
    total = score.total
    lacking = [mode for mode in score.modes if mode not in backend.modes]
    passed = f"{total.states['pass']} of the {total.cells} selected cells passed"
    absent = f"; it lacks {first_few(lacking)}" if lacking else ""
    yield _line(f"score: {total.percent} ({passed}{absent})", "bold")
    yield _line()


def _known(entries: Sequence[EntryRecord]) -> Iterator[Text]:
    if not entries:
        return
    stale = [entry for entry in entries if entry.state in STALE]
    doubtful = [entry for entry in entries if entry.message and entry.state not in STALE]
    # A new framework release can put every entry outside its version range, so show only a few.
    for entry in (*stale, *doubtful[:_REASONS_SHOWN]):
        what = f"{entry.place}: {entry.id} is {entry.state}: {entry.message}"
        yield _line(what, "bold red" if entry.state in STALE else "yellow")
    yield _line(f"known failures: {summary.entry_states(entries)}")


def _finding(run: Run, finding: FindingRecord, folder: Path, in_full: bool) -> Iterator[Text]:
    where = f"{first_few(finding.modes)}; {finding.dtype}"
    yield _line(f"{finding.id}  {finding.kind} in {finding.subject} ({where})", "bold red")
    if not in_full:
        yield _line(f"  {summary.clipped(finding.message)}{summary.reproducer_caveat(finding)}")
        return
    yield _line(f"  {finding.message}")
    if diagnosis := summary.diagnosis(run, finding):
        yield _line(f"  {diagnosis}")
    yield from (_line(f"    {line}") for line in finding.program)
    yield _line(f"  {folder / finding.script}{summary.reproducer_caveat(finding)}")
    yield _line()


def _grid(run: Run, backend: BackendRecord, width: int) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    table.add_column("spec", overflow="fold")
    for mode in backend.modes:
        parts = [_SHORT.get(part, part) if width < 110 else part for part in mode.split("+")]
        table.add_column(Text("\n+".join(map(printable, parts))), overflow="fold")
    by_spec: dict[str, list[ResultRecord]] = {spec: [] for spec in run.specs}
    for result in run.results_of(backend):
        by_spec[result.spec].append(result)
    for label, results in _rows(by_spec):
        columns = ([r for r in results if r.mode == mode] for mode in backend.modes)
        table.add_row(_line(label), *(Text(x, _STYLES.get(x, "")) for x in map(_mark, columns)))
    return table


def _rows(by_spec: Mapping[str, list[ResultRecord]]) -> list[tuple[str, list[ResultRecord]]]:
    """Label the grid's rows. In a large run, all but the worst specs share a row per folder."""
    if len(by_spec) <= _ROWS_SHOWN:
        return list(by_spec.items())
    worst = [
        spec
        for verdict in ("fail", "undecided")
        for spec, results in by_spec.items()
        if any(result.verdict == verdict for result in results)
    ]
    shown = list(dict.fromkeys(worst))[:_ROWS_SHOWN]
    folders: dict[str, list[str]] = {}
    for spec in (spec for spec in by_spec if spec not in shown):
        folder, slash, _ = spec.partition("/")
        folders.setdefault(folder + slash if slash else "", []).append(spec)
    rows = [(spec, by_spec[spec]) for spec in sorted(shown)]
    for folder, specs in folders.items():
        count = counted(len(specs), "other spec" if shown else "spec")
        rows.append((f"{folder}* ({count})", [r for spec in specs for r in by_spec[spec]]))
    return rows


def _mark(results: Sequence[ResultRecord]) -> str:
    verdicts = [result.verdict for result in results]
    passes, is_one_spec = verdicts.count("pass"), len({result.spec for result in results}) == 1
    shows_failure = "fail" in verdicts or ("known" in verdicts and is_one_spec)
    if not shows_failure and 0 < passes < len(verdicts):
        return f"{passes}/{len(verdicts)}"
    return next((mark for verdict, mark in _MARKS.items() if verdict in verdicts), _NOT_RUN)
