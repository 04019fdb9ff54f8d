"""Which entries are live in a run: in range, selected, and with a pinned case that still fails."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gradspec.codegen.target import Target
from gradspec.engine.jobs import Jobs
from gradspec.engine.known.active import ActiveKnownFailure
from gradspec.engine.known.pinned import State, replayed
from gradspec.engine.tasks import Settings
from gradspec.errors import unknown
from gradspec.findings.known.condition import ANY, Condition
from gradspec.findings.known.entry import Entry
from gradspec.spec.language.builtins import OPERATORS
from gradspec.spec.loader import Spec
from refgrad import OPS

STALE = ("fixed", "changed", "unjudged")
"""These fail a run."""
_MISSPELLED = 0.8
"""How alike two names must be. An entry for another backend is no mistake."""
_ADDED_OPS = ("add", "subtract", "multiply")
"""The generator puts them around any op."""


@dataclass(frozen=True)
class KnownStatus:
    entry: Entry
    state: State
    message: str = ""
    active: ActiveKnownFailure | None = field(default=None, metadata={"key": "excuse"})


def known_statuses(
    entries: Sequence[Entry],
    specs: Sequence[Spec],
    targets: Mapping[str, Target],
    settings: Settings,
    jobs: Jobs,
) -> list[KnownStatus]:
    found: dict[int, KnownStatus] = {}
    entries = [_spelled(entry, targets) for entry in entries]
    calls, ops = [], set(_reachable_ops(specs)) if entries else set()
    for number, entry in sorted(enumerate(entries), key=lambda pair: pair[1].backend):
        target = targets.get(entry.backend)
        if not target and difflib.get_close_matches(entry.backend, targets, cutoff=_MISSPELLED):
            found[number] = KnownStatus(
                entry, "not selected", unknown("backend", entry.backend, targets)
            )
        elif not target or not _is_selected(entry.condition, specs, ops, target, settings):
            found[number] = KnownStatus(entry, "not selected")
        elif not (entry.holds_for(target.version) or entry.names_one_version):
            found[number] = KnownStatus(entry, "out of range", _other_version(entry, target))
        else:
            calls.append((number, entry, target, settings.timeout))
    for index, (state, message, excuse) in jobs.map(replayed, calls):
        number, entry, target, _ = calls[index]
        if state in STALE and not entry.holds_for(target.version):
            state, message = "out of range", f"{_other_version(entry, target)}, where {message}"
        found[number] = KnownStatus(entry, state, message, excuse)
    return [found[number] for number in range(len(entries))]


def _other_version(entry: Entry, target: Target) -> str:
    return f"it is for {entry.versions}, and this is {target.version or 'no version'}"


def worst_status(replays: Iterable[Sequence[KnownStatus]]) -> list[KnownStatus]:
    """Of each entry, over the pieces of a run. What fails one piece fails the whole."""
    return [
        min(own, key=lambda one: (one.state not in STALE, one.state == "not selected"))
        for own in zip(*replays, strict=True)
    ]


def _spelled(entry: Entry, names: Collection[str]) -> Entry:
    """With its backend named as the run names it."""
    meant = (name for name in names if entry.is_for(name))
    return entry if entry.backend in names else replace(entry, backend=next(meant, entry.backend))


def _reachable_ops(specs: Sequence[Spec]) -> Iterator[str]:
    yield from _ADDED_OPS
    for spec in specs:
        if spec.op:
            yield spec.op
        elif spec.body.graph:
            yield from () if any(other.op for other in specs) else OPS
        else:
            yield from ("getitem", "negative", *(op for op, _ in OPERATORS.values() if op))
            yield from re.findall(r"(\w+)\s*\(", "\n".join(spec.document.lines))


def _is_selected(
    own: Condition, specs: Sequence[Spec], ops: set[str], target: Target, settings: Settings
) -> bool:
    behaviours = [spec.id for spec in specs if spec.body.is_behaviour]
    has_spec = not own.spec or own.spec in behaviours or (own.spec == ANY and bool(behaviours))
    return (
        has_spec
        and own.ops <= ops
        and not set(own.modes).isdisjoint(settings.modes_of(target, specs))
        and not (own.dtypes and set(own.dtypes).isdisjoint(settings.dtypes_of(target)))
    )
