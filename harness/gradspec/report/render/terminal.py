"""Print the summary of a run on the terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gradspec.engine.known.status import STALE
from gradspec.report import model
from gradspec.report.model import Cause, EntryRecord, ResultRecord, Run
from gradspec.report.outcome import Outcome, outcome_of
from gradspec.report.render import summary
from gradspec.report.render.causes import cause_lines, heading
from gradspec.report.score import (
    FIRST_ORDER,
    STATES,
    Score,
    ScoreCount,
    derivative_verdicts,
    score_of,
)
from gradspec.text import counted, first_few, printable

_NOT_RUN = "."
_LEGEND = f"n/a: unsupported, ?: undecided, 1/2: one result of two passed, '{_NOT_RUN}': not run"
_FURTHER = "FAIL*"
_MARKS = {"fail": "FAIL", "known": "known", "undecided": "?", "unsupported": "n/a", "pass": "pass"}
"""The mark of each verdict, worst first."""
_STYLES = {
    "pass": "green",
    "FAIL": "bold red",
    _FURTHER: "red",
    "known": "cyan",
    "?": "yellow",
    "n/a": "dim",
    _NOT_RUN: "dim",
}
_SHORT = {"static": "stat", "recompute": "recom", "sharded": "shard"}
_ROWS_SHOWN = 30
_FINDINGS_IN_FULL = 10
_CAUSES_REPEATED = 5
_REASONS_SHOWN = 5


def print_summary(run: Run, folder: Path) -> None:
    console, is_long = _console(), len(run.findings) > _FINDINGS_IN_FULL
    causes = [_line(*line) for line in cause_lines(run, None if is_long else folder)]
    _print(console, [_verdict(outcome_of(run)), *causes, *([_line()] if causes else [])])
    for number, backend in enumerate(run.backends):
        score = score_of(run, backend)
        title = _line(f"{backend.title} ({', '.join(backend.dtypes)})", "bold")
        _print(console, [_line(), title] if number else [title])
        console.print(_grid(run, score, console.width))
        _print(console, _below_the_grid(run, score))
    _print(console, _remarks(run))


def print_closing(run: Run, folder: Path) -> None:
    """Print the outcome again, since a terminal may show only the last lines."""
    outcome, lines = outcome_of(run), []
    where = f"Findings: {len(run.findings)}. Report: {folder / 'report.html'}"
    if len(run.findings) > _FINDINGS_IN_FULL:
        lines += [_line(), _line("The most severe causes:", "bold")]
        for cause in run.causes()[:_CAUSES_REPEATED]:
            more = f" and {len(cause.members) - 1} more" if cause.members[1:] else ""
            lines.append(_line(f"  {cause.severity:6}  {heading(run, cause.leader)}{more}"))
    if outcome.has_passed and not run.findings:
        lines.append(_line(f"{outcome.word}. {where}"))
    else:
        lines += [_line(), _verdict(outcome), _line(where)]
    _print(_console(), lines)


def _console() -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 1000
    return console


def _print(console: Console, lines: Iterable[Text]) -> None:
    for line in lines:
        console.print(line, soft_wrap=True)


def _verdict(outcome: Outcome) -> Text:
    return _line(outcome.line, "bold green" if outcome.has_passed else "bold red")


def _remarks(run: Run) -> Iterator[Text]:
    # Without this line, an entry with a misspelt backend would be ignored silently.
    if others := sorted({e.backend for e in run.known} - {b.name for b in run.backends}):
        unused = f"Known failures of backends that were not run: {', '.join(map(repr, others))}"
        yield _line(unused, "dim")
    if run.results and set(model.TIMES) <= run.environment.keys():
        theirs, ours = (float(run.environment[key]) for key in model.TIMES)
        share = f"{100 * ours / max(theirs + ours, 0.01):.0f}%"
        times = f"Time in specs: {theirs:.1f} s in the framework, {ours:.1f} s in gradspec"
        yield _line(f"{times} ({share})", "dim")
    yield from (_line(loss, "bold red") for loss in summary.lost_coverage(run))
    yield from (_line(notice, "bold") for notice in summary.part_notice(run))
    if not run.complete:
        yield _line(summary.INTERRUPTED, "bold")


def _line(text: str = "", style: str = "") -> Text:
    return Text(printable(text), style)


def _below_the_grid(run: Run, score: Score) -> Iterator[Text]:
    backend, results = score.backend, run.results_of(score.backend)
    is_marked = any(_fails_only_further([r]) for r in results if r.verdict == "fail")
    yield _line(_LEGEND + (f", {_FURTHER}: first order is right" if is_marked else ""), "dim")
    parts = {part for ran in score.variants.values() for part in ran.split("+")}
    if named := sorted(part for part in parts if ":" in part):
        yield _line(f"variants: {', '.join(named)}", "dim")
    for verdict in ("undecided", "unsupported"):
        for why, specs in summary.reasons(results, verdict)[:_REASONS_SHOWN]:
            yield _line(f"{verdict}: {first_few(specs)}: {summary.clipped(why)}", "dim")
    yield from (_line(line, "dim") for line in summary.extras(results, _REASONS_SHOWN))
    yield from (_line(line, "yellow") for line in summary.unrepeated(results)[:_REASONS_SHOWN])
    for passed, gaps in summary.passed_steps(results):
        yield from (_line(passed), *(_line(f"  {gap}", "yellow") for gap in gaps))
    yield from _known(run.entries_of(backend))
    verdicts = Counter[str](result.verdict for result in results)
    tally = ", ".join(f"{verdicts[state]} {state}" for state in STATES if state in _MARKS)
    yield _line(f"{backend.name}: {tally}; {sum(r.cases for r in results)} cases", "bold")
    yield from (_line(line, "bold") for line in summary.score_lines(score))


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


def _grid(run: Run, score: Score, width: int) -> Table:
    backend = score.backend
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    table.add_column("spec", overflow="fold")
    for mode in backend.modes:
        parts = [_SHORT.get(part, part) if width < 110 else part for part in mode.split("+")]
        table.add_column(Text("\n+".join(map(printable, parts))), overflow="fold")
    by_spec: dict[str, list[ResultRecord]] = {spec: [] for spec in run.specs}
    for result in run.results_of(backend):
        by_spec[result.spec].append(result)
    for label, results in _rows(by_spec, run.causes(backend)):
        columns = ([r for r in results if r.mode == mode] for mode in backend.modes)
        table.add_row(_line(label), *(Text(x, _STYLES.get(x, "")) for x in map(_mark, columns)))
    counts = [score.modes.get(mode, ScoreCount()) for mode in backend.modes]
    table.add_row("correctness", *(count.correctness.percent for count in counts), style="bold")
    table.add_row("coverage", *(count.coverage.percent for count in counts), style="bold")
    return table


def _rows(
    by_spec: Mapping[str, list[ResultRecord]], causes: Sequence[Cause]
) -> list[tuple[str, list[ResultRecord]]]:
    """Label the grid's rows. In a large run, all but the worst specs share a row per folder."""
    if len(by_spec) <= _ROWS_SHOWN:
        return list(by_spec.items())
    worst = [cause.leader.spec for cause in causes if cause.leader.spec in by_spec]
    worst += [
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
    rows = [(spec, by_spec[spec]) for spec in shown]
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
    if "fail" in verdicts and _fails_only_further(results):
        return _FURTHER
    return next((mark for verdict, mark in _MARKS.items() if verdict in verdicts), _NOT_RUN)


def _fails_only_further(results: Sequence[ResultRecord]) -> bool:
    """Whether first order was judged and is right in each cell that did not pass."""
    wrong = (result for result in results if result.verdict in ("fail", "known"))
    return all(derivative_verdicts(result).get(FIRST_ORDER) for result in wrong)
