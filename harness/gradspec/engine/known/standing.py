"""Which entries are live in a run: in range, selected, and with a pinned case that still fails."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from gradspec.backends.dialect import Dialect
from gradspec.engine.jobs import Jobs
from gradspec.engine.known.condition import ANY, Condition
from gradspec.engine.known.entry import Entry
from gradspec.engine.known.excuses import Excuse
from gradspec.engine.known.pinned import State, replayed
from gradspec.engine.tasks import Settings
from gradspec.errors import unknown
from gradspec.spec.builtins import OPERATORS
from gradspec.spec.loader import Spec
from refgrad import OPS

STALE = ("fixed", "changed", "unjudged")
"""These fail a run."""
_MISSPELLED = 0.8
"""How alike two names must be. An entry for another backend is no mistake."""
_ADDED_OPS = ("add", "subtract", "multiply")
"""The generator puts them around any op."""


@dataclass(frozen=True)
class Standing:
    entry: Entry
    state: State
    message: str = ""
    excuse: Excuse | None = None


def standings(
    entries: Sequence[Entry],
    specs: Sequence[Spec],
    dialects: Mapping[str, Dialect],
    settings: Settings,
    jobs: Jobs,
) -> list[Standing]:
    found: dict[int, Standing] = {}
    entries = [_spelled(entry, dialects) for entry in entries]
    calls, ops = [], set(_reachable_ops(specs)) if entries else set()
    for number, entry in sorted(enumerate(entries), key=lambda pair: pair[1].backend):
        dialect = dialects.get(entry.backend)
        if not dialect and difflib.get_close_matches(entry.backend, dialects, cutoff=_MISSPELLED):
            found[number] = Standing(
                entry, "not selected", unknown("backend", entry.backend, dialects)
            )
        elif not dialect or not _is_selected(entry.condition, specs, ops, dialect, settings):
            found[number] = Standing(entry, "not selected")
        elif not (entry.holds_for(dialect.version) or entry.names_one_version):
            found[number] = Standing(entry, "out of range", _other_version(entry, dialect))
        else:
            calls.append((number, entry, dialect, settings.timeout))
    for index, (state, message, excuse) in jobs.map(replayed, calls):
        number, entry, dialect, _ = calls[index]
        if state in STALE and not entry.holds_for(dialect.version):
            state, message = "out of range", f"{_other_version(entry, dialect)}, where {message}"
        found[number] = Standing(entry, state, message, excuse)
    return [found[number] for number in range(len(entries))]


def _other_version(entry: Entry, dialect: Dialect) -> str:
    return f"it is for {entry.versions}, and this is {dialect.version or 'no version'}"


def gravest(replays: Iterable[Sequence[Standing]]) -> list[Standing]:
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
    own: Condition, specs: Sequence[Spec], ops: set[str], dialect: Dialect, settings: Settings
) -> bool:
    behaviours = [spec.id for spec in specs if spec.body.is_behaviour]
    has_spec = not own.spec or own.spec in behaviours or (own.spec == ANY and bool(behaviours))
    return (
        has_spec
        and own.ops <= ops
        and not set(own.modes).isdisjoint(settings.modes_of(dialect, specs))
        and not (own.dtypes and set(own.dtypes).isdisjoint(settings.dtypes_of(dialect)))
    )
