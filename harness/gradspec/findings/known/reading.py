"""Reading known-failure files. Every later release must read format 1."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from gradspec.errors import unknown
from gradspec.findings.known.condition import ANY, TRAITS, Condition, case_traits
from gradspec.findings.known.coverage.reading import read_item
from gradspec.findings.known.coverage.record import BackendDevice, Check, Record
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.extent import Extent
from gradspec.findings.known.fields import ENTRY, EXTENT, FILE, FORMAT, SEEN, read_fields
from gradspec.findings.known.wrong_elements import ANY_ARGUMENT, choices_of
from gradspec.program.saved import BadCase
from gradspec.program.saved.codecs import Key
from gradspec.program.signature import signature
from gradspec.spec.document import Document, read_document
from gradspec.spec.parsing import FileKind
from gradspec.spec.place import BadSpecs, SpecError, capped

FILE_KIND = FileKind("list of known failures", "`format: 1` and `known`", 10_000_000, 400_000)


@dataclass(frozen=True)
class Known:
    entries: list[Entry]
    judged: Record


def read_files(paths: Sequence[Path]) -> list[Entry]:
    return read_all(paths).entries


def read_all(paths: Sequence[Path]) -> Known:
    """Raises `BadSpecs`, with the errors of all the files."""
    entries: list[Entry] = []
    judged: dict[BackendDevice, frozenset[Check]] = {}
    errors: list[SpecError] = []
    for path in {os.path.realpath(path): path for path in paths}.values():
        try:
            own = contents_of(read_known(path))
        except BadSpecs as bad:
            errors += bad.errors
            continue
        entries += own.entries
        judged |= {key: judged.get(key, frozenset()) | new for key, new in own.judged.items()}
    if errors:
        raise BadSpecs(errors)
    return Known(entries, judged)


def read_known(path: Path) -> Document:
    return read_document(path, FILE_KIND)


def contents_of(document: Document) -> Known:
    """Raises `BadSpecs`."""
    data = document.data
    if isinstance(data, dict) and type(number := data.get("format")) is int and number > FORMAT:
        cause = f"format {number} is newer than {FORMAT}, which this gradspec reads; upgrade it"
        raise BadSpecs([SpecError(document.place(("format",)), cause)])
    reader = _Reader(document)
    if errors := capped(chain(document.errors, map(reader.placed, reader.read()))):
        raise BadSpecs(errors)
    # Fingerprints whose entry has been deleted excuse nothing, and do no harm.
    entries = [
        replace(entry, seen=frozenset(reader.seen.get(id, ())))
        for id, entry in reader.entries.items()
    ]
    return Known(entries, reader.judged)


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.entries: dict[str, Entry] = {}
        self.seen: dict[str, set[str]] = {}
        self.judged: dict[BackendDevice, frozenset[Check]] = {}

    def read(self) -> Iterator[BadCase]:
        """Fills `entries`, `seen` and `judged`, and gives the errors as it meets them."""
        file: dict[str, Any] = {}
        yield from read_fields(FILE, self.document.data, (), file)
        for index, item in enumerate(file.get("judged") or ()):
            yield from read_item(item, ("judged", index), self.judged)
        for index, item in enumerate(file.get("known") or ()):
            key, parts = ("known", index), dict[str, Any]()
            fields = SEEN if isinstance(item, dict) and "same_as" in item else ENTRY
            yield from read_fields(fields, item, key, parts)
            if len(parts) < len(fields):
                continue
            if fields is SEEN:
                self.seen.setdefault(parts["same_as"], set()).update(parts["seen"].split())
                continue
            entry = replace(_entry(parts), place=self.document.place(key))
            if parts["extent"] is not None:
                own = dict[str, Any]()
                yield from read_fields(EXTENT, parts["extent"], (*key, "extent"), own)
                own |= {
                    name: frozenset(own.get(name, ())) for name in ("where", "gradients", "options")
                }
                entry = replace(entry, extent=Extent(**own))
            for name, cause in _contradictions(entry, parts["ops"] or ()):
                yield BadCase((*key, name) if name else key, cause)
            if (first := self.entries.setdefault(entry.id, entry)) is not entry:
                yield BadCase((*key, "id"), f"{entry.id!r} is also the id of {first.place}")

    def placed(self, error: BadCase) -> SpecError:
        key: Key = error.key
        place = self.document.place(key, of_key=error.cause.startswith("unknown key"))
        where = ".".join(map(str, key[2:] if key[:1] == ("known",) and key[1:] else key))
        return SpecError(place, f"{where}: {error.cause}" if where else error.cause)


def _entry(parts: dict[str, Any]) -> Entry:
    condition = Condition(
        frozenset(parts["ops"] or ()) - {ANY},
        parts["spec"],
        parts["kind"],
        parts["site"],
        parts["modes"],
        frozenset(parts["traits"]),
        parts["dtypes"],
    )
    about = (parts["id"], parts["backend"], parts["versions"], " ".join(parts["reason"].split()))
    return Entry(*about, condition, parts["case"], parts["flaky"])


def _contradictions(entry: Entry, ops: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The key at fault, if it is a single one, and the cause."""
    own, case = entry.condition, entry.case
    options = [f"{op}.{name}" for op in case.runnable.ops for name in signature(op).options]
    valid = {*TRAITS, *options, *case_traits(case)}
    for trait in sorted(own.traits - valid):
        yield "traits", unknown("trait", trait, valid)
    if extent := entry.extent:
        inputs = {name for op in case.runnable.ops for name in signature(op).inputs}
        named = {trigger.argument for trigger in extent.where} - {ANY_ARGUMENT}
        for name in sorted((named | extent.gradients) - inputs):
            yield "extent", unknown("input", name, inputs)
    if extent and not extent.options <= choices_of(case):
        yield "extent", "the pinned case does not have these options"
    if not own.site and own.kind not in ("crash", "timeout", "mutation"):
        yield "", f"a failure of kind {own.kind} needs its `site`"
    fits = {
        "modes": case.mode in own.modes,
        "dtypes": case.runnable.dtype in (own.dtypes or [case.runnable.dtype]),
    }
    if bool(ops) == bool(own.spec):
        yield "", "an entry needs either `ops`, or the `spec` of a behaviour"
    elif ANY in ops and len(ops) > 1:
        yield "ops", f"`{ANY}` stands alone"
    elif not own.is_narrow:
        cause = "name the ops or the spec, a trait, or only modes other than eager"
        yield "", f"this would excuse every such failure; {cause}"
    else:
        fits["ops" if ops else "spec"] = own.has_subject(own.spec or "", case)
    for name in (name for name, holds in fits.items() if not holds):
        what = f"{', '.join(case.runnable.ops)}; {case.mode}; {case.runnable.dtype}"
        yield name, f"the pinned case ({what}) does not meet this"
