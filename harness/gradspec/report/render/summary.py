"""The sentences and helpers that several reports share."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gradspec.compare.mismatch import number
from gradspec.engine.known.status import STALE
from gradspec.engine.tally import NOT_REPEATED
from gradspec.report.gate import Gate
from gradspec.report.model import Cause, Element, EntryRecord, FindingRecord, ResultRecord, Run
from gradspec.report.outcome import has_judged_nothing
from gradspec.report.record import value_of
from gradspec.report.render.losses import HOW_TO_ACCEPT, loss_lines
from gradspec.report.score import Score
from gradspec.text import counted, first_few

SCORE = (
    "A cell is a spec in one mode and dtype. Correctness is the share of the judged cells that "
    "passed; a known failure did not. Coverage is the share of the selected cells that were judged."
)
PARTIAL = "A partial pass left out an option, a derivative or a case that the backend refuses."
SEVERITY_MEANINGS = {
    "high": "a silently wrong result on input that real models meet",
    "medium": "an exception, a crash or a hang",
    "low": "extreme magnitudes, the last digits, or what the framework's docs allow",
}
INTERRUPTED = "The run was interrupted. These results are incomplete."


def warnings(run: Run) -> Iterator[str]:
    yield from part_notice(run)
    yield from problems(run)


def part_notice(run: Run) -> Iterator[str]:
    if run.part:
        empty = "" if run.specs else ", and it has no specs"
        yield f"This is only part {run.part} of a run{empty}. Merge all parts for the whole."


def problems(run: Run) -> Iterator[str]:
    """Describe everything other than findings that fails a run or makes its results incomplete."""
    if not run.complete:
        yield INTERRUPTED
    elif run.unjudged:
        yield from (gap.sentence for gap in run.unjudged)
    elif has_judged_nothing(run):
        yield "Nothing was judged: no gradient was compared in any cell."
    yield from (error.sentence for error in run.errors)
    for entry in (entry for entry in run.known if entry.state in STALE):
        yield f"Known failure {entry.id} ({entry.place}) is {entry.state}: {entry.message}"
    yield from lost_coverage(run)


def lost_coverage(run: Run) -> Iterator[str]:
    yield from loss_lines("Lost coverage", ((x.backend, x.check, x.reason) for x in run.lost))
    if run.lost:
        yield HOW_TO_ACCEPT


def reasons(results: Sequence[ResultRecord], verdict: str) -> list[tuple[str, list[str]]]:
    """List each reason for a verdict with the specs that it affects, commonest first."""
    specs: dict[str, dict[str, None]] = {}
    for result in results:
        if result.verdict == verdict:
            specs.setdefault(result.reason, {})[result.spec] = None
    return sorted(((why, list(ids)) for why, ids in specs.items()), key=lambda pair: -len(pair[1]))


def extras(results: Sequence[ResultRecord], most: int) -> Iterator[str]:
    """Count the extras that were judged, and give each reason for the others once."""
    if judged := Counter(name for result in results for name in result.extras):
        yield f"extras: {counted(len(judged), 'kind')} judged, {counted(judged.total(), 'time')}"
    refused: dict[str, Counter[str]] = {}
    for name, why in (item for result in results for item in result.unsupported_extras.items()):
        refused.setdefault(why, Counter())[name] += 1
    ranked = sorted(refused.items(), key=lambda pair: -pair[1].total())
    for why, names in ranked[:most]:
        yield f"unsupported extras: {first_few(list(names))}: {clipped(why)}"
    if ranked[most:]:
        yield f"unsupported extras: {counted(len(ranked) - most, 'more reason')} in results.json"


def unrepeated(results: Sequence[ResultRecord]) -> list[str]:
    """Describe the worker errors that did not recur in a fresh worker, and so fail no cell."""
    specs: dict[str, dict[str, None]] = {}
    for result in results:
        for error in result.unrepeated:
            specs.setdefault(error, {})[result.spec] = None
    return [
        f"Not blamed on a case: in {first_few(list(ids))}, {error}, {NOT_REPEATED}."
        for error, ids in specs.items()
    ]


def passed_steps(results: Sequence[ResultRecord]) -> Iterator[tuple[str, list[str]]]:
    """Say what each training step that passed would have caught, and list its gaps."""
    for result in (result for result in results if result.summary):
        yield f"{result.spec}: {result.summary}", [f"gap: {gap}" for gap in result.gaps]


def clipped(text: str, length: int = 160) -> str:
    return text if len(text) <= length else f"{text[: length - 3]}..."


def diagnosis(run: Run, finding: FindingRecord) -> str:
    """Describe what is known about a finding's cause, in addition to its message."""
    order = finding.graph.direction if finding.graph and [finding.diverges] != finding.ops else ""
    verb = "diverge" if finding.graph and finding.graph.differs else "fail"
    sentences = [
        finding.pattern and f"Pattern: {finding.pattern}.",
        order and f"In {order} order, {finding.diverges} is the first op to {verb}.",
        finding.subject == "any op" and "Other ops fail alike, so the op is not the cause.",
        *(
            f"{finding.backend} has no {op}: gradspec assembled it from the ops in the reproducer."
            for op in finding.ops
            if (finding.backend, op) in run.assembled
        ),
    ]
    return " ".join(sentence for sentence in sentences if sentence)


