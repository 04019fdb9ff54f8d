"""Merge the parts of a run from their journals, without running anything."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from gradspec.engine.conclusion import key_of
from gradspec.engine.events import FindingReady, KnownReplayed, RunFinished
from gradspec.engine.journal import Journal, read_journal
from gradspec.engine.journal.identity import differences
from gradspec.engine.known.status import worst_status
from gradspec.engine.parts import Part
from gradspec.errors import CannotRun
from gradspec.findings.finding import merge
from gradspec.findings.severity import SEVERITIES, Severity
from gradspec.report.folder import writing as folder
from gradspec.report.migration import migrate
from gradspec.report.model import Run
from gradspec.report.reading import check_consistent
from gradspec.report.results import Collector
from gradspec.text import counted, first_few

_NAME = "the merged results"


def merged(places: Sequence[Path], fail_on: Severity | None = None) -> tuple[Run, dict[str, str]]:
    """Return the whole run, and the files to save beside its results.json.

    Without `fail_on`, the strictest gate of any part holds.
    Raise `CannotRun` unless `places` hold each part of one run exactly once, and all are finished.
    """
    parts = [(place, _read(place)) for place in places]
    if problems := list(_mismatches(parts)) or list(_missing_or_repeated(parts)):
        raise CannotRun("\n".join(problems))
    journals = sorted((journal for _, journal in parts), key=lambda journal: _part(journal).index)
    outlines = [journal.header.outline for journal in journals]
    collector = Collector()
    # Parts may select the same specs by different paths or patterns. Each must be judged.
    groups = dict.fromkeys(group for outline in outlines for group in outline.request.groups)
    strictest = max((outline.request.fail_on for outline in outlines), key=SEVERITIES.index)
    collector.outline = replace(
        outlines[0],
        environment=_joined([outline.environment for outline in outlines]),
        request=replace(outlines[0].request, groups=tuple(groups), fail_on=fail_on or strictest),
    )
    collector(KnownReplayed(worst_status(journal.statuses or () for journal in journals)))
    tasks = [journal.tasks[key] for journal in journals for key in journal.header.tasks]
    tried = {key: each for journal in journals for key, each in journal.tried.items()}
    for task in tasks:
        collector(task)
    for finding in merge(finding for task in tasks for finding in task.findings):
        own = tried[key_of(finding)]
        collector(FindingReady(finding, own.reproducer, own.confirmed))
    collector(RunFinished(complete=True))
    try:
        run = collector.run()
    except ValidationError as error:
        first = error.errors()[0]
        raise CannotRun(f"{_NAME}: {first['loc'][0]}: {first['msg']}") from None
    check_consistent(run, _NAME)
    migrate(run)
    return run, collector.files()


def _read(place: Path) -> Journal:
    if not place.exists():
        raise CannotRun(f"{place}: no such file or folder")
    # A journal means that a later attempt was interrupted, so a part.jsonl beside it is stale.
    unfinished = place / folder.JOURNAL
    if unfinished.is_file() and (part := read_journal(unfinished).header.part):
        raise CannotRun(f"{place}: part {part} is incomplete; finish it with --resume")
    path = place if place.is_file() else place / folder.PART
    if not path.is_file() or not (journal := read_journal(path)).header.part:
        raise CannotRun(f"{place}: it has no {folder.PART}, which `run --part I/N` writes")
    findings = (finding for task in journal.tasks.values() for finding in task.findings)
    if (
        journal.statuses is None
        or journal.tasks.keys() != set(journal.header.tasks)
        or any(key_of(finding) not in journal.tried for finding in findings)
    ):
        raise CannotRun(f"{path}: part {journal.header.part} is incomplete: lines are missing")
    return journal


def _part(journal: Journal) -> Part:
    assert journal.header.part
    return journal.header.part


def _mismatches(parts: Sequence[tuple[Path, Journal]]) -> Iterator[str]:
    def identity(journal: Journal) -> dict[str, str]:
        return {**journal.header.identity, "the number of parts": str(_part(journal).count)}

    (first_place, first), *others = parts
    for place, journal in others:
        where = (f"in {first_place}", f"in {place}")
        if lines := differences(identity(first), identity(journal), where):
            yield f"{first_place} and {place} are parts of different runs:"
            yield from (f"  {line}" for line in lines)


def _missing_or_repeated(parts: Sequence[tuple[Path, Journal]]) -> Iterator[str]:
    count = _part(parts[0][1]).count
    places: dict[int, list[str]] = {index: [] for index in range(1, count + 1)}
    for place, journal in parts:
        places[_part(journal).index].append(str(place))
    for index, own in places.items():
        if len(own) > 1:
            yield f"part {index}/{count} is repeated: it is in {' and in '.join(own)}"
    if missing := [f"{index}/{count}" for index, own in places.items() if not own]:
        yield f"{counted(len(missing), 'part')} missing: {first_few(missing, 20)}"


def _joined(environments: Sequence[Mapping[str, str]]) -> dict[str, str]:
    def values(key: str) -> str:
        return ", ".join(dict.fromkeys(own.get(key, "unknown") for own in environments))

    return {key: values(key) for key in environments[0]}