def severity_reason(finding: FindingRecord) -> str:
    """Return why a finding has its severity, with the address of any docs that allow it."""
    citation = f" See {finding.documented}" if finding.documented else ""
    return f"{finding.severity_reason}{citation}"


def same_cause(cause: Cause) -> str:
    """Return the words that introduce the members of a cause after its leader."""
    shared = f" ({cause.leader.shared})" if cause.leader.shared else ""
    return f"{counted(len(cause.members) - 1, 'more finding')} of probably the same cause{shared}:"


def gate_note(gate: Gate, finding: FindingRecord) -> str:
    """Return a remark to append if the finding does not fail the run."""
    return "" if gate.stops(finding) else f" [allowed by --fail-on {gate.fail_on}]"


def score_lines(score: Score) -> Iterator[str]:
    total = score.total
    right, covered = total.correctness, total.coverage
    kinds = (f"{name} {total.derivatives[name].percent}" for name in score.derivatives)
    by_kind = f": {', '.join(kinds)}" if score.derivatives else ""
    yield f"correctness: {right.percent} ({right.fraction} judged cells passed){by_kind}"
    lacking = [mode for mode in score.modes if mode not in score.backend.modes]
    absent = f"; it lacks {first_few(lacking)}" if lacking else ""
    yield f"coverage: {covered.percent} ({covered.fraction} selected cells were judged{absent})"


def reproducer_caveat(finding: FindingRecord) -> str:
    """Return a remark to append if the reproducer has not been seen to fail."""
    return {
        True: "",
        False: " (seen during the run, but its reproducer did not repeat it)",
        None: " (the reproducer has not been tried)",
    }[finding.confirmed]


def band_meaning(finding: FindingRecord) -> str:
    if "kink" in finding.traits:
        return (
            "At this kink the right value is the even split, and the band spans every subgradient. "
            "Values that each lie within it can still be impossible together."
        )
    return "The band is how far rounding may move the right value."


def entry_states(entries: Sequence[EntryRecord]) -> str:
    states = Counter(entry.state for entry in entries)
    tally = ", ".join(f"{count} {state}" for state, count in states.items())
    excused, skipped = sum(e.excused for e in entries), sum(e.skipped for e in entries)
    return f"{tally}; {excused} cases excused" + (f", {skipped} not run" if skipped else "")


def formatted(element: Element) -> tuple[str, str, str]:
    """Format the observed and right values, with enough digits to differ, and the band."""
    observed, right = value_of(element.observed), value_of(element.right)
    apart = (right, observed) if element.wrong else (None, None)
    return number(observed, apart[0]), number(right, apart[1]), f"{float(element.band):.2g}"
